//! The round of sea that the land stands in when it is a model on the table.

use std::f32::consts::TAU;

use bevy::prelude::*;
use meridian_view::modern::{Facets, LandMesh, MeshDraft};

pub const SPOKES: u8 = 64;
/// On low quality the fog is worked out at their corners.
const RINGS: u8 = 4;
/// In squares, from the furthest rock to the rim.
const MARGIN: f32 = 0.5;

/// It is in the world.
pub struct RoundSea {
    pub middle: Vec3,
    pub radius: f32,
}

impl RoundSea {
    pub fn round(LandMesh(land): &LandMesh, sea_level: f32) -> Self {
        let places = land.iter().map(|vertex| Vec3::from(vertex.position).xz());
        let bounds = places.clone().fold(Rect::EMPTY, |bounds, place| bounds.union_point(place));
        let middle = if land.is_empty() { Vec2::ZERO } else { bounds.center() };
        let radius = places.map(|place| place.distance(middle)).fold(0.0, f32::max);
        Self { middle: vec3(middle.x, sea_level, middle.y), radius: radius + MARGIN }
    }

    pub fn mesh(&self) -> Facets {
        let corner = |ring: u8, spoke: u8| {
            let way = Vec2::from_angle(f32::from(spoke % SPOKES) / f32::from(SPOKES) * TAU);
            self.middle + vec3(way.x, 0.0, way.y) * self.radius * f32::from(ring) / f32::from(RINGS)
        };
        let mut draft = MeshDraft::default();
        for (ring, spoke) in (0..RINGS).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke))) {
            draft.bare_triangle([corner(ring, spoke), corner(ring + 1, spoke + 1), corner(ring + 1, spoke)]);
            draft.bare_triangle([corner(ring, spoke), corner(ring, spoke + 1), corner(ring + 1, spoke + 1)]);
        }
        draft.finish()
    }
}
