//! What the sights select, with the aim help that lets pointing at a thing mean its square.

use bevy::prelude::*;
use meridian_app::{FrameSystems, Scripted};
use meridian_core::geometry::{Aim, Cover};
use meridian_core::rules::{Game, Kind, Object, Refusal};
use meridian_core::session::Session;
use meridian_core::world::WorldName;
use meridian_game::{Active, InPlay, Target, ViewOptions};
use meridian_input::{Controls, Device};

use super::camera::{LookSystems, Viewpoint};
use super::coordinates;
use super::modern::{Art, Ledges, Model};
use super::retro::centred_on_pixel;

pub fn plugin(app: &mut App) {
    let systems = (pull_toward_squares, find_target).chain();
    app.add_systems(Update, systems.in_set(AimingSystems).in_set(FrameSystems::Look).after(LookSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AimingSystems;

/// A stick's pull reaches squares within this many radians of the gaze.
const PULL_REACH: f32 = 0.05;
/// The share of the way that the pull would turn the gaze in a second, if it kept its first speed.
const PULL_RATE: f32 = 5.0;

fn find_target(
    scripted: Option<Res<Scripted>>,
    art: Art,
    viewpoint: Single<&Viewpoint>,
    active: Active<(&Session, &ViewOptions, &Ledges, &mut Target)>,
) {
    let (session, view, ledges, mut target) = active.into_inner();
    let gaze = if view.retro && scripted.is_none() { centred_on_pixel(session.gaze) } else { session.gaze };
    if !viewpoint.is_surrounding {
        target.set_if_neq(target_along(gaze, session, view, ledges, &art));
    }
}

/// What a gaze from the robot's eye selects.
pub fn target_along(gaze: Aim, session: &Session, view: &ViewOptions, ledges: &Ledges, art: &Art) -> Target {
    let game = session.game();
    let Some(robot) = session.robot().filter(|_| !game.is_over()) else { return default() };
    let models = art.models_in(WorldName::of(game.origin()));
    let pointed =
        pointed_at(game, robot, gaze, |kind| if view.retro { models.retro(kind) } else { models.modern(kind) });
    let found = target_of(game, robot, gaze, pointed);
    let is_on_nothing = found.square.is_err() && pointed.is_none();
    is_on_nothing.then(|| target_on_ledge(game, robot, gaze, ledges)).flatten().unwrap_or(found)
}

/// From below, a ledge is too thin to hit, so its lit edge stands for it.
fn target_on_ledge(game: &Game, robot: Object, gaze: Aim, ledges: &Ledges) -> Option<Target> {
    let square = ledges.pointed_at(coordinates::place(robot.eye()), coordinates::direction(gaze))?;
    Some(Target { aim: game.aim_at(robot, square).ok()?, square: Ok(square), pointed: None })
}

fn target_of(game: &Game, robot: Object, gaze: Aim, pointed: Option<Object>) -> Target {
    let selected = game.select(robot, gaze);
    let unaided = Target { aim: gaze, square: selected, pointed };
    let meant = match (pointed, selected) {
        (Some(object), _) => Some(object.square),
        // Pointing at the ground round a pile means its top.
        (None, Err(Refusal::NotTopBoulder | Refusal::NotTowerTop)) => {
            game.board().gaze(robot.eye(), gaze).map(|hit| hit.square)
        }
        _ => None,
    };
    let Some(square) = meant else { return unaided };
    if selected == Ok(square) {
        return unaided;
    }
    match game.aim_at(robot, square) {
        Ok(aim) => Target { aim, square: Ok(square), pointed },
        Err(refusal) => Target { aim: gaze, square: Err(refusal), pointed },
    }
}

/// The nearest model along the gaze, unless the land hides it.
fn pointed_at<'a>(game: &Game, robot: Object, gaze: Aim, model_of: impl Fn(Kind) -> &'a Model) -> Option<Object> {
    let eye = coordinates::place(robot.eye());
    let direction = coordinates::direction(gaze);
    let distance_to = |object: Object| {
        let model = model_of(object.kind);
        let from_feet = eye - coordinates::on(object.square, object.feet);
        let passes_by = from_feet.xz().perp_dot(direction.xz().normalize()).abs();
        if passes_by > model.radius {
            return None;
        }
        let unturn = coordinates::rotation(-coordinates::radians(object.yaw_at(game.watch_time())), 0.0);
        model.hit(unturn * from_feet, unturn * direction)
    };
    let others = game.objects().filter(|object| object.square != robot.square);
    let hits = others.filter_map(|object| Some((distance_to(object)?, object)));
    let (distance, object) = hits.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
    let hit = coordinates::point(eye + direction * distance);
    game.board().is_clear(robot.eye(), hit, Cover::WithoutTrees).then_some(object)
}

/// A stick is blunt, so while it moves slowly over nothing usable, the gaze leans toward the nearest
/// square that is.
fn pull_toward_squares(
    controls: Res<Controls>,
    time: Res<Time>,
    active: InPlay<(&mut Session, &Target, &ViewOptions)>,
) {
    let (mut session, target, view) = active.into_inner();
    let is_slow = (0.01..0.6).contains(&controls.stick.length());
    if controls.device != Device::Pad || !is_slow || target.square.is_ok() || view.map {
        return;
    }
    let Some(robot) = session.robot() else { return };
    let gaze = session.gaze;
    let Some(aim) = nearest_usable_aim(session.game(), robot, gaze) else { return };
    let share = (PULL_RATE * time.delta_secs()).min(1.0);
    let lean = |by| coordinates::angle(coordinates::radians(by) * share);
    session.gaze = Aim { yaw: gaze.yaw + lean(aim.yaw - gaze.yaw), pitch: gaze.pitch + lean(aim.pitch - gaze.pitch) };
}

fn nearest_usable_aim(game: &Game, robot: Object, gaze: Aim) -> Option<Aim> {
    let eye = coordinates::place(robot.eye());
    let direction = coordinates::direction(gaze);
    let mut nearest = None;
    let mut least_angle = PULL_REACH;
    for square in game.board().terrain().squares() {
        let Some(platform) = game.board().platform(square) else { continue };
        let angle = (coordinates::on(square, platform) - eye).angle_between(direction);
        if angle < least_angle
            && let Ok(aim) = game.aim_at(robot, square)
        {
            nearest = Some(aim);
            least_angle = angle;
        }
    }
    nearest
}

#[cfg(test)]
mod tests {
    use meridian_core::geometry::{Height, Square};

    use super::*;
    use crate::modern::built_in;

    /// In the first lesson, at the crown of the tree on this square.
    fn pointing_at_crown(square: Square) -> Target {
        let session = Session::start(meridian_testing::first_lesson()).unwrap();
        let game = session.game();
        let robot = game.objects().find(|object| object.kind == Kind::Robot).unwrap();
        let gaze = Aim::between(robot.eye(), square.centre(game.top(square).unwrap().feet + Height(10)));
        let models = built_in::models_in(WorldName::Chalk);
        target_of(game, robot, gaze, pointed_at(game, robot, gaze, |kind| models.modern(kind)))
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
