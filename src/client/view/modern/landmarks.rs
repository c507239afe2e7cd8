//! The great shapes that stand far out in the sea, by which each world is known from a distance.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::light::NotShadowCaster;
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use meridian_core::world::WorldName;

use super::material::Part;
use super::objects::model_mesh;
use super::{SceneAssets, SceneInputs, Worlds};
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

#[derive(Component)]
pub(super) struct DrawnLandmark;

impl Landmark {
    /// It faces the land.
    fn transform(self, scene: &SceneInputs) -> Transform {
        let width = f32::from(scene.terrain.size());
        let outward = coordinates::rotation(self.bearing, 0.0);
        let foot =
            Orbit::middle(&scene.terrain).with_y(scene.sea_level) + outward * Vec3::NEG_Z * self.distance * width;
        Transform { translation: foot, rotation: outward, scale: Vec3::splat(self.height * width) }
    }
}

pub(super) fn raise_landmarks(
    mut commands: Commands,
    changed: Single<(Entity, &SceneInputs, &Landmarks), Changed<SceneInputs>>,
    drawn: Query<(Entity, &ChildOf), With<DrawnLandmark>>,
    worlds: Res<Worlds>,
    assets: Res<SceneAssets>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (game, scene, Landmarks(landmarks)) = *changed;
    for (old, _) in drawn.iter().filter(|(_, child_of)| child_of.parent() == game) {
        commands.entity(old).despawn();
    }
    for landmark in landmarks {
        commands.spawn((
            (Name::new("Landmark"), DrawnLandmark, ChildOf(game), landmark.transform(scene)),
            (Mesh3d(meshes.add(model_mesh(&worlds[landmark.world].landmark))), assets.material(Part::Object)),
            (MeshTag::default(), NoFrustumCulling, NotShadowCaster),
        ));
    }
}
