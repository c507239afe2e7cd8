//! `meridian doctor`: what a report of a fault should say about this machine. It changes no file of the player's.

use std::env::consts::{ARCH, OS};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use meridian_app::Scripted;
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_game::PreferredView;
use meridian_platform::print;
use meridian_storage::{Quality, Storage};
use meridian_view::capture::SettledFrames;

use crate::{FEATURES, Launch, Offscreen, assemble};

const SIZE: UVec2 = uvec2(1920, 1080);
const LEVEL: u32 = 50;
/// The lowest comes first, so that a card which dies on a higher one has shown what it can do.
const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];
/// A quality's first frames compile its shaders.
const WARM_UP: u32 = 6;
const TIMED: usize = 15;

pub fn describe_machine() {
    print(format_args!("version: {}", env!("CARGO_PKG_VERSION")));
    print(format_args!("system: {OS} on {ARCH}, with {} cores", bevy::tasks::available_parallelism()));
    print(format_args!("files: {}", meridian_launcher::data_folder().display()));
    print(format_args!("crash logs: {}", meridian_launcher::log_folder().display()));
    print(format_args!("sound: {}", meridian_audio::device_name().as_deref().unwrap_or("no device")));
    let adapters = meridian_platform::graphics_adapters();
    if adapters.is_empty() {
        print("graphics: no adapter");
    }
    for it in adapters {
        let driver = format!("{} {}", it.driver, it.driver_info);
        print(format_args!("graphics: {} ({:?}, {:?}, {})", it.name, it.device_type, it.backend, driver.trim()));
    }
}

/// Prints the median time of a frame on each quality.
pub fn time_qualities() -> std::io::Result<AppExit> {
    let folder = tempfile::tempdir()?;
    let mut app = App::new();
    app.add_plugins(Offscreen { size: SIZE }).insert_resource(Storage::in_folder(folder.path()));
    app.insert_resource(Scripted);
    assemble(&mut app, FEATURES);
    let level = LandscapeId::new(Origin::Level { level: Level::clamped(LEVEL), seed: 0 }, LevelCurves::STANDARD);
    Launch { landscape: Some(level), quality: Some(QUALITIES[0]), ..default() }.apply(app.world_mut());
    Ok(app.add_systems(Startup, name_adapter).add_systems(First, time_frame).run())
}

fn name_adapter(adapter: Res<RenderAdapterInfo>) {
    print(format_args!("timed on: {}, at {} x {}", adapter.name, SIZE.x, SIZE.y));
}

#[derive(Default)]
struct Timing {
    /// Its place among the qualities.
    quality: usize,
    frames_drawn: u32,
    times: Vec<Duration>,
}

fn time_frame(
    time: Res<Time<Real>>,
    settled: Res<SettledFrames>,
    mut view: ResMut<PreferredView>,
    mut exit: MessageWriter<AppExit>,
    mut timing: Local<Timing>,
) {
    let Some(&quality) = QUALITIES.get(timing.quality) else {
        exit.write(AppExit::Success);
        return;
    };
    view.quality = Some(quality);
    timing.frames_drawn += 1;
    if timing.frames_drawn.min(settled.frames()) > WARM_UP {
        timing.times.push(time.delta());
    }
    if timing.times.len() == TIMED {
        timing.times.sort();
        let milliseconds = timing.times[TIMED / 2].as_secs_f32() * 1000.0;
        print(format_args!("{}: {milliseconds:.1} ms a frame", quality.to_string().to_lowercase()));
        *timing = Timing { quality: timing.quality + 1, ..default() };
    }
}
