//! The great shapes that stand far out in the sea, by which each world is known from a distance.

use bevy::prelude::*;
use meridian_core::world::WorldName;

use super::{Instance, SceneInputs};
use crate::camera::Orbit;
use crate::coordinates;

/// Those that stand round a game's land. The rules know nothing of them.
#[derive(Component)]
pub struct Landmarks(pub Vec<Landmark>);

/// Its measures are in widths of the land, since the haze is too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landmark {
    pub world: WorldName,
    /// In radians, from the middle of the land.
    pub bearing: f32,
    pub distance: f32,
    pub height: f32,
}

impl Landmark {
    /// It faces the land.
    pub(super) fn instance(self, scene: &SceneInputs) -> Instance {
        let width = f32::from(scene.terrain.size());
        let outward = coordinates::rotation(self.bearing, 0.0) * Vec3::NEG_Z;
        let foot = Orbit::middle(&scene.terrain).with_y(scene.sea_level) + outward * self.distance * width;
        Instance { feet: foot.into(), yaw: self.bearing, scale: [self.height * width; 2], tag: 0 }
    }
}
