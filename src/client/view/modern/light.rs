//! Shadows, baked into a texture that lies over the map. Neither the sun nor the land moves, so the
//! land's are worked out once, and the objects' are stamped on a copy whenever one comes or goes.
//! High quality has a shadow map instead, and takes from here only the dark of creases and of things' feet.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use meridian_core::geometry::{Diagonal, Square, Terrain};
use meridian_core::rules::Kind;
use meridian_storage::Quality;

use super::{Figures, Model, SceneInputs, SceneTextures, data_texture};
use crate::coordinates::{ease, mirror};

const LARGEST_TEXTURE: usize = 1024;
const LARGEST_DRAFT_TEXTURE: usize = 400;
/// In squares. A shadow has faded away by this length.
const LONGEST_SHADOW: f32 = 10.0;

/// Its grids run row by row over the map, in the rules' space.
#[derive(Component, Default)]
pub struct BakedLight {
    /// Texels along a square's edge.
    per_square: usize,
    /// Texels along the map's edge.
    side: usize,
    ground: Vec<f32>,
    /// The height below which the land hides the sun.
    shade: Vec<f32>,
    /// The light with no object's shadow.
    bare: Vec<Texel>,
    /// The objects whose shadows are in the texture, or nothing if it has yet to be made.
    casters: Option<Vec<Caster>>,
}

#[derive(Clone, Copy)]
struct Texel {
    sunlight: u8,
    skylight: u8,
}

#[derive(Clone, Copy, PartialEq)]
struct Caster {
    kind: Kind,
    feet: Vec3,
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
        let is_along_x = toward.x.abs() > toward.z.abs();
        let level = toward.xz().normalize();
        let heading = if is_along_x { level } else { level.yx() };
        Self { is_along_x, heading, slope: toward.y / toward.xz().length() }
    }
}

pub(super) fn bake_land(changed: Single<(&SceneInputs, &mut BakedLight), Changed<SceneInputs>>) {
    let (scene, mut light) = changed.into_inner();
    *light = BakedLight::unshaded(scene);
    if scene.quality != Quality::Low {
        light.darken_creases();
    }
    light.cast_land_shadows(&Sun::of(scene));
}

pub(super) fn stamp_objects(
    game: Single<(&SceneInputs, &Figures, &mut BakedLight)>,
    textures: Res<SceneTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    let (scene, figures, mut light) = game.into_inner();
    let casting = figures.iter().filter(|figure| figure.presence > 0.5 && !figure.is_hidden);
    let casters: Vec<_> = casting.map(|figure| Caster { kind: figure.object.kind, feet: figure.feet }).collect();
    if light.casters.as_ref() == Some(&casters) {
        return;
    }
    let sun = Sun::of(scene);
    let mut texels = light.bare.clone();
    for caster in &casters {
        light.stamp(&sun, scene.model(caster.kind), mirror(caster.feet), &mut texels);
    }
    let pairs: Vec<_> = texels.into_iter().map(|texel| [texel.sunlight, texel.skylight]).collect();
    let image = data_texture(UVec2::splat(light.side as u32), TextureFormat::Rg8Unorm, pairs.into_flattened());
    images.insert(&textures.light, image).ok();
    light.casters = Some(casters);
}

impl BakedLight {
    /// The height above which a thing at this place is in the sun.
    pub fn shade_at(&self, place: Vec3) -> f32 {
        let texel = (mirror(place).xz() * self.per_square as f32).as_uvec2();
        self.shade.get(texel.y as usize * self.side + texel.x as usize).copied().unwrap_or_default()
    }

    fn unshaded(scene: &SceneInputs) -> Self {
        let size = usize::from(scene.terrain.size());
        let per_square = wanted_texels_per_square(scene).min(LARGEST_TEXTURE / size);
        let ground = ground_heights(&scene.terrain, per_square);
        let bare = vec![Texel { sunlight: u8::MAX, skylight: u8::MAX }; ground.len()];
        Self { per_square, side: size * per_square, shade: ground.clone(), ground, bare, casters: None }
    }

    /// The texel that is `along` the sun's axis of the map and `across` the other.
    fn index(&self, sun: &Sun, along: usize, across: usize) -> usize {
        if sun.is_along_x { across * self.side + along } else { along * self.side + across }
    }

    fn darken_creases(&mut self) {
        for at in 0..self.bare.len() {
            let narrow = self.hollowness(at, self.per_square / 5 + 1);
            let wide = self.hollowness(at, self.per_square * 3 / 5 + 1);
            self.bare[at].skylight = (255.0 / (1.0 + 0.3 * narrow + 0.35 * wide).min(2.4)) as u8;
        }
    }

    /// How much higher the ground is at this many texels to each side than it is between them.
    fn hollowness(&self, at: usize, reach: usize) -> f32 {
        let within_map = |place: usize| reach.min(place).min(self.side - 1 - place);
        let in_x = within_map(at % self.side);
        let in_z = within_map(at / self.side) * self.side;
        let ground = &self.ground;
        let sides = ground[at - in_x] + ground[at + in_x] + ground[at - in_z] + ground[at + in_z];
        ((sides - 4.0 * ground[at]) * self.per_square as f32 / reach as f32).max(0.0)
    }

    /// One sweep away from the sun, each row's shade falling on the next. Reading between two texels
    /// blurs a shadow as it lengthens, as the real sun's width would.
    fn cast_land_shadows(&mut self, sun: &Sun) {
        let side = self.side;
        let drift = sun.heading.y / sun.heading.x.abs();
        let fall = sun.slope / sun.heading.x.abs() / self.per_square as f32;
        let row = |step: usize| if sun.heading.x > 0.0 { side - 1 - step } else { step };
        for step in 1..side {
            for across in 0..side {
                let beside = across.checked_add_signed(drift.signum() as isize);
                let Some(beside) = beside.filter(|&beside| beside < side) else { continue };
                let shade_before = |across| self.shade[self.index(sun, row(step - 1), across)];
                let cast = shade_before(across).lerp(shade_before(beside), drift.abs()) - fall;
                let at = self.index(sun, row(step), across);
                self.shade[at] = cast.max(self.ground[at]);
                self.bare[at].sunlight = (255.0 * ease(1.0 - (cast - self.ground[at]) / 0.09)) as u8;
            }
        }
    }

    /// Darkens the strip of ground from which a ray to the sun would pass through the model.
    fn stamp(&self, sun: &Sun, model: &Model, feet: Vec3, texels: &mut [Texel]) {
        let scale = self.per_square as f32;
        let axis = if sun.is_along_x { feet.xz() } else { feet.zx() };
        let span =
            |from: f32, to: f32| (from.min(to) * scale) as usize..((from.max(to) * scale) as usize).min(self.side);
        let reach = model.radius + 0.35;
        let half_width = reach / sun.heading.x.abs();
        for along in span(axis.x + reach * sun.heading.x.signum(), axis.x - LONGEST_SHADOW * sun.heading.x) {
            let ahead = axis.x - (along as f32 + 0.5) / scale;
            let middle = axis.y - ahead * sun.heading.y / sun.heading.x;
            for across in span(middle - half_width, middle + half_width) {
                let at = self.index(sun, along, across);
                let to_axis = vec2(ahead, axis.y - (across as f32 + 0.5) / scale);
                let distance = to_axis.dot(sun.heading);
                let above_feet = self.ground[at] - feet.y;
                let ray = SunRay {
                    distance,
                    aside: to_axis.perp_dot(sun.heading),
                    height: above_feet + distance * sun.slope,
                };
                if !(-0.4..model.height + 0.4).contains(&ray.height) {
                    continue;
                }
                let softness = 1.5 / scale + 0.02 * distance;
                let shadow = ease(0.5 + ray.depth_in(model, sun) / softness) * ease((LONGEST_SHADOW - distance) / 3.0);
                let is_underfoot = above_feet.abs() < 0.2;
                let contact = if is_underfoot { 0.45 * ease((reach - to_axis.length()) / 0.55) } else { 0.0 };
                let texel = &mut texels[at];
                texel.sunlight = (f32::from(texel.sunlight) * (1.0 - shadow)) as u8;
                texel.skylight = (f32::from(texel.skylight) * (1.0 - contact)) as u8;
            }
        }
    }
}

/// A ray from the ground to the sun, where it passes nearest to an object's axis.
struct SunRay {
    /// How far it has come, over the map.
    distance: f32,
    aside: f32,
    /// Its height above the object's feet.
    height: f32,
}

impl SunRay {
    /// How deep into the model it goes, which is negative if it misses.
    fn depth_in(&self, model: &Model, sun: &Sun) -> f32 {
        let mut deepest = -1.0_f32;
        // A squat thing's shadow is cast by its far rim, not by its axis.
        for past in [-0.3, -0.15, 0.0, 0.15, 0.3] {
            let radius = model.radius_at(self.height + past * sun.slope);
            if self.distance + past > 0.0 && radius > 0.0 {
                deepest = deepest.max(radius - (self.aside * self.aside + past * past).sqrt());
            }
        }
        deepest
    }
}

fn wanted_texels_per_square(scene: &SceneInputs) -> usize {
    if scene.is_draft {
        return 6.min(LARGEST_DRAFT_TEXTURE / usize::from(scene.terrain.size()));
    }
    // High quality takes its shadows from the shadow map, so it needs fewer than medium.
    if scene.quality == Quality::Medium { 20 } else { 12 }
}

fn ground_heights(terrain: &Terrain, per_square: usize) -> Vec<f32> {
    let within = |texel: usize| (texel as f32 + 0.5) / per_square as f32;
    let mut heights = Vec::with_capacity(terrain.area() * per_square * per_square);
    for row in 0..usize::from(terrain.size()) * per_square {
        let v = within(row % per_square);
        for x in 0..terrain.size() {
            let square = Square::new(x, (row / per_square) as u8);
            let [a, b, c, d] = terrain.corners(square).map(|corner| corner.squares() as f32);
            let diagonal = terrain.diagonal(square);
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
