//! Turns the gaze and zooms.

use bevy::prelude::*;
use meridian_app::{FrameSystems, Policy, Presentation, Scripted, is_playing};
use meridian_core::geometry::Aim;
use meridian_core::session::Session;
use meridian_game::{Active, ViewOptions};
use meridian_input::Controls;
use meridian_storage::{Control, Settings};

use crate::coordinates;

pub fn plugin(app: &mut App) {
    let in_play = (zoom, turn_gaze.run_if(not(resource_exists::<Scripted>))).chain().run_if(is_playing);
    app.add_systems(Update, (gather_turning, in_play).chain().in_set(FrameSystems::Look).in_set(LookSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LookSystems;

/// Radians for each count of the mouse, and each second of the keys or a stick, at the usual field of view.
pub const PER_COUNT: f32 = 0.0018;
const PER_SECOND: f32 = 1.9;
/// Degrees a second at which the original's sights moved, and the size of one of its pans.
const SPEED_OF_1986: Vec2 = vec2(8.8, 4.4);
const PAN_OF_1986: Vec2 = vec2(11.25, 5.625);
/// The field of view, in degrees, at which the hand turns the gaze at its own speed.
const USUAL_FIELD: f32 = 55.0;
const MOST_ZOOM: f32 = 8.0;
const HELD_ZOOM: f32 = 3.5;

/// How many times the picture is magnified.
#[derive(Component)]
pub struct Zoom {
    pub now: f32,
    chosen: f32,
    /// Whether its key is held, or has been left on.
    is_close: bool,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { now: 1.0, chosen: 1.0, is_close: false }
    }
}

/// What the devices ask for in this frame.
#[derive(Component, Default)]
pub struct Turning {
    /// Radians right and up, by mouse, stick or finger.
    pub smooth: Vec2,
    /// Radians right and up, by the keys. Held keys gather speed, so that a tap is fine and a hold is quick.
    pub keys: Vec2,
    /// Radians right and up, toward where a hand points in the 1986 picture. Whoever has the hand keeps it up to date.
    pub pointed: Vec2,
    held_for: f32,
    /// Under 1986 rules, radians right and up that have been asked for and are still to be turned.
    owed: Vec2,
    /// The gaze is moving at the original's speed.
    pub is_slowed: bool,
}

fn gather_turning(
    controls: Res<Controls>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut turning: Single<&mut Turning>,
) {
    let seconds = time.delta_secs();
    let arrows = controls.arrows();
    let pushed = controls.stick * controls.stick.length() * PER_SECOND * seconds;
    let pointed = controls.motion * Vec2::new(PER_COUNT, -PER_COUNT);
    let upward = if settings.invert_look { -1.0 } else { 1.0 };
    turning.smooth = (pointed + pushed) * settings.mouse_speed * Vec2::new(1.0, upward);
    turning.keys = arrows * PER_SECOND * seconds * (0.1 + 0.8 * coordinates::ease(turning.held_for / 0.9));
    turning.held_for = if arrows == Vec2::ZERO { 0.0 } else { turning.held_for + seconds };
}

fn zoom(controls: Res<Controls>, settings: Res<Settings>, time: Res<Time>, active: Active<(&mut Zoom, &ViewOptions)>) {
    let (mut zoom, view) = active.into_inner();
    if !view.map && !view.retro {
        zoom.chosen = (zoom.chosen * controls.zoom.exp()).clamp(1.0, MOST_ZOOM);
    }
    zoom.is_close = if settings.zoom_latches {
        zoom.is_close != controls.pressed(Control::Zoom)
    } else {
        controls.held(Control::Zoom)
    };
    let goal = if zoom.is_close { (zoom.chosen * HELD_ZOOM).min(MOST_ZOOM) } else { zoom.chosen };
    let share = if settings.reduce_motion { 1.0 } else { 1.0 - (-14.0 * time.delta_secs()).exp() };
    zoom.now = zoom.now.lerp(goal, share);
}

impl Turning {
    /// The hand's speed follows the width of the picture, so that it covers the same share of it.
    fn free_turn(&self, view: &ViewOptions, zoom: &Zoom, settings: &Settings) -> Vec2 {
        if view.retro {
            // The keys are slow at first, as the original's were, but not for as long.
            return self.smooth * (settings.retro_width as f32 / 56.0).min(2.0) + self.keys * 0.55 + self.pointed;
        }
        (self.smooth + self.keys) * settings.field_of_view / USUAL_FIELD / zoom.now
    }

    /// A hand may run up to one pan ahead, and the sights follow at the original's speed.
    fn slowed_turn(&mut self, seconds: f32, game_speed: f32) -> Vec2 {
        let most = (SPEED_OF_1986 * seconds * game_speed).map(f32::to_radians);
        let furthest = PAN_OF_1986.map(f32::to_radians);
        let wanted = if self.pointed != Vec2::ZERO {
            self.pointed
        } else if self.keys == Vec2::ZERO {
            self.owed + self.smooth * 0.35
        } else {
            // A held key asks for full speed at once.
            (self.keys * 1e3).clamp(-most, most)
        };
        self.owed = wanted.clamp(-furthest, furthest);
        let by = self.owed.clamp(-most, most);
        self.owed -= by;
        by
    }
}

fn turn_gaze(
    mut turning: Single<&mut Turning>,
    settings: Res<Settings>,
    time: Res<Time>,
    active: Active<(&mut Session, &Policy, &Zoom, &ViewOptions)>,
) {
    let (mut session, policy, zoom, view) = active.into_inner();
    let is_original = policy.presentation == Presentation::Original;
    let by = if !is_original {
        turning.free_turn(view, zoom, &settings)
    } else if session.is_recovering() {
        turning.owed = Vec2::ZERO;
        Vec2::ZERO
    } else {
        turning.slowed_turn(time.delta_secs(), settings.game_speed)
    };
    turning.is_slowed = is_original && by != Vec2::ZERO;
    if by == Vec2::ZERO || view.map {
        return;
    }
    let yaw = session.gaze.yaw + coordinates::angle(by.x);
    let pitch = session.gaze.pitch + coordinates::angle(by.y.clamp(-1.5, 1.5));
    session.gaze = Aim { yaw, pitch }.clamped();
}
