//! Drawing the scene for a headset's eyes. They take turns with the same textures, and share one shadow map.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::*;
use bevy::render::renderer::RenderDevice;

use super::buffers::SceneBuffers;
use super::extract::ExtractedScene;
use super::targets::Targets;

/// The size and the format of the texture that an eye sees.
#[derive(Clone, Copy)]
pub struct EyePicture {
    pub size: UVec2,
    pub format: TextureFormat,
}

#[derive(SystemParam)]
pub struct SceneLens<'w> {
    scene: Res<'w, ExtractedScene>,
    targets: Res<'w, Targets>,
    buffers: Res<'w, SceneBuffers>,
    device: Res<'w, RenderDevice>,
}

impl SceneLens<'_> {
    /// The passes that come after this see the scene from here. A write through the queue would come before them all.
    pub fn look_from(&self, eye: GlobalTransform, clip_from_view: Mat4, encoder: &mut CommandEncoder) {
        let (Some(scene), Some(targets)) = (&self.scene.0, &self.targets.scene) else { return };
        let mut bytes = encase::UniformBuffer::new(Vec::new());
        if let Some(uniforms) = self.buffers.uniforms.buffer()
            && bytes.write(&scene.uniforms.clone().seen_by(clip_from_view, eye, targets.plan.size.y)).is_ok()
        {
            let descriptor =
                BufferInitDescriptor { label: None, contents: bytes.as_ref(), usage: BufferUsages::COPY_SRC };
            encoder.copy_buffer_to_buffer(&self.device.create_buffer_with_data(&descriptor), 0, uniforms, 0, None);
        }
    }
}
