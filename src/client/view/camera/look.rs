//! Turns the gaze and zooms.

use bevy::prelude::*;

use crate::client::app::states::{FrameSystems, Scripted, is_playing};
use crate::client::game::{Play, ViewOptions, ViewReset};
use crate::client::input::{Controls, Fingers};
use crate::client::storage::Settings;
use crate::client::storage::controls::Control;
use crate::client::view::coordinates;
use crate::geometry::Aim;

pub fn plugin(app: &mut App) {
    app.init_resource::<Zoom>().init_resource::<Turning>();
    app.add_systems(Update, (gather_turning, (zoom, turn_gaze).run_if(is_playing)).chain().in_set(FrameSystems::Look));
}

/// Radians for each count of the mouse, and each second of the keys or a stick, at the usual field of view.
pub const PER_COUNT: f32 = 0.0018;
const PER_SECOND: f32 = 1.9;
const MOST_ZOOM: f32 = 8.0;
const HELD_ZOOM: f32 = 3.5;

/// How many times the picture is magnified.
#[derive(Resource)]
pub struct Zoom {
    pub now: f32,
    chosen: f32,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { now: 1.0, chosen: 1.0 }
    }
}

/// What the devices ask for in this frame.
#[derive(Resource, Default)]
pub struct Turning {
    /// Radians right and up, by mouse, stick or finger.
    pub smooth: Vec2,
    /// Right and up. Held keys gather speed, so that a tap is fine and a hold is quick.
    pub keys: Vec2,
    /// The logarithm of the magnification.
    pub zoom: f32,
    held_for: f32,
}

fn gather_turning(
    controls: Controls,
    fingers: Res<Fingers>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut turning: ResMut<Turning>,
) {
    let (seconds, stick, arrows) = (time.delta_secs(), controls.stick(), controls.arrows());
    let pointed = (controls.mouse() + fingers.drag * 2.0) * Vec2::new(PER_COUNT, -PER_COUNT);
    let upward = if settings.invert_look { -1.0 } else { 1.0 };
    turning.smooth =
        (pointed + stick * stick.length() * PER_SECOND * seconds) * settings.mouse_speed * Vec2::new(1.0, upward);
    turning.keys = arrows * PER_SECOND * seconds * (0.1 + 0.8 * coordinates::ease(turning.held_for / 0.9));
    turning.held_for = if arrows == Vec2::ZERO { 0.0 } else { turning.held_for + seconds };
    turning.zoom = controls.wheel() * 0.3 + fingers.pinch;
}

fn zoom(
    controls: Controls,
    (turning, view, settings, time): (Res<Turning>, Res<ViewOptions>, Res<Settings>, Res<Time>),
    mut cuts: MessageReader<ViewReset>,
    mut zoom: ResMut<Zoom>,
) {
    if cuts.read().count() > 0 {
        *zoom = default();
    }
    if !view.map && !view.retro {
        zoom.chosen = (zoom.chosen * turning.zoom.exp()).clamp(1.0, MOST_ZOOM);
    }
    let goal = if controls.held(Control::Zoom) { (zoom.chosen * HELD_ZOOM).min(MOST_ZOOM) } else { zoom.chosen };
    let share = if settings.reduce_motion { 1.0 } else { 1.0 - (-14.0 * time.delta_secs()).exp() };
    zoom.now = zoom.now.lerp(goal, share);
}

/// The hand's speed follows the width of the picture, so that it covers the same share of it.
fn turn_gaze(
    (turning, view, settings, zoom): (Res<Turning>, Res<ViewOptions>, Res<Settings>, Res<Zoom>),
    scripted: Option<Res<Scripted>>,
    mut play: ResMut<Play>,
) {
    let by = if view.retro {
        // The keys are slow at first, as the original's were, but not for as long.
        turning.smooth * (settings.retro_width as f32 / 56.0).min(2.0) + turning.keys * 0.55
    } else {
        (turning.smooth + turning.keys) * settings.field_of_view / 55.0 / zoom.now
    };
    if by != Vec2::ZERO && !view.map && scripted.is_none() {
        let Aim { yaw, pitch } = play.session.gaze;
        play.session.gaze =
            Aim { yaw: yaw + coordinates::angle(by.x), pitch: pitch + coordinates::angle(by.y.clamp(-1.5, 1.5)) }
                .clamped();
    }
}
