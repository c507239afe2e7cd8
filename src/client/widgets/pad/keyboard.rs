//! The keyboard on the screen. It sends what real keys would, so it fills in any field.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, RichText, Ui};
use bevy_egui::{EguiClipboard, EguiInput};
use meridian_input::{Controls, Typing};
use meridian_platform::TextField;
use meridian_words::tr;

use super::focus::PadArrow;
use super::{PadOverlay, overlay, tap};
use crate::{EguiCanvas, fields, theme};

const COLUMNS: usize = 11;
const ROWS: usize = 4;
/// Between them they have all that a name, a number, an address or a link is made of.
const LAYERS: [[&str; ROWS]; 3] = [
    ["1234567890-", "qwertyuiop_", "asdfghjkl:/", "zxcvbnm,.?="],
    ["!\"#$%&'()*+", "QWERTYUIOP@", "ASDFGHJKL;\\", "ZXCVBNM<>[]"],
    ["áàâäãåæçéèê", "ëíìîïñóòôöõ", "øœßúùûüýÿłš", "ÁÄÅÇÉÑÖØÜŁŠ"],
];
/// Of a longer text, only the end is shown.
const MOST_SHOWN: usize = 44;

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
    let ctx = canvas.context();
    overlay::show(&ctx, 640.0, tr!("widget-keyboard-buttons"), |ui| {
        if let Some(field) = fields::focused_field(&ctx) {
            repeat_field(ui, &field);
        }
        for (row, letters) in LAYERS[keyboard.layer].into_iter().enumerate() {
            draw_row(ui, letters, (row == keyboard.row).then_some(keyboard.column));
        }
    });
}

/// The keyboard may lie over the field itself.
fn repeat_field(ui: &mut Ui, TextField { name, text, .. }: &TextField) {
    let hidden = text.chars().count().saturating_sub(MOST_SHOWN);
    let end: String = text.chars().skip(hidden).collect();
    ui.label(RichText::new(name).color(theme::DIM));
    ui.add(egui::Label::new(RichText::new(format!("{end}_")).size(20.0)).truncate());
}

fn draw_row(ui: &mut Ui, letters: &str, chosen: Option<usize>) {
    let height = (ui.ctx().viewport_rect().height() / 20.0).clamp(22.0, 38.0);
    let (row, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), height), egui::Sense::hover());
    let size = egui::vec2(row.width() / COLUMNS as f32, height);
    for (column, letter) in letters.chars().enumerate() {
        let corner = row.min + egui::vec2(size.x * column as f32, 0.0);
        let key = egui::Rect::from_min_size(corner, size).shrink2(egui::vec2(3.0, 0.0));
        let ink = overlay::paint_choice(ui, key, chosen == Some(column));
        ui.painter().text(key.center(), Align2::CENTER_CENTER, letter, theme::text(19.0), ink);
    }
}
