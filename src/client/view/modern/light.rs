//! Shadows, baked into a texture that lies over the map. Neither the sun nor the land moves, so the
//! land's are worked out once, and the objects' are stamped on a copy whenever one comes or goes.
//! High quality has shadow maps instead, and takes from here only the dark of creases and of things' feet.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use meridian_core::geometry::{Diagonal, Square, Terrain};
use meridian_core::rules::Kind;
use meridian_storage::Quality;

use super::{Figures, Model, SceneAssets, SceneInputs, data_texture};
use crate::coordinates::{ease, mirror};

const LARGEST_TEXTURE: usize = 1024;
/// In squares. A shadow has faded away by this length.
const LONGEST_SHADOW: f32 = 10.0;

/// Its grids run row by row over the map, in the rules' space.
#[derive(Component, Default)]
pub struct BakedLight {
    per_square: usize,
    side: usize,
    ground: Vec<f32>,
    /// The height below which the land hides the sun.
    shade: Vec<f32>,
    /// Sunlight and skylight, with no object's shadow.
    bare: Vec<[u8; 2]>,
    casters: Option<Vec<(Kind, Vec3)>>,
}

impl BakedLight {
    /// The height above which a thing at this place is in the sun.
    pub fn shade_at(&self, place: Vec3) -> f32 {
        let texel = (mirror(place).xz() * self.per_square as f32).as_uvec2();
        self.shade.get(texel.y as usize * self.side + texel.x as usize).copied().unwrap_or_default()
    }

    /// The texel that is `along` one axis of the map and `across` the other.
    fn index(&self, is_along_x: bool, along: usize, across: usize) -> usize {
        if is_along_x { across * self.side + along } else { along * self.side + across }
    }
}

/// The sun, in terms of whichever axis of the map it lies nearer to.
struct Sun {
    is_along_x: bool,
    /// A level unit vector toward it: along that axis, and across.
    heading: Vec2,
    /// How far a ray to it rises over each square.
    slope: f32,
}

impl Sun {
    fn of(scene: &SceneInputs) -> Self {
        let toward = mirror(scene.toward_sun);
        let (is_along_x, level) = (toward.x.abs() > toward.z.abs(), toward.xz().normalize());
        Self {
            is_along_x,
            heading: if is_along_x { level } else { level.yx() },
            slope: toward.y / toward.xz().length(),
        }
    }
}

fn ground_heights(terrain: &Terrain, per_square: usize) -> Vec<f32> {
    let within = |texel: usize| (texel as f32 + 0.5) / per_square as f32;
    let mut heights = Vec::with_capacity(terrain.area() * per_square * per_square);
    for row in 0..usize::from(terrain.size()) * per_square {
        for square in (0..terrain.size()).map(|x| Square::new(x, (row / per_square) as u8)) {
            let [a, b, c, d] = terrain.corners(square).map(|corner| corner.squares() as f32);
            let (v, diagonal) = (within(row % per_square), terrain.diagonal(square));
            heights.extend((0..per_square).map(within).map(|u| match diagonal {
                Diagonal::Main if u > v => a + (b - a) * u + (d - b) * v,
                Diagonal::Main => a + (c - a) * v + (d - c) * u,
                Diagonal::Cross if u + v < 1.0 => a + (b - a) * u + (c - a) * v,
                Diagonal::Cross => d + (c - d) * (1.0 - u) + (b - d) * (1.0 - v),
            }));
        }
    }
    heights
}

/// Less in a crease, where the ground to both sides is higher than it is between them.
fn openness(ground: &[f32], side: usize, per_square: usize, at: usize) -> u8 {
    let (x, z) = (at % side, at / side);
    let hollow = |reach: usize| {
        let (across, along) = (reach.min(x).min(side - 1 - x), reach.min(z).min(side - 1 - z) * side);
        let sides = ground[at - across] + ground[at + across] + ground[at - along] + ground[at + along];
        ((sides - 4.0 * ground[at]) * per_square as f32 / reach as f32).max(0.0)
    };
    (255.0 / (1.0 + 0.3 * hollow(per_square / 5 + 1) + 0.35 * hollow(per_square * 3 / 5 + 1)).min(2.4)) as u8
}

/// One sweep away from the sun, each row's shade falling on the next. Reading between two texels
/// blurs a shadow as it lengthens, as the real sun's width would.
pub(super) fn bake_land(changed: Single<(&SceneInputs, &mut BakedLight), Changed<SceneInputs>>) {
    let (scene, mut light) = changed.into_inner();
    let wanted = match scene.quality {
        _ if scene.is_draft => 6,
        Quality::Medium => 20,
        _ => 12,
    };
    let (size, sun) = (usize::from(scene.terrain.size()), Sun::of(scene));
    let per_square = wanted.min(LARGEST_TEXTURE / size);
    let (side, ground) = (size * per_square, ground_heights(&scene.terrain, per_square));
    let open = |at| if scene.quality == Quality::Low { 255 } else { openness(&ground, side, per_square, at) };
    let bare = (0..ground.len()).map(|at| [255, open(at)]).collect();
    *light = BakedLight { per_square, side, shade: ground.clone(), ground, bare, casters: None };

    let drift = sun.heading.y / sun.heading.x.abs();
    let fall = sun.slope / sun.heading.x.abs() / per_square as f32;
    let row = |step: usize| if sun.heading.x > 0.0 { side - 1 - step } else { step };
    let light = &mut *light;
    for (step, across) in (1..side).flat_map(|step| (0..side).map(move |across| (step, across))) {
        let Some(beside) = across.checked_add_signed(drift.signum() as isize).filter(|&beside| beside < side) else {
            continue;
        };
        let [straight, beside] = [across, beside].map(|at| light.shade[light.index(sun.is_along_x, row(step - 1), at)]);
        let (cast, at) = (straight.lerp(beside, drift.abs()) - fall, light.index(sun.is_along_x, row(step), across));
        light.shade[at] = cast.max(light.ground[at]);
        light.bare[at][0] = (255.0 * ease(1.0 - (cast - light.ground[at]) / 0.09)) as u8;
    }
}

pub(super) fn stamp_objects(
    game: Single<(&SceneInputs, &Figures, &mut BakedLight)>,
    (assets, mut images): (Res<SceneAssets>, ResMut<Assets<Image>>),
) {
    let (scene, figures, mut light) = game.into_inner();
    let casting = figures.0.iter().filter(|figure| figure.presence > 0.5 && !figure.is_hidden);
    let casters: Vec<_> = casting.map(|figure| (figure.object.kind, figure.feet)).collect();
    if light.casters.as_ref() == Some(&casters) {
        return;
    }
    let (mut texels, sun) = (light.bare.clone(), Sun::of(scene));
    for &(kind, feet) in &casters {
        stamp(&light, &sun, scene.model(kind), mirror(feet), &mut texels);
    }
    let image = data_texture(UVec2::splat(light.side as u32), TextureFormat::Rg8Unorm, texels.into_flattened());
    images.insert(&assets.light, image).ok();
    light.casters = Some(casters);
}

/// Darkens the strip of ground from which a ray to the sun would pass through the model.
fn stamp(light: &BakedLight, sun: &Sun, model: &Model, feet: Vec3, texels: &mut [[u8; 2]]) {
    let (scale, axis) = (light.per_square as f32, if sun.is_along_x { feet.xz() } else { feet.zx() });
    let span = |from: f32, to: f32| (from.min(to) * scale) as usize..((from.max(to) * scale) as usize).min(light.side);
    let reach = model.radius + 0.35;
    for along in span(axis.x + reach * sun.heading.x.signum(), axis.x - LONGEST_SHADOW * sun.heading.x) {
        let ahead = axis.x - (along as f32 + 0.5) / scale;
        let (middle, half) = (axis.y - ahead * sun.heading.y / sun.heading.x, reach / sun.heading.x.abs());
        for across in span(middle - half, middle + half) {
            let at = light.index(sun.is_along_x, along, across);
            let to_axis = vec2(ahead, axis.y - (across as f32 + 0.5) / scale);
            let (distance, aside) = (to_axis.dot(sun.heading), to_axis.perp_dot(sun.heading));
            let height = light.ground[at] - feet.y + distance * sun.slope;
            if !(-0.4..model.height + 0.4).contains(&height) {
                continue;
            }
            // A squat thing's shadow is cast by its far rim, not by its axis.
            let inside =
                [-0.3, -0.15, 0.0, 0.15, 0.3].into_iter().filter(|past| distance + past > 0.0).map(|past: f32| {
                    let radius = model.radius_at(height + past * sun.slope);
                    if radius > 0.0 { radius - (aside * aside + past * past).sqrt() } else { -1.0 }
                });
            let softness = 1.5 / scale + 0.02 * distance;
            let shadow = ease(0.5 + inside.fold(-1.0, f32::max) / softness) * ease((LONGEST_SHADOW - distance) / 3.0);
            let is_underfoot = (light.ground[at] - feet.y).abs() < 0.2;
            let contact = if is_underfoot { 0.45 * ease((reach - to_axis.length()) / 0.55) } else { 0.0 };
            let [sunlight, skylight] = texels[at].map(f32::from);
            texels[at] = [sunlight * (1.0 - shadow), skylight * (1.0 - contact)].map(|left| left as u8);
        }
    }
}
