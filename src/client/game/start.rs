//! The one way in which a game is asked for, whoever asks: a menu, a link, the console or a dropped file.
//!
//! A request becomes an entity with a [`GameSpec`] here, and `beginning` then makes a game of it.

use bevy::prelude::*;
use meridian_app::{Notify, Role, Screen, StartSystems, Tool};
use meridian_core::generate::LandscapeId;
use meridian_core::record::Record;
use meridian_core::rules::{Origin, WorkLimit};
use meridian_core::session::Session;
use meridian_storage::{SavedGame, Saves, Win};
use meridian_words::{InWords, tr};

use super::beginning::{self, HeldToWorkLimit, Starting};
use super::enforcing::ToolCheck;
use super::{Active, GameSpec, Purpose, Subject, TakesPreferences, leaving, saving};

pub fn plugin(app: &mut App) {
    app.add_message::<StartGame>().add_message::<Restart>();
    app.add_plugins(beginning::plugin);
    let starting_games = (
        saving::catch_up,
        leaving::leave_when_asked,
        leaving::leave_for_the_title,
        restart,
        super::replay::watch_own_game,
        describe_requests,
        beginning::systems(),
    );
    app.add_systems(PreUpdate, starting_games.chain().in_set(StartSystems::Games));
    let starting_previews = (describe_requests, beginning::systems());
    app.add_systems(PreUpdate, starting_previews.chain().in_set(StartSystems::Previews));
}

#[derive(Message)]
pub struct StartGame {
    pub(crate) source: GameSource,
    purpose: &'static Purpose,
    if_in_progress: IfInProgress,
    work_limit: WorkLimit,
    additions: Vec<Addition>,
}

type Addition = Box<dyn FnOnce(&mut EntityCommands) + Send + Sync>;

/// Where a game comes from.
pub enum GameSource {
    /// The start of a landscape that the player chose. Their settings may change its variant of the rules.
    Chosen(LandscapeId),
    /// The start of exactly this landscape.
    Exact(LandscapeId),
    /// A game that has been made or loaded already.
    Session(Box<Session>),
    Record(Box<Record>),
    Saved(SavedGame),
    Win(Win),
}

/// What to do if the landscape has a saved game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfInProgress {
    Ask,
    Resume,
    SetItAside,
}

/// Asks for the active game's landscape from its start, for the same purpose.
#[derive(Message)]
pub struct Restart;

impl StartGame {
    pub fn new(source: GameSource, purpose: &'static Purpose) -> Self {
        let work_limit = match source {
            GameSource::Chosen(_) | GameSource::Exact(_) | GameSource::Record(_) => WorkLimit::Stated,
            GameSource::Session(_) | GameSource::Saved(_) | GameSource::Win(_) => WorkLimit::Lifted,
        };
        Self { source, purpose, if_in_progress: IfInProgress::Ask, work_limit, additions: Vec::new() }
    }

    /// Plays a landscape that the player chose, for keeps.
    pub fn play(landscape: LandscapeId) -> Self {
        Self::new(GameSource::Chosen(landscape), &Purpose::FOR_KEEPS)
    }

    pub fn resume(saved: SavedGame) -> Self {
        Self::new(GameSource::Saved(saved), &Purpose::FOR_KEEPS)
    }

    /// Plays on from where a game stands. One that began as a trial stays a trial.
    pub fn play_on(session: Session) -> Self {
        let is_trial = session.playthrough().is_trial || session.landscape().is_retired();
        let purpose = if is_trial { &Purpose::TRIAL } else { &Purpose::FOR_KEEPS };
        Self::new(GameSource::Session(session.into()), purpose)
    }

    pub fn watch(source: GameSource, subject: Subject) -> Self {
        Self::new(source, &Purpose::REPLAY).with(subject)
    }

    pub fn watch_record(record: Record) -> Self {
        let subject = Subject::Record { sender: record.sender.clone() };
        Self::watch(GameSource::Record(record.into()), subject)
    }

    /// Shows a game from above on this screen, if the screen is still up, and for as long as it is.
    pub fn preview(session: Session, purpose: &'static Purpose, screen: Screen) -> Self {
        Self::new(GameSource::Session(session.into()), purpose).with(DespawnOnExit(screen))
    }

    pub fn if_in_progress(self, if_in_progress: IfInProgress) -> Self {
        Self { if_in_progress, ..self }
    }

    /// For a game that the player has had in hand already, which opens however much work it takes.
    pub fn without_work_limit(self) -> Self {
        Self { work_limit: WorkLimit::Lifted, ..self }
    }

    /// Gives the game's entity these components too.
    pub fn with(mut self, components: impl Bundle) -> Self {
        self.additions.push(Box::new(|game| {
            game.insert(components);
        }));
        self
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("{}", tr!("game-finished-elsewhere", landscape = .0.in_words()))]
    FinishedElsewhere(Origin),
    #[error("{}", tr!("game-bad-save", landscape = .0.in_words()))]
    BadSave(Origin),
    #[error("{}", tr!("game-bad-record", landscape = .0.in_words()))]
    BadRecord(Origin),
}

fn restart(
    mut requests: MessageReader<Restart>,
    spec: Option<Active<&GameSpec>>,
    mut tools: ToolCheck,
    mut starts: MessageWriter<StartGame>,
) {
    if requests.read().count() > 0
        && let Some(spec) = spec
        && tools.require(Tool::Restart)
    {
        let start = StartGame::new(GameSource::Chosen(spec.landscape.clone()), spec.purpose);
        starts.write(start.if_in_progress(IfInProgress::SetItAside).without_work_limit());
    }
}

/// Only the last game and the last preview count, since they would displace the others before those were seen.
fn describe_requests(mut commands: Commands, mut requests: ResMut<Messages<StartGame>>, mut saves: Saves) {
    let (mut previews, mut games): (Vec<_>, Vec<_>) =
        requests.drain().partition(|request| request.purpose.policy.role == Role::Previewed);
    for request in games.pop().into_iter().chain(previews.pop()) {
        if let Err(cause) = describe(request, &mut commands, &mut saves) {
            commands.notify(cause);
        }
    }
}

fn describe(request: StartGame, commands: &mut Commands, saves: &mut Saves) -> Result<(), LoadError> {
    let StartGame { source, purpose, if_in_progress, work_limit, additions } = request;
    let takes_preferences = matches!(source, GameSource::Chosen(_));
    let Loaded { landscape, session, saved } = load(source, commands, saves)?;

    let mut game = commands.spawn((Starting { session, saved, if_in_progress }, purpose.policy));
    game.insert_if(TakesPreferences, || takes_preferences);
    game.insert_if(HeldToWorkLimit, || work_limit == WorkLimit::Stated);
    for add in additions {
        add(&mut game);
    }
    // The spec comes last, so that its observers see all the rest.
    game.insert(GameSpec { landscape, purpose });
    Ok(())
}

struct Loaded {
    landscape: LandscapeId,
    /// There is none yet for a landscape that is to be played from its start.
    session: Option<Session>,
    saved: Option<SavedGame>,
}

impl From<Session> for Loaded {
    fn from(session: Session) -> Self {
        Self { landscape: session.landscape().clone(), session: Some(session), saved: None }
    }
}

fn load(source: GameSource, commands: &mut Commands, saves: &mut Saves) -> Result<Loaded, LoadError> {
    match source {
        GameSource::Chosen(landscape) | GameSource::Exact(landscape) => {
            Ok(Loaded { landscape, session: None, saved: None })
        }
        GameSource::Session(session) => Ok((*session).into()),
        GameSource::Record(record) => Ok(session_of(*record, commands, saves).into()),
        GameSource::Win(win) => {
            let record = saves.load_win(&win).ok_or(LoadError::BadRecord(win.landscape.origin))?;
            Ok(session_of(record, commands, saves).into())
        }
        GameSource::Saved(saved) => {
            let (session, saved) = load_saved(saved, saves)?;
            Ok(Loaded { saved: Some(saved), ..session.into() })
        }
    }
}

fn session_of(record: Record, commands: &mut Commands, saves: &mut Saves) -> Session {
    if !record.is_replayable() {
        commands.notify(tr!("game-other-rules"));
    }
    let landscape = saves.identify(&record);
    let mut session = Session::resume(record, landscape);
    if let Some(winner) = session.game().winner() {
        session.take_seat(winner);
    }
    session
}

/// Gives the game as it is saved now, which another window may have played on.
pub(crate) fn load_saved(saved: SavedGame, saves: &mut Saves) -> Result<(Session, SavedGame), LoadError> {
    saves.refresh();
    let origin = saved.landscape.origin;
    let saved = saves.progress.current(&saved).ok_or(LoadError::FinishedElsewhere(origin))?;
    let Some(record) = saves.load(&saved) else {
        saves.forget(&saved);
        return Err(LoadError::BadSave(origin));
    };
    let landscape = saves.identify(&record);
    Ok((Session::resume(record, landscape), saved))
}
