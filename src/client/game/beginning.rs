//! Makes a game of an entity that has its spec and its policy: the landscape is made, the player is asked whatever
//! they must be, and the game takes its place.

use bevy::ecs::query::QueryData;
use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use meridian_app::{
    ActiveGame, Earnings, Menu, Notify, OpeningShot, Place, Policy, Presentation, ReturnStack, Role, Saving, Screen,
    Scripted,
};
use meridian_console::Interpreter;
use meridian_core::rules::{TooMuchWork, WorkLimit};
use meridian_core::session::Session;
use meridian_storage::SavedGame;
use meridian_words::{InWords, tr};

use super::actions::ActionQueue;
use super::leaving::PlayedGames;
use super::start::load_saved;
use super::{
    Active, Advice, Award, GameSpec, HistoryChecker, IfInProgress, KnownRules, Opening, PreferredView, SaveSlot,
    StartGame, ViewOptions,
};

pub fn plugin(app: &mut App) {
    app.add_observer(begin_anyway);
}

pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let asking = (ask_about_work, ask_before_leaving, meet_game_in_progress).chain();
    (drop_abandoned, make_landscapes, asking, begin_playing, begin_showing).chain()
}

/// A game that has not begun yet. It begins in the frame in which it is asked for, unless it is [`Waiting`].
#[derive(Component)]
pub(crate) struct Starting {
    pub session: Option<Session>,
    /// The saved game that it goes on from.
    pub saved: Option<SavedGame>,
    pub if_in_progress: IfInProgress,
}

/// A game that waits for the player's answer to a question. It is dropped if the question's menu closes.
#[derive(Component)]
pub enum Waiting {
    PastWorkLimit(TooMuchWork),
    /// The active game's policy warns against leaving it.
    ToLeave,
    /// The landscape has this game in progress.
    ToDisplace {
        saved: SavedGame,
        is_from_start: bool,
    },
}

/// The answer that lets the [`Waiting`] game begin.
#[derive(Event)]
pub struct BeginAnyway;

/// Marks a game that is started from the console, which leaves the console and the view as they are.
#[derive(Component)]
pub struct FromConsole;

/// Marks a game that may be anybody's, until the player agrees to all the work that it takes.
#[derive(Component)]
pub struct HeldToWorkLimit;

/// Marks a game for which the player has agreed to leave the active one.
#[derive(Component)]
struct MayLeave;

impl Waiting {
    fn menu(&self) -> Menu {
        match self {
            Self::PastWorkLimit(_) => Menu::PAST_WORK_LIMIT,
            Self::ToLeave => Menu::LEAVING,
            Self::ToDisplace { .. } => Menu::IN_PROGRESS,
        }
    }

    fn ask(self, game: Entity, commands: &mut Commands, stack: &mut ReturnStack) {
        stack.open_menu(self.menu());
        commands.entity(game).insert(self);
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct StartingGame {
    entity: Entity,
    spec: &'static GameSpec,
    policy: &'static Policy,
    starting: &'static mut Starting,
}

type Ready<'w, 's, Data> = Query<'w, 's, Data, Without<Waiting>>;

fn begin_anyway(_: On<BeginAnyway>, mut commands: Commands, game: Single<(Entity, &Waiting, &mut Starting)>) {
    let (game, waiting, mut starting) = game.into_inner();
    let mut game = commands.entity(game);
    match waiting {
        Waiting::PastWorkLimit(_) => game.remove::<HeldToWorkLimit>(),
        Waiting::ToLeave => game.insert(MayLeave),
        Waiting::ToDisplace { .. } => {
            starting.if_in_progress = IfInProgress::SetItAside;
            game.insert(MayLeave)
        }
    };
    game.remove::<Waiting>();
}

fn drop_abandoned(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    waiting: Query<(Entity, &Waiting)>,
    newer: Query<&Policy, (With<Starting>, Without<Waiting>)>,
) {
    let is_overtaken = newer.iter().any(|policy| policy.role != Role::Previewed);
    for (game, waiting) in &waiting {
        if is_overtaken || stack.menu() != waiting.menu() {
            commands.entity(game).despawn();
        }
    }
}

fn make_landscapes(mut commands: Commands, mut games: Ready<(StartingGame, Has<KnownRules>)>) {
    for (mut game, has_known_rules) in &mut games {
        if game.policy.role == Role::Played && !has_known_rules {
            commands.entity(game.entity).despawn();
            match game.starting.session.take() {
                Some(session) => {
                    commands.write_message(StartGame::watch_record(session.record()));
                }
                None => commands.notify(tr!("game-unknown-rules")),
            }
        } else if game.starting.session.is_none() {
            match Session::start(game.spec.landscape.clone()) {
                Ok(session) => game.starting.session = Some(session),
                Err(unplayable) => {
                    commands.notify(unplayable.in_words());
                    commands.entity(game.entity).despawn();
                }
            }
        }
    }
}

fn ask_about_work(
    mut commands: Commands,
    games: Ready<(Entity, &Starting, &HeldToWorkLimit)>,
    mut stack: ResMut<ReturnStack>,
) {
    for (game, starting, _) in &games {
        let Some(session) = &starting.session else { continue };
        if let Err(cause) = session.game().snapshot().check_work(WorkLimit::Stated) {
            Waiting::PastWorkLimit(cause).ask(game, &mut commands, &mut stack);
        }
    }
}

fn ask_before_leaving(
    mut commands: Commands,
    games: Ready<(Entity, &Policy, Has<MayLeave>, &Starting)>,
    active: Active<&Policy>,
    mut stack: ResMut<ReturnStack>,
) {
    for (game, policy, may_leave, _) in &games {
        if policy.role == Role::Played && active.leaving.warning.is_some() && !may_leave {
            Waiting::ToLeave.ask(game, &mut commands, &mut stack);
        }
    }
}

fn meet_game_in_progress(
    mut commands: Commands,
    mut games: Ready<StartingGame>,
    mut played: PlayedGames,
    mut stack: ResMut<ReturnStack>,
) {
    for mut game in &mut games {
        if game.policy.saving != Saving::WithProgress || game.starting.saved.is_some() {
            continue;
        }
        // The game in hand may be of this very landscape, and another window may have saved one.
        played.save_all();
        played.saves.refresh();
        let in_progress = played.saves.progress.in_progress(game.spec.landscape.key());
        let Some(saved) = in_progress.filter(|saved| saved.moves > 0) else { continue };
        match game.starting.if_in_progress {
            IfInProgress::Ask => {
                let session = game.starting.session.as_ref();
                let is_from_start = session.is_none_or(|session| session.playthrough().commands().is_empty());
                Waiting::ToDisplace { saved, is_from_start }.ask(game.entity, &mut commands, &mut stack);
            }
            IfInProgress::Resume => match load_saved(saved, &mut played.saves) {
                Ok((session, saved)) => {
                    game.starting.session = Some(session);
                    game.starting.saved = Some(saved);
                }
                Err(cause) => commands.notify(cause),
            },
            IfInProgress::SetItAside => {}
        }
    }
}

fn begin_playing(
    mut commands: Commands,
    mut games: Ready<(StartingGame, Has<FromConsole>)>,
    mut played: PlayedGames,
    earlier_view: Option<Active<&ViewOptions>>,
    preferred: Res<PreferredView>,
    scripted: Option<Res<Scripted>>,
    mut stack: ResMut<ReturnStack>,
) {
    for (mut game, is_from_console) in games.iter_mut().filter(|(game, _)| game.policy.role == Role::Played) {
        let Some(mut session) = game.starting.session.take() else { continue };
        let policy = game.policy;
        played.make_way_for(policy);

        // Nothing that is saved from it may ever count either.
        if matches!(policy.earnings, Earnings::Withheld(_)) {
            session.with_playthrough(|playthrough| playthrough.is_trial = true);
        }
        let is_abrupt = is_from_console || scripted.is_some();
        let opening = if is_abrupt { OpeningShot::None } else { policy.opening };
        let view = match earlier_view.as_deref() {
            Some(&&earlier) if is_from_console && policy.presentation == Presentation::Preferred => earlier,
            _ => ViewOptions { map: opening != OpeningShot::None, ..preferred.under(policy) },
        };

        let mut entity = commands.entity(game.entity);
        entity.insert((ActiveGame, ActionQueue::default(), Interpreter::default(), Advice::default()));
        entity.insert_if(Opening::default(), || opening == OpeningShot::Waits);
        entity.insert_if_new_and(Award::default(), || policy.earnings != Earnings::NoResult);
        if policy.saving == Saving::WithProgress {
            entity.insert(SaveSlot::new(&session, game.starting.saved, scripted.as_deref(), &mut played.saves));
        }
        if let Some(checker) = HistoryChecker::of(&session, WorkLimit::Lifted) {
            entity.insert(checker);
        }
        begin(&mut entity, game.spec, session, view);

        let keeps_console = is_from_console && stack.menu() == Menu::CONSOLE;
        stack.reset(Place::PLAYING);
        if keeps_console {
            stack.open_menu(Menu::CONSOLE);
        }
    }
}

/// Begins a replay or a preview, in place of the one that there was.
fn begin_showing(
    mut commands: Commands,
    mut games: Ready<(StartingGame, Option<&DespawnOnExit<Screen>>)>,
    begun: Query<(Entity, &Policy), With<Session>>,
    preferred: Res<PreferredView>,
    mut stack: ResMut<ReturnStack>,
) {
    for (mut game, own_screen) in games.iter_mut().filter(|(game, _)| game.policy.role != Role::Played) {
        let Some(session) = game.starting.session.take() else { continue };
        if game.policy.role == Role::Replayed {
            stack.open(Place::on(Screen::REPLAY));
            commands.entity(game.entity).insert(DespawnOnExit(Screen::REPLAY));
        } else if own_screen.is_some_and(|screen| screen.0 != stack.screen()) {
            commands.entity(game.entity).despawn();
            continue;
        }
        for (earlier, _) in begun.iter().filter(|(_, policy)| policy.role == game.policy.role) {
            commands.entity(earlier).despawn();
        }
        begin(&mut commands.entity(game.entity), game.spec, session, preferred.under(game.policy));
    }
}

/// The session comes last, so that its observers see all the rest.
fn begin(game: &mut EntityCommands, spec: &GameSpec, session: Session, view: ViewOptions) {
    let name = Name::new(format!("{}: {}", spec.purpose.name, spec.landscape.key()));
    game.remove::<(Starting, FromConsole, MayLeave)>().insert((name, view)).insert(session);
}
