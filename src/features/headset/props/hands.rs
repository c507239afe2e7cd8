//! The controllers, the beam of the one that points, and the arrow that shows the way to a beacon.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use meridian_view::coordinates;
use meridian_widgets::theme::{DIM, ENERGY, MIND, NIGHT, PAPER};

use super::layer::{Layer, ink};
use crate::gestures::Choosing;
use crate::pointing::Pointer;
use crate::{Side, Tracking};

/// The beam has faded away by this many metres, so that it does not lie over what it has passed behind.
const BEAM_LENGTH: f32 = 1.5;

pub fn controllers(layer: &mut Layer, tracking: &Tracking, pointer: &Pointer) {
    for (side, hand) in Side::BOTH.into_iter().filter_map(|side| Some((side, tracking.hand(side)?))) {
        let along = hand.aim * Transform::from_rotation(Quat::from_rotation_x(-FRAC_PI_2));
        let tip = if pointer.hand == Some(side) { MIND } else { DIM };
        layer.lathe(along, 6, &[(0.02, -0.03), (0.0, 0.01)], ink(tip));
        layer.lathe(along, 6, &[(0.0, -0.13), (0.012, -0.12), (0.02, -0.03)], ink(DIM));
    }
}

/// `is_usable` says whether the target can be acted on, while the pointer is aimed at the land.
pub fn pointer(layer: &mut Layer, pointer: &Pointer, is_usable: Option<bool>, ring: Option<&Choosing>) {
    let colour = ink(if is_usable == Some(true) { ENERGY } else { PAPER });
    let end = match (is_usable, pointer.on_pane) {
        (Some(_), _) => Some(ring.map_or(pointer.spot, |ring| pointer.beside_spot(ring.turned))),
        (None, Some((distance, _))) if pointer.hand.is_some() => Some(pointer.ray.get_point(distance)),
        (None, _) => None,
    };
    if pointer.hand.is_some() {
        let from = pointer.ray.origin;
        let to = from.move_towards(end.unwrap_or(pointer.ray.get_point(BEAM_LENGTH)), BEAM_LENGTH);
        let aside = (to - from).cross(layer.head - from).normalize_or_zero() * 0.0012;
        let [near, far] = [colour * 0.7, Vec4::ZERO];
        layer.quad([(from - aside, near), (from + aside, near), (to + aside, far), (to - aside, far)]);
    }
    if let Some(end) = end {
        layer.spot(end, 1.0, ink(NIGHT) * 0.7);
        layer.spot(end, 0.6, colour);
    }
}

/// An arrowhead beside the pointer, while the beacon is out of the middle of the view.
pub fn point_the_way(layer: &mut Layer, tracking: &Tracking, pointer: &Pointer, beacon: Vec3) {
    const IN_VIEW: f32 = 0.6;
    let head = tracking.head.translation;
    if (beacon - head).angle_between(*tracking.head.forward()) < IN_VIEW {
        return;
    }
    let at = pointer.beside_spot(Vec2::ZERO);
    // For what is behind, the way to turn is sideways, though the shortest might be past the feet.
    let [(from_yaw, from_pitch), (yaw, pitch)] = [at, beacon].map(|place| coordinates::bearing(place - head));
    let turn = vec3(coordinates::turn_between(from_yaw, yaw), pitch - from_pitch, 0.0).normalize_or_zero();
    let facing = coordinates::rotation(from_yaw, from_pitch);
    let way = facing * turn * at.distance(head) * 1_f32.to_radians();
    let across = way.cross(facing * Vec3::Z);
    for (growth, colour) in [(0.3, ink(NIGHT) * 0.7), (0.0, ink(MIND))] {
        let [tip, notch] = [7.0 + 1.5 * growth, 4.6 - growth].map(|degrees| at + way * degrees);
        let [left, right] = [-1.0, 1.0].map(|side| at + way * (4.0 - growth) + across * side * (1.2 + growth));
        layer.quad([tip, left, notch, right].map(|place| (place, colour)));
    }
}
