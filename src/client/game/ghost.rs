//! A ghost is a second game that keeps time with the player's. Neither knows of the other.

use std::sync::Arc;
use std::task::Poll;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use meridian_app::{Notify, StayAwake};
use meridian_challenge::{Link, ModelWin, Recap, RecapTask};
use meridian_core::generate::Generator;
use meridian_core::geometry::Height;
use meridian_core::record::{Playthrough, Record};
use meridian_core::rules::Action;
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_platform::SolverTask;
use meridian_solver::Model;
use meridian_storage::{Rival, Saves};

use super::playback::STEPS_PER_FRAME;
use super::{Active, ActiveGame, GameMode, Invitation};

pub fn plugin(app: &mut App) {
    app.add_observer(choose_rival);
}

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (call_ghost, admit_ghost, keep_time).chain()
}

/// Asks for this ghost on the active game's landscape, now and whenever it is played again.
#[derive(Event)]
pub struct ChooseRival(pub Rival);

/// On the game that races it.
#[derive(Component)]
pub struct Ghost {
    /// Anybody's text.
    pub name: String,
    pub recap: Arc<Recap>,
    pub session: Session,
    /// How high the player stands, and since when.
    reached: (Height, Tick),
}

/// The game's ghost, if it is to have one, has been looked for.
#[derive(Component)]
struct GhostCalled;

#[derive(Component)]
struct GhostSearch {
    name: String,
    task: SolverTask<Arc<Recap>>,
}

impl Ghost {
    /// The seconds by which the player is ahead.
    pub fn lead(&self, now: Tick) -> f64 {
        self.recap.lead_of(self.reached.0, self.reached.1, now)
    }
}

fn choose_rival(choice: On<ChooseRival>, mut commands: Commands, active: Active<(Entity, &Session)>, mut saves: Saves) {
    let (game, session) = *active;
    saves
        .progress
        .update(&mut saves.storage, |progress| progress.challenges.set_rival(session.landscape().key(), choice.0));
    commands.entity(game).remove::<(Ghost, GhostSearch, GhostCalled)>();
}

type Uncalled = (With<ActiveGame>, Without<GhostCalled>);

fn call_ghost(
    mut commands: Commands,
    active: Single<(Entity, &Session, &GameMode), Uncalled>,
    (mut saves, invitations): (Saves, Query<&Invitation>),
) {
    let (game, session, &mode) = *active;
    commands.entity(game).insert(GhostCalled);
    let (landscape, key) = (session.landscape(), session.landscape().key());
    let rival = if mode == GameMode::Campaign { saves.progress.challenges.rival(key) } else { Rival::Nobody };
    let replaying =
        |name: &str, task| GhostSearch { name: name.into(), task: SolverTask::mapped::<RecapTask>(task, Result::ok) };
    let of_record = |name: &str, record: &Record| replaying(name, RecapTask::of_record(record, landscape.clone()));
    let of_model = |model: Model| {
        let win = ModelWin::new(landscape.clone(), Generator::default().start(landscape).ok()?, model.skill());
        Some(GhostSearch { name: rival.to_string().to_lowercase(), task: SolverTask::new(win) })
    };
    let search = match rival {
        Rival::Nobody => None,
        Rival::Sender => saves.progress.challenges.latest_on(key).and_then(|kept| {
            Some(replaying(&kept.name, Link::parse(&kept.query).ok()?.proof?.ok()?.replay_on(landscape).ok()?))
        }),
        Rival::Best => {
            let record = saves.progress.best(key).and_then(|best| saves.storage.load::<Record>(&best.file()));
            record.map(|record| of_record("your best", &record))
        }
        Rival::Novice => of_model(Model::Novice),
        Rival::Practised => of_model(Model::Practised),
        Rival::Expert => of_model(Model::Expert),
    };
    // One that came as a file may have no link to be kept by.
    let accepted = invitations.iter().filter(|invitation| invitation.is_accepted && rival == Rival::Sender);
    let accepted = accepted.filter_map(Invitation::challenge).find(|challenge| challenge.landscape() == landscape);
    if let Some(search) = accepted.map(|challenge| of_record(&challenge.name, &challenge.recap.record)).or(search) {
        commands.entity(game).insert(search);
    }
}

fn admit_ghost(mut commands: Commands, mut games: Query<(Entity, &mut GhostSearch)>) {
    for (game, mut search) in &mut games {
        commands.trigger(StayAwake);
        let Poll::Ready(recap) = search.task.poll(&mut commands) else { continue };
        commands.entity(game).remove::<GhostSearch>();
        let name = if search.name.is_empty() { "the ghost".into() } else { search.name.clone() };
        let Some(recap) = recap else {
            commands.notify(format!("There is no ghost to race, since no win by {name} could be played here."));
            continue;
        };
        let Record { first, commands: moves, .. } = recap.record.clone();
        let session = Session::new(Playthrough::new(recap.landscape.clone(), first, moves));
        commands.entity(game).insert(Ghost { name, recap, session, reached: (Height(i16::MIN), Tick(0)) });
    }
}

fn keep_time(mut games: Query<(&Session, &mut Ghost)>) {
    for (session, mut ghost) in &mut games {
        let (now, end) = (session.game().now(), ghost.recap.time());
        ghost.session.with_playthrough(|playthrough| playthrough.seek(now.min(end), STEPS_PER_FRAME));
        if let Some(robot) = session.robot().filter(|robot| robot.feet != ghost.reached.0 || now < ghost.reached.1) {
            let commands = session.playthrough().commands();
            let arrival =
                commands.iter().rfind(|command| matches!(command.action, Action::Transfer | Action::Hyperspace));
            ghost.reached = (robot.feet, arrival.map_or(Tick(0), |command| command.tick));
        }
    }
}
