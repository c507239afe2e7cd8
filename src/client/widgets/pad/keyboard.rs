//! A gamepad at the keyboard on the screen. It sends what real keys would, so it fills in any field.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use bevy_egui::{EguiClipboard, EguiInput};
use meridian_input::{Controls, Typing};
use meridian_words::tr;

use super::focus::PadArrow;
use super::screen_keys::{self, COLUMNS, LAYERS, ROWS, ScreenKey};
use super::{PadOverlay, tap};
use crate::EguiCanvas;

#[derive(Component, Default)]
#[require(Name::new("Pad keyboard"), PadOverlay)]
pub struct PadKeyboard {
    layer: usize,
    row: usize,
    column: usize,
}

impl PadKeyboard {
    fn letter(&self) -> String {
        LAYERS[self.layer][self.row].chars().skip(self.column).take(1).collect()
    }

    /// It goes round at the edges.
    fn go(&mut self, arrow: Key) {
        match arrow {
            Key::ArrowUp => self.row = (self.row + ROWS - 1) % ROWS,
            Key::ArrowDown => self.row = (self.row + 1) % ROWS,
            Key::ArrowLeft => self.column = (self.column + COLUMNS - 1) % COLUMNS,
            _ => self.column = (self.column + 1) % COLUMNS,
        }
    }
}

pub fn open(mut commands: Commands, controls: Res<Controls>, mut input: Single<&mut EguiInput>) {
    let is_in_field = matches!(controls.typing, Typing::Text | Typing::Console);
    if is_in_field && controls.pad_presses.contains(&GamepadButton::South) {
        commands.spawn(PadKeyboard { row: 1, ..default() });
        tap(&mut input.events, Key::End);
    }
}

pub fn press_keys(
    mut commands: Commands,
    mut canvas: EguiCanvas,
    controls: Res<Controls>,
    mut clipboard: ResMut<EguiClipboard>,
    keyboard: Single<(Entity, &mut PadKeyboard)>,
    interface: Single<(&mut EguiInput, &PadArrow)>,
) {
    let (entity, mut keyboard) = keyboard.into_inner();
    let (mut input, arrow) = interface.into_inner();
    let events = &mut input.events;
    if let Some(arrow) = arrow.pressed {
        keyboard.go(arrow);
    }
    for button in &controls.pad_presses {
        match button {
            GamepadButton::South => events.push(egui::Event::Text(keyboard.letter())),
            GamepadButton::West => tap(events, Key::Backspace),
            GamepadButton::North => events.push(egui::Event::Text(" ".into())),
            GamepadButton::LeftTrigger => keyboard.layer = (keyboard.layer + LAYERS.len() - 1) % LAYERS.len(),
            GamepadButton::RightTrigger => keyboard.layer = (keyboard.layer + 1) % LAYERS.len(),
            GamepadButton::Select => events.extend(clipboard.get_text().map(egui::Event::Paste)),
            GamepadButton::Start => tap(events, Key::Enter),
            _ => {}
        }
    }
    let is_ended = [GamepadButton::Start, GamepadButton::East].iter().any(|it| controls.pad_presses.contains(it));
    // The field may also go by itself, as a lobby's does when the race begins.
    if is_ended || !canvas.context().text_edit_focused() {
        commands.entity(entity).despawn();
    }
}

pub fn draw(mut canvas: EguiCanvas, keyboard: Single<&PadKeyboard>) {
    let is_chosen = |key: &ScreenKey| (key.row, key.column) == (keyboard.row, keyboard.column);
    screen_keys::show(&canvas.context(), keyboard.layer, &[], tr!("widget-keyboard-buttons"), is_chosen);
}
