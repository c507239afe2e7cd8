//! egui knows the keyboard but not the gamepad, so in a menu the gamepad types: its pad and stick are
//! the arrow keys and its bottom button is Enter.

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{self, Key};
use meridian_app::{Menu, ReturnStack, Screen};
use meridian_input::{Controls, Device, Typing};

use super::EguiCanvas;

/// Seconds before a held direction repeats, and between repeats.
const REPEAT: [f32; 2] = [0.35, 0.06];

fn press(key: Key) -> [egui::Event; 2] {
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: default(),
    })
}

pub fn navigate(
    mut canvas: EguiCanvas,
    (stack, controls, time): (Res<ReturnStack>, Res<Controls>, Res<Time>),
    mut input: Single<&mut EguiInput>,
    mut held: Local<(Option<Key>, f32)>,
) {
    let ctx = canvas.context();
    let is_key =
        |event: &egui::Event, keys: &[Key]| matches!(event, egui::Event::Key { key, .. } if keys.contains(key));
    if controls.typing == Typing::Binding || stack.is_playing() || stack.screen() == Screen::Replay {
        return input.events.retain(|event| !matches!(event, egui::Event::Key { pressed: true, .. }));
    }
    if stack.menu() == Menu::None && controls.typing == Typing::Nothing {
        // Outside the menus Tab switches the view.
        input.events.retain(|event| !is_key(event, &[Key::Tab]));
    }

    let push = controls.pad_direction;
    let arrow =
        [(push.y, Key::ArrowUp), (-push.y, Key::ArrowDown), (-push.x, Key::ArrowLeft), (push.x, Key::ArrowRight)];
    let arrow = arrow.into_iter().find(|&(amount, _)| amount > 0.6).map(|(_, key)| key);
    held.1 -= time.delta_secs();
    if arrow != held.0 || held.1 < 0.0 {
        *held = (arrow, REPEAT[usize::from(arrow == held.0)]);
        input.events.extend(arrow.into_iter().flat_map(press));
    }
    input
        .events
        .extend(controls.pad_presses.contains(&GamepadButton::South).then(|| press(Key::Enter)).into_iter().flatten());

    // With nothing in focus the first press, or the mere use of a gamepad, finds the first widget.
    let is_asked = input.events.iter().any(|event| is_key(event, &[Key::ArrowUp, Key::ArrowDown, Key::Enter]));
    let has_widgets = stack.menu() != Menu::None || stack.screen().is_workshop() && controls.device == Device::Pad;
    if has_widgets && (is_asked || controls.device == Device::Pad) && ctx.memory(|memory| memory.focused().is_none()) {
        input.events.retain(|event| !is_key(event, &[Key::ArrowUp, Key::ArrowDown]));
        input.events.extend(press(Key::Tab));
    }
}
