//! Which shader draws what, and how. A pipeline is compiled when it is first wanted.

use bevy::mesh::VertexBufferLayout;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::*;
use bevy::render::view::ViewTarget;
use bevy_egui::render::EguiCameraView;
use meridian_storage::Quality;
use strum::VariantArray;

use super::extract::{ExtractedScene, Scene};
use super::screen_pass::{Finish, Outlet};
use super::targets::{BRIGHT_FORMAT, DEPTH_FORMAT, SHADOW_FORMAT, Targets};
use super::{bloom_pass, retro_pass, scene_pass, screen_pass, shadow_pass};

const SHADERS: &str = "embedded://meridian_view/client/view/render/shaders";

/// The kinds of surface, in the order in which they are drawn. What is near comes first, so that only the sea and the
/// sky that show are worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Part {
    Object,
    Land,
    Sea,
    Sky,
    Glow,
    Flake,
}

/// All that one pipeline differs from another by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Job {
    Scene { part: Part, quality: Quality, has_cloud_floor: bool, format: TextureFormat, samples: u32 },
    Shadow(Part),
    Bloom(bloom_pass::Step),
    Screen(Finish, TextureFormat),
    Retro,
}

#[derive(Resource)]
pub struct Pipelines {
    server: AssetServer,
    queued: HashMap<Job, CachedRenderPipelineId>,
}

impl FromWorld for Pipelines {
    fn from_world(world: &mut World) -> Self {
        Self { server: world.resource::<AssetServer>().clone(), queued: default() }
    }
}

impl Pipelines {
    /// Gives nothing until its shader has loaded.
    pub fn get<'a>(&self, job: Job, cache: &'a PipelineCache) -> Option<&'a RenderPipeline> {
        cache.get_render_pipeline(*self.queued.get(&job)?)
    }

    fn want(&mut self, job: Job, cache: &PipelineCache) {
        let Self { server, queued } = self;
        queued.entry(job).or_insert_with(|| cache.queue_render_pipeline(job.descriptor(server)));
    }
}

pub fn choose_pipelines(
    scene: Res<ExtractedScene>,
    targets: Res<Targets>,
    window: Single<&ViewTarget, With<EguiCameraView>>,
    retro: Res<retro_pass::ExtractedRetro>,
    cache: Res<PipelineCache>,
    mut pipelines: ResMut<Pipelines>,
) {
    let eye = scene.0.as_ref().and_then(|scene| scene.eye);
    let formats = [(Outlet::Window, window.out_texture_view_format()), (Outlet::Eye, eye.map(|eye| eye.format))];
    let finishing = |(outlet, format): (_, Option<_>)| Some(Job::Screen(Finish::of(&scene, &targets, outlet), format?));
    let mut jobs = Vec::from_iter(formats.into_iter().filter_map(finishing));
    jobs.extend(retro.is_some().then_some(Job::Retro));
    if let Some((scene, targets)) = scene.0.as_ref().zip(targets.scene.as_ref()) {
        jobs.extend(scene_pass::jobs(scene, targets.plan).map(|(_, job)| job));
        jobs.extend(shadow_pass::CASTERS.map(Job::Shadow).into_iter().filter(|_| targets.plan.shadow_side.is_some()));
        jobs.extend(bloom_pass::Step::VARIANTS.iter().copied().map(Job::Bloom).filter(|_| targets.plan.has_lens()));
    }
    jobs.into_iter().for_each(|job| pipelines.want(job, &cache));
}

impl Part {
    pub fn is_in(self, scene: &Scene) -> bool {
        match self {
            Self::Sky => scene.has_sky,
            Self::Flake => scene.uniforms.has_flakes(),
            Self::Object | Self::Land | Self::Sea | Self::Glow => true,
        }
    }

    fn shader(self, quality: Quality) -> &'static str {
        match self {
            Self::Land | Self::Object | Self::Sea if quality == Quality::Low => "plain",
            Self::Land | Self::Object => "surface",
            Self::Sea => "sea",
            Self::Sky => "sky",
            Self::Glow | Self::Flake => "glow",
        }
    }

    fn is_see_through(self) -> bool {
        matches!(self, Self::Glow | Self::Flake)
    }

    /// As `Vertex` and `Instance` are laid out.
    fn buffers(self) -> Vec<VertexBufferLayout> {
        use VertexFormat::*;
        let vertex = VertexBufferLayout::from_vertex_formats(
            VertexStepMode::Vertex,
            [Float32x3, Float32x3, Float32x4, Float32x4],
        );
        let instance =
            VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, [Float32x4, Float32x2, Uint32]);
        if self == Self::Object { vec![vertex, instance.offset_locations_by(4)] } else { vec![vertex] }
    }

    /// A model's faces may be listed either way round.
    fn primitive(self) -> PrimitiveState {
        PrimitiveState { cull_mode: (self == Self::Land).then_some(Face::Back), ..default() }
    }
}

fn depth(format: TextureFormat, compare: CompareFunction, is_written: bool) -> Option<DepthStencilState> {
    Some(DepthStencilState {
        format,
        depth_write_enabled: Some(is_written),
        depth_compare: Some(compare),
        stencil: default(),
        bias: default(),
    })
}

impl Job {
    fn descriptor(self, server: &AssetServer) -> RenderPipelineDescriptor {
        let shader_defs: Vec<_> = self.definitions().into_iter().map(Into::into).collect();
        let shader = |name: &str| server.load(format!("{SHADERS}/{name}.wgsl"));
        let vertex = |name, buffers| VertexState {
            shader: shader(name),
            shader_defs: shader_defs.clone(),
            buffers,
            ..default()
        };
        let fragment = |name, format, blend| {
            let targets = vec![Some(ColorTargetState { format, blend, write_mask: ColorWrites::ALL })];
            Some(FragmentState { shader: shader(name), shader_defs: shader_defs.clone(), targets, ..default() })
        };
        let filling = |layout, fragment| RenderPipelineDescriptor {
            layout: vec![layout],
            vertex: vertex("filler", Vec::new()),
            fragment,
            ..default()
        };
        match self {
            Self::Scene { part, quality, format, samples, .. } => RenderPipelineDescriptor {
                layout: vec![scene_pass::layout()],
                vertex: vertex(part.shader(quality), part.buffers()),
                fragment: fragment(
                    part.shader(quality),
                    format,
                    part.is_see_through().then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                ),
                primitive: part.primitive(),
                // Depth is reversed, as in all of Bevy's projections.
                depth_stencil: depth(DEPTH_FORMAT, CompareFunction::GreaterEqual, !part.is_see_through()),
                multisample: MultisampleState { count: samples, ..default() },
                ..default()
            },
            Self::Shadow(part) => RenderPipelineDescriptor {
                layout: vec![shadow_pass::layout()],
                vertex: vertex("shadow", part.buffers()),
                depth_stencil: depth(SHADOW_FORMAT, CompareFunction::Less, true),
                ..default()
            },
            Self::Bloom(step) => filling(bloom_pass::layout(), fragment("bloom", BRIGHT_FORMAT, step.blend())),
            Self::Screen(finish, format) => {
                let blend = finish.is_cut_out.then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
                filling(screen_pass::layout(), fragment("screen", format, blend))
            }
            Self::Retro => filling(retro_pass::layout(), fragment("retro", TextureFormat::Rgba8UnormSrgb, None)),
        }
    }

    /// The names that its shaders' `#ifdef`s test.
    fn definitions(self) -> Vec<String> {
        let those =
            |names: &[(&str, bool)]| Vec::from_iter(names.iter().filter(|name| name.1).map(|name| name.0.into()));
        match self {
            Self::Scene { part, quality, has_cloud_floor, .. } => those(&[
                (&part.to_string(), true),
                ("DETAILED", quality != Quality::Low),
                ("SHADOW_MAP", quality == Quality::High),
                ("CLOUD", has_cloud_floor),
            ]),
            Self::Shadow(part) => vec![part.to_string()],
            Self::Bloom(step) => those(&[("GATHER", step == bloom_pass::Step::Gather)]),
            Self::Screen(Finish { has_scene, has_lens, is_scaled, is_for_eye, .. }, _) => {
                those(&[("SCENE", has_scene), ("LENS", has_lens), ("SCALED", is_scaled), ("EYE", is_for_eye)])
            }
            Self::Retro => Vec::new(),
        }
    }
}
