//! Games. Each is an entity with a [`Session`] and a [`GameMode`], and all else that belongs to it is
//! a component or a child of that entity, so it all goes when the game does.

mod actions;
mod advice;
mod campaign;
mod clock;
mod events;
mod files;
mod ghost;
mod invitation;
mod lesson;
mod medals;
mod opening;
mod outcome;
mod playback;
mod racing;
mod received;
mod replay;
mod room;
mod saving;
mod start;

use bevy::prelude::*;
use meridian_app::{FrameSystems, ReturnStack, Screen, StartSystems};
use meridian_core::geometry::{Aim, Square};
use meridian_core::rules::{Object, Refusal};
use meridian_core::session::Session;

pub use self::actions::{ACTIONS, NOT_IN_1986, NOT_IN_A_RACE, Retune, lacking};
pub use self::advice::Advice;
pub use self::campaign::{CampaignCurves, Preparation, UnlockClassic, UseForCampaign};
pub use self::clock::{TickFraction, Ticking};
pub use self::events::{ActionRefused, GameEvent, ViewReset};
pub use self::ghost::{ChooseRival, Ghost};
pub use self::invitation::{AcceptInvitation, Invitation, OpenLink, OpenWin, Verdict};
pub use self::lesson::{Teaching, words_for};
pub use self::medals::Summary;
pub use self::opening::Opening;
pub use self::outcome::{Award, NextLandscape};
pub use self::playback::{HistoryChecker, Playback, SolverDriver};
pub use self::racing::Racing;
pub use self::received::Received;
pub use self::replay::{ControlReplay, ModelTry, Replay, Subject};
pub use self::room::{EnterRoom, OpenInvite, PendingInvite, RoomVisit, TellRoom};
pub use self::saving::SaveSlot;
pub use self::start::{IfInProgress, InProgressChoice, StartGame, Watch, is_editors_trial};

pub fn plugin(app: &mut App) {
    app.init_resource::<PreferredView>();
    app.add_plugins((events::plugin, start::plugin, clock::plugin, campaign::plugin, files::plugin, saving::plugin));
    app.add_plugins((
        actions::plugin,
        playback::plugin,
        replay::plugin,
        received::plugin,
        invitation::plugin,
        ghost::plugin,
        room::plugin,
        racing::plugin,
    ));
    app.add_observer(advice::drop_advice);
    app.add_systems(PreUpdate, (show_game, clock::mark_ticking).chain().in_set(StartSystems::MarkGames));
    app.add_systems(
        Update,
        (
            advice::systems(),
            lesson::give_tips,
            outcome::systems(),
            medals::systems(),
            invitation::judge,
            ghost::systems(),
            opening::end_opening,
        )
            .chain()
            .in_set(FrameSystems::React),
    );
    app.add_systems(Update, remember_view.in_set(FrameSystems::Save));
}

/// What a game is for.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable)]
#[require(ViewOptions, Target, Beacon, TickFraction, Transform, Visibility::Hidden)]
pub enum GameMode {
    /// It is saved, and a win counts.
    Campaign,
    /// From the tuning panel or the editor, to try what is being made.
    Trial,
    /// Played or watched in a room.
    Race,
    /// Watched on a time line.
    Replay,
    /// Looked at from above, behind the title or beside a panel.
    Preview,
}

/// The game that the controls reach. There is one at most.
#[derive(Component)]
pub struct ActiveGame;

/// The game that a trial has taken the place of.
#[derive(Component)]
pub struct SetAside;

/// The game that is drawn and heard. There is one at most.
#[derive(Component)]
pub struct ShownGame;

/// The picture, the sound and the HUD follow this, and seldom ask what kind of game it is.
pub type Shown<'w, 's, Data> = Single<'w, 's, Data, With<ShownGame>>;
pub type Active<'w, 's, Data> = Single<'w, 's, Data, With<ActiveGame>>;

/// The active game, while its time passes.
pub type InPlay<'w, 's, Data> = Single<'w, 's, Data, (With<ActiveGame>, With<Ticking>)>;

/// How a game is looked at.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct ViewOptions {
    pub retro: bool,
    pub map: bool,
    /// Every square within reach is marked.
    pub reach: bool,
    /// The scene alone, for a screenshot.
    pub raw: bool,
}

/// The view that the next game opens in: the one last used anywhere but in a replay.
#[derive(Resource, Default, PartialEq)]
pub struct PreferredView {
    pub retro: bool,
}

/// What lies under the sights.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// The gaze that an action would carry, after aim help.
    pub aim: Aim,
    pub square: Result<Square, Refusal>,
    /// The object whose model is pointed at, even if its square is out of reach.
    pub pointed: Option<Object>,
}

impl Default for Target {
    fn default() -> Self {
        Self { aim: default(), square: Err(Refusal::Sky), pointed: None }
    }
}

/// The square that a hint or a lesson points to.
#[derive(Component, Default, PartialEq)]
pub struct Beacon(pub Option<Square>);

type Showable<'a> = (Entity, Option<&'a DespawnOnExit<Screen>>, Has<ActiveGame>, Has<ShownGame>);

/// Each screen shows its own game. This acts only on a change, so the marker may be moved elsewhere.
fn show_game(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    games: Query<Showable, With<Session>>,
    mut chosen: Local<Option<Entity>>,
) {
    let is_ours = |screen: Option<&DespawnOnExit<Screen>>, is_active| match stack.screen() {
        Screen::Game => is_active,
        other => screen.is_some_and(|screen| screen.0 == other),
    };
    let wanted = games.iter().find(|&(_, screen, is_active, _)| is_ours(screen, is_active)).map(|game| game.0);
    if std::mem::replace(&mut *chosen, wanted) == wanted {
        return;
    }
    for (game, ..) in games.iter().filter(|game| game.3) {
        commands.entity(game).remove::<ShownGame>();
    }
    if let Some(game) = wanted {
        commands.entity(game).insert(ShownGame).trigger(ViewReset::from);
    }
}

fn remember_view(
    shown: Shown<(&Session, &GameMode, &ViewOptions)>,
    stack: Res<ReturnStack>,
    mut preferred: ResMut<PreferredView>,
) {
    let (session, &mode, view) = *shown;
    if mode != GameMode::Replay && stack.screen() != Screen::Editor && !session.landscape().has_1986_rules() {
        preferred.set_if_neq(PreferredView { retro: view.retro });
    }
}
