//! The one ray that the player points with: from the hand that was used last, or else from the head.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use meridian_input::{Controls, Device};

use crate::tracking::Presses;
use crate::{Panes, Side, Tracking};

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
    /// How far along the aim the land is, or what stands on it.
    pub reach: Option<f32>,
}

impl Default for Pointer {
    fn default() -> Self {
        let ray = Ray3d::new(Vec3::ZERO, Dir3::NEG_Z);
        Self { hand: None, ray, aim: ray, on_pane: None, reach: None }
    }
}

impl Pointer {
    /// Where the aim ends. What is further off than words can be read at is taken to be at that distance.
    pub fn near_end(&self) -> Vec3 {
        const FURTHEST: f32 = 12.0;
        self.aim.get_point(self.reach.map_or(FURTHEST, |reach| reach.min(FURTHEST)))
    }
}

pub fn point(controls: Res<Controls>, headset: Single<(&Tracking, &Presses, &Panes, &mut Pointer)>) {
    let (tracking, presses, panes, mut pointer) = headset.into_inner();
    let pressing = presses.get_just_pressed().map(|&(side, _)| side).next();
    let mut sides = pressing.into_iter().chain(pointer.hand).chain([Side::Right, Side::Left]);
    let hand = sides.find(|&side| tracking.hand(side).is_some()).filter(|_| controls.device == Device::Hands);
    let from = hand.and_then(|side| tracking.hand(side)).map_or(tracking.head, |hand| hand.aim);
    let ray = Ray3d::new(from.translation, from.forward());
    *pointer = Pointer { hand, ray, aim: ray, on_pane: panes.hit(ray), reach: None };
}
