//! Watching a game on a time line: a record, the solver's play, or the player's own past, from any
//! moment of which they may play on. That last is rewind.

use std::task::Poll;

use bevy::prelude::*;
use meridian_app::{FrameSystems, Notify, Tool};
use meridian_core::record::{Playthrough, Record};
use meridian_core::rules::{Action, Event, PlayerId, Status, WorkLimit};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_platform::{BackgroundTask, SolverTask};
use meridian_solver::{Cause, Comeback, Pace, Skill};
use meridian_words::{InWords, tr};

use super::beginning::HeldToWorkLimit;
use super::enforcing::ToolCheck;
use super::playback::{HistoryChecker, PlaybackSystems};
use super::{Active, GameSource, KnownRules, Playback, SolverDriver, StartGame};

pub fn plugin(app: &mut App) {
    app.add_message::<WatchOwnGame>().add_observer(become_replay);
    let preparing = (begin_when_ready, take_comeback, take_marks).chain();
    app.add_systems(Update, preparing.in_set(FrameSystems::Replay).after(PlaybackSystems));
}

const LONGEST_STEP_BACK: Tick = Tick(5 * Tick::PER_SECOND);
/// The time line cannot show more marks than this.
const MARKS: u64 = 1000;

/// Whose game is watched.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Subject {
    /// A record that names a sender is theirs, and stays theirs if it is passed on.
    Record {
        sender: Option<String>,
    },
    OwnGame,
    /// The player's own game, near its end, which can be played on from any moment.
    Rewind,
    /// The bot plays on from the player's position.
    Bot,
    /// The search's win.
    Solver,
    Model(ModelTry),
}

/// One of a model player's games, which is played again from its seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModelTry {
    pub name: &'static str,
    pub skill: Skill,
    pub attempt: u32,
    /// How it was lost, if that is known.
    pub cause: Option<Cause>,
}

impl Subject {
    pub fn player_name(&self) -> &'static str {
        match self {
            Self::Record { .. } => tr!("game-who-player"),
            Self::OwnGame | Self::Rewind => tr!("game-who-you"),
            Self::Bot => tr!("game-who-bot"),
            Self::Solver => tr!("game-who-solver"),
            Self::Model(model) => model.name,
        }
    }
}

/// Asks for a replay of the active game.
#[derive(Message)]
pub struct WatchOwnGame(pub Subject);

#[derive(Component)]
pub struct Replay {
    pub subject: Subject,
    /// The game at its end, once the solver has played it and its history has been checked.
    pub whole: Option<Session>,
    /// When the player moved to another robot.
    pub moves: Vec<Tick>,
    pub drains: Vec<Tick>,
    /// The moment that was found from which a lost game can still be won.
    pub winnable_at: Option<Tick>,
    has_known_rules: bool,
    drain_search: Option<BackgroundTask<Tick>>,
    pub(crate) comeback_search: Option<SolverTask<Tick>>,
}

impl Replay {
    /// How far it has come with finding a moment from which a lost game can be won.
    pub fn comeback_progress(&self) -> Option<f32> {
        self.comeback_search.as_ref().map(SolverTask::progress)
    }

    pub fn can_play_on(&self) -> bool {
        let Some(whole) = &self.whole else { return false };
        match self.subject {
            Subject::Rewind => true,
            Subject::Record { .. } => self.has_known_rules && whole.player().status != Status::Won,
            Subject::OwnGame | Subject::Bot | Subject::Solver | Subject::Model(_) => false,
        }
    }

    /// The record of [`Self::whole`], with the name of whoever sent it.
    pub fn record_of(&self, whole: &Session) -> Record {
        let mut record = whole.record();
        if let Subject::Record { sender } = &self.subject {
            record.sender.clone_from(sender);
        }
        record
    }

    /// Finds what the time line marks for this player.
    pub(crate) fn mark(&mut self, player: PlayerId) {
        let Some(whole) = self.whole.as_ref().map(Session::playthrough) else { return };
        let own_commands = whole.commands().iter().filter(|command| command.player == player);
        let moves = own_commands.filter(|command| matches!(command.action, Action::Transfer | Action::Hyperspace));
        self.moves = moves.map(|command| command.tick).collect();
        self.drains.clear();
        self.drain_search = Some(search_for_drains(whole.duplicate(), player));
    }
}

pub(crate) fn watch_own_game(
    mut requests: MessageReader<WatchOwnGame>,
    session: Option<Active<&Session>>,
    mut tools: ToolCheck,
    mut starts: MessageWriter<StartGame>,
) {
    let Some(WatchOwnGame(subject)) = requests.read().last() else { return };
    let Some(session) = session else { return };
    if *subject == Subject::OwnGame || tools.require(Tool::Rewind) {
        starts.write(StartGame::watch(GameSource::Session(session.duplicate().into()), subject.clone()));
    }
}

/// A game with a subject begins as a replay, which stands at its end until it is ready.
fn become_replay(
    begun: On<Add, Session>,
    mut commands: Commands,
    games: Query<(&Session, &Subject, Has<KnownRules>, Has<HeldToWorkLimit>)>,
) {
    let Ok((session, subject, has_known_rules, is_held_to_limit)) = games.get(begun.entity) else { return };
    let work_limit = if is_held_to_limit { WorkLimit::Stated } else { WorkLimit::Lifted };
    let mut game = commands.entity(begun.entity);
    game.insert(Playback { is_paused: true, ..Playback::until(session.game().now()) });
    game.insert(Replay {
        subject: subject.clone(),
        whole: None,
        moves: Vec::new(),
        drains: Vec::new(),
        winnable_at: None,
        has_known_rules,
        drain_search: None,
        comeback_search: None,
    });
    if let Some(driver) = driver_for(subject, session) {
        game.insert(driver);
    } else if let Some(checker) = HistoryChecker::of(session, work_limit) {
        game.insert(checker);
    }
}

fn driver_for(subject: &Subject, session: &Session) -> Option<SolverDriver> {
    match subject {
        Subject::Bot => Some(SolverDriver::bot(session, Pace::HUMAN)),
        Subject::Solver => Some(SolverDriver::search(session)),
        Subject::Model(model) => Some(SolverDriver::model(session, model.skill, model.attempt)),
        Subject::Record { .. } | Subject::OwnGame | Subject::Rewind => None,
    }
}

type Ready = (Without<SolverDriver>, Without<HistoryChecker>);

fn begin_when_ready(mut commands: Commands, replay: Single<(&Session, &mut Replay, &mut Playback), Ready>) {
    let (session, mut replay, mut playback) = replay.into_inner();
    if replay.whole.is_some() {
        return;
    }
    let playthrough = session.playthrough();
    if let Some(divergence) = playthrough.divergence() {
        let from = playthrough.earliest().as_clock();
        commands.notify(tr!("game-history-diverges", from = from, cause = divergence.in_words()));
    }
    let mut whole = session.duplicate();
    whole.with_playthrough(|playthrough| playthrough.seek(playback.end, u32::MAX));
    replay.whole = Some(whole);
    replay.mark(session.player().id);

    if replay.subject != Subject::Rewind {
        playback.is_paused = false;
        playback.seeking = Some(Tick(0));
        return;
    }
    playback.seeking = Some(before_last_action(session));
    if session.player().status == Status::Lost {
        replay.comeback_search = Some(SolverTask::new(Comeback::new(playthrough.duplicate())));
    }
}

/// Events carry no time, so the game is run in steps as fine as the time line can show.
fn search_for_drains(mut game: Playthrough, victim: PlayerId) -> BackgroundTask<Tick> {
    const STEPS_AT_A_TIME: u32 = 64;
    let start = game.earliest();
    let length = u64::from((game.game().now() - start).0);
    game.seek(start, u32::MAX);
    let mut marks = (1..=MARKS).map(move |mark| start + Tick((length * mark / MARKS) as u32)).peekable();
    let is_drain = move |event: &Event| matches!(event, Event::Drained { player, .. } if *player == Some(victim));
    BackgroundTask::new(std::iter::from_fn(move || {
        let mark = *marks.peek()?;
        let has_arrived = game.advance_some(mark, STEPS_AT_A_TIME);
        if has_arrived {
            marks.next();
        }
        Some(game.take_events().iter().any(is_drain).then_some(mark))
    }))
}

fn take_marks(mut commands: Commands, mut replay: Single<&mut Replay>) {
    let Some(search) = &mut replay.drain_search else { return };
    match search.take() {
        Ok(drains) => {
            replay.drains.extend(drains);
            replay.drains.dedup();
        }
        Err(failure) => commands.notify(failure),
    }
}

fn take_comeback(mut commands: Commands, replay: Single<(&mut Replay, &mut Playback)>) {
    let (mut replay, mut playback) = replay.into_inner();
    let Some(search) = &mut replay.comeback_search else { return };
    let Poll::Ready(moment) = search.poll(&mut commands) else { return };
    replay.comeback_search = None;
    replay.winnable_at = moment;
    match moment {
        Some(moment) => playback.seeking = Some(moment),
        None => commands.notify(tr!("game-no-comeback")),
    }
}

/// Just before the latest action, so that it can be done otherwise, or five seconds back if that is less.
pub(crate) fn before_last_action(session: &Session) -> Tick {
    let latest = session.playthrough().commands().last().map_or(Tick(0), |command| command.tick);
    (latest - Tick(1)).max(session.game().now() - LONGEST_STEP_BACK)
}
