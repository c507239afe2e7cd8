//! What the pointer selects. It may be anywhere, but an action goes from the robot's eye, as the rules ask.

use bevy::prelude::*;
use meridian_app::ReturnStack;
use meridian_core::geometry::{Aim, Square};
use meridian_core::rules::{Game, Object};
use meridian_core::session::Session;
use meridian_core::world::WorldName;
use meridian_game::{Active, Shown, Target, ViewOptions};
use meridian_input::Controls;
use meridian_view::aiming::model_along;
use meridian_view::camera::Turning;
use meridian_view::coordinates;
use meridian_view::modern::{Art, Ledges};
use meridian_view::retro::{Letterbox, aim_through, pixel_of};

use crate::pointing::Pointer;
use crate::{Panes, Staging, Tracking, Venue};

/// Radians a second at which the sights push the television's picture along.
const PANNING_SPEED: f32 = 0.5;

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
    let game = session.game();
    let Some(robot) = session.robot().filter(|_| staging.venue.is_at_the_eye() && !game.is_over()) else {
        target.set_if_neq(default());
        return;
    };
    let ray = ray_over_map(staging, pointer.aim, robot, game);
    let models = art.models_in(WorldName::of(game.origin()));
    let model = model_along(game, robot, ray.origin, *ray.direction, |kind| models.in_view(view, kind));
    let hit = model.map(|(distance, object)| (distance, object.square)).or_else(|| land_along(ray, game));
    pointer.reach =
        hit.filter(|_| staging.venue == Venue::Robot).map(|(distance, _)| distance / staging.world_from_room.scale.x);

    let pointed = model.map(|(_, object)| object);
    let target_on = |square| match game.aim_at(robot, square) {
        Ok(aim) => Target { aim, square: Ok(square), pointed },
        Err(refusal) => Target { aim: session.gaze, square: Err(refusal), pointed },
    };
    let found = hit.map_or(Target { aim: session.gaze, ..default() }, |(_, square)| target_on(square));
    let is_on_nothing = found.square.is_err() && pointed.is_none();
    let ledge = is_on_nothing.then(|| ledges.pointed_at(ray.origin, *ray.direction)).flatten().map(target_on);
    target.set_if_neq(ledge.filter(|ledge| ledge.square.is_ok()).unwrap_or(found));
}

/// A panorama is infinitely far off, so there only the way of a ray counts.
fn ray_over_map(staging: &Staging, in_room: Ray3d, robot: Object, game: &Game) -> Ray3d {
    let ray = staging.in_world(in_room);
    let origin = if staging.venue == Venue::Panorama { coordinates::place(robot.eye()) } else { ray.origin };
    let far_side = f32::from(game.board().terrain().size()) - 0.01;
    let origin = coordinates::mirror(origin).clamp(Vec3::ZERO, vec3(far_side, far_side.max(64.0), far_side));
    Ray3d::new(coordinates::mirror(origin), ray.direction)
}

/// The rules find the square. The distance is to where the ray, over that square, comes nearest to its height.
fn land_along(ray: Ray3d, game: &Game) -> Option<(f32, Square)> {
    let (yaw, pitch) = coordinates::bearing(*ray.direction);
    let aim = Aim { yaw: coordinates::angle(yaw), pitch: coordinates::angle(pitch) };
    let board = game.board();
    let square = board.gaze(coordinates::point(ray.origin), aim)?.square;
    let middle = coordinates::on(square, board.platform(square).unwrap_or(board.terrain().corner(square.x, square.z)));
    let [one_side, other_side] = [-0.5, 0.5].map(|side| (middle + side - ray.origin).xz() / ray.direction.xz());
    let (entry, exit) = (one_side.min(other_side).max_element(), one_side.max(other_side).min_element());
    let level = (middle.y - ray.origin.y) / ray.direction.y;
    Some((level.min(exit).max(entry).max(0.0), square))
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
