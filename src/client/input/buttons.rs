//! Keys and gamepads.

use bevy::input::keyboard::KeyboardInput;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use meridian_storage::{Binding, Control, Settings};

use super::{Controls, Device, Layout, Press};

/// With one of these held, a key is meant for the browser or the system.
const SHORTCUT_KEYS: [KeyCode; 5] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight, KeyCode::AltLeft];

/// A stick at rest is seldom quite in the middle.
const DEAD_ZONE: f32 = 0.15;
/// A stick that is pushed further than this makes the gamepad the device in use.
const DELIBERATE_PUSH: f32 = 0.5;

pub(super) fn read_keys(
    settings: Res<Settings>,
    keys: Res<ButtonInput<KeyCode>>,
    layout: Single<&Layout>,
    mut events: MessageReader<KeyboardInput>,
    mut controls: ResMut<Controls>,
    mut held_modifiers: Local<HashSet<KeyCode>>,
) {
    // Events are read in their order, since a slow frame can hold a whole shortcut and a plain press after it.
    for event in events.read().filter(|event| !event.repeat) {
        let bound = bound_to(event.key_code, &settings, &layout);
        // A modifier that the player has bound to a control is a key like any other.
        let is_modifier = SHORTCUT_KEYS.contains(&event.key_code) && bound.is_empty();
        let is_pressed = event.state.is_pressed();
        if is_modifier && is_pressed {
            held_modifiers.insert(event.key_code);
        } else if is_modifier {
            held_modifiers.remove(&event.key_code);
        } else if is_pressed && held_modifiers.is_empty() {
            controls.note_use(Device::Keys);
            for control in bound {
                controls.note(control, Press::Began);
            }
        }
    }

    // A release may have gone to another window.
    held_modifiers.retain(|&key| keys.pressed(key));
    if !held_modifiers.is_empty() {
        return;
    }
    for &key in keys.get_pressed() {
        for control in bound_to(key, &settings, &layout) {
            controls.note(control, Press::Held);
        }
    }
}

fn bound_to(key: KeyCode, settings: &Settings, layout: &Layout) -> Vec<Control> {
    let bound = settings.bindings.all().filter(|&(_, binding)| layout.key(binding) == Some(key));
    bound.map(|(control, _)| control).collect()
}

/// Every pad works. Bevy counts a trigger as pressed once, as it passes three quarters of its travel.
pub(super) fn read_pads(settings: Res<Settings>, pads: Query<&Gamepad>, mut controls: ResMut<Controls>) {
    for pad in &pads {
        let push = beyond_dead_zone(pad.left_stick()) + beyond_dead_zone(pad.right_stick());
        controls.stick = (controls.stick + push).clamp_length_max(1.0);
        controls.right_stick = (controls.right_stick + beyond_dead_zone(pad.right_stick())).clamp_length_max(1.0);
        controls.pad_held.extend(pad.get_pressed());
        controls.pad_direction += pad.dpad() + pad.left_stick();
        controls.pad_presses.extend(pad.get_just_pressed());

        if pad.get_just_pressed().next().is_some() {
            controls.note_use(Device::Pad);
        } else if pad.left_stick().length() > DELIBERATE_PUSH || pad.right_stick().length() > DELIBERATE_PUSH {
            controls.device = Device::Pad;
        }

        for (control, binding) in settings.bindings.all() {
            if let Binding::Pad(button) = binding
                && let Some(press) = Press::of(button, pad.digital())
            {
                controls.note(control, press);
            }
        }
    }
}

/// The push grows from nothing at the edge of the dead zone, so that the view does not start with a jerk.
fn beyond_dead_zone(stick: Vec2) -> Vec2 {
    stick.normalize_or_zero() * (stick.length() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE)
}
