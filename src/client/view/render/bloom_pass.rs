//! Spreads what is brighter than white. It is gathered into a small texture, blurred into two smaller ones, and those
//! are added back. The pass to the screen then adds the sum to the picture.

use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::*;
use bevy::render::renderer::RenderContext;

use super::passes::{Gpu, KeptBindGroup, attachment, fill};
use super::pipelines::Job;
use super::targets::{Samplers, Targets};

#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Step {
    Gather,
    Shrink,
    AddBack,
}

impl Step {
    pub fn blend(self) -> Option<BlendState> {
        let sum = BlendComponent { src_factor: BlendFactor::One, dst_factor: BlendFactor::One, ..default() };
        (self == Self::AddBack).then_some(BlendState { color: sum, alpha: sum })
    }
}

pub fn layout() -> BindGroupLayoutDescriptor {
    let entries = (texture_2d(TextureSampleType::Float { filterable: true }), sampler(SamplerBindingType::Filtering));
    BindGroupLayoutDescriptor::new("bloom", &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries))
}

pub fn draw_bloom(
    targets: Res<Targets>,
    samplers: Res<Samplers>,
    gpu: Gpu,
    mut kept: Local<[KeptBindGroup; 5]>,
    mut context: RenderContext,
) {
    let Some(targets) = &targets.scene else { return };
    let (Some(picture), [large, middling, small]) = (&targets.colour, &targets.bloom[..]) else { return };
    let steps = [
        (Step::Gather, picture, large),
        (Step::Shrink, large, middling),
        (Step::Shrink, middling, small),
        (Step::AddBack, small, middling),
        (Step::AddBack, middling, large),
    ];
    for ((step, from, to), kept) in steps.into_iter().zip(&mut *kept) {
        let bound = kept.get(&[from], || gpu.bind(&layout(), &BindGroupEntries::sequential((from, &samplers.smooth))));
        let Some(pipeline) = gpu.pipeline(Job::Bloom(step)) else { return };
        let load = if step == Step::AddBack { LoadOp::Load } else { LoadOp::Clear(wgpu::Color::BLACK) };
        fill(context.command_encoder(), attachment(to, load), pipeline, bound);
    }
}
