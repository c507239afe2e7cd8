//! Fingers: one that lands on a button presses it, one elsewhere drags the view, and two pinch.

use bevy::input::touch::Touch;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

use crate::client::storage::controls::Control;

pub fn plugin(app: &mut App) {
    app.init_resource::<TouchButtons>().init_resource::<Fingers>();
    app.add_systems(PreUpdate, read_touches.in_set(InputManagerSystem::ManualControl));
}

/// Where the HUD last drew its buttons, in the window's logical pixels. egui follows only one finger,
/// and a player looks with one thumb while pressing with the other.
#[derive(Resource, Default)]
pub struct TouchButtons(pub Vec<(Control, Rect)>);

/// What the fingers did in this frame.
#[derive(Resource, Default)]
pub struct Fingers {
    /// In logical pixels, right and down.
    pub drag: Vec2,
    /// The logarithm of how much further apart they are.
    pub pinch: f32,
}

fn read_touches(
    touches: Res<Touches>,
    mut buttons: ResMut<TouchButtons>,
    mut fingers: ResMut<Fingers>,
    mut state: Single<&mut ActionState<Control>>,
    // Bevy's own deltas cover only a frame's last event.
    mut last_seen: Local<HashMap<u64, Vec2>>,
) {
    let buttons = std::mem::take(&mut buttons.0);
    let button =
        |touch: &Touch| buttons.iter().find(|(_, area)| area.contains(touch.start_position())).map(|found| found.0);
    for control in touches.iter_just_pressed().filter_map(button) {
        super::press_anew(&mut state, control);
    }
    let free = touches.iter().chain(touches.iter_just_released()).filter(|touch| button(touch).is_none());
    let path = |touch: &Touch| (*last_seen.get(&touch.id()).unwrap_or(&touch.start_position()), touch.position());
    *fingers = match free.map(path).collect::<Vec<_>>()[..] {
        [(from, to)] => Fingers { drag: to - from, pinch: 0.0 },
        [a, b] => Fingers { drag: Vec2::ZERO, pinch: (a.1.distance(b.1).max(1.0) / a.0.distance(b.0).max(1.0)).ln() },
        _ => default(),
    };
    *last_seen = touches.iter().map(|touch| (touch.id(), touch.position())).collect();
}
