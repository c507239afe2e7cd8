//! The last pass. It enlarges the scene, puts it through the lens, and lays the interface over it, so that text is
//! sharp at any render scale.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, uniform_buffer};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;

use super::buffers::SceneBuffers;
use super::extract::ExtractedScene;
use super::passes::{Gpu, KeptBindGroup, cover, pass_into};
use super::pipelines::Job;
use super::targets::{Samplers, SceneTargets, Targets};
use crate::modern::SceneUniforms;

/// What there is to do. With no scene of its own, the camera's texture is only copied.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Finish {
    pub has_scene: bool,
    pub has_lens: bool,
    pub is_scaled: bool,
    pub is_for_eye: bool,
    /// What is in the texture already shows round the land.
    pub is_cut_out: bool,
}

/// What a picture is finished for. While the scene is an eye's, the window shows a part of it at another size.
#[derive(Clone, Copy, PartialEq)]
pub enum Outlet {
    Window,
    Eye,
}

impl Finish {
    pub fn of(scene: &ExtractedScene, targets: &Targets, outlet: Outlet) -> Self {
        let targets = targets.scene.as_ref().filter(|targets| targets.colour.is_some());
        let Some((scene, &SceneTargets { plan, .. })) = scene.0.as_ref().zip(targets) else { return default() };
        Self {
            has_scene: true,
            has_lens: plan.has_lens(),
            is_scaled: plan.is_scaled || plan.is_for_eye && outlet == Outlet::Window,
            is_for_eye: plan.is_for_eye,
            is_cut_out: !scene.has_sky,
        }
    }
}

/// As in `screen.wgsl`.
pub fn layout() -> BindGroupLayoutDescriptor {
    let picture = texture_2d(TextureSampleType::Float { filterable: true });
    let smooth = sampler(SamplerBindingType::Filtering);
    let entries = (uniform_buffer::<SceneUniforms>(false), picture, picture, picture, smooth);
    BindGroupLayoutDescriptor::new("screen", &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries))
}

#[derive(SystemParam)]
pub struct Finisher<'w, 's> {
    scene: Res<'w, ExtractedScene>,
    targets: Res<'w, Targets>,
    buffers: Res<'w, SceneBuffers>,
    samplers: Res<'w, Samplers>,
    gpu: Gpu<'w>,
    kept: Local<'s, KeptBindGroup>,
}

impl Finisher<'_, '_> {
    /// Fills the pass's viewport, which has this format. An eye's scene has no interface over it.
    pub fn draw(&mut self, pass: &mut wgpu::RenderPass, outlet: Outlet, format: TextureFormat, camera: &ViewTarget) {
        let Self { scene, targets, buffers, samplers, gpu, kept } = self;
        let pipeline = gpu.pipeline(Job::Screen(Finish::of(scene, targets, outlet), format));
        let (Some(pipeline), Some(uniforms)) = (pipeline, buffers.uniforms.binding()) else { return };
        // The shader reads nothing from a place that it has no use for, but something must be bound there.
        let interface = camera.main_texture_view();
        let scene = targets.scene.as_ref().and_then(|scene| scene.colour.as_ref()).unwrap_or(interface);
        let bloom = targets.scene.as_ref().and_then(|scene| scene.bloom.first()).unwrap_or(interface);
        let bound = kept.get(&[interface, scene, bloom], || {
            let entries = (uniforms, interface, scene, bloom, &samplers.smooth);
            gpu.bind(&layout(), &BindGroupEntries::sequential(entries))
        });
        cover(pass, pipeline, bound);
    }
}

pub fn draw_screen(camera: ViewQuery<&ViewTarget>, mut finisher: Finisher, mut context: RenderContext) {
    let camera = camera.into_inner();
    if let Some(format) = camera.out_texture_view_format()
        && let Some(screen) = camera.out_texture_color_attachment(Some(LinearRgba::BLACK))
    {
        finisher.draw(&mut pass_into(context.command_encoder(), screen), Outlet::Window, format, camera);
    }
}
