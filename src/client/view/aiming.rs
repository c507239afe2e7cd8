//! What the sights select, with the aim help that lets pointing at a thing mean its square.

use bevy::prelude::*;
use meridian_app::{FrameSystems, Scripted};
use meridian_core::geometry::{Aim, Cover, Square};
use meridian_core::rules::{Game, Object, Refusal};
use meridian_core::session::Session;
use meridian_core::world::WorldName;
use meridian_game::{Active, InPlay, Target, ViewOptions};
use meridian_input::{Controls, Device};

use super::camera::LookSystems;
use super::coordinates;
use super::modern::Model;
use super::retro::centred_on_pixel;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (pull_toward_squares, find_target).chain().in_set(FrameSystems::Look).after(LookSystems));
}

fn find_target(scripted: Option<Res<Scripted>>, active: Active<(&Session, &ViewOptions, &mut Target)>) {
    let (session, view, mut target) = active.into_inner();
    let gaze = if view.retro && scripted.is_none() { centred_on_pixel(session.gaze) } else { session.gaze };
    let robot = session.robot().filter(|_| !session.game().is_over());
    target.set_if_neq(robot.map_or_else(default, |robot| target_of(session.game(), robot, gaze, view.retro)));
}

fn target_of(game: &Game, robot: Object, gaze: Aim, is_retro: bool) -> Target {
    let (by_hand, pointed) = (game.select(robot, gaze), pointed_at(game, robot, gaze, is_retro));
    let round_pile = || game.board().gaze(robot.eye(), gaze).map(|hit| hit.square);
    let meant = match (pointed, by_hand) {
        (Some(object), _) => Some(object.square),
        (None, Err(Refusal::NotTopBoulder | Refusal::NotTowerTop)) => round_pile(),
        _ => None,
    };
    match meant.filter(|&square| by_hand != Ok(square)).map(|square| (square, game.aim_at(robot, square))) {
        Some((square, Ok(aim))) => Target { aim, square: Ok(square), pointed },
        Some((_, Err(refusal))) => Target { aim: gaze, square: Err(refusal), pointed },
        None => Target { aim: gaze, square: by_hand, pointed },
    }
}

/// The nearest model along the gaze that the land does not hide.
fn pointed_at(game: &Game, robot: Object, gaze: Aim, is_retro: bool) -> Option<Object> {
    let model = |kind| if is_retro { Model::of(kind) } else { Model::in_world(kind, WorldName::of(game.origin())) };
    let (eye, direction) = (coordinates::place(robot.eye()), coordinates::direction(gaze));
    let hits = game.objects().filter(|object| object.square != robot.square).filter_map(|object| {
        let (from_feet, model) = (eye - coordinates::on(object.square, object.feet), model(object.kind));
        let is_near = from_feet.xz().perp_dot(direction.xz().normalize()).abs() <= model.radius;
        let unturn =
            is_near.then(|| coordinates::rotation(-coordinates::radians(object.yaw_at(game.watch_time())), 0.0))?;
        Some((model.hit(unturn * from_feet, unturn * direction)?, object))
    });
    let (distance, object) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
    game.board()
        .is_clear(robot.eye(), coordinates::point(eye + direction * distance), Cover::WithoutTrees)
        .then_some(object)
}

/// A stick is blunt, so while it moves slowly over nothing usable, the gaze leans toward the nearest
/// square that is.
fn pull_toward_squares(
    (controls, time): (Res<Controls>, Res<Time>),
    active: InPlay<(&mut Session, &Target, &ViewOptions)>,
) {
    const REACH: f32 = 0.05;
    const RATE: f32 = 5.0;
    let (mut session, target, view) = active.into_inner();
    let is_fine = (0.01..0.6).contains(&controls.stick.length());
    let is_wanted = controls.device == Device::Pad && is_fine && target.square.is_err() && !view.map;
    let Some(robot) = session.robot().filter(|_| is_wanted) else { return };
    let (game, gaze) = (session.game(), session.gaze);
    let (eye, direction) = (coordinates::place(robot.eye()), coordinates::direction(gaze));
    let away =
        |square: Square| Some((coordinates::on(square, game.board().platform(square)?) - eye).angle_between(direction));
    let near = game
        .board()
        .terrain()
        .squares()
        .filter_map(|square| Some((away(square).filter(|&angle| angle < REACH)?, square)));
    let usable = near.filter_map(|(angle, square)| Some((angle, game.aim_at(robot, square).ok()?)));
    if let Some((_, aim)) = usable.min_by(|a, b| a.0.total_cmp(&b.0)) {
        let lean = |by| coordinates::angle(coordinates::radians(by) * (RATE * time.delta_secs()).min(1.0));
        session.gaze =
            Aim { yaw: gaze.yaw + lean(aim.yaw - gaze.yaw), pitch: gaze.pitch + lean(aim.pitch - gaze.pitch) };
    }
}

#[cfg(test)]
mod tests {
    use meridian_core::generate::LandscapeId;
    use meridian_core::geometry::Height;
    use meridian_core::rules::Kind;

    use super::*;

    /// In the first lesson, at the crown of the tree on this square.
    fn pointing_at_crown(square: Square) -> Target {
        let session = Session::start(LandscapeId::Lesson(1)).unwrap();
        let game = session.game();
        let robot = game.objects().find(|object| object.kind == Kind::Robot).unwrap();
        target_of(
            game,
            robot,
            Aim::between(robot.eye(), square.centre(game.top(square).unwrap().feet + Height(10))),
            false,
        )
    }

    #[test]
    fn pointing_at_a_tree_means_its_square() {
        assert_eq!(pointing_at_crown(Square::new(10, 3)).square, Ok(Square::new(10, 3)));
    }

    #[test]
    fn pointing_at_a_tree_on_a_higher_square_says_why_it_is_out_of_reach() {
        assert_eq!(pointing_at_crown(Square::new(8, 9)).square, Err(Refusal::AboveEye));
    }
}
