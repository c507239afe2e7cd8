//! What drives a game that is watched rather than played: its own history, or the solver.

use std::task::Poll;

use bevy::math::curve::SmoothStepCurve;
use bevy::prelude::*;
use meridian_app::{FrameSystems, Notify, StayAwake};
use meridian_core::geometry::Aim;
use meridian_core::record::{Divergence, History, Playthrough, Replaying};
use meridian_core::rules::{Command, TooMuchWork, WorkLimit};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_platform::SolverTask;
use meridian_solver::{Bot, ModelPlayer, Outcome, Pace, Search, Skill};
use meridian_words::tr;

use super::ViewReset;

pub fn plugin(app: &mut App) {
    let systems = (take_checked_histories, take_solutions, seek, turn_heads);
    app.add_systems(Update, systems.chain().in_set(FrameSystems::Replay).in_set(PlaybackSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PlaybackSystems;

/// The most ticks that the head takes to turn to the next action's aim.
const LONGEST_TURN: f32 = 90.0;
/// The most ticks that the head rests on either side of a turn.
const LONGEST_REST: f32 = 12.0;

/// The game's history has commands still to come, which are carried out as their ticks do.
#[derive(Component)]
pub struct Playback {
    pub end: Tick,
    pub speed: f32,
    pub is_paused: bool,
    /// Where it is on its way to, with no sound or effect of what lies between.
    pub seeking: Option<Tick>,
}

impl Playback {
    pub fn until(end: Tick) -> Self {
        Self { end, speed: 1.0, is_paused: false, seeking: None }
    }

    pub fn is_rolling(&self) -> bool {
        !self.is_paused && self.seeking.is_none()
    }

    pub fn is_at_end(&self, session: &Session) -> bool {
        session.game().now() >= self.end || session.game().is_over()
    }
}

/// The solver is playing this game in the background. Its moves become a [`Playback`].
#[derive(Component)]
pub struct SolverDriver(pub SolverTask<Outcome>);

impl SolverDriver {
    pub fn bot(session: &Session, pace: Pace) -> Self {
        Self(SolverTask::certain(Bot::new(&session.game().snapshot(), pace)))
    }

    pub fn model(session: &Session, skill: Skill, attempt: u32) -> Self {
        let player = ModelPlayer::new(&session.game().snapshot(), skill, attempt);
        Self(SolverTask::mapped(player, |game| Some(game.outcome)))
    }

    pub fn search(session: &Session) -> Self {
        Self(SolverTask::new(Search::new(&session.game().snapshot(), Pace::HUMAN, Search::THOROUGH)))
    }
}

/// Replays a loaded game's history in the background, which proves it and rebuilds its checkpoints.
#[derive(Component)]
pub enum HistoryChecker {
    Checking(SolverTask<Result<Result<History, Divergence>, TooMuchWork>>),
    /// It gave up, and goes on only if the player asks.
    PastWorkLimit,
}

impl HistoryChecker {
    pub fn of(session: &Session, limit: WorkLimit) -> Option<Self> {
        let check = session.playthrough().history_check()?;
        Some(Self::Checking(SolverTask::certain(check.within(limit))))
    }
}

fn take_checked_histories(mut commands: Commands, mut games: Query<(Entity, &mut Session, &mut HistoryChecker)>) {
    for (game, mut session, mut checker) in &mut games {
        let HistoryChecker::Checking(task) = &mut *checker else { continue };
        match task.poll(&mut commands) {
            Poll::Pending => {
                commands.trigger(StayAwake);
                continue;
            }
            Poll::Ready(Some(Err(_))) => {
                *checker = HistoryChecker::PastWorkLimit;
                continue;
            }
            Poll::Ready(Some(Ok(outcome))) => session.with_playthrough(|playthrough| playthrough.accept_check(outcome)),
            Poll::Ready(None) => {}
        }
        commands.entity(game).remove::<HistoryChecker>();
    }
}

fn take_solutions(mut commands: Commands, mut games: Query<(Entity, &mut Session, &mut SolverDriver)>) {
    for (game, mut session, mut driver) in &mut games {
        let Poll::Ready(answer) = driver.0.poll(&mut commands) else { continue };
        commands.entity(game).remove::<SolverDriver>();
        let Some(outcome) = answer else {
            commands.notify(tr!("game-solver-found-no-win"));
            continue;
        };
        let start = session.game().snapshot();
        commands.entity(game).insert(Playback::until(start.now() + outcome.duration));
        *session = Session::new(Playthrough::new(session.landscape().clone(), start, outcome.commands));
    }
}

fn seek(mut commands: Commands, mut games: Query<(Entity, &mut Session, &mut Playback), Without<HistoryChecker>>) {
    for (game, mut session, mut playback) in &mut games {
        let Some(tick) = playback.seeking.map(|tick| tick.min(playback.end)) else { continue };
        if session.with_playthrough(|playthrough| playthrough.seek(tick, Playthrough::STEPS_PER_FRAME)) {
            playback.seeking = None;
        }
        commands.trigger(ViewReset::from(game));
    }
}

/// A record holds no looking round, so the head turns from each action's aim to the next.
fn turn_heads(time: Res<Time<Fixed>>, mut games: Query<(&mut Session, &Playback)>) {
    for (mut session, playback) in &mut games {
        let fraction = if playback.is_rolling() { time.overstep_fraction() } else { 0.0 };
        session.gaze = gaze_at(session.game().now().0 as f32 + fraction, &session);
    }
}

fn gaze_at(now: f32, session: &Session) -> Aim {
    let playthrough = session.playthrough();
    let from = session.robot().map_or(session.gaze, |robot| robot.aim);
    let is_ours = |command: &&Command| command.player == session.player().id;
    let Some(next) = playthrough.future_commands().iter().find(is_ours) else { return from };
    let last = playthrough.commands().iter().rfind(is_ours);

    let free_from = last.map_or(playthrough.earliest(), |last| last.tick).0 as f32;
    let due = next.tick.0 as f32;
    let rest = LONGEST_REST.min((due - free_from) / 5.0);
    let start = (free_from + rest).max(due - LONGEST_TURN);
    let length = (due - rest - start).max(1.0);
    from.toward(next.aim, SmoothStepCurve.sample_clamped((now - start) / length).into())
}
