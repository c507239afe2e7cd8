//! Watching a game on a time line: a record, the solver's play, or the player's own past, from any
//! moment of which they may play on. That last is rewind.

use std::task::Poll;

use bevy::prelude::*;
use meridian_app::{FrameSystems, Menu, Navigate, Notify, Place, ReturnStack};
use meridian_core::record::Playthrough;
use meridian_core::rules::{Action, Command, Event, PlayerId, Status};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_input::Controls;
use meridian_platform::{BackgroundTask, Dialogs, FileKind, SolverTask};
use meridian_solver::{Cause, Comeback, Pace, Skill};
use meridian_storage::Control;

use super::playback::{HistoryChecker, PlaybackSystems};
use super::{Active, ActiveGame, IfInProgress, Playback, SolverDriver, StartGame, ViewReset, Watch, lacking};

pub fn plugin(app: &mut App) {
    app.add_observer(control_replay);
    app.add_systems(Update, (rewind_key, read_keys).chain().in_set(FrameSystems::Replay).before(PlaybackSystems));
    app.add_systems(
        Update,
        (begin_when_ready, take_comeback, take_marks).chain().in_set(FrameSystems::Replay).after(PlaybackSystems),
    );
}

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
/// Of the game, for each second that an arrow is held.
const SCRUB_SECONDS: f32 = 12.0;
const LONGEST_STEP_BACK: Tick = Tick(5 * Tick::PER_SECOND);
/// The line cannot show more.
const MARKS: u32 = 1000;

/// Whose game is watched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Record,
    OwnGame,
    Rewind,
    Bot,
    Solver,
    Model(ModelTry),
}

/// One of a model player's games, which is played again from its dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModelTry {
    pub name: &'static str,
    pub skill: Skill,
    pub attempt: u32,
    /// How it was lost, if that is known.
    pub cause: Option<Cause>,
}

impl Subject {
    pub fn player_name(self) -> &'static str {
        match self {
            Self::Record => "The player",
            Self::OwnGame | Self::Rewind => "You",
            Self::Bot => "The bot",
            Self::Solver => "The solver",
            Self::Model(model) => model.name,
        }
    }
}

#[derive(Component)]
pub struct Replay {
    pub subject: Subject,
    /// The game at its end, once the solver has played it and its history has been checked.
    pub whole: Option<Session>,
    /// When the player moved to another robot, and when they were drained.
    pub moves: Vec<Tick>,
    pub drains: Vec<Tick>,
    scout: Option<BackgroundTask<Tick>>,
    comeback: Option<SolverTask<Tick>>,
    /// That search found the moment at which it stands.
    pub winnable_at: Option<Tick>,
}

impl Replay {
    /// How far it has come with finding a moment from which a lost game can be won.
    pub fn comeback_progress(&self) -> Option<f32> {
        self.comeback.as_ref().map(SolverTask::progress)
    }

    fn mark(&mut self, player: PlayerId) {
        let Some(whole) = self.whole.as_ref().map(Session::playthrough) else { return };
        let is_move = |it: &&Command| it.player == player && matches!(it.action, Action::Transfer | Action::Hyperspace);
        self.moves = whole.commands().iter().filter(is_move).map(|command| command.tick).collect();
        (self.drains, self.scout) = (Vec::new(), Some(scout_for_drains(whole.duplicate(), player)));
    }

    pub fn can_play_on(&self) -> bool {
        match self.subject {
            Subject::Rewind => self.whole.is_some(),
            Subject::Record => {
                self.whole.as_ref().is_some_and(|whole| whole.player().status != Status::Won && !whole.game().is_race())
            }
            Subject::OwnGame | Subject::Bot | Subject::Solver | Subject::Model(_) => false,
        }
    }
}

/// Makes a game's entity a replay of that game, which stands at its end.
pub(super) fn become_replay(subject: Subject, mut game: EntityWorldMut) {
    let Some(session) = game.get::<Session>() else { return };
    let driver = match subject {
        Subject::Bot => Some(SolverDriver::bot(session, Pace::HUMAN)),
        Subject::Solver => Some(SolverDriver::search(session)),
        Subject::Model(model) => Some(SolverDriver::model(session, model.skill, model.attempt)),
        Subject::Record | Subject::OwnGame | Subject::Rewind => None,
    };
    let checker = HistoryChecker::of(session).filter(|_| driver.is_none());
    let (playback, (moves, drains)) =
        (Playback { is_paused: true, ..Playback::until(session.game().now()) }, default());
    game.insert((
        playback,
        Replay { subject, whole: None, moves, drains, scout: None, comeback: None, winnable_at: None },
    ));
    driver.map(|driver| game.insert(driver));
    checker.map(|checker| game.insert(checker));
}

type Ready = (Without<SolverDriver>, Without<HistoryChecker>);

fn begin_when_ready(mut commands: Commands, replay: Single<(&Session, &mut Replay, &mut Playback), Ready>) {
    let (session, mut replay, mut playback) = replay.into_inner();
    if replay.whole.is_some() {
        return;
    }
    let (playthrough, mut whole) = (session.playthrough(), session.duplicate());
    if let Some(divergence) = playthrough.divergence() {
        let from = playthrough.earliest().as_clock();
        commands.notify(format!(
            "This record's history does not lead to its end, so nothing before {from} can be shown: {divergence}."
        ));
    }
    whole.with_playthrough(|playthrough| playthrough.seek(playback.end, u32::MAX));
    replay.whole = Some(whole);
    replay.mark(session.player().id);
    match (replay.subject, session.player().status) {
        (Subject::Rewind, Status::Lost) => {
            replay.comeback = Some(SolverTask::new(Comeback::new(playthrough.duplicate())))
        }
        (Subject::Rewind, _) => {}
        _ => playback.is_paused = false,
    }
    playback.seeking = Some(if replay.subject == Subject::Rewind { before_last_action(session) } else { Tick(0) });
}

/// Events carry no time, so the game is run in steps as fine as the line can show.
fn scout_for_drains(mut scout: Playthrough, victim: PlayerId) -> BackgroundTask<Tick> {
    let (start, end) = (scout.earliest(), scout.game().now());
    scout.seek(start, u32::MAX);
    let mut ticks = (1..=MARKS)
        .map(move |mark| start + Tick((u64::from((end - start).0) * u64::from(mark) / u64::from(MARKS)) as u32))
        .peekable();
    BackgroundTask::new(std::iter::from_fn(move || {
        let tick = *ticks.peek()?;
        ticks.next_if(|_| scout.advance_some(tick, 64));
        let is_drained = scout
            .take_events()
            .iter()
            .any(|event| matches!(event, Event::Drained { player, .. } if *player == Some(victim)));
        Some(is_drained.then_some(tick))
    }))
}

fn take_marks(mut commands: Commands, mut replay: Single<&mut Replay>) {
    match replay.scout.as_mut().map(BackgroundTask::take) {
        Some(Ok(drains)) => {
            replay.drains.extend(drains);
            replay.drains.dedup();
        }
        Some(Err(failure)) => commands.notify(failure),
        None => {}
    }
}

fn take_comeback(mut commands: Commands, replay: Single<(&mut Replay, &mut Playback)>) {
    let (mut replay, mut playback) = replay.into_inner();
    let Some(Poll::Ready(moment)) = replay.comeback.as_mut().map(|search| search.poll(&mut commands)) else { return };
    (replay.comeback, replay.winnable_at, playback.seeking) = (None, moment, moment.or(playback.seeking));
    if moment.is_none() {
        commands.notify("The solver found no moment from which this game can be won.");
    }
}

/// Just before the latest action, so that it can be done otherwise, or five seconds back if that is less.
fn before_last_action(session: &Session) -> Tick {
    let latest = session.playthrough().commands().last().map_or(Tick(0), |command| command.tick);
    (latest - Tick(1)).max(session.game().now() - LONGEST_STEP_BACK)
}

/// A lesson keeps its own place, and cannot go wrong.
fn rewind_key(
    mut commands: Commands,
    (controls, stack): (Res<Controls>, Res<ReturnStack>),
    session: Single<&Session, With<ActiveGame>>,
) {
    // In a menu a gamepad's pad moves the focus.
    let is_heard = stack.is_playing() || stack.place() == Place::Game(Menu::Result) && controls.pad_presses.is_empty();
    if is_heard && controls.pressed(Control::Rewind) && !lacking(&session, None).contains(&Control::Rewind) {
        commands.write_message(StartGame::Watch(Watch::Rewind));
    }
}

/// What the time line, its buttons and its keys can ask for.
#[derive(Event, Clone, Copy, Debug)]
pub enum ControlReplay {
    Seek(Tick),
    StepBack,
    TogglePause,
    NextSpeed,
    PlayOn,
    /// Of a race.
    NextPlayer,
    Export,
}

fn read_keys(
    mut commands: Commands,
    (controls, keys, time): (Res<Controls>, Res<ButtonInput<KeyCode>>, Res<Time>),
    replay: Single<(&Session, &Replay)>,
) {
    let (session, is_rewind) = (replay.0, replay.1.subject == Subject::Rewind);
    let is_chosen = controls.pressed(Control::Transfer) || keys.just_pressed(KeyCode::Enter);
    let push = (controls.arrows().x + controls.stick.x) * time.delta_secs() * SCRUB_SECONDS * Tick::PER_SECOND as f32;
    let requests = [
        (push != 0.0, ControlReplay::Seek(Tick(session.game().now().0.saturating_add_signed(push as i32)))),
        (controls.pressed(Control::Rewind), ControlReplay::StepBack),
        (controls.pressed(Control::Robot), ControlReplay::NextSpeed),
        (controls.pressed(Control::Absorb), ControlReplay::NextPlayer),
        (is_chosen && !is_rewind, ControlReplay::TogglePause),
        (is_chosen && is_rewind || controls.pressed(Control::Boulder), ControlReplay::PlayOn),
    ];
    requests.into_iter().filter(|request| request.0).for_each(|(_, request)| commands.trigger(request));
}

fn control_replay(
    request: On<ControlReplay>,
    mut commands: Commands,
    dialogs: Res<Dialogs>,
    replay: Single<(Entity, &mut Session, &mut Replay, &mut Playback), Without<ActiveGame>>,
    active: Option<Active<&mut Session>>,
) {
    let (game, mut watched, mut replay, mut playback) = replay.into_inner();
    let (session, Some(whole)) = (&*watched, &replay.whole) else { return };
    match *request {
        ControlReplay::Seek(tick) => (playback.seeking, replay.comeback) = (Some(tick), None),
        ControlReplay::StepBack => (playback.seeking, replay.comeback) = (Some(before_last_action(session)), None),
        ControlReplay::TogglePause if playback.is_at_end(session) => {
            (playback.seeking, playback.is_paused) = (Some(Tick(0)), false)
        }
        ControlReplay::TogglePause => playback.is_paused ^= true,
        ControlReplay::NextSpeed => {
            playback.speed = SPEEDS.into_iter().find(|&speed| speed > playback.speed).unwrap_or(SPEEDS[0]);
        }
        ControlReplay::PlayOn if !replay.can_play_on() => {}
        ControlReplay::PlayOn if replay.subject == Subject::Record => {
            commands.write_message(StartGame::Session(whole.duplicate().into(), IfInProgress::Ask));
        }
        ControlReplay::PlayOn => {
            let Some(mut played) = active else { return };
            **played = session.duplicate();
            played.with_playthrough(Playthrough::play_on_from_here);
            commands.write_message(Navigate::Menu(Menu::None));
        }
        ControlReplay::NextPlayer if !session.game().is_race() => {}
        ControlReplay::NextPlayer => {
            let next = session.next_seat();
            watched.take_seat(next);
            replay.mark(next);
            commands.trigger(ViewReset::from(game));
        }
        ControlReplay::Export => {
            let json = whole.record().to_json();
            dialogs.offer(FileKind::Record, &format!("meridian-{}.json", whole.landscape().key()), |_| json);
        }
    }
}
