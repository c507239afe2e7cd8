//! In a menu the gamepad's pad and left stick are the arrow keys, and its bottom button is Enter.

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{self, Key};
use meridian_app::{Menu, ReturnStack, Screen};
use meridian_input::{Controls, Device, Typing};

use super::pointer::PadPointer;
use super::{PadOverlay, tap};
use crate::EguiCanvas;

const SECONDS_BEFORE_REPEAT: f32 = 0.35;
const SECONDS_BETWEEN_REPEATS: f32 = 0.06;
/// The share of its travel that a stick must pass to count as an arrow.
const LEAST_PUSH: f32 = 0.6;

/// The arrow that the gamepad is holding, which repeats as a key would.
#[derive(Component, Default)]
pub struct PadArrow {
    /// What it presses in this frame.
    pub pressed: Option<Key>,
    held: Option<Key>,
    seconds_to_repeat: f32,
}

pub fn repeat_arrow(controls: Res<Controls>, time: Res<Time>, mut arrow: Single<&mut PadArrow>) {
    let held = arrow_toward(controls.pad_direction);
    let seconds_to_repeat = arrow.seconds_to_repeat - time.delta_secs();
    **arrow = if held != arrow.held {
        PadArrow { pressed: held, held, seconds_to_repeat: SECONDS_BEFORE_REPEAT }
    } else if seconds_to_repeat < 0.0 {
        PadArrow { pressed: held, held, seconds_to_repeat: SECONDS_BETWEEN_REPEATS }
    } else {
        PadArrow { pressed: None, held, seconds_to_repeat }
    };
}

pub fn navigate(
    mut canvas: EguiCanvas,
    stack: Res<ReturnStack>,
    controls: Res<Controls>,
    overlays: Query<(), With<PadOverlay>>,
    interface: Single<(&mut EguiInput, &PadArrow, &PadPointer)>,
) {
    let (mut input, arrow, pointer) = interface.into_inner();
    let events = &mut input.events;
    if controls.typing == Typing::PadOverlay || !overlays.is_empty() {
        return;
    }
    // A key that plays, works a replay or is being bound must not work a widget too.
    let is_in_popup = controls.typing == Typing::Popup;
    if controls.typing == Typing::Binding || stack.is_playing() || stack.screen() == Screen::REPLAY && !is_in_popup {
        events.retain(|event| !matches!(event, egui::Event::Key { pressed: true, .. }));
        return;
    }
    if stack.menu() == Menu::NONE && controls.typing == Typing::Nothing {
        // Outside the menus Tab switches the view.
        events.retain(|event| !is_one_of(event, &[Key::Tab]));
    }

    if let Some(arrow) = arrow.pressed {
        tap(events, arrow);
    }
    if controls.pad_presses.contains(&GamepadButton::South) && !pointer.is_shown() {
        tap(events, Key::Enter);
    }
    if is_in_popup && controls.pad_presses.contains(&GamepadButton::East) {
        tap(events, Key::Escape);
    }

    // With nothing in focus the first press, or the mere use of a gamepad, finds the first widget.
    let is_on_pad = controls.device == Device::Pad && !pointer.is_shown();
    let is_asked = events.iter().any(|event| is_one_of(event, &[Key::ArrowUp, Key::ArrowDown, Key::Enter]));
    let has_widgets = stack.menu() != Menu::NONE || (stack.screen().is_workshop() && is_on_pad);
    let has_focus = canvas.context().memory(|memory| memory.focused().is_some());
    if has_widgets && !has_focus && (is_asked || is_on_pad) {
        events.retain(|event| !is_one_of(event, &[Key::ArrowUp, Key::ArrowDown]));
        tap(events, Key::Tab);
    }
}

fn arrow_toward(push: Vec2) -> Option<Key> {
    let arrows =
        [(push.y, Key::ArrowUp), (-push.y, Key::ArrowDown), (-push.x, Key::ArrowLeft), (push.x, Key::ArrowRight)];
    arrows.into_iter().find(|&(amount, _)| amount > LEAST_PUSH).map(|(_, key)| key)
}

fn is_one_of(event: &egui::Event, keys: &[Key]) -> bool {
    matches!(event, egui::Event::Key { key, .. } if keys.contains(key))
}
