//! The benchmark of what a player does, in a real window. It times the main thread from a frame's first system to its
//! last. `web/tests/bench.mjs` does the same things in the page.

mod hands;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use cpu_time::ThreadTime;
use meridian::{FEATURES, Launch, assemble};
use meridian_app::{StayAwake, engine};
use meridian_platform::print;
use meridian_storage::{Quality, Storage};

use self::hands::Deed::{self, *};

/// Each action is timed until this many frames after it.
const FRAMES_AFTER: usize = 30;
const EXPORT: &str = include_str!("../../../../tests/formats/export-1.json");
const CHALLENGE: &str = include_str!("../../../../tests/formats/challenge-1.txt");

/// Each follows the last. Those with no name only lead to the next.
const ACTIONS: &[(&str, &[Deed])] = &[
    ("", &[]),
    ("starting a stage", &[Click("Play")]),
    ("beginning to play", &[Press(KeyCode::Enter)]),
    ("the first Tab", &[Press(KeyCode::Tab)]),
    ("the pause menu", &[Press(KeyCode::Escape)]),
    ("", &[Press(KeyCode::Escape), Press(KeyCode::Tab)]),
    ("starting level 97", &[Console("level 97 41")]),
    ("a hint", &[Press(KeyCode::Enter), Press(KeyCode::KeyG)]),
    ("a drain", &[Console("cheat energy 99"), Console("hyperspace"), Console("wait 20")]),
    ("medium quality's first frames", &[Console("set quality medium")]),
    ("starting level 96 on medium", &[Console("level 96 41")]),
    ("high quality's first frames", &[Console("set quality high")]),
    ("", &[Console("set quality low"), Console("level 97 41")]),
    ("opening the editor", &[Press(KeyCode::F4)]),
    ("a stroke in the editor", &[Drag(vec2(640.0, 400.0), vec2(780.0, 400.0))]),
    ("", &[Title]),
    ("opening the workbench", &[Press(KeyCode::F1)]),
    ("a drag in the workbench", &[DragAcross("Plot")]),
    ("", &[Title]),
    ("the menu of all games", &[Click("All games")]),
    ("the menu of campaigns", &[Click("Campaigns")]),
    ("the world map", &[Click("The Ascent")]),
    ("an import", &[Title, Drop("progress.json", EXPORT)]),
    ("", &[Drop("link.txt", CHALLENGE)]),
    ("a replay", &[Click("Watch their game")]),
    ("the share menu", &[Click("Share")]),
    ("a GIF", &[Click("A GIF of the last ten seconds")]),
    ("", &[Title, Drop("link.txt", CHALLENGE)]),
    ("a ghost", &[Click("Race the ghost"), Press(KeyCode::Enter), Press(KeyCode::KeyU)]),
    ("", &[Title]),
    ("the race menu", &[Click("Race")]),
    ("starting a race of four", &[Click("3 rivals"), Click("Race model players")]),
    ("a race of four", &[Wait(900)]),
];

#[derive(Resource, Default)]
struct Stopwatch {
    actions_begun: usize,
    deeds: VecDeque<Deed>,
    /// What the devices send in each of the coming frames.
    input: VecDeque<Vec<WindowEvent>>,
    /// The time on the clock as this frame began, and the processor time that the thread had had by then.
    frame_began: Option<(Instant, Duration)>,
    frames: Vec<Duration>,
    /// The most processor time in one of them. The rest of a frame is spent waiting, for the disk or for a core.
    most_work: Duration,
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    // A picture or a clip that has no other folder is saved in the current one.
    std::env::set_current_dir(&folder)?;
    let mut app = App::new();
    app.add_plugins(engine::with_window).insert_resource(Storage::in_folder(folder.path()));
    assemble(&mut app, FEATURES);
    Launch { quality: Some(Quality::Low), ..default() }.apply(app.world_mut());
    let mut order = app.world_mut().resource_mut::<bevy::app::MainScheduleOrder>();
    order.insert_before(First, BeforeFrame);
    order.insert_after(Last, AfterFrame);
    print(format_args!("{:40} median  worst  most work", "ms on the main thread"));
    app.init_resource::<Stopwatch>().add_systems(BeforeFrame, begin_frame).add_systems(AfterFrame, end_frame).run();
    Ok(())
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BeforeFrame;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterFrame;

fn begin_frame(world: &mut World) {
    world.trigger(StayAwake);
    world.resource_scope(|world, mut stopwatch: Mut<Stopwatch>| {
        if stopwatch.input.is_empty() {
            if stopwatch.deeds.is_empty() {
                begin_next_action(world, &mut stopwatch);
            }
            stopwatch.input = stopwatch.deeds.pop_front().map(|deed| deed.begin(world)).unwrap_or_default().into();
        }
        hands::send(world, stopwatch.input.pop_front().unwrap_or_default());
        stopwatch.frame_began = Some((Instant::now(), ThreadTime::now().as_duration()));
    });
}

fn end_frame(mut stopwatch: ResMut<Stopwatch>, _: NonSendMarker) {
    let Some((began, earlier_work)) = stopwatch.frame_began else { return };
    stopwatch.frames.push(began.elapsed());
    stopwatch.most_work = stopwatch.most_work.max(ThreadTime::now().as_duration() - earlier_work);
}

fn begin_next_action(world: &mut World, stopwatch: &mut Stopwatch) {
    let mut frames = std::mem::take(&mut stopwatch.frames);
    let most_work = std::mem::take(&mut stopwatch.most_work);
    frames.sort();
    if let Some((name, _)) = ACTIONS[..stopwatch.actions_begun].last().filter(|(name, _)| !name.is_empty()) {
        let [median, worst, work] =
            [frames[frames.len() / 2], frames[frames.len() - 1], most_work].map(|time| time.as_secs_f32() * 1000.0);
        print(format_args!("{name:40}{median:7.1}{worst:7.1}{work:11.1}"));
    }
    match ACTIONS.get(stopwatch.actions_begun) {
        Some((_, deeds)) => {
            stopwatch.deeds.extend(deeds.iter().copied().chain([Wait(FRAMES_AFTER)]));
            stopwatch.actions_begun += 1;
        }
        None => {
            world.write_message(AppExit::Success);
            stopwatch.deeds.push_back(Wait(FRAMES_AFTER));
        }
    }
}
