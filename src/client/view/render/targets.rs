//! The textures that the passes draw into. Each exists only while the quality has a use for it.

use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderAdapter, RenderDevice};
use bevy::render::view::ViewTarget;
use bevy_egui::render::EguiCameraView;
use meridian_storage::Quality;

use super::extract::{ExtractedScene, Scene};

pub const BRIGHT_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
pub const SHADOW_FORMAT: TextureFormat = TextureFormat::Depth16Unorm;
const SAMPLES: u32 = 4;
/// In texels. Each is a quarter of the last, so that three passes spread light as far as seven halvings would.
const BLOOM_HEIGHTS: [u32; 3] = [176, 44, 11];

#[derive(Resource)]
pub struct Targets {
    abilities: Abilities,
    pub scene: Option<SceneTargets>,
}

/// What the graphics card can do. In WebGL2 each of these is an extension.
struct Abilities {
    has_hdr: bool,
    smooths_hdr: bool,
    largest_texture: u32,
}

/// All that decides which textures there are.
#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    pub size: UVec2,
    pub is_scaled: bool,
    pub is_for_eye: bool,
    pub format: TextureFormat,
    pub samples: u32,
    /// Texels along the shadow map's side, if there is one.
    pub shadow_side: Option<u32>,
}

pub struct SceneTargets {
    pub plan: Plan,
    /// Whether they were made in this frame.
    pub is_new: bool,
    /// With none, the scene is drawn straight into the camera's own texture, under the interface.
    pub colour: Option<TextureView>,
    /// What is drawn into first, if edges are smoothed.
    pub samples: Option<TextureView>,
    pub depth: TextureView,
    /// With no shadow map it is a single texel, since the shaders' layout has a place for one.
    pub shadows: TextureView,
    /// From the largest to the smallest, or none.
    pub bloom: Vec<TextureView>,
}

impl FromWorld for Targets {
    fn from_world(world: &mut World) -> Self {
        let hdr = world.resource::<RenderAdapter>().get_texture_format_features(BRIGHT_FORMAT);
        let abilities = Abilities {
            has_hdr: hdr.allowed_usages.contains(TextureUsages::RENDER_ATTACHMENT),
            smooths_hdr: hdr.flags.sample_count_supported(SAMPLES),
            largest_texture: world.resource::<RenderDevice>().limits().max_texture_dimension_2d,
        };
        Self { abilities, scene: None }
    }
}

impl Plan {
    fn new(scene: &Scene, window: UVec2, usual_format: TextureFormat, abilities: &Abilities) -> Self {
        let whole = scene.eye.map_or(window, |eye| eye.size);
        let size = (whole.as_vec2() * scene.scale).round().as_uvec2().max(UVec2::ONE);
        let has_lens = scene.quality != Quality::Low && abilities.has_hdr;
        let is_high = scene.quality == Quality::High;
        Self {
            size,
            is_scaled: size != whole,
            is_for_eye: scene.eye.is_some(),
            format: if has_lens { BRIGHT_FORMAT } else { usual_format },
            samples: if is_high && (abilities.smooths_hdr || !has_lens) { SAMPLES } else { 1 },
            shadow_side: is_high.then(|| scene.uniforms.wanted_shadow_side().min(abilities.largest_texture)),
        }
    }

    /// Whether the picture has bloom, and its tones are mapped.
    pub fn has_lens(self) -> bool {
        self.format == BRIGHT_FORMAT
    }

    fn make(self, device: &RenderDevice) -> SceneTargets {
        let texture = |size: UVec2, format, sample_count, is_read: bool| {
            let reading = if is_read { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() };
            let descriptor = TextureDescriptor {
                label: None,
                size: size.to_extents(),
                mip_level_count: 1,
                sample_count,
                dimension: TextureDimension::D2,
                format,
                usage: TextureUsages::RENDER_ATTACHMENT | reading,
                view_formats: &[],
            };
            device.create_texture(&descriptor).create_view(&default())
        };
        let bloom_size = |height: u32| uvec2((height * self.size.x / self.size.y).clamp(1, 4 * height), height);
        let bloom = BLOOM_HEIGHTS.into_iter().filter(|_| self.has_lens());
        let has_own_colour = self.has_lens() || self.is_scaled || self.is_for_eye || self.samples > 1;
        SceneTargets {
            plan: self,
            is_new: true,
            colour: has_own_colour.then(|| texture(self.size, self.format, 1, true)),
            samples: (self.samples > 1).then(|| texture(self.size, self.format, self.samples, false)),
            depth: texture(self.size, DEPTH_FORMAT, self.samples, false),
            shadows: texture(UVec2::splat(self.shadow_side.unwrap_or(1)), SHADOW_FORMAT, 1, true),
            bloom: bloom.map(|height| texture(bloom_size(height), BRIGHT_FORMAT, 1, true)).collect(),
        }
    }
}

pub fn fit_targets(
    scene: Res<ExtractedScene>,
    camera: Single<(&ExtractedCamera, &ViewTarget), With<EguiCameraView>>,
    device: Res<RenderDevice>,
    mut targets: ResMut<Targets>,
) {
    let (camera, own) = *camera;
    let wanted = scene.0.as_ref().zip(camera.physical_target_size);
    let plan = wanted.map(|(scene, window)| Plan::new(scene, window, own.main_texture_format(), &targets.abilities));
    let kept = targets.scene.take().filter(|old| Some(old.plan) == plan);
    targets.scene = kept.map(|kept| SceneTargets { is_new: false, ..kept }).or_else(|| Some(plan?.make(&device)));
}

#[derive(Resource)]
pub struct Samplers {
    pub smooth: Sampler,
    pub shadow: Sampler,
}

impl FromWorld for Samplers {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>();
        let smooth = SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
        let shadow = SamplerDescriptor { compare: Some(CompareFunction::LessEqual), ..smooth.clone() };
        Self { smooth: device.create_sampler(&smooth), shadow: device.create_sampler(&shadow) }
    }
}
