//! What lies beyond the map: a shore of crags, and a sea or a floor of cloud out to the horizon.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::material::Part;
use super::mesh::MeshDraft;
use super::{SceneAssets, SceneInputs, data_texture};
use crate::coordinates::{mirror, scatter};

/// Squares of shore on each side of the map. The shader knows this too.
const MARGIN: i32 = 8;
/// The depths that its texture can tell apart, either side of the water's surface.
const DEEPEST: f32 = 2.0;

/// The heights of the map's corners and of those around it, row by row.
pub(super) struct Shore {
    side: i32,
    corners: Vec<Vec3>,
}

impl Shore {
    pub fn of(scene: &SceneInputs) -> Self {
        let (size, sea) = (i32::from(scene.terrain.size()), scene.sea_level);
        let side = size + 2 * MARGIN + 1;
        let corner = |index: i32| {
            let at = ivec2(index % side, index / side) - MARGIN;
            let nearest = at.clamp(IVec2::ZERO, IVec2::splat(size));
            let (edge, out) = (
                scene.terrain.corner(nearest.x as u8, nearest.y as u8).squares() as f32,
                (at - nearest).as_vec2().length(),
            );
            if out == 0.0 {
                return vec3(at.x as f32, edge, at.y as f32);
            }
            let (luck, place) = (|purpose: u32| scatter(index as u32 * 4 + purpose), at.as_vec2());
            // Long waves make headlands and coves.
            let headland = (place.x * 0.43 + 1.7 * (place.y * 0.27).sin()).sin()
                + (place.y * 0.37 + 1.3 * (place.x * 0.21).cos()).sin();
            let cliff = (edge - sea - 0.5) * (-out * (0.85 - 0.2 * headland + 0.3 * luck(0))).exp();
            let beach = 0.45 + 0.22 * headland * out.min(2.0) / 2.0 - 0.24 * out + 0.4 * (luck(1) - 0.5);
            let is_stack = (2.5..5.5).contains(&out) && luck(2) > 0.965;
            let height = (sea + cliff + beach).min(edge - 0.35) + if is_stack { 0.9 + 1.2 * luck(0) } else { 0.0 };
            let sunk = height.min(sea - DEEPEST + 2.2 * (MARGIN as f32 - out));
            vec3(place.x + 0.6 * (luck(3) - 0.5), sunk, place.y + 0.6 * (luck(2) - 0.5))
        };
        Self { side, corners: (0..side * side).map(corner).collect() }
    }

    pub fn add_to(&self, draft: &mut MeshDraft, scene: &SceneInputs) {
        let on_map = MARGIN..self.side - MARGIN - 1;
        for (x, z) in (0..self.side - 1).flat_map(|z| (0..self.side - 1).map(move |x| (x, z))) {
            let first = z * self.side + x;
            let [a, b, c, d] = [0, 1, self.side + 1, self.side].map(|by| mirror(self.corners[(first + by) as usize]));
            let halves =
                if (a.y - c.y).abs() < (b.y - d.y).abs() { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] };
            let is_seen = |corners: &[Vec3; 3]| corners.iter().any(|corner| corner.y > scene.sea_level);
            for corners in halves.into_iter().filter(is_seen).filter(|_| !(on_map.contains(&x) && on_map.contains(&z)))
            {
                // It is wet and dark toward the water.
                let shade = |corner: Vec3| {
                    (0.5 + 0.3 * (corner.y - scene.sea_level)).min(0.85) * (0.9 + 0.2 * scatter(first as u32))
                };
                draft.triangle(
                    corners,
                    corners.map(|corner| (scene.look.ground.rock[0].0 * shade(corner)).extend(0.0)),
                    [Vec4::X; 3],
                );
            }
        }
    }
}

#[derive(Component)]
pub(super) struct Sea;

/// Rings that widen outward, since on low quality the fog is worked out at their corners.
fn sea_mesh(scene: &SceneInputs) -> Mesh {
    const SPOKES: u32 = 24;
    let (half, mut draft) = (f32::from(scene.terrain.size()) / 2.0, MeshDraft::default());
    let radii = [
        if scene.terrain.has_inland_sea() { 0.0 } else { 0.94 },
        0.95,
        1.4,
        1.9,
        2.6,
        3.8,
        6.0,
        10.0,
        18.0,
        36.0,
        150.0,
    ];
    let at = |radius: f32, spoke: u32| {
        let out = Vec2::from_angle((spoke % SPOKES) as f32 / SPOKES as f32 * std::f32::consts::TAU) * radius * half;
        mirror(vec3(half + out.x, scene.sea_level, half + out.y))
    };
    for (ring, spoke) in radii.windows(2).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke))) {
        let [a, b, c, d] = [at(ring[0], spoke), at(ring[0], spoke + 1), at(ring[1], spoke + 1), at(ring[1], spoke)];
        [[a, b, c], [a, c, d]].into_iter().for_each(|corners| draft.triangle(corners, default(), default()));
    }
    draft.finish()
}

pub(super) fn shape_sea(
    mut commands: Commands,
    changed: Single<(Entity, &SceneInputs), Changed<SceneInputs>>,
    seas: Query<(Entity, &ChildOf), With<Sea>>,
    (assets, mut meshes, mut images): (Res<SceneAssets>, ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
) {
    let (game, scene) = *changed;
    seas.iter().filter(|(_, of)| of.parent() == game).for_each(|(old, _)| commands.entity(old).despawn());
    let look = (Mesh3d(meshes.add(sea_mesh(scene))), assets.material(Part::Sea), NoFrustumCulling, NotShadowCaster);
    commands.spawn((Name::new("Sea"), Sea, ChildOf(game), look));
    let shore = Shore::of(scene);
    let depths = shore.corners.iter().map(|corner| (127.5 + 127.5 * (scene.sea_level - corner.y) / DEEPEST) as u8);
    images
        .insert(&assets.depths, data_texture(UVec2::splat(shore.side as u32), TextureFormat::R8Unorm, depths.collect()))
        .ok();
}
