//! Each game opens on the map, and waits there for a moment or a press.

use bevy::prelude::*;

use crate::client::app::states::{FrameSystems, is_playing};
use crate::client::game::ViewOptions;
use crate::client::input::Controls;
use crate::client::storage::controls::Control;

pub fn plugin(app: &mut App) {
    // After the actions, so that the press which ends it does nothing else.
    app.add_systems(
        Update,
        end_opening.in_set(FrameSystems::React).run_if(is_playing.and_then(resource_exists::<Opening>)),
    );
}

const SECONDS: f32 = 4.0;

#[derive(Resource, Default)]
pub struct Opening {
    elapsed: f32,
}

fn end_opening(
    mut commands: Commands,
    controls: Controls,
    (mouse, touches, time): (Res<ButtonInput<MouseButton>>, Res<Touches>, Res<Time>),
    mut opening: ResMut<Opening>,
    mut view: ResMut<ViewOptions>,
) {
    opening.elapsed += time.delta_secs();
    let is_pressed = controls.any_pressed() && !controls.pressed(Control::Retro);
    let is_clicked = mouse.get_just_pressed().len() > 0 || touches.any_just_pressed();
    if opening.elapsed > SECONDS || is_pressed || is_clicked || !view.map {
        view.map = false;
        commands.remove_resource::<Opening>();
    }
}
