//! Fingers: one that lands on a button presses it, one elsewhere drags the view, and two pinch.

use bevy::input::touch::Touch;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use meridian_storage::Control;

use super::{Controls, Device};

/// A drag has less room than a locked mouse, so it turns the view further.
pub(super) const COUNTS_PER_POINT: f32 = 2.0;

/// Where the HUD last drew its buttons, in the window's logical pixels. egui follows only one finger,
/// and a player looks with one thumb while pressing with the other.
#[derive(Component, Default)]
pub struct TouchButtons(pub Vec<(Control, Rect)>);

pub(super) fn read_touches(
    touches: Res<Touches>,
    mut buttons: Single<&mut TouchButtons>,
    mut controls: ResMut<Controls>,
    // Bevy's own deltas cover only a frame's last event.
    mut last_seen: Local<HashMap<u64, Vec2>>,
) {
    let buttons = std::mem::take(&mut buttons.0);
    let button =
        |touch: &Touch| buttons.iter().find(|(_, area)| area.contains(touch.start_position())).map(|found| found.0);
    for touch in touches.iter_just_pressed() {
        controls.note_use(Device::Touch);
        button(touch).into_iter().for_each(|control| controls.note(control, true, true));
    }
    let free = touches.iter().chain(touches.iter_just_released()).filter(|touch| button(touch).is_none());
    let path = |touch: &Touch| (*last_seen.get(&touch.id()).unwrap_or(&touch.start_position()), touch.position());
    match free.map(path).collect::<Vec<_>>()[..] {
        [(from, to)] => controls.motion += (to - from) * COUNTS_PER_POINT,
        [a, b] => controls.zoom += (a.1.distance(b.1).max(1.0) / a.0.distance(b.0).max(1.0)).ln(),
        _ => {}
    }
    *last_seen = touches.iter().map(|touch| (touch.id(), touch.position())).collect();
}
