//! Bevy itself: its plugins and the window.

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder, TaskPoolOptions, TaskPoolThreadAssignmentPolicy};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;

const STEAM_DECK: UVec2 = uvec2(1280, 800);

pub fn with_window(app: &mut App) {
    meridian_platform::open_window(app, plugins);
}

pub fn plugins(graphics: WgpuSettings) -> PluginGroupBuilder {
    let window = Window {
        title: "Meridian".into(),
        name: Some("meridian".into()),
        // Its compositor would enlarge any other size, with bars.
        resolution: if meridian_platform::is_steam_deck() { STEAM_DECK.into() } else { default() },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page lets through the keys that belong to the browser, and stops the rest.
        prevent_default_event_handling: false,
        ..default()
    };
    // Otherwise the first frames, and the first after each change of view, would be empty.
    let render = RenderPlugin { render_creation: graphics.into(), synchronous_pipeline_compilation: true, ..default() };
    // `DefaultPlugins` would bring Bevy's own picture, all of whose code is in a download even if it is turned off.
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(LogPlugin { level: Level::ERROR, ..default() })
        .add(TaskPoolPlugin { task_pool_options: task_pools() })
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(bevy::a11y::AccessibilityPlugin)
        // Ours adds Bevy's, once it has chosen where the files come from.
        .add(crate::assets::plugin)
        .add(bevy::winit::WinitPlugin::default())
        .add(render)
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::gilrs::GilrsPlugin)
        .add(bevy::state::app::StatesPlugin);
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.add(bevy::render::pipelined_rendering::PipelinedRenderingPlugin);
    plugins
}

/// Bevy would give background work a quarter of the cores. Model players can use all but the frame's own.
fn task_pools() -> TaskPoolOptions {
    let usual = TaskPoolOptions::default();
    let cores = bevy::tasks::available_parallelism();
    let spare = (cores - 1).max(1);
    TaskPoolOptions {
        async_compute: TaskPoolThreadAssignmentPolicy { min_threads: spare, max_threads: spare, ..usual.async_compute },
        compute: TaskPoolThreadAssignmentPolicy { min_threads: (cores / 2).max(1), ..usual.compute },
        ..usual
    }
}
