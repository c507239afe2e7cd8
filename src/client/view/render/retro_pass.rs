//! The pass that casts a ray for each pixel of the 1986 view.

use bevy::prelude::*;
use bevy::render::Extract;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::binding_types::{texture_2d, uniform_buffer};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;

use super::passes::{Gpu, KeptBindGroup, fill};
use super::pipelines::Job;
use crate::modern::SceneTextures;
use crate::retro::{RetroTables, RetroUniforms};

/// There is none while its camera is off.
#[derive(Resource, Default, Deref)]
pub struct ExtractedRetro(Option<(RetroUniforms, [AssetId<Image>; 4])>);

#[derive(Resource, Default)]
pub struct RetroBuffer(UniformBuffer<RetroUniforms>);

/// As in `retro.wgsl`.
pub fn layout() -> BindGroupLayoutDescriptor {
    let table = texture_2d(TextureSampleType::Float { filterable: false });
    let entries = (uniform_buffer::<RetroUniforms>(false), table, table, table, table);
    BindGroupLayoutDescriptor::new("retro", &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries))
}

pub fn extract_retro(
    cameras: Extract<Query<(&Camera, &RetroUniforms, &RetroTables)>>,
    textures: Extract<Res<SceneTextures>>,
    mut extracted: ResMut<ExtractedRetro>,
) {
    extracted.0 = cameras.iter().find(|(camera, ..)| camera.is_active).map(|(_, view, tables)| {
        (view.clone(), [&tables.squares, &tables.objects, &tables.triangles, &textures.marks].map(Handle::id))
    });
}

pub fn upload_view(
    retro: Res<ExtractedRetro>,
    mut buffer: ResMut<RetroBuffer>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    if let Some((view, _)) = &retro.0 {
        buffer.0.set(view.clone());
        buffer.0.write_buffer(&device, &queue);
    }
}

pub fn draw_retro(
    camera: ViewQuery<&ViewTarget>,
    retro: Res<ExtractedRetro>,
    buffer: Res<RetroBuffer>,
    images: Res<RenderAssets<GpuImage>>,
    gpu: Gpu,
    mut kept: Local<KeptBindGroup>,
    mut context: RenderContext,
) {
    let Some((_, tables)) = &retro.0 else { return };
    let tables = tables.map(|table| Some(&images.get(table)?.texture_view));
    let [Some(squares), Some(objects), Some(triangles), Some(marks)] = tables else { return };
    let (Some(pipeline), Some(view)) = (gpu.pipeline(Job::Retro), buffer.0.binding()) else { return };
    let bound = kept.get(&[squares, objects, triangles, marks], || {
        gpu.bind(&layout(), &BindGroupEntries::sequential((view, squares, objects, triangles, marks)))
    });
    if let Some(image) = camera.into_inner().out_texture_color_attachment(Some(LinearRgba::BLACK)) {
        fill(context.command_encoder(), image, pipeline, bound);
    }
}
