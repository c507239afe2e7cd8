//! What every pass does alike.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::*;
use bevy::render::renderer::RenderDevice;

use super::pipelines::{Job, Pipelines};

#[derive(SystemParam)]
pub struct Gpu<'w> {
    device: Res<'w, RenderDevice>,
    cache: Res<'w, PipelineCache>,
    pipelines: Res<'w, Pipelines>,
}

impl Gpu<'_> {
    pub fn pipeline(&self, job: Job) -> Option<&RenderPipeline> {
        self.pipelines.get(job, &self.cache)
    }

    pub fn bind(&self, layout: &BindGroupLayoutDescriptor, entries: &[BindGroupEntry]) -> BindGroup {
        self.device.create_bind_group(None, &self.cache.get_bind_group_layout(layout), entries)
    }
}

/// A bind group that is made again only when one of its textures is another.
#[derive(Default)]
pub struct KeptBindGroup(Option<(Vec<TextureViewId>, BindGroup)>);

impl KeptBindGroup {
    pub fn get(&mut self, textures: &[&TextureView], make: impl FnOnce() -> BindGroup) -> &BindGroup {
        let ids = || textures.iter().map(|texture| texture.id());
        self.0.take_if(|(kept, _)| !ids().eq(kept.iter().copied()));
        &self.0.get_or_insert_with(|| (ids().collect(), make())).1
    }
}

pub fn attachment(view: &TextureView, load: LoadOp<wgpu::Color>) -> RenderPassColorAttachment<'_> {
    let ops = Operations { load, store: StoreOp::Store };
    RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

/// Runs a fragment shader over the whole of a texture.
pub fn fill(
    encoder: &mut CommandEncoder,
    target: RenderPassColorAttachment,
    pipeline: &RenderPipeline,
    bound: &BindGroup,
) {
    cover(&mut pass_into(encoder, target), pipeline, bound);
}

pub fn pass_into<'a>(encoder: &'a mut CommandEncoder, target: RenderPassColorAttachment) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &[Some(target)], ..default() })
}

/// Runs a fragment shader over the whole of a pass's viewport.
pub fn cover(pass: &mut wgpu::RenderPass, pipeline: &RenderPipeline, bound: &BindGroup) {
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &**bound, &[]);
    pass.draw(0..3, 0..1);
}
