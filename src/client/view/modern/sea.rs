//! What lies beyond the map: a shore of crags, and a sea or a floor of cloud out to the horizon.

use std::f32::consts::SQRT_2;

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::mesh::{Facets, MeshDraft};
use super::{SceneInputs, SceneTextures, data_texture};
use crate::coordinates::{mirror, scatter};

/// Squares of shore on each side of the map. The shader knows this too.
const MARGIN: i32 = 8;
/// The depths that its texture can tell apart, either side of the water's surface.
const DEEPEST: f32 = 2.0;
/// How much deeper the water is drawn for each square from the shore.
const SHELF_SLOPE: f32 = 0.45;
/// Tells the shader that a triangle of the land is part of the shore.
const SHORE_FACET: Vec4 = Vec4::X;

/// The heights of the map's corners and of those around it, row by row.
pub(super) struct Shore {
    side: i32,
    corners: Vec<Vec3>,
}

impl Shore {
    pub fn of(scene: &SceneInputs) -> Self {
        let side = i32::from(scene.terrain.size()) + 2 * MARGIN + 1;
        let corner = |index: i32| shore_corner(scene, ivec2(index % side, index / side) - MARGIN, index as u32);
        Self { side, corners: (0..side * side).map(corner).collect() }
    }

    pub fn add_to(&self, draft: &mut MeshDraft, scene: &SceneInputs) {
        let on_map = MARGIN..self.side - MARGIN - 1;
        for z in 0..self.side - 1 {
            for x in 0..self.side - 1 {
                if !(on_map.contains(&x) && on_map.contains(&z)) {
                    self.add_square(draft, scene, z * self.side + x);
                }
            }
        }
    }

    fn add_square(&self, draft: &mut MeshDraft, scene: &SceneInputs, first_corner: i32) {
        let [a, b, c, d] =
            [0, 1, self.side + 1, self.side].map(|by| mirror(self.corners[(first_corner + by) as usize]));
        // The square is cut along its more level diagonal.
        let halves =
            if (a.y - c.y).abs() < (b.y - d.y).abs() { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] };
        let [rock, _] = scene.look.ground.rock;
        let colour = |corner: Vec3| {
            // The rock is wet and dark toward the water.
            let dryness = (0.5 + 0.3 * (corner.y - scene.sea_level)).min(0.85);
            let shade = dryness * (0.9 + 0.2 * scatter(first_corner as u32));
            (*rock * shade).extend(0.0)
        };
        for corners in halves {
            if corners.iter().any(|corner| corner.y > scene.sea_level) {
                draft.triangle(corners, corners.map(colour), [SHORE_FACET; 3]);
            }
        }
    }

    /// How deep the water is over each corner, from which the shader draws shallows and foam.
    fn depth_texture(&self, sea_level: f32) -> Image {
        let depth = |(corner, from_land): (&Vec3, f32)| {
            let bed = sea_level - corner.y;
            // The rules' sea has a level bed, which would show as a square of shallows.
            let shelf = SHELF_SLOPE * from_land;
            if from_land < 2.0 { bed.min(shelf) } else { shelf }
        };
        let depths = self.corners.iter().zip(self.distances_from_land(sea_level)).map(depth);
        let texels = depths.map(|depth| (127.5 + 127.5 * depth / DEEPEST) as u8);
        data_texture(UVec2::splat(self.side as u32), TextureFormat::R8Unorm, texels.collect())
    }

    /// In squares, to the nearest corner that is dry. One sweep carries distances forward, and one back.
    fn distances_from_land(&self, sea_level: f32) -> Vec<f32> {
        let start = |corner: &Vec3| if corner.y > sea_level { 0.0 } else { f32::INFINITY };
        let mut distances: Vec<_> = self.corners.iter().map(start).collect();
        let side = self.side as usize;
        let earlier = [(1, 1.0), (side, 1.0), (side - 1, SQRT_2), (side + 1, SQRT_2)];
        for _ in 0..2 {
            for at in side + 1..distances.len() {
                let by_neighbours = earlier.map(|(back, step)| distances[at - back] + step);
                distances[at] = by_neighbours.into_iter().fold(distances[at], f32::min);
            }
            distances.reverse();
        }
        distances
    }
}

/// A corner on the map is the land's own. Beyond it a cliff falls to a beach, with a sea stack here and there.
fn shore_corner(scene: &SceneInputs, at: IVec2, seed: u32) -> Vec3 {
    let sea = scene.sea_level;
    let place = at.as_vec2();
    let nearest = at.clamp(IVec2::ZERO, IVec2::splat(scene.terrain.size().into()));
    let edge = scene.terrain.corner(nearest.x as u8, nearest.y as u8).squares() as f32;
    let out = (at - nearest).as_vec2().length();
    if out == 0.0 || edge < sea {
        return vec3(place.x, edge, place.y);
    }
    let luck = |purpose: u32| scatter(seed * 4 + purpose);
    // Long waves make headlands and coves.
    let headland =
        (place.x * 0.43 + 1.7 * (place.y * 0.27).sin()).sin() + (place.y * 0.37 + 1.3 * (place.x * 0.21).cos()).sin();
    let cliff = (edge - sea - 0.5) * (-out * (0.85 - 0.2 * headland + 0.3 * luck(0))).exp();
    let beach = 0.45 + 0.22 * headland * out.min(2.0) / 2.0 - 0.24 * out + 0.4 * (luck(1) - 0.5);
    let is_stack = (2.5..5.5).contains(&out) && luck(2) > 0.965;
    let stack = if is_stack { 0.9 + 1.2 * luck(0) } else { 0.0 };
    let height = (sea + cliff + beach).min(edge - 0.35) + stack;
    // The shore must be out of sight under the water by its outer edge.
    let sunk = height.min(sea - DEEPEST + 2.2 * (MARGIN as f32 - out));
    vec3(place.x + 0.6 * (luck(3) - 0.5), sunk, place.y + 0.6 * (luck(2) - 0.5))
}

#[derive(Component, Default)]
pub struct SeaMesh(pub Facets);

/// Rings that widen outward, since on low quality the fog is worked out at their corners.
fn sea_mesh(scene: &SceneInputs) -> Facets {
    const SPOKES: u32 = 24;
    /// In halves of the map's width.
    const RADII: [f32; 10] = [0.95, 1.4, 1.9, 2.6, 3.8, 6.0, 10.0, 18.0, 36.0, 150.0];
    let half = f32::from(scene.terrain.size()) / 2.0;
    let at = |radius: f32, spoke: u32| {
        let out = Vec2::from_angle((spoke % SPOKES) as f32 / SPOKES as f32 * std::f32::consts::TAU) * radius * half;
        mirror(vec3(half + out.x, scene.sea_level, half + out.y))
    };
    let mut draft = MeshDraft::default();
    let mut inner = if scene.terrain.has_inland_sea() { 0.0 } else { 0.94 };
    for outer in RADII {
        for spoke in 0..SPOKES {
            draft.bare_triangle([at(inner, spoke), at(inner, spoke + 1), at(outer, spoke + 1)]);
            draft.bare_triangle([at(inner, spoke), at(outer, spoke + 1), at(outer, spoke)]);
        }
        inner = outer;
    }
    draft.finish()
}

pub(super) fn shape_sea(
    changed: Single<(&SceneInputs, &mut SeaMesh), Changed<SceneInputs>>,
    textures: Res<SceneTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    let (scene, mut mesh) = changed.into_inner();
    mesh.0 = sea_mesh(scene);
    images.insert(&textures.depths, Shore::of(scene).depth_texture(scene.sea_level)).ok();
}
