//! The scene's vertices and numbers on the graphics card. Each is sent only when it has changed.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::render_resource::{Buffer, BufferDescriptor, BufferUsages, UniformBuffer};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy_egui::render::EguiCameraView;
use bytemuck::Pod;

use super::extract::ExtractedScene;
use super::targets::Targets;
use crate::modern::{Instance, SceneUniforms, Vertex, flakes, sky_dome};

#[derive(Resource, Default)]
pub struct SceneBuffers {
    pub uniforms: UniformBuffer<SceneUniforms>,
    pub land: Uploaded<Vertex>,
    pub sea: Uploaded<Vertex>,
    pub sky: Uploaded<Vertex>,
    pub flakes: Uploaded<Vertex>,
    pub glows: Uploaded<Vertex>,
    pub models: Uploaded<Vertex>,
    pub instances: Uploaded<Instance>,
    /// Something that casts a shadow has changed, or the sun has moved, since the shadow map was drawn.
    pub are_shadows_stale: bool,
}

/// A vertex buffer, and what it holds.
pub struct Uploaded<T> {
    contents: Arc<[T]>,
    buffer: Option<Buffer>,
}

impl<T> Default for Uploaded<T> {
    fn default() -> Self {
        Self { contents: Arc::new([]), buffer: None }
    }
}

impl<T: Pod> Uploaded<T> {
    /// Says whether these were not there already.
    fn hold(&mut self, contents: &Arc<[T]>, device: &RenderDevice, queue: &RenderQueue) -> bool {
        if Arc::ptr_eq(&self.contents, contents) {
            return false;
        }
        self.contents = contents.clone();
        let bytes: &[u8] = bytemuck::cast_slice(contents);
        let needed = bytes.len() as u64;
        // It has room to grow, and is given up once it is far too large.
        self.buffer.take_if(|buffer| buffer.size() < needed || buffer.size() > 16 * needed.max(1 << 16));
        if needed > 0 {
            let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST;
            let descriptor =
                BufferDescriptor { label: None, size: needed + needed / 8 * 4, usage, mapped_at_creation: false };
            queue.write_buffer(self.buffer.get_or_insert_with(|| device.create_buffer(&descriptor)), 0, bytes);
        }
        true
    }

    pub fn count(&self) -> u32 {
        self.contents.len() as u32
    }

    /// Gives nothing if it is empty.
    pub fn slice(&self) -> Option<wgpu::BufferSlice<'_>> {
        self.buffer.as_deref().filter(|_| self.count() > 0).map(|buffer| buffer.slice(..))
    }
}

pub fn upload_scene(
    scene: Res<ExtractedScene>,
    view: Single<&ExtractedView, (With<EguiCameraView>, With<ViewTarget>)>,
    targets: Res<Targets>,
    buffers: ResMut<SceneBuffers>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let buffers = buffers.into_inner();
    let Some((scene, targets)) = scene.0.as_ref().zip(targets.scene.as_ref()) else {
        // The last pass binds these even when there is no scene.
        if buffers.uniforms.buffer().is_none() {
            buffers.uniforms.write_buffer(&device, &queue);
        }
        return;
    };
    if buffers.sky.count() == 0 {
        buffers.sky.hold(&sky_dome(), &device, &queue);
    }
    if buffers.flakes.count() == 0 && scene.uniforms.has_flakes() {
        buffers.flakes.hold(&flakes(), &device, &queue);
    }
    buffers.sea.hold(&scene.sea, &device, &queue);
    buffers.glows.hold(&scene.glows, &device, &queue);
    buffers.are_shadows_stale |= targets.is_new
        | buffers.land.hold(&scene.land, &device, &queue)
        | buffers.models.hold(&scene.crowd.models, &device, &queue)
        | buffers.instances.hold(&scene.crowd.instances, &device, &queue);

    let uniforms = scene.uniforms.clone().seen_by(view.clip_from_view, view.world_from_view, targets.plan.size.y);
    buffers.uniforms.set(uniforms);
    buffers.uniforms.write_buffer(&device, &queue);
}
