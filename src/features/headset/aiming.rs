//! What the pointer selects. It only steers a gaze from the robot's eye, so leaning shows more but reaches no further.

use bevy::prelude::*;
use meridian_app::ReturnStack;
use meridian_core::geometry::Square;
use meridian_core::rules::Game;
use meridian_core::session::Session;
use meridian_game::{Active, Shown, Target, ViewOptions};
use meridian_input::Controls;
use meridian_view::aiming::target_along;
use meridian_view::camera::Turning;
use meridian_view::coordinates;
use meridian_view::modern::{Art, Ledges};
use meridian_view::retro::{Letterbox, aim_through, pixel_of};

use crate::pointing::Pointer;
use crate::{Panes, Staging, Tracking, Venue};

/// In squares. Nothing on the land is further off.
const SKY: f32 = 200.0;
/// Radians a second at which the sights push the television's picture along.
const PANNING_SPEED: f32 = 0.5;

/// In metres along the pointer, to the point that the robot looks at. A ray from the hand itself, which is lower than
/// the eye, could never come down on the highest squares that are in reach.
const CONVERGENCE: f32 = 8.0;

pub fn find_target(
    art: Art,
    headset: Single<(&Staging, &mut Pointer)>,
    active: Active<(&Session, &ViewOptions, &Ledges, &mut Target)>,
) {
    let (staging, mut pointer) = headset.into_inner();
    let (session, view, ledges, mut target) = active.into_inner();
    if !staging.venue.is_surrounding() {
        return;
    }
    let Some(robot) = session.robot().filter(|_| staging.venue.is_at_the_eye()) else {
        target.set_if_neq(default());
        return;
    };
    let eye = coordinates::place(robot.eye());
    let gaze = coordinates::aim(staging.world_from_room * pointer.aim.get_point(CONVERGENCE) - eye);
    target.set_if_neq(target_along(gaze, session, view, ledges, &art));

    let sight = Ray3d::new(eye, Dir3::new(coordinates::direction(gaze)).unwrap_or(Dir3::NEG_Z));
    let board = session.game().board();
    let square = target.pointed.map(|object| object.square).or(target.square.ok());
    let square =
        square.or_else(|| Some(board.gaze(robot.eye(), gaze)?.square)).filter(|_| staging.venue == Venue::Robot);
    let distance = square.map_or(SKY, |square| distance_to(square, target.pointed.is_some(), sight, session.game()));
    pointer.spot = staging.in_room(sight.get_point(distance));
}

/// To where the ray, while it is over the square, comes nearest to its height. What stands there is met half way over.
fn distance_to(square: Square, is_occupied: bool, ray: Ray3d, game: &Game) -> f32 {
    let board = game.board();
    let middle = coordinates::on(square, board.platform(square).unwrap_or(board.terrain().corner(square.x, square.z)));
    let [one_side, other_side] = [-0.5, 0.5].map(|side| (middle + side - ray.origin).xz() / ray.direction.xz());
    let (entry, exit) = (one_side.min(other_side).max_element(), one_side.max(other_side).min_element());
    let wanted = if is_occupied { entry.midpoint(exit) } else { (middle.y - ray.origin.y) / ray.direction.y };
    wanted.min(exit).max(entry).clamp(0.0, SKY)
}

/// On the television a hand moves the sights, and at the picture's edge they push it along, as the original's did.
pub fn steer_sights(
    stack: Res<ReturnStack>,
    time: Res<Time>,
    mut controls: ResMut<Controls>,
    session: Shown<&Session>,
    headset: Single<(&Tracking, &Staging, &Pointer, &Panes)>,
    camera: Single<(&Letterbox, &mut Turning)>,
) {
    let (tracking, staging, pointer, panes) = *headset;
    let (letterbox, mut turning) = camera.into_inner();
    turning.pointed = Vec2::ZERO;
    let hand = pointer.hand.and_then(|side| tracking.hand(side));
    let (Some(hand), Some(placement)) = (hand, letterbox.placement) else { return };
    if staging.venue != Venue::Television || !stack.is_playing() || letterbox.is_preview {
        return;
    }
    if hand.stick.x.abs() > 0.3 {
        controls.stick.x = hand.stick.x;
        return;
    }
    let Some((_, at)) = panes.hit(pointer.aim) else { return };
    let pixel = (at - placement.area.min) / placement.pixel;
    let pixel = vec2(pixel.x, pixel.y).as_ivec2().clamp(IVec2::ZERO, letterbox.size - 1);
    let wanted = aim_through(letterbox.corner() + pixel);
    let by = vec2(
        coordinates::radians(wanted.yaw - session.gaze.yaw),
        coordinates::radians(wanted.pitch - session.gaze.pitch),
    );
    let is_at_edge =
        |pixel: IVec2| (pixel - letterbox.size / 2).abs().cmpgt(letterbox.size / 2 - Letterbox::MARGIN).any();
    let is_on_the_spot = pixel_of(wanted) == pixel_of(session.gaze);
    turning.pointed = match (is_on_the_spot, is_at_edge(pixel)) {
        (true, _) => Vec2::ZERO,
        (false, true) => by.clamp_length_max(PANNING_SPEED * time.delta_secs()),
        (false, false) => by,
    };
}
