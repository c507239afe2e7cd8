//! The land as one mesh: the rules' own triangles, and the shore around them.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;
use meridian_core::geometry::Terrain;
use meridian_core::rules::Kind;

use super::material::Part;
use super::mesh::MeshDraft;
use super::objects::model_mesh;
use super::sea::Shore;
use super::{SceneAssets, SceneInputs};
use crate::coordinates::{mirror, scatter};

#[derive(Component)]
pub(super) struct Land;

pub(super) fn shape_land(
    mut commands: Commands,
    changed: Single<(Entity, &SceneInputs), Changed<SceneInputs>>,
    lands: Query<(Entity, &ChildOf), With<Land>>,
    (assets, mut meshes): (Res<SceneAssets>, ResMut<Assets<Mesh>>),
) {
    let ((game, scene), mut draft) = (*changed, MeshDraft::default());
    lands.iter().filter(|(_, of)| of.parent() == game).for_each(|(old, _)| commands.entity(old).despawn());
    add_top(&mut draft, scene);
    Shore::of(scene).add_to(&mut draft, scene);
    meshes.insert(&assets.model(Kind::Tree).0, model_mesh(scene.model(Kind::Tree))).ok();
    let look = (Mesh3d(meshes.add(draft.finish())), assets.material(Part::Land), NoFrustumCulling);
    commands.spawn((Name::new("Land"), Land, ChildOf(game), look));
}

fn corner(terrain: &Terrain, x: u8, z: u8) -> Vec3 {
    mirror(vec3(x.into(), terrain.corner(x, z).squares() as f32, z.into()))
}

fn add_top(draft: &mut MeshDraft, SceneInputs { terrain, look, .. }: &SceneInputs) {
    let side = usize::from(terrain.size()) + 1;
    let open: Vec<_> = (0..side * side).map(|at| openness(terrain, (at % side) as u8, (at / side) as u8)).collect();
    let (low, high) = terrain.range();
    for (square, number) in terrain.squares().zip(0..) {
        let is_flat = terrain.floor(square).is_some();
        let chequer = look.ground.squares[usize::from(square.x ^ square.z) & 1];
        let colour = if is_flat { chequer.0 } else { look.ground.rock[0].0 * (0.92 + 0.16 * scatter(number)) };
        for triangle in terrain.diagonal(square).triangles() {
            let mut corners = triangle.map(|[x, z]| (square.x + x, square.z + z));
            // Anticlockwise from above, since the land's back is not drawn.
            let [a, b, c] = corners.map(|(x, z)| corner(terrain, x, z));
            if (b - a).cross(c - a).y < 0.0 {
                corners.reverse();
            }
            let shades = corners.map(|(x, z)| {
                // Higher terraces are paler, which tells one from the next at a distance.
                let height = f32::from((terrain.corner(x, z) - low).0) / f32::from((high - low).0.max(1));
                (colour * (0.86 + 0.24 * height) * open[usize::from(z) * side + usize::from(x)]).extend(0.0)
            });
            draft.triangle(corners.map(|(x, z)| corner(terrain, x, z)), shades, default());
        }
    }
}

/// The share of the sky that the land round a corner leaves open, which shades the hollows.
fn openness(terrain: &Terrain, x: u8, z: u8) -> f32 {
    let walls = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)].map(|(dx, dz): (i8, i8)| {
        let rises = [1, 2, 4].into_iter().filter_map(|far| {
            let along = |from: u8, step: i8| from.checked_add_signed(step * far).filter(|&to| to <= terrain.size());
            let rise = (terrain.corner(along(x, dx)?, along(z, dz)?) - terrain.corner(x, z)).squares() as f32;
            Some(rise / (rise.abs() + f32::from(far)))
        });
        rises.fold(0.0, f32::max)
    });
    1.0 - walls.iter().sum::<f32>() / 8.0
}
