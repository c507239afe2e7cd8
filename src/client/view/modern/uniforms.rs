//! What the shaders are told of the scene in each frame.

use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use meridian_game::Shown;
use meridian_storage::{Quality, Settings};

use super::{Dread, Look, SceneInputs, SquareMarks};
use crate::animation::AnimationClock;
use crate::camera::Viewpoint;
use crate::coordinates::scatter;

/// As `SceneUniforms` in `scene.wgsl`.
#[derive(Component, ShaderType, Clone, Default)]
pub struct SceneUniforms {
    clip_from_world: Mat4,
    sun_from_world: Mat4,
    eye: Vec3,
    focal_length: f32,
    toward_sun: Vec3,
    stars: f32,
    sun: Vec3,
    fog: f32,
    skylight: Vec3,
    lowest: f32,
    zenith: Vec3,
    size: f32,
    horizon: Vec3,
    seconds: f32,
    haze: Vec3,
    aloft: f32,
    danger: Vec3,
    dread: f32,
    cloud: Vec3,
    cover: f32,
    mist: Vec3,
    mist_density: f32,
    strata: Vec3,
    grain: f32,
    crack: Vec3,
    cracks: f32,
    deep: Vec3,
    sea_level: f32,
    shallow: Vec3,
    waves: f32,
    foam: Vec3,
    crust: f32,
    flake: Vec3,
    flakes: f32,
    wind: Vec3,
    flash: f32,
    marked: Vec4,
    flake_size: Vec2,
    ripples: f32,
    gloss: f32,
    crack_glow: f32,
    sea_glow: f32,
    is_cloud: f32,
    aurora: f32,
    mountains: f32,
    disc: f32,
    shadow_reach: Vec2,
    bank: Vec3,
    pull: f32,
    pulled_toward: Vec4,
}

/// One stroke in some spells of six seconds, which dies away without a flicker.
fn lightning(seconds: f32) -> f32 {
    const SPELL_SECONDS: f32 = 6.0;
    let spell = seconds / SPELL_SECONDS;
    let luck = scatter(spell as u32);
    let since_stroke = (spell.fract() - 0.1 - luck) * SPELL_SECONDS;
    if since_stroke < 0.0 || luck > 0.6 {
        return 0.0;
    }
    (since_stroke * 20.0).min(1.0) * (-3.5 * since_stroke).exp()
}

/// A parallel view that just holds the land, its shore and what stands on it. Also half its width and height.
fn view_from_sun(scene: &SceneInputs) -> (Mat4, Vec2) {
    const SHORE: f32 = 7.0;
    /// The highest that a tower of boulders is likely to stand above the land.
    const HEADROOM: f32 = 7.0;
    let size = f32::from(scene.terrain.size());
    let low = vec3(-SHORE, scene.sea_level, -size - SHORE);
    let high = vec3(size + SHORE, scene.terrain.range().1.squares() as f32 + HEADROOM, SHORE);
    let turned = Mat4::look_to_rh(Vec3::ZERO, -scene.toward_sun, Vec3::Y);
    let middle = turned.transform_point3(low.midpoint(high));
    let reach = Mat3::from_mat4(turned).abs() * (high - low) / 2.0;
    let (least, most) = (middle - reach, middle + reach);
    (Mat4::orthographic_rh(least.x, most.x, least.y, most.y, -most.z, -least.z) * turned, reach.xy())
}

pub(super) fn describe_scene(
    shown: Shown<(&SceneInputs, &SquareMarks, &mut SceneUniforms)>,
    camera: Single<(&Viewpoint, &Dread)>,
    settings: Res<Settings>,
    clock: AnimationClock,
) {
    let (scene, marks, mut uniforms) = shown.into_inner();
    let (viewpoint, dread) = *camera;
    *uniforms = SceneUniforms::new(scene, marks, viewpoint.pose.aloft, dread, clock.seconds());
    if scene.quality == Quality::Low || settings.reduce_motion {
        uniforms.stop_weather();
    }
}

impl SceneUniforms {
    /// The camera's part is known only in the render world. `height` is that of the picture, in pixels.
    pub fn seen_by(self, clip_from_view: Mat4, camera: GlobalTransform, height: u32) -> Self {
        let clip_from_world = clip_from_view * camera.to_matrix().inverse();
        Self {
            clip_from_world,
            eye: camera.translation(),
            focal_length: clip_from_view.y_axis.y * height as f32,
            ..self
        }
    }

    pub fn stop_weather(&mut self) {
        self.flakes = 0.0;
    }

    pub fn has_flakes(&self) -> bool {
        self.flakes > 0.0
    }

    /// In texels, which is about thirty to a square on the usual land.
    pub fn wanted_shadow_side(&self) -> u32 {
        if self.size > 64.0 { 4096 } else { 2048 }
    }

    fn new(scene: &SceneInputs, marks: &SquareMarks, aloft: f32, dread: &Dread, seconds: f32) -> Self {
        let Look { sky, light, ground, sea, weather } = &*scene.look;
        let [rock, strata] = ground.rock;
        let (lowest, _) = scene.terrain.range();
        let size = f32::from(scene.terrain.size());
        let flash = weather.lightning * lightning(seconds);
        // Low quality has no tone mapping to bring a strong sun back into range.
        let strength = if scene.quality == Quality::Low { light.strength.min(1.6) } else { light.strength };
        let (sun_from_world, shadow_reach) = view_from_sun(scene);
        Self {
            sun_from_world,
            toward_sun: scene.toward_sun,
            stars: sky.stars,
            sun: *light.sun * strength,
            fog: weather.fog / size.max(24.0) * (1.0 - 0.88 * aloft.sqrt()),
            skylight: *light.skylight + Vec3::splat(0.25 * flash),
            lowest: lowest.squares() as f32,
            zenith: *sky.zenith,
            size,
            horizon: *sky.horizon,
            seconds,
            haze: *sky.haze,
            aloft,
            danger: *light.danger,
            dread: dread.level,
            cloud: *sky.cloud,
            cover: sky.cover,
            mist: *weather.mist,
            mist_density: weather.mist_density,
            strata: *strata / *rock,
            grain: ground.grain,
            crack: *ground.crack,
            cracks: ground.cracks,
            deep: *sea.deep,
            sea_level: scene.sea_level,
            shallow: *sea.shallow,
            waves: sea.waves,
            foam: *sea.foam,
            crust: sea.crust,
            flake: *weather.flake * (1.0 + weather.flake_glow),
            flakes: weather.flakes,
            wind: weather.wind,
            flash,
            marked: marks.squares().as_vec4(),
            flake_size: weather.flake_size.into(),
            ripples: ground.ripples,
            gloss: ground.gloss,
            crack_glow: ground.crack_glow,
            sea_glow: sea.glow,
            is_cloud: sea.is_cloud.into(),
            aurora: sky.aurora,
            mountains: sky.mountains,
            disc: light.disc.to_radians(),
            shadow_reach,
            bank: *weather.bank,
            pull: dread.pull,
            pulled_toward: dread.source.extend(0.0).extend(0.0),
            ..default()
        }
    }
}
