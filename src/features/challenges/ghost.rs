//! Racing a ghost: somebody's win, played in time with the player's own game.

use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use meridian_app::{ActiveGame, AddInTurn, Earnings, FrameSystems, Notify, Policy, StayAwake};
use meridian_challenge::{Link, ModelWin, Recap, RecapTask};
use meridian_core::generate::{Generator, LandscapeId};
use meridian_core::geometry::Height;
use meridian_core::record::Playthrough;
use meridian_core::rules::Action;
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{Active, Ghost, Shown};
use meridian_hud::{HudText, StatusLine};
use meridian_platform::SolverTask;
use meridian_solver::Model;
use meridian_storage::{Rival, Saves};

use crate::Invitation;
use crate::ghost_owner::GhostOwner;
use crate::invitation::Incoming;

pub fn plugin(app: &mut App) {
    app.add_observer(choose_rival);
    app.add_in_turn(Update, FrameSystems::Features, (call_ghost, admit_ghost, keep_time));
    app.add_in_turn(Update, FrameSystems::HudFeatures, show_lead);
}

/// Asks for this ghost on the active game's landscape, now and whenever it is played again.
#[derive(Event)]
pub(crate) struct ChooseRival(pub Rival);

/// On a game that has a [`Ghost`].
#[derive(Component)]
pub struct GhostRace {
    pub(crate) owner: GhostOwner,
    pub recap: Arc<Recap>,
    /// How high the player stands.
    height: Height,
    at_height_since: Tick,
}

/// Marks a game whose ghost, if it is to have one, has been looked for.
#[derive(Component)]
struct GhostCalled;

#[derive(Component)]
struct GhostSearch {
    owner: GhostOwner,
    task: SolverTask<Arc<Recap>>,
}

impl GhostRace {
    /// It may be anybody's text.
    pub fn name(&self) -> String {
        self.owner.name()
    }

    /// The seconds by which the player is ahead.
    pub fn lead(&self, now: Tick) -> f64 {
        self.recap.lead_of(self.height, self.at_height_since, now)
    }
}

/// Only a game that counts is worth racing.
pub(crate) fn can_have_ghost(policy: &Policy) -> bool {
    policy.earnings == Earnings::Counted
}

fn choose_rival(choice: On<ChooseRival>, mut commands: Commands, active: Active<(Entity, &Session)>, mut saves: Saves) {
    let (game, session) = *active;
    let landscape = session.landscape().key();
    saves.progress.update(&mut saves.storage, |progress| progress.challenges.set_rival(landscape, choice.0));
    commands.entity(game).remove::<(Ghost, GhostRace, GhostSearch, GhostCalled)>();
}

type Uncalled = (With<ActiveGame>, Without<GhostCalled>);

fn call_ghost(
    mut commands: Commands,
    active: Single<(Entity, &Session, &Policy), Uncalled>,
    invitation: Option<Incoming<&Invitation>>,
    mut saves: Saves,
) {
    let (game, session, policy) = *active;
    commands.entity(game).insert(GhostCalled);
    if !can_have_ghost(policy) {
        return;
    }
    let landscape = session.landscape();
    let rival = saves.progress.challenges.rival(landscape.key());
    let search = match rival {
        Rival::Nobody => None,
        Rival::Sender => {
            let accepted = invitation.and_then(|invitation| GhostSearch::for_accepted(&invitation, landscape));
            accepted.or_else(|| GhostSearch::for_received(landscape, &saves))
        }
        Rival::Best => GhostSearch::for_best(landscape, &mut saves),
        Rival::Novice => GhostSearch::for_model(Model::Novice, rival, landscape),
        Rival::Practised => GhostSearch::for_model(Model::Practised, rival, landscape),
        Rival::Expert => GhostSearch::for_model(Model::Expert, rival, landscape),
    };
    if let Some(search) = search {
        commands.entity(game).insert(search);
    }
}

impl GhostSearch {
    fn from_sender(sender: &str, task: SolverTask<Arc<Recap>>) -> Self {
        Self { owner: GhostOwner::sender(sender), task }
    }

    /// The challenge that has just been accepted has been replayed already, and may have no link to be kept by.
    fn for_accepted(invitation: &Invitation, landscape: &LandscapeId) -> Option<Self> {
        let challenge = invitation.challenge().filter(|challenge| challenge.landscape() == landscape)?;
        invitation.is_accepted.then(|| Self::from_sender(&challenge.name, SolverTask::done(challenge.recap.clone())))
    }

    fn for_received(landscape: &LandscapeId, saves: &Saves) -> Option<Self> {
        let kept = saves.progress.challenges.latest_on(landscape.key())?;
        let proof = Link::parse(&kept.query).ok()?.proof?.ok()?;
        Some(Self::from_sender(&kept.name, SolverTask::mapped(proof.replay_on(landscape).ok()?, Result::ok)))
    }

    fn for_best(landscape: &LandscapeId, saves: &mut Saves) -> Option<Self> {
        let best = saves.progress.best(landscape.key())?;
        let record = saves.load_win(&best)?;
        let task = SolverTask::mapped(RecapTask::of_record(&record, landscape.clone()), Result::ok);
        Some(Self { owner: GhostOwner::rival(Rival::Best), task })
    }

    fn for_model(model: Model, rival: Rival, landscape: &LandscapeId) -> Option<Self> {
        let start = Generator::default().start(landscape).ok()?;
        let task = SolverTask::new(ModelWin::new(landscape.clone(), start, model.skill()));
        Some(Self { owner: GhostOwner::rival(rival), task })
    }
}

fn admit_ghost(mut commands: Commands, mut games: Query<(Entity, &mut GhostSearch)>) {
    for (game, mut search) in &mut games {
        commands.trigger(StayAwake);
        let Poll::Ready(recap) = search.task.poll(&mut commands) else { continue };
        commands.entity(game).remove::<GhostSearch>();
        let owner = search.owner.clone();
        let Some(recap) = recap else {
            commands.notify(owner.no_win_notice());
            continue;
        };
        let record = recap.record.clone();
        let session = Session::new(Playthrough::new(recap.landscape.clone(), record.first, record.commands));
        let race = GhostRace { owner, recap, height: Height(i16::MIN), at_height_since: Tick(0) };
        commands.entity(game).insert((Ghost { session }, race));
    }
}

fn keep_time(mut games: Query<(&Session, &mut Ghost, &mut GhostRace)>) {
    for (session, mut ghost, mut race) in &mut games {
        let now = session.game().now();
        let goal = now.min(race.recap.time());
        ghost.session.with_playthrough(|playthrough| playthrough.seek(goal, Playthrough::STEPS_PER_FRAME));

        let Some(robot) = session.robot() else { continue };
        let is_rewound = now < race.at_height_since;
        if robot.feet != race.height || is_rewound {
            race.height = robot.feet;
            race.at_height_since = last_arrival(session);
        }
    }
}

fn last_arrival(session: &Session) -> Tick {
    let mut commands = session.playthrough().commands().iter();
    let arrival = commands.rfind(|command| matches!(command.action, Action::Transfer | Action::Hyperspace));
    arrival.map_or(Tick(0), |command| command.tick)
}

fn show_lead(shown: Shown<(&Session, &GhostRace, &mut HudText)>) {
    let (session, race, mut words) = shown.into_inner();
    let lead = race.lead(session.game().now());
    words.status = Some(StatusLine { text: race.owner.lead_over(lead), is_good: lead.round() >= 0.0 });
}
