//! Watching a game on a time line: a record, the solver's play, or the player's own past, from any
//! moment of which they may play on. That last is rewind.

use bevy::prelude::*;

use crate::client::app::notices::Notices;
use crate::client::app::states::{Flow, FrameSystems, Menu, Screen, is_playing};
use crate::client::game::tutorial::Tutorial;
use crate::client::game::{Exhibit, Play, Playback, ViewOptions, ViewReset};
use crate::client::input::Controls;
use crate::client::platform::solver_task::SolverTask;
use crate::client::platform::{FileKind, FileOpened};
use crate::client::storage::controls::Control;
use crate::record::{Playthrough, Record};
use crate::rules::{Action, Event, Snapshot};
use crate::solver::{Bot, Outcome, Pace, Search};
use crate::tick::Tick;

pub fn plugin(app: &mut App) {
    app.add_message::<Watch>().add_plugins(crate::client::ui::timeline::plugin);
    app.add_systems(
        Update,
        ((rewind_key.run_if(is_playing), open_records), start_watching).chain().in_set(FrameSystems::Decide),
    );
    let is_watching = in_state(Screen::Replay).and_then(resource_exists::<Viewing>);
    app.add_systems(Update, (await_solver, roll).chain().in_set(FrameSystems::Play).run_if(is_watching));
    app.add_systems(OnExit(Screen::Replay), leave);
}

#[derive(Message)]
pub enum Watch {
    Record(Box<Record>),
    /// The bot plays on from the player's position.
    Bot,
    /// The search's win from this start.
    Solution(Box<Snapshot>),
    Rewind,
}

#[derive(Resource)]
pub struct Viewing {
    pub is_rewind: bool,
    pub is_paused: bool,
    pub speed: f32,
    pub record: Option<Record>,
    /// The transfers, and then the drains.
    pub moments: [Vec<Tick>; 2],
    pub solving: Option<Solving>,
    pub came_from: (Screen, Menu),
    /// Whether the player was looking at the map.
    had_map: bool,
}

pub enum Solving {
    Bot(SolverTask<Outcome>),
    Search(SolverTask<Option<Outcome>>),
}

impl Viewing {
    fn load(&mut self, record: Record) -> Playback {
        let mut scout = Playback::of(&record);
        let ((start, end), is_move) = (scout.span(), |action| matches!(action, Action::Transfer | Action::Hyperspace));
        self.moments[0] =
            scout.commands().iter().filter(|command| is_move(command.action)).map(|command| command.tick).collect();
        // Events carry no time, so the game is run in steps finer than the line can show. Days of play
        // would be a long wait for a few marks.
        let scouted = (end - start).0.min(2 * 3600 * Tick::PER_SECOND);
        for tick in (0..=1000).map(|step| start + Tick(scouted * step / 1000)) {
            scout.wind_to(tick);
            let is_drained =
                scout.take_events().iter().any(|event| matches!(event, Event::Drained { player: Some(_), .. }));
            self.moments[1].extend(is_drained.then_some(tick));
        }
        Playback::of(self.record.insert(record))
    }
}

/// Moves a reel with no sound or effect of what lies between.
pub fn seek(playback: &mut Playback, tick: Tick) {
    playback.wind_to(tick);
    playback.take_events();
}

/// To just before the latest action, so that it can be done otherwise, or by five seconds if that is less.
pub fn step_back(playback: &mut Playback) {
    let now = playback.game().now();
    let latest = playback.commands().iter().map(|command| command.tick).rfind(|&tick| tick <= now).unwrap_or_default();
    seek(playback, (latest - Tick(1)).max(now - Tick(5 * Tick::PER_SECOND)));
}

fn rewind_key(controls: Controls, tutorial: Res<Tutorial>, mut watch: MessageWriter<Watch>) {
    // A lesson keeps its own place, and cannot go wrong.
    if controls.pressed(Control::Rewind) && tutorial.lesson().is_none() {
        watch.write(Watch::Rewind);
    }
}

fn open_records(mut opened: MessageReader<FileOpened>, mut watch: MessageWriter<Watch>, mut notices: ResMut<Notices>) {
    for FileOpened { name, text, .. } in opened.read().filter(|opened| opened.kind == FileKind::Record) {
        match text.clone().and_then(|text| Record::parse(name, &text).map_err(|error| error.to_string())) {
            Ok(record) => {
                watch.write(Watch::Record(record.into()));
            }
            Err(cause) => notices.say(cause),
        }
    }
}

fn start_watching(
    (mut commands, mut flow): (Commands, Flow),
    (play, earlier): (Res<Play>, Option<Res<Viewing>>),
    mut requests: MessageReader<Watch>,
    (mut exhibit, mut view, mut notices): (ResMut<Exhibit>, ResMut<ViewOptions>, ResMut<Notices>),
    mut cuts: MessageWriter<ViewReset>,
) {
    let Some(request) = requests.read().last() else { return };
    let here = ((flow.screen(), flow.menu()), view.map);
    let (came_from, had_map) = earlier.map_or(here, |earlier| (earlier.came_from, earlier.had_map));
    let is_rewind = matches!(request, Watch::Rewind);
    let mut viewing = Viewing {
        is_rewind,
        is_paused: is_rewind,
        speed: 1.0,
        record: None,
        moments: default(),
        solving: None,
        came_from,
        had_map,
    };
    exhibit.0 = Some(match request {
        Watch::Record(record) => {
            if !record.is_replayable() {
                notices.say("That game was played under other rules, so only its end can be shown.");
            }
            viewing.load(Record::clone(record))
        }
        Watch::Rewind => {
            let mut playback = viewing.load(play.session.record());
            seek(&mut playback, Tick::LAST);
            step_back(&mut playback);
            playback
        }
        Watch::Bot => {
            let now = play.session.game().snapshot();
            viewing.solving = Some(Solving::Bot(SolverTask::new(Bot::new(&now, Pace::HUMAN))));
            Playback::still(now)
        }
        Watch::Solution(start) => {
            let search = Search::new(start, Pace::HUMAN, Search::THOROUGH);
            viewing.solving = Some(Solving::Search(SolverTask::new(search)));
            Playback::still(Snapshot::clone(start))
        }
    });
    (view.map, view.reach) = (false, false);
    commands.insert_resource(viewing);
    cuts.write(ViewReset);
    flow.go(Screen::Replay, Menu::None);
}

/// The record of a game that the solver played from this start.
pub fn record_of(start: Snapshot, outcome: &Outcome) -> Record {
    let end = start.now() + outcome.duration;
    let mut playthrough = Playthrough::starting_at(start);
    for &command in &outcome.commands {
        playthrough.submit(command).ok();
    }
    playthrough.advance(end - playthrough.game().now());
    playthrough.record(default())
}

fn await_solver(mut viewing: ResMut<Viewing>, mut exhibit: ResMut<Exhibit>, mut notices: ResMut<Notices>) {
    let answer = match &mut viewing.solving {
        Some(Solving::Bot(bot)) => bot.answer().map(Some),
        Some(Solving::Search(search)) => search.answer(),
        None => None,
    };
    let (Some(answer), Some(playback)) = (answer, &mut exhibit.0) else { return };
    viewing.solving = None;
    match answer {
        Some(outcome) => *playback = viewing.load(record_of(playback.game().snapshot(), &outcome)),
        None => notices.say("The solver found no win."),
    }
}

fn roll(time: Res<Time>, viewing: Res<Viewing>, mut exhibit: ResMut<Exhibit>, mut owed: Local<f32>) {
    if let Some(playback) = exhibit.0.as_mut().filter(|_| !viewing.is_paused) {
        *owed += time.delta_secs() * viewing.speed * Tick::PER_SECOND as f32;
        playback.wind_to(playback.game().now() + Tick(*owed as u32));
        *owed = owed.fract();
    }
}

fn leave(mut commands: Commands, viewing: Option<Res<Viewing>>, mut view: ResMut<ViewOptions>) {
    view.map = viewing.is_some_and(|viewing| viewing.had_map);
    commands.remove_resource::<Viewing>();
}
