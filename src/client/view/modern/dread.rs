//! The dread of being drained, which the last pass works into the picture.

use bevy::prelude::*;
use meridian_core::rules::{Event, LockStage, Threat};
use meridian_core::session::Session;
use meridian_game::{GameEvent, Shown};
use meridian_storage::Settings;

use crate::animation::AnimationClock;
use crate::camera::{Pose, Viewpoint};
use crate::coordinates;

/// How the player's own danger shows in the picture.
#[derive(Component, Default)]
pub struct Dread {
    /// From 0 when safe to 1 when drained.
    pub level: f32,
    /// From 1 as a unit is taken down to 0.
    pub pulse: f32,
    /// How hard the picture is torn toward the scanner, and where in the picture that is.
    pub pull: f32,
    pub source: Vec2,
}

/// The worst threat to the player. None is felt from over the map, or from the scanner's eye.
fn felt_threat(session: &Session, viewpoint: &Viewpoint) -> Option<Threat> {
    if viewpoint.is_aloft || viewpoint.is_in_scanner {
        return None;
    }
    session.threats().first().copied()
}

fn dread_of(threat: Threat) -> f32 {
    match threat.stage {
        LockStage::Draining => 1.0,
        LockStage::LockedOn => 0.55 - 0.35 * (threat.left.seconds() as f32 / 5.0).min(1.0),
        LockStage::HalfSeen | LockStage::Hunted { .. } => 0.15,
    }
}

pub(super) fn feel_dread(
    shown: Shown<(Entity, &Session)>,
    clock: AnimationClock,
    mut events: MessageReader<GameEvent>,
    camera: Single<(&Viewpoint, &mut Dread)>,
) {
    let (game, session) = *shown;
    let (viewpoint, mut dread) = camera.into_inner();
    let goal = felt_threat(session, viewpoint).map_or(0.0, dread_of);
    let share = if clock.is_scripted() { 1.0 } else { (4.0 * clock.frame_seconds()).min(1.0) };
    dread.level = dread.level.lerp(goal, share);

    let events = GameEvent::of_player(game, session, &mut events);
    let was_drained = events.iter().any(|event| matches!(event, Event::Drained { .. }));
    if was_drained && !clock.is_still() {
        dread.pulse = 1.0;
    } else {
        dread.pulse = (dread.pulse - 1.4 * clock.frame_seconds()).max(0.0);
    }
}

pub(super) fn tear_picture(
    session: Shown<&Session>,
    settings: Res<Settings>,
    camera: Single<(&Viewpoint, &mut Dread)>,
) {
    let (viewpoint, mut dread) = camera.into_inner();
    dread.pull = 0.0;
    if let Some(threat) = felt_threat(&session, viewpoint).filter(|_| !settings.reduce_motion) {
        dread.source = place_in_picture(coordinates::place(threat.scanner.eye()), viewpoint.pose);
        dread.pull = dread.level.powi(3) * (0.35 + dread.pulse);
    }
}

/// From the picture's middle, right and down, in heights of the picture.
fn place_in_picture(place: Vec3, pose: Pose) -> Vec2 {
    let toward = coordinates::rotation(pose.yaw, pose.pitch).inverse() * (place - pose.eye);
    // What is behind the head pulls from beyond the edge.
    let ahead = (-toward.z).max(0.15 * toward.length()) * 2.0 * (pose.field / 2.0).tan();
    (vec2(toward.x, -toward.y) / ahead).clamp_length_max(1.5)
}
