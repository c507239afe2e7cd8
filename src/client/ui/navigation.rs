//! egui knows the keyboard but not the gamepad, so in a menu the gamepad types: its pad and stick are
//! the arrow keys and its bottom button is Enter.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{self, Key};

use super::EguiCanvas;
use crate::client::app::states::{Flow, FrameSystems, Menu, Screen};
use crate::client::input::{Device, Typing};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, navigate.in_set(FrameSystems::Decide));
}

/// Seconds before a held direction repeats, and between repeats.
const REPEAT: [f32; 2] = [0.35, 0.06];

#[derive(SystemParam)]
pub struct PadPresses<'w, 's>(Query<'w, 's, &'static Gamepad>);

impl PadPresses<'_, '_> {
    pub fn has(&self, button: GamepadButton) -> bool {
        self.0.iter().any(|pad| pad.just_pressed(button))
    }

    pub fn any(&self) -> Option<GamepadButton> {
        self.0.iter().flat_map(Gamepad::get_just_pressed).next().copied()
    }

    pub fn direction(&self) -> Vec2 {
        self.0.iter().map(|pad| pad.dpad() + pad.left_stick()).sum()
    }
}

fn press(key: Key) -> [egui::Event; 2] {
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: default(),
    })
}

fn navigate(
    (mut canvas, flow, pads): (EguiCanvas, Flow, PadPresses),
    (typing, device, time): (Res<Typing>, Res<Device>, Res<Time>),
    mut input: Single<&mut EguiInput>,
    mut held: Local<(Option<Key>, f32)>,
) {
    let ctx = canvas.context();
    let is_key =
        |event: &egui::Event, keys: &[Key]| matches!(event, egui::Event::Key { key, .. } if keys.contains(key));
    if *typing == Typing::Binding || flow.is_playing() {
        return input.events.retain(|event| !matches!(event, egui::Event::Key { pressed: true, .. }));
    }
    if flow.menu() == Menu::None && *typing == Typing::Nothing {
        // Outside the menus Tab switches the view.
        input.events.retain(|event| !is_key(event, &[Key::Tab]));
    }

    let push = pads.direction();
    let arrow =
        [(push.y, Key::ArrowUp), (-push.y, Key::ArrowDown), (-push.x, Key::ArrowLeft), (push.x, Key::ArrowRight)];
    let arrow = arrow.into_iter().find(|&(amount, _)| amount > 0.6).map(|(_, key)| key);
    held.1 -= time.delta_secs();
    if arrow != held.0 || held.1 < 0.0 {
        *held = (arrow, REPEAT[usize::from(arrow == held.0)]);
        input.events.extend(arrow.into_iter().flat_map(press));
    }
    input.events.extend(pads.has(GamepadButton::South).then(|| press(Key::Enter)).into_iter().flatten());

    // With nothing in focus the first press, or the mere use of a gamepad, finds the first widget.
    let is_asked = input.events.iter().any(|event| is_key(event, &[Key::ArrowUp, Key::ArrowDown, Key::Enter]));
    let has_widgets = flow.menu() != Menu::None || flow.screen() == Screen::Tuning && *device == Device::Pad;
    if has_widgets && (is_asked || *device == Device::Pad) && ctx.memory(|memory| memory.focused().is_none()) {
        input.events.retain(|event| !is_key(event, &[Key::ArrowUp, Key::ArrowDown]));
        input.events.extend(press(Key::Tab));
    }
}
