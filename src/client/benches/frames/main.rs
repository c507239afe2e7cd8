//! The benchmark of frames, by the real renderer: in a real window, or with `--offscreen` at 1440p with none.

use std::time::{Duration, Instant};

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use meridian::{FEATURES, Launch, Offscreen, assemble};
use meridian_app::{Scripted, engine};
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_game::{IfInProgress, StartGame, ViewOptions};
use meridian_platform::print;
use meridian_storage::{Quality, Settings, Storage};
use meridian_view::camera::MainCamera;
use meridian_view::capture::SettledFrames;

const WARM_UP: usize = 8;
/// Early enough in the warm-up to be saved before the timing begins.
const PICTURE_FRAME: usize = 3;
const TIMED: usize = 15;

/// The campaign is gone through twice, because only a leak would take more memory the second time.
const LEVELS: usize = 200;
const FRAMES_ON_A_LEVEL: usize = 3;
/// One in each world but level 50's.
const PICTURED_LEVELS: [usize; 4] = [10, 30, 70, 90];

type Arrange = fn(&mut World);

/// Each is measured from level 50's start, after those before it.
const SCENES: [(&str, Arrange); 6] = [
    ("modern, high", |world| world.resource_mut::<Settings>().quality = Quality::High),
    ("modern, high, at half scale", |world| world.resource_mut::<Settings>().render_scale = 0.5),
    ("modern, medium", |world| {
        world.resource_mut::<Settings>().render_scale = 1.0;
        world.resource_mut::<Settings>().quality = Quality::Medium;
    }),
    ("modern, low", |world| world.resource_mut::<Settings>().quality = Quality::Low),
    ("retro", |world| set_retro(world, true)),
    ("retro, full circle", |world| world.resource_mut::<Settings>().retro_width = 256),
];

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    /// When each frame since the first picture began.
    frames: Vec<Instant>,
}

impl Stopwatch {
    fn median_of_timed_frames(&self) -> Duration {
        let mut times: Vec<_> =
            self.frames.array_windows().rev().take(TIMED).map(|&[start, end]| end - start).collect();
        times.sort();
        times[TIMED / 2]
    }
}

fn level(number: usize) -> LandscapeId {
    LandscapeId::new(Origin::Level { level: Level::clamped(number as u32), seed: 0 }, LevelCurves::STANDARD)
}

fn set_retro(world: &mut World, retro: bool) {
    for mut view in world.query::<&mut ViewOptions>().iter_mut(world) {
        view.retro = retro;
    }
}

fn has_flag(flag: &str) -> bool {
    std::env::args().any(|argument| argument == flag)
}

fn main() -> std::io::Result<()> {
    let stopwatch = Stopwatch { started: Instant::now(), frames: Vec::new() };
    let folder = tempfile::tempdir()?;
    let mut app = App::new();
    if has_flag("--offscreen") {
        app.add_plugins(Offscreen { size: uvec2(2560, 1440) });
    } else {
        app.add_plugins(engine::with_window);
    }
    app.insert_resource(Storage::in_folder(folder.path()));
    app.insert_resource(Scripted);
    assemble(&mut app, FEATURES);
    Launch { landscape: Some(level(50)), ..default() }.apply(app.world_mut());
    app.world_mut().resource_mut::<Settings>().vsync = false;
    app.insert_resource(stopwatch).add_systems(First, measure.run_if(has_drawn)).run();
    Ok(())
}

fn has_drawn(settled: Res<SettledFrames>, stopwatch: Res<Stopwatch>) -> bool {
    settled.frames() > 2 || !stopwatch.frames.is_empty()
}

fn measure(world: &mut World) {
    let mut stopwatch = world.resource_mut::<Stopwatch>();
    let frame = stopwatch.frames.len();
    stopwatch.frames.push(Instant::now());
    if frame == 0 {
        print(format_args!("start to first picture: {:.2} s", stopwatch.started.elapsed().as_secs_f32()));
    }
    match frame.checked_sub((LEVELS + 1) * FRAMES_ON_A_LEVEL) {
        None => tour_levels(world, frame),
        Some(since_tour) => time_scenes(world, since_tour),
    }
}

fn tour_levels(world: &mut World, frame: usize) {
    if frame.is_multiple_of(FRAMES_ON_A_LEVEL) {
        begin_next_level(world, frame / FRAMES_ON_A_LEVEL);
    } else if let Some(number) = PICTURED_LEVELS.into_iter().find(|number| frame + 1 == number * FRAMES_ON_A_LEVEL) {
        take_picture(world, &format!("level {number}"));
    }
}

fn time_scenes(world: &mut World, frame: usize) {
    const FRAMES_ON_A_SCENE: usize = WARM_UP + TIMED;
    const LAST_FRAME: usize = FRAMES_ON_A_SCENE - 1;
    let Some((name, arrange)) = SCENES.get(frame / FRAMES_ON_A_SCENE) else {
        world.write_message(AppExit::Success);
        return;
    };
    match frame % FRAMES_ON_A_SCENE {
        0 => arrange(world),
        PICTURE_FRAME => take_picture(world, name),
        LAST_FRAME => {
            let median = world.resource::<Stopwatch>().median_of_timed_frames();
            print(format_args!("{name}: median {:.1} ms a frame", median.as_secs_f32() * 1000.0));
        }
        _ => {}
    }
}

fn begin_next_level(world: &mut World, played: usize) {
    if [5, 100, LEVELS].contains(&played) {
        print(format_args!("memory after {played} levels: {}", resident_memory().unwrap_or_else(|| "unknown".into())));
    }
    let next = if played == LEVELS { 50 } else { played % 100 + 1 };
    world.write_message(StartGame::play(level(next)).if_in_progress(IfInProgress::SetItAside));
}

fn resident_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().into())
}

/// With `--pictures` this saves one in the current folder, since there is no screen on which to see what the card drew.
fn take_picture(world: &mut World, name: &str) {
    let mut targets = world.query_filtered::<&RenderTarget, With<MainCamera>>();
    if let Ok(RenderTarget::Image(target)) = targets.single(world).cloned()
        && has_flag("--pictures")
    {
        let file = format!("{}.png", name.replace(',', "").replace(' ', "-"));
        world.spawn(Screenshot::image(target.handle)).observe(save_to_disk(file));
    }
}
