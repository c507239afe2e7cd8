//! The pass that draws the modern view: objects, land, sea, sky, glows and weather.

use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, texture_depth_2d, uniform_buffer};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use meridian_storage::Quality;
use strum::VariantArray;

use super::buffers::SceneBuffers;
use super::extract::{ExtractedScene, Scene};
use super::passes::{Gpu, KeptBindGroup, attachment};
use super::pipelines::{Job, Part};
use super::targets::{Plan, Samplers, SceneTargets, Targets};
use crate::modern::{Batch, SceneTextures, SceneUniforms};

/// As in `scene.wgsl`, `air.wgsl`, `marks.wgsl` and `sunlight.wgsl`.
pub fn layout() -> BindGroupLayoutDescriptor {
    let picture = texture_2d(TextureSampleType::Float { filterable: true });
    let smooth = sampler(SamplerBindingType::Filtering);
    let shadows = (texture_depth_2d(), sampler(SamplerBindingType::Comparison));
    let uniforms = uniform_buffer::<SceneUniforms>(false);
    let entries = (uniforms, picture, smooth, picture, picture, picture, picture, smooth, shadows.0, shadows.1);
    BindGroupLayoutDescriptor::new("scene", &BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries))
}

pub fn jobs(scene: &Scene, plan: Plan) -> impl Iterator<Item = (Part, Job)> {
    Part::VARIANTS.iter().copied().filter(|part| part.is_in(scene)).map(move |part| {
        // A quality that makes no difference to a part must not make another pipeline of it.
        let has_shadows = matches!(part, Part::Object | Part::Land | Part::Sea);
        let quality = if scene.quality == Quality::High && !has_shadows { Quality::Medium } else { scene.quality };
        let has_cloud_floor = scene.has_cloud_floor && part == Part::Sea && quality != Quality::Low;
        (part, Job::Scene { part, quality, has_cloud_floor, format: plan.format, samples: plan.samples })
    })
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct Bindings<'w, 's> {
    images: Res<'w, RenderAssets<GpuImage>>,
    samplers: Res<'w, Samplers>,
    kept: Local<'s, KeptBindGroup>,
}

impl Bindings<'_, '_> {
    fn of(&mut self, scene: &Scene, buffers: &SceneBuffers, targets: &SceneTargets, gpu: &Gpu) -> Option<&BindGroup> {
        let SceneTextures { light, marks, turns, depths, noise } = &scene.textures;
        let [Some(light), Some(marks), Some(turns), Some(depths), Some(noise)] =
            [light, marks, turns, depths, noise].map(|image| self.images.get(image))
        else {
            return None;
        };
        let (smooth, tiling) = (&self.samplers.smooth, &noise.sampler);
        let [light, marks, turns, depths, noise] =
            [light, marks, turns, depths, noise].map(|image| &image.texture_view);
        let uniforms = buffers.uniforms.binding()?;
        Some(self.kept.get(&[light, marks, turns, depths, noise, &targets.shadows], || {
            let entries =
                (uniforms, light, smooth, marks, turns, depths, noise, tiling, &targets.shadows, &self.samplers.shadow);
            gpu.bind(&layout(), &BindGroupEntries::sequential(entries))
        }))
    }
}

pub fn draw_scene(
    camera: ViewQuery<&ViewTarget>,
    scene: Res<ExtractedScene>,
    targets: Res<Targets>,
    buffers: Res<SceneBuffers>,
    mut bindings: Bindings,
    gpu: Gpu,
    mut context: RenderContext,
) {
    let Some((scene, targets)) = scene.0.as_ref().zip(targets.scene.as_ref()) else { return };
    let Some(bound) = bindings.of(scene, &buffers, targets, &gpu) else { return };
    let ops = Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard });
    let mut pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[Some(colour_attachment(targets, camera.into_inner()))],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &targets.depth,
            depth_ops: ops,
            stencil_ops: None,
        }),
        ..default()
    });
    pass.set_bind_group(0, &**bound, &[]);
    for (part, job) in jobs(scene, targets.plan) {
        if let Some(pipeline) = gpu.pipeline(job) {
            pass.set_pipeline(pipeline);
            draw_part(&mut pass, part, &buffers, &scene.crowd.batches);
        }
    }
}

fn colour_attachment<'a>(targets: &'a SceneTargets, camera: &'a ViewTarget) -> RenderPassColorAttachment<'a> {
    let load = LoadOp::Clear(wgpu::Color::TRANSPARENT);
    match (&targets.colour, &targets.samples) {
        (None, _) => camera.get_unsampled_color_attachment(),
        (Some(colour), None) => attachment(colour, load),
        (Some(colour), Some(samples)) => RenderPassColorAttachment {
            resolve_target: Some(colour),
            ops: Operations { load, store: StoreOp::Discard },
            ..attachment(samples, load)
        },
    }
}

/// Each batch of objects is one call, however many there are.
pub fn draw_part(pass: &mut wgpu::RenderPass, part: Part, buffers: &SceneBuffers, batches: &[Batch]) {
    let vertices = match part {
        Part::Object => &buffers.models,
        Part::Land => &buffers.land,
        Part::Sea => &buffers.sea,
        Part::Sky => &buffers.sky,
        Part::Glow => &buffers.glows,
        Part::Flake => &buffers.flakes,
    };
    let Some(slice) = vertices.slice() else { return };
    pass.set_vertex_buffer(0, slice);
    if part != Part::Object {
        pass.draw(0..vertices.count(), 0..1);
    } else if let Some(instances) = buffers.instances.slice() {
        pass.set_vertex_buffer(1, instances);
        batches.iter().for_each(|batch| pass.draw(batch.vertices.clone(), batch.instances.clone()));
    }
}
