//! The land and its objects as the sun sees them. The map covers the whole island wherever the camera is, so it is
//! drawn again only when something on the land has changed.

use bevy::prelude::*;
use bevy::render::render_resource::binding_types::uniform_buffer;
use bevy::render::render_resource::*;
use bevy::render::renderer::RenderContext;

use super::buffers::SceneBuffers;
use super::extract::ExtractedScene;
use super::passes::Gpu;
use super::pipelines::{Job, Part};
use super::scene_pass::draw_part;
use super::targets::Targets;
use crate::modern::SceneUniforms;

pub const CASTERS: [Part; 2] = [Part::Land, Part::Object];

pub fn layout() -> BindGroupLayoutDescriptor {
    let entries = BindGroupLayoutEntries::single(ShaderStages::VERTEX, uniform_buffer::<SceneUniforms>(false));
    BindGroupLayoutDescriptor::new("shadows", &entries)
}

pub fn draw_shadows(
    scene: Res<ExtractedScene>,
    targets: Res<Targets>,
    mut buffers: ResMut<SceneBuffers>,
    gpu: Gpu,
    mut context: RenderContext,
) {
    let Some((scene, targets)) = scene.0.as_ref().zip(targets.scene.as_ref()) else { return };
    if targets.plan.shadow_side.is_none() || !buffers.are_shadows_stale {
        return;
    }
    let [Some(land), Some(objects)] = CASTERS.map(|part| gpu.pipeline(Job::Shadow(part))) else { return };
    let Some(uniforms) = buffers.uniforms.binding() else { return };
    let bound = gpu.bind(&layout(), &BindGroupEntries::single(uniforms));
    let ops = Some(Operations { load: LoadOp::Clear(1.0), store: StoreOp::Store });
    let mut pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &targets.shadows,
            depth_ops: ops,
            stencil_ops: None,
        }),
        ..default()
    });
    pass.set_bind_group(0, &*bound, &[]);
    for (part, pipeline) in CASTERS.into_iter().zip([land, objects]) {
        pass.set_pipeline(pipeline);
        draw_part(&mut pass, part, &buffers, scene.crowd.on_the_land());
    }
    buffers.are_shadows_stale = false;
}
