//! The render world's half of both views. Bevy's own pipeline is made for a world that might hold anything. The game
//! has six kinds of surface, so each camera runs a short schedule of our own passes instead, which is quicker and
//! makes a smaller download. `docs/worlds.md` is the tour.

mod bloom_pass;
mod buffers;
mod extract;
mod eyes;
mod passes;
mod pipelines;
mod retro_pass;
mod scene_pass;
mod screen_pass;
mod shadow_pass;
mod targets;

use bevy::asset::embedded_asset;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::ecs::schedule::{ScheduleConfigs, ScheduleLabel};
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::{GpuResourceAppExt, Render, RenderApp, RenderSystems};
use bevy::shader::load_shader_library;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};
use bevy_egui::render::{EguiPipeline, egui_pass, prepare_egui_pass};

pub use self::extract::ExtractedScene;
pub use self::eyes::{EyePicture, SceneLens};
pub use self::passes::{attachment, pass_into};
pub use self::screen_pass::{Finisher, Outlet};

/// The passes of the window's camera.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WindowPasses;

/// The pass of the camera that draws the 1986 view into an image.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RetroPasses;

pub(crate) fn plugin(app: &mut App) {
    add_shaders(app);
    let Some(render) = app.get_sub_app_mut(RenderApp) else { return };
    render.init_resource::<extract::ExtractedScene>().init_resource::<retro_pass::ExtractedRetro>();
    // These are made anew if the graphics card is lost and found again.
    render.init_gpu_resource::<pipelines::Pipelines>().init_gpu_resource::<buffers::SceneBuffers>();
    render.init_gpu_resource::<targets::Targets>().init_gpu_resource::<targets::Samplers>();
    render.init_gpu_resource::<retro_pass::RetroBuffer>();
    // `bevy_egui` would go on using what it made on the old one.
    render.init_gpu_resource::<EguiTransforms>().init_gpu_resource::<EguiRenderData>();
    render.init_gpu_resource::<SpecializedRenderPipelines<EguiPipeline>>();

    render.add_systems(ExtractSchedule, (extract::extract_scene, retro_pass::extract_retro));
    let preparing = (targets::fit_targets, buffers::upload_scene, retro_pass::upload_view);
    render.add_systems(Render, preparing.chain().in_set(RenderSystems::PrepareResources));
    render.add_systems(Render, pipelines::choose_pipelines.in_set(RenderSystems::PrepareBindGroups));
    render.add_systems(
        RenderGraph,
        (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
    );

    render.add_systems(WindowPasses, (scene_passes(), interface_passes(), screen_pass::draw_screen).chain());
    render.add_systems(RetroPasses, retro_pass::draw_retro);
    meridian_app::run_on_one_thread(render.world_mut());
}

/// All that comes before the [`Finisher`]. Shadows are drawn only when they are stale, so these can be run for each eye.
pub fn scene_passes() -> ScheduleConfigs<ScheduleSystem> {
    (shadow_pass::draw_shadows, scene_pass::draw_scene, bloom_pass::draw_bloom).chain()
}

/// They draw into the camera's own texture.
pub fn interface_passes() -> ScheduleConfigs<ScheduleSystem> {
    (prepare_egui_pass, egui_pass).chain()
}

/// They are built in, so that an installed game needs no folder beside it.
fn add_shaders(app: &mut App) {
    load_shader_library!(app, "shaders/air.wgsl");
    load_shader_library!(app, "shaders/marks.wgsl");
    load_shader_library!(app, "shaders/placing.wgsl");
    load_shader_library!(app, "shaders/scene.wgsl");
    load_shader_library!(app, "shaders/sunlight.wgsl");
    embedded_asset!(app, "shaders/bloom.wgsl");
    embedded_asset!(app, "shaders/filler.wgsl");
    embedded_asset!(app, "shaders/glow.wgsl");
    embedded_asset!(app, "shaders/plain.wgsl");
    embedded_asset!(app, "shaders/retro.wgsl");
    embedded_asset!(app, "shaders/screen.wgsl");
    embedded_asset!(app, "shaders/sea.wgsl");
    embedded_asset!(app, "shaders/shadow.wgsl");
    embedded_asset!(app, "shaders/sky.wgsl");
    embedded_asset!(app, "shaders/surface.wgsl");
}

/// What makes a camera run these passes. Its own texture takes only the interface, so that starts clear.
pub(crate) fn camera_with(passes: impl ScheduleLabel, camera: Camera) -> impl Bundle {
    let camera = Camera { clear_color: Color::NONE.into(), ..camera };
    (camera, CameraRenderGraph::new(passes), Projection::default(), Msaa::Off)
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
