//! The banks of mist, as puffs that drift with them. The squares that they hide are marked exactly, in `marks.rs`.

use bevy::prelude::*;
use meridian_core::geometry::{Mist, Point};
use meridian_core::session::Session;
use meridian_game::Shown;
use meridian_storage::Quality;

use super::SceneInputs;
use super::glow::Glows;
use crate::camera::Viewpoint;
use crate::coordinates::{self, ease, scatter};

/// Squares beyond the map from which a bank can be seen coming.
const MARGIN: f32 = 7.0;

/// From 0 at a bank's edges and between banks, to 1 once this many ticks inside. The place is in the rules' squares.
pub(super) fn thickness(mist: &Mist, place: Vec2, now: u32, edge: f32) -> f32 {
    let arrival = mist.arrival(((place - 0.5) * Point::SQUARE as f32).as_i64vec2().into());
    let since = (i64::from(now) - arrival).rem_euclid(mist.period.0.into()) as f32;
    ease(since.min(mist.passing.0 as f32 - since) / edge)
}

pub(super) fn draw_mist(
    shown: Shown<(&Session, &SceneInputs)>,
    (viewpoint, mut glows): (Single<&Viewpoint>, Single<&mut Glows>),
) {
    let (session, scene) = *shown;
    let Some(mist) = session.game().rules().mist else { return };
    let (now, size) = (session.game().watch_time().0, f32::from(scene.terrain.size()));
    let gap = (size / 22.0).max(1.5) * if scene.quality == Quality::Low { 1.6 } else { 1.0 };
    let onward = Vec2::from(coordinates::radians(mist.heading).sin_cos());
    let drifted = (f64::from(now) / f64::from(mist.period.0) * Mist::SPACING as f64 / f64::from(gap)) as f32;
    let (reach, colour) = (((size * 0.7 + MARGIN) / gap) as i32, scene.look.weather.bank.0);
    glows.camera = viewpoint.pose.eye;
    for (row, column) in (-reach..=reach).flat_map(|row| (-reach..=reach).map(move |column| (row, column))) {
        // Each puff keeps its luck as it moves from row to row.
        let luck = |purpose: i32| scatter((((row - drifted as i32) * 256 + column) * 4 + purpose) as u32);
        let along = row as f32 + drifted.fract() + 0.7 * luck(0);
        let place = size / 2.0 + (onward * along + onward.perp() * (column as f32 + 0.7 * luck(1))) * gap;
        let beyond = place.distance(place.clamp(Vec2::ZERO, Vec2::splat(size)));
        let middle = scene.on_the_ground(vec2(place.x, -place.y)) + Vec3::Y * (0.5 + 0.9 * luck(2));
        // It thins near the camera, since it hides the player from the scanners and not the land from the player.
        let clearing = ease((middle.distance(viewpoint.pose.eye) - 2.0) / 7.0);
        let strength =
            thickness(&mist, place, now, 0.06 * mist.period.0 as f32) * ease(1.0 - beyond / MARGIN) * clearing;
        if strength > 0.02 {
            glows.spot(
                middle,
                gap * (0.9 + 0.6 * luck(3)),
                colour.extend(strength * (0.15 + 0.1 * viewpoint.pose.aloft)),
            );
        }
    }
}
