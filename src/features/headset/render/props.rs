//! The pipeline and the buffers by which a [`Sketch`](crate::props::Sketch) is drawn.

use std::ops::Range;

use bevy::asset::load_embedded_asset;
use bevy::ecs::system::SystemParam;
use bevy::mesh::VertexBufferLayout;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, uniform_buffer};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy_egui::render::EguiCameraView;

use super::Worn;
use crate::props::Vertex;

#[derive(Clone, Copy, PartialEq)]
pub enum Stratum {
    Panorama,
    Behind,
    Before,
}

#[derive(Resource)]
pub struct PropsPipeline {
    layout: BindGroupLayoutDescriptor,
    shader: Handle<Shader>,
    smooth: Sampler,
}

#[derive(Resource)]
pub struct PropsBuffers {
    vertices: RawBufferVec<Vertex>,
    /// In the order of [`Stratum`].
    ranges: [Range<u32>; 3],
    pipelines: HashMap<TextureFormat, CachedRenderPipelineId>,
    /// What panes show in this frame in place of the bare interface.
    pub television: Option<TextureView>,
}

impl FromWorld for PropsPipeline {
    fn from_world(world: &mut World) -> Self {
        let picture = texture_2d(TextureSampleType::Float { filterable: true });
        let entries = (uniform_buffer::<Mat4>(false), picture, sampler(SamplerBindingType::Filtering));
        let smooth = SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
        Self {
            layout: BindGroupLayoutDescriptor::new(
                "props",
                &BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries),
            ),
            shader: load_embedded_asset!(world, "props.wgsl"),
            smooth: world.resource::<RenderDevice>().create_sampler(&smooth),
        }
    }
}

impl Default for PropsBuffers {
    fn default() -> Self {
        Self {
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            ranges: default(),
            pipelines: default(),
            television: None,
        }
    }
}

impl SpecializedRenderPipeline for PropsPipeline {
    type Key = TextureFormat;

    fn specialize(&self, format: TextureFormat) -> RenderPipelineDescriptor {
        use VertexFormat::*;
        let buffers =
            vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, [Float32x3, Float32x2, Float32x4])];
        let target = ColorTargetState { blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..format.into() };
        RenderPipelineDescriptor {
            layout: vec![self.layout.clone()],
            vertex: VertexState { shader: self.shader.clone(), buffers, ..default() },
            fragment: Some(FragmentState { shader: self.shader.clone(), targets: vec![Some(target)], ..default() }),
            ..default()
        }
    }
}

pub fn prepare(
    worn: Res<Worn>,
    window: Single<&ViewTarget, With<EguiCameraView>>,
    (pipeline, cache): (Res<PropsPipeline>, Res<PipelineCache>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    mut pipelines: ResMut<SpecializedRenderPipelines<PropsPipeline>>,
    mut buffers: ResMut<PropsBuffers>,
) {
    let PropsBuffers { vertices, ranges, pipelines: chosen, television } = &mut *buffers;
    for format in window.out_texture_view_format().into_iter().chain([worn.picture.format]) {
        chosen.insert(format, pipelines.specialize(&cache, &pipeline, format));
    }
    *television = None;
    vertices.clear();
    *ranges = [&worn.sketch.panorama, &worn.sketch.behind, &worn.sketch.before].map(|layer| {
        let first = vertices.len() as u32;
        vertices.extend(layer.vertices.iter().copied());
        first..vertices.len() as u32
    });
    vertices.write_buffer(&device, &queue);
}

#[derive(SystemParam)]
pub struct Props<'w> {
    pipeline: Res<'w, PropsPipeline>,
    buffers: Res<'w, PropsBuffers>,
    cache: Res<'w, PipelineCache>,
    images: Res<'w, RenderAssets<GpuImage>>,
    device: Res<'w, RenderDevice>,
}

pub struct Bound {
    interface: BindGroup,
    panorama: Option<BindGroup>,
}

impl Props<'_> {
    pub fn bind(&self, clip_from_room: Mat4, worn: &Worn, camera: &ViewTarget) -> Bound {
        let contents = clip_from_room.to_cols_array();
        let descriptor =
            BufferInitDescriptor { label: None, contents: bytemuck::bytes_of(&contents), usage: BufferUsages::UNIFORM };
        let lens = self.device.create_buffer_with_data(&descriptor);
        let layout = self.cache.get_bind_group_layout(&self.pipeline.layout);
        let bind = |picture: &TextureView| {
            self.device.create_bind_group(
                None,
                &layout,
                &BindGroupEntries::sequential((lens.as_entire_binding(), picture, &self.pipeline.smooth)),
            )
        };
        let panorama = worn.panorama.and_then(|image| self.images.get(image));
        Bound {
            interface: bind(self.buffers.television.as_ref().unwrap_or(camera.main_texture_view())),
            panorama: panorama.map(|image| bind(&image.texture_view)),
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, format: TextureFormat, bound: &Bound, stratum: Stratum) {
        let bound = if stratum == Stratum::Panorama { bound.panorama.as_ref() } else { Some(&bound.interface) };
        let pipeline = self.buffers.pipelines.get(&format).and_then(|&id| self.cache.get_render_pipeline(id));
        let range = self.buffers.ranges[stratum as usize].clone();
        if let (Some(bound), Some(pipeline), Some(vertices)) = (bound, pipeline, self.buffers.vertices.buffer())
            && !range.is_empty()
        {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &**bound, &[]);
            pass.set_vertex_buffer(0, *vertices.slice(..));
            pass.draw(range, 0..1);
        }
    }
}
