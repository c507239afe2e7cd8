//! The land as one mesh: the rules' own triangles, and the shore around them.

use bevy::prelude::*;
use meridian_core::geometry::Terrain;

use super::SceneInputs;
use super::mesh::{Facets, MeshDraft};
use super::sea::Shore;
use crate::coordinates::{mirror, scatter};

#[derive(Component, Default)]
pub struct LandMesh(pub Facets);

pub(super) fn shape_land(changed: Single<(&SceneInputs, &mut LandMesh), Changed<SceneInputs>>) {
    let (scene, mut mesh) = changed.into_inner();
    let mut draft = MeshDraft::default();
    add_top(&mut draft, scene);
    Shore::of(scene).add_to(&mut draft, scene);
    mesh.0 = draft.finish();
}

fn corner(terrain: &Terrain, x: u8, z: u8) -> Vec3 {
    mirror(vec3(x.into(), terrain.corner(x, z).squares() as f32, z.into()))
}

fn add_top(draft: &mut MeshDraft, SceneInputs { terrain, look, sea_level, .. }: &SceneInputs) {
    let side = usize::from(terrain.size()) + 1;
    let open: Vec<_> = (0..side * side).map(|at| openness(terrain, (at % side) as u8, (at / side) as u8)).collect();
    let (low, high) = terrain.range();
    let relief = f32::from((high - low).0.max(1));
    let [rock, _] = look.ground.rock;
    let is_dry = |square| terrain.corners(square).iter().any(|corner| corner.squares() as f32 > *sea_level);
    for (square, number) in terrain.squares().zip(0..).filter(|&(square, _)| is_dry(square)) {
        let is_flat = terrain.floor(square).is_some();
        let chequer = look.ground.squares[usize::from(square.x ^ square.z) & 1];
        let colour = if is_flat { *chequer } else { *rock * (0.92 + 0.16 * scatter(number)) };
        for triangle in terrain.diagonal(square).triangles() {
            let mut corners = triangle.map(|[x, z]| (square.x + x, square.z + z));
            // The corners must go anticlockwise from above, since the land's back is not drawn.
            let [a, b, c] = corners.map(|(x, z)| corner(terrain, x, z));
            if (b - a).cross(c - a).y < 0.0 {
                corners.reverse();
            }
            let shades = corners.map(|(x, z)| {
                // Higher terraces are paler, which tells one from the next at a distance.
                let height = f32::from((terrain.corner(x, z) - low).0) / relief;
                (colour * (0.86 + 0.24 * height) * open[usize::from(z) * side + usize::from(x)]).extend(0.0)
            });
            draft.triangle(corners.map(|(x, z)| corner(terrain, x, z)), shades, default());
        }
    }
}

/// The share of the sky that the land round a corner leaves open, which shades the hollows.
fn openness(terrain: &Terrain, x: u8, z: u8) -> f32 {
    const DIRECTIONS: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
    let walls = DIRECTIONS.map(|direction| wall(terrain, x, z, direction));
    1.0 - walls.iter().sum::<f32>() / DIRECTIONS.len() as f32
}

/// How much of the sky the land hides in one direction from a corner, from 0 to 1.
fn wall(terrain: &Terrain, x: u8, z: u8, (step_x, step_z): (i8, i8)) -> f32 {
    let mut highest = 0.0_f32;
    for distance in [1, 2, 4] {
        let moved = |from: u8, step: i8| from.checked_add_signed(step * distance).filter(|&to| to <= terrain.size());
        if let Some(far_x) = moved(x, step_x)
            && let Some(far_z) = moved(z, step_z)
        {
            let rise = (terrain.corner(far_x, far_z) - terrain.corner(x, z)).squares() as f32;
            highest = highest.max(rise / (rise.abs() + f32::from(distance)));
        }
    }
    highest
}
