//! The last pass. It enlarges the scene, puts it through the lens, and lays the interface over it, so that text is
//! sharp at any render scale.

use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, uniform_buffer};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;

use super::buffers::SceneBuffers;
use super::passes::{Gpu, KeptBindGroup, fill};
use super::pipelines::Job;
use super::targets::{Samplers, Targets};
use crate::modern::SceneUniforms;

/// What there is to do. With no scene of its own, the camera's texture is only copied.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Finish {
    pub has_scene: bool,
    pub has_lens: bool,
    pub is_scaled: bool,
}

impl Finish {
    pub fn of(targets: &Targets) -> Self {
        let Some(scene) = targets.scene.as_ref().filter(|scene| scene.colour.is_some()) else { return default() };
        Self { has_scene: true, has_lens: scene.plan.has_lens(), is_scaled: scene.plan.is_scaled }
    }
}

/// As in `screen.wgsl`.
pub fn layout() -> BindGroupLayoutDescriptor {
    let picture = texture_2d(TextureSampleType::Float { filterable: true });
    let smooth = sampler(SamplerBindingType::Filtering);
    let entries = (uniform_buffer::<SceneUniforms>(false), picture, picture, picture, smooth);
    BindGroupLayoutDescriptor::new("screen", &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries))
}

pub fn draw_screen(
    camera: ViewQuery<&ViewTarget>,
    targets: Res<Targets>,
    buffers: Res<SceneBuffers>,
    samplers: Res<Samplers>,
    gpu: Gpu,
    mut kept: Local<KeptBindGroup>,
    mut context: RenderContext,
) {
    let camera = camera.into_inner();
    let job = camera.out_texture_view_format().map(|format| Job::Screen(Finish::of(&targets), format));
    let (Some(pipeline), Some(uniforms)) = (job.and_then(|job| gpu.pipeline(job)), buffers.uniforms.binding()) else {
        return;
    };
    // The shader reads nothing from a place that it has no use for, but something must be bound there.
    let interface = camera.main_texture_view();
    let scene = targets.scene.as_ref().and_then(|scene| scene.colour.as_ref()).unwrap_or(interface);
    let bloom = targets.scene.as_ref().and_then(|scene| scene.bloom.first()).unwrap_or(interface);
    let bound = kept.get(&[interface, scene, bloom], || {
        let entries = (uniforms, interface, scene, bloom, &samplers.smooth);
        gpu.bind(&layout(), &BindGroupEntries::sequential(entries))
    });
    if let Some(screen) = camera.out_texture_color_attachment(Some(LinearRgba::BLACK)) {
        fill(context.command_encoder(), screen, pipeline, bound);
    }
}
