//! Signs for the player in the world: an outline of the robot that could be built under the sights, with the
//! height that it would give; and the beacon of a hint or a lesson.

use bevy::prelude::*;
use meridian_core::geometry::{Height, Square};
use meridian_core::rules::{Action, Buildable, Effect, Kind};
use meridian_core::session::Session;
use meridian_game::{Shown, Target};

use super::glow::{ENERGY, Glows, MIND};
use super::{SceneInputs, SquareMarks};
use crate::coordinates::{self, ease};

/// So that looking round does not leave a trail of outlines.
const DWELL_SECONDS: f32 = 0.15;
const MOST_ARROWS: i16 = 8;
/// Going down needs no counting.
const MOST_DOWN: i16 = 2;

/// Where a robot would stand, and by how many boulders' height that is above the player's own feet.
fn prospect(session: &Session, target: &Target) -> Option<(Vec3, i16)> {
    let mut builds =
        [Buildable::Robot, Buildable::Boulder].into_iter().map(|what| session.check(target.aim, Action::Create(what)));
    let Effect::Create { square, feet, .. } = builds.find_map(Result::ok)? else { return None };
    let rise = f32::from((feet - session.robot()?.feet).0) / f32::from(Height::BOULDER.0);
    Some((coordinates::on(square, feet), (rise.abs().ceil() * rise.signum()) as i16))
}

pub(super) fn draw_prospect(
    shown: Shown<(&Session, &SceneInputs, &SquareMarks, &Target)>,
    (time, mut glows): (Res<Time>, Single<&mut Glows>),
    mut dwelt: Local<(Option<Square>, f32)>,
) {
    let (session, scene, marks, target) = *shown;
    if let Some((square, platform)) =
        marks.beacon.and_then(|square| Some((square, session.game().board().platform(square)?)))
    {
        let foot = coordinates::on(square, platform);
        glows.beam((foot, 0.3, MIND.extend(0.5)), (foot + Vec3::Y * 5.0, 0.3, MIND.extend(0.0)));
    }
    *dwelt = (marks.target, if dwelt.0 == marks.target { dwelt.1 + time.delta_secs() } else { 0.0 });
    let Some((feet, rise)) = marks.target.and_then(|_| prospect(session, target)) else { return };
    let (strength, to_camera) = (ease((dwelt.1 - DWELL_SECONDS) * 6.0), glows.camera - feet);
    let placed =
        Transform::from_translation(feet).with_rotation(coordinates::rotation(coordinates::bearing(to_camera).0, 0.0));
    glows.outline(scene.model(Kind::Robot), placed, MIND.extend(strength));
    // An arrow for each half square gained or lost, and a level line for none.
    let (size, right) = (0.05 + 0.011 * to_camera.length(), to_camera.cross(Vec3::Y).normalize_or(Vec3::X));
    let colour = if rise > 0 { ENERGY.extend(strength) } else { Vec3::splat(0.8).extend(0.7 * strength) };
    for arrow in 0..rise.clamp(-MOST_DOWN, MOST_ARROWS).abs().max(1) {
        let middle = feet + Vec3::Y * (1.05 + size * (0.6 + 0.8 * f32::from(arrow)));
        for side in [-1.0, 1.0] {
            let tip = middle + Vec3::Y * size * 0.6 * f32::from(rise.signum());
            glows.beam((middle + right * side * size, size * 0.2, colour), (tip, size * 0.2, colour));
        }
    }
}

#[cfg(test)]
mod tests {
    use meridian_core::generate::LandscapeId;

    use super::*;

    #[test]
    fn the_outline_stands_on_the_stack_and_counts_each_boulder() {
        let mut session = Session::start(LandscapeId::Lesson(1)).unwrap();
        let (robot, game) = (session.robot().unwrap(), session.game());
        let is_free =
            |&square: &Square| game.top(square).is_none() && game.board().platform(square) == Some(robot.feet);
        let square = game.board().squares_in_sight(robot.eye()).into_iter().find(is_free).unwrap();
        for boulders in 0..2 {
            let target =
                Target { aim: session.game().aim_at(robot, square).unwrap(), square: Ok(square), pointed: None };
            let feet = coordinates::on(square, robot.feet) + Vec3::Y * 0.5 * f32::from(boulders);
            assert_eq!(prospect(&session, &target), Some((feet, boulders)));
            session.act(target.aim, Action::Create(Buildable::Boulder)).unwrap();
            session.advance(meridian_core::rules::Fade::LENGTH);
        }
    }
}
