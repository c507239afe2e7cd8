//! The land as one mesh: the rules' own triangles on top, and an island's crags beneath.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::material::Part;
use super::mesh::MeshDraft;
use super::{SceneAssets, SceneInputs};
use crate::client::view::coordinates::{mirror, scatter};
use crate::geometry::Terrain;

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
    add_sides(&mut draft, scene);
    let look = (Mesh3d(meshes.add(draft.finish())), assets.material(Part::Land), NoFrustumCulling);
    commands.spawn((Name::new("Land"), Land, ChildOf(game), look));
}

fn corner(terrain: &Terrain, x: u8, z: u8) -> Vec3 {
    mirror(vec3(x.into(), terrain.corner(x, z).squares() as f32, z.into()))
}

fn add_top(draft: &mut MeshDraft, SceneInputs { terrain, palette, .. }: &SceneInputs) {
    let side = usize::from(terrain.size()) + 1;
    let open: Vec<_> = (0..side * side).map(|at| openness(terrain, (at % side) as u8, (at / side) as u8)).collect();
    let (low, high) = terrain.range();
    for (square, number) in terrain.squares().zip(0..) {
        let is_flat = terrain.floor(square).is_some();
        let chequer = palette.squares[usize::from(square.x ^ square.z) & 1];
        let colour = if is_flat { chequer.0 } else { palette.slope.0 * (0.92 + 0.16 * scatter(number)) };
        for triangle in terrain.diagonal(square).triangles() {
            let corners = triangle.map(|[x, z]| (square.x + x, square.z + z));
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

/// Rings of points from the rim down, each narrower and more ragged, to a keel under the middle.
fn add_sides(draft: &mut MeshDraft, SceneInputs { terrain, palette, .. }: &SceneInputs) {
    // For each ring: its depth as a share of the size, how far it is drawn in, and how rough it is.
    const RINGS: [[f32; 3]; 6] =
        [[0.02, 0.0, 0.0], [0.07, 0.03, 0.7], [0.14, 0.14, 1.2], [0.23, 0.34, 1.6], [0.34, 0.62, 1.8], [0.5, 1.0, 0.0]];
    let (size, low) = (terrain.size(), terrain.range().0.squares() as f32);
    let middle = mirror(vec3(0.5, 0.0, 0.5)) * f32::from(size);
    let edges =
        [[0, 0, 1, 0], [1, 0, 0, 1], [1, 1, -1, 0], [0, 1, 0, -1]].into_iter().flat_map(|[x, z, dx, dz]: [i16; 4]| {
            let size = i16::from(size);
            (0..size).map(move |step| corner(terrain, (x * size + dx * step) as u8, (z * size + dz * step) as u8))
        });
    let rim: Vec<_> = edges.collect();
    let mut upper = rim.clone();
    for ([depth, inward, rough], ring) in RINGS.into_iter().zip(0_u32..) {
        // Deeper rings share points between neighbours, so their facets are larger.
        let stride = 1 + ring.min(3) as usize;
        let point = |at: usize| {
            let anchor = at - at % stride;
            let luck = |purpose: u32| {
                (scatter(anchor as u32 * 32 + ring * 4 + purpose) - 0.5) * rough * f32::from(size) / 31.0
            };
            let narrowed = rim[anchor].lerp(middle, inward + (luck(0) / f32::from(size)).abs() * 2.5);
            narrowed.with_y(low - depth * f32::from(size) + luck(1) * 1.4)
        };
        let lower: Vec<_> = (0..rim.len()).map(point).collect();
        for (at, next) in (0..rim.len()).map(|at| (at, (at + 1) % rim.len())) {
            let colour = (palette.cliff.0
                * if ring == 0 { 1.25 } else { 0.8 + 0.35 * scatter(at as u32 + ring * 999) })
            .extend(0.0);
            for corners in [[upper[at], upper[next], lower[at]], [upper[next], lower[next], lower[at]]] {
                draft.triangle(corners, [colour; 3], default());
            }
        }
        upper = lower;
    }
}
