//! Keys and gamepads.

use bevy::input::keyboard::KeyboardInput;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use meridian_storage::{Binding, Control, Settings};

use super::{Controls, Device, Layout};

/// With one of these held, a key is meant for the browser or the system.
const SHORTCUT_KEYS: [KeyCode; 5] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight, KeyCode::AltLeft];

/// A stick at rest is seldom quite in the middle.
const DEAD_ZONE: f32 = 0.15;

pub(super) fn read_keys(
    (settings, keys): (Res<Settings>, Res<ButtonInput<KeyCode>>),
    layout: Single<&Layout>,
    mut events: MessageReader<KeyboardInput>,
    mut controls: ResMut<Controls>,
    mut modifiers: Local<HashSet<KeyCode>>,
) {
    let bound_to = |key: KeyCode| {
        let is_key = |&binding: &Binding| layout.key(binding) == Some(key);
        Control::all().filter(|&control| settings.bindings.of(control).iter().any(is_key)).collect::<Vec<_>>()
    };
    // One that the player has bound to a control is a key like any other.
    let is_modifier = |key: &KeyCode| SHORTCUT_KEYS.contains(key) && bound_to(*key).is_empty();
    // In their order, since a slow frame can hold a whole shortcut and a plain press after it.
    for event in events.read().filter(|event| !event.repeat) {
        match (is_modifier(&event.key_code), event.state.is_pressed()) {
            (true, true) => _ = modifiers.insert(event.key_code),
            (true, false) => _ = modifiers.remove(&event.key_code),
            (false, true) if modifiers.is_empty() => {
                controls.note_use(Device::Keys);
                bound_to(event.key_code).into_iter().for_each(|control| controls.note(control, true, true));
            }
            (false, _) => {}
        }
    }
    // A release may have gone to another window.
    modifiers.retain(|&key| keys.pressed(key));
    for control in keys.get_pressed().filter(|_| modifiers.is_empty()).flat_map(|&key| bound_to(key)) {
        controls.note(control, false, true);
    }
}

/// Every pad works. Bevy counts a trigger as pressed once, as it passes three quarters of its travel.
pub(super) fn read_pads(settings: Res<Settings>, pads: Query<&Gamepad>, mut controls: ResMut<Controls>) {
    for pad in &pads {
        let sticks = [pad.left_stick(), pad.right_stick()];
        let beyond_rest =
            |stick: Vec2| stick.normalize_or_zero() * (stick.length() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE);
        controls.stick = (controls.stick + sticks.map(beyond_rest).iter().sum::<Vec2>()).clamp_length_max(1.0);
        controls.pad_direction += pad.dpad() + pad.left_stick();
        controls.pad_presses.extend(pad.get_just_pressed());
        if pad.get_just_pressed().next().is_some() {
            controls.note_use(Device::Pad);
        } else if sticks.iter().any(|stick| stick.length() > 0.5) {
            controls.device = Device::Pad;
        }
        for (control, binding) in settings.bindings.all() {
            if let Binding::Pad(button) = binding {
                controls.note(control, pad.just_pressed(button), pad.pressed(button));
            }
        }
    }
}
