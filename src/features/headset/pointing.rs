//! The one ray that the player points with: from the hand that was used last, or else from the head.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use meridian_input::{Controls, Device};
use meridian_view::coordinates;

use crate::tracking::{Button, Presses};
use crate::{Panes, Side, Tracking};

/// In metres, for what is written beside the spot.
const NEAREST: f32 = 1.0;
const FURTHEST: f32 = 12.0;

/// It is all in the room.
#[derive(Component)]
pub struct Pointer {
    /// There is none while the head points.
    pub hand: Option<Side>,
    pub ray: Ray3d,
    /// What an action goes along. It stays where it was while the ray chooses from a ring.
    pub aim: Ray3d,
    /// How far along the ray the interface is, and where on that.
    pub on_pane: Option<(f32, Pos2)>,
    /// Where the robot's gaze ends, on the land or far off in the sky.
    pub spot: Vec3,
}

impl Default for Pointer {
    fn default() -> Self {
        let ray = Ray3d::new(Vec3::ZERO, Dir3::NEG_Z);
        Self { hand: None, ray, aim: ray, on_pane: None, spot: Vec3::NEG_Z }
    }
}

impl Pointer {
    /// The place that is so many degrees right and up from the spot, and near enough to be read.
    pub fn beside_spot(&self, degrees: Vec2) -> Vec3 {
        let way = self.spot - self.aim.origin;
        let facing = Transform::from_translation(self.aim.origin).looking_to(way, Vec3::Y);
        let turn = coordinates::rotation(degrees.x.to_radians(), degrees.y.to_radians());
        facing * (turn * Vec3::NEG_Z * way.length().clamp(NEAREST, FURTHEST))
    }
}

pub fn point(controls: Res<Controls>, headset: Single<(&Tracking, &Presses, &Panes, &mut Pointer)>) {
    let (tracking, presses, panes, mut pointer) = headset.into_inner();
    // One hand may work its stick while the other goes on pointing.
    let pressing =
        Side::BOTH.into_iter().find(|&side| presses.any_just_pressed([(side, Button::Trigger), (side, Button::Tools)]));
    let mut sides = pressing.into_iter().chain(pointer.hand).chain([Side::Right, Side::Left]);
    let hand = sides.find(|&side| tracking.hand(side).is_some()).filter(|_| controls.device == Device::Hands);
    let from = hand.and_then(|side| tracking.hand(side)).map_or(tracking.head, |hand| hand.aim);
    let ray = Ray3d::new(from.translation, from.forward());
    *pointer = Pointer { hand, ray, aim: ray, on_pane: panes.hit(ray), spot: ray.get_point(FURTHEST) };
}
