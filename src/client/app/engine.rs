//! Bevy itself: its plugins and the window.

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{WgpuLimits, WgpuSettings};
use bevy_kira_audio::AudioPlugin;

pub fn with_window(app: &mut App) {
    app.add_plugins((plugins(), AudioPlugin));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(crate::client::platform::exit_on_interrupt).add_systems(Update, set_icon.run_if(run_once));
    #[cfg(target_arch = "wasm32")]
    app.add_systems(Update, uncover_page).insert_resource(explain_render_errors());
}

pub fn plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Meridian".into(),
        name: Some("meridian".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page lets through the keys that belong to the browser, and stops the rest.
        prevent_default_event_handling: false,
        ..default()
    };
    // The desktop keeps to WebGL2's limits too, so that both draw by the same path. That also spares it
    // the compute shaders with which Bevy would cull a few hundred objects and cluster no lights.
    let limits = WgpuLimits { max_texture_dimension_2d: u32::MAX, ..WgpuLimits::downlevel_webgl2_defaults() };
    let render_creation = WgpuSettings { constrained_limits: Some(limits), ..default() }.into();
    let plugins = DefaultPlugins.build();
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    plugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // Otherwise the first frames, and the first after each change of view, would be empty.
        .set(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() })
        .set(PbrPlugin { prepass_enabled: false, add_default_deferred_lighting_plugin: false, ..default() })
}

/// The Sentinel's eye over a chessboard. Bevy has no setting for it, so it goes to winit directly.
#[cfg(not(target_arch = "wasm32"))]
fn set_icon(_main_thread: bevy::ecs::system::NonSendMarker) {
    let Ok(picture) = image::load_from_memory(include_bytes!("../../../assets/icon.png")) else { return };
    let icon = winit::window::Icon::from_rgba(picture.to_rgba8().into_raw(), picture.width(), picture.height()).ok();
    bevy::winit::WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}

#[cfg(target_arch = "wasm32")]
fn uncover_page(settled: Res<crate::client::view::capture::SettledFrames>, mut is_done: Local<bool>) {
    if !*is_done && settled.frames() > 3 {
        crate::client::platform::ready();
        *is_done = true;
    }
}

/// Bevy would quit, which in a page leaves a still picture and no word of why.
#[cfg(target_arch = "wasm32")]
fn explain_render_errors() -> bevy::render::error_handler::RenderErrorHandler {
    bevy::render::error_handler::RenderErrorHandler(|error, main_world, _| {
        crate::client::platform::fail(&error.description);
        main_world.write_message(AppExit::error());
        bevy::render::error_handler::RenderErrorPolicy::StopRendering
    })
}
