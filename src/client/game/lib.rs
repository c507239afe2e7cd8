//! Games. Each is an entity with a [`Session`], a [`GameSpec`] that says what it is, and a [`Policy`] that says what
//! it allows. All else that belongs to it is a component or a child of that entity, so it all goes when the game does.

mod actions;
mod address;
mod advice;
mod aids;
mod beginning;
mod campaigns;
mod clock;
mod curves;
mod enforcing;
mod events;
mod files;
mod ghost;
mod inquest;
mod leaving;
mod links;
mod loan;
mod medal_book;
mod opening;
mod outcome;
mod outlook;
mod playback;
mod reloading;
mod replay;
mod replay_controls;
mod saving;
mod showing;
mod spec;
mod start;
mod waiting;

use bevy::prelude::*;
pub use meridian_app::ActiveGame;
use meridian_app::{FrameSystems, StartSystems};

pub use self::actions::{ACTIONS, Retune};
pub use self::address::{AddressBar, GameAddress, MenuAddress};
pub use self::advice::Advice;
pub use self::beginning::{BeginAnyway, FromConsole, Waiting};
pub use self::campaigns::{CampaignReceived, Campaigns, KnownCampaign, OnStage};
pub use self::clock::{OnHold, TickFraction, Ticking};
pub use self::curves::{EndlessCurves, SeedWanted};
pub use self::enforcing::{Offering, OfferingItem, tool_of};
pub use self::events::{ActionRefused, GameEvent, ViewReset};
pub use self::files::RecordOpened;
pub use self::ghost::Ghost;
pub use self::inquest::{FrozenMoment, Inquest, Pictured};
pub use self::leaving::{LeaveGame, SetAside};
pub use self::links::{AddLinkKey, ArrivedLink, LandscapeReceived, LinkKeys, LinkProblem};
pub use self::loan::{LendLandscape, LentLandscapeChanged};
pub use self::medal_book::MedalBook;
pub use self::opening::Opening;
pub use self::outcome::{Award, GameWon};
pub use self::outlook::{Outlook, Peril, Prospect};
pub use self::playback::{HistoryChecker, Playback, SolverDriver};
pub use self::reloading::GameInHand;
pub use self::replay::{ModelTry, Replay, Subject, WatchOwnGame};
pub use self::replay_controls::ControlReplay;
pub use self::saving::{SaveDue, SaveSlot, SavingSystems};
pub use self::showing::{Beacon, PreferredView, ShownGame, Target, ViewOptions};
pub use self::spec::{AddPurpose, GameSpec, KnownRules, Purpose, TakesPreferences};
pub use self::start::{GameSource, IfInProgress, Restart, StartGame};
pub use self::waiting::TimeWaits;

pub fn plugin(app: &mut App) {
    app.add_plugins((spec::plugin, start::plugin, leaving::plugin, saving::plugin, reloading::plugin));
    app.add_plugins((links::plugin, address::plugin, files::plugin, curves::plugin, campaigns::plugin));
    app.init_resource::<MedalBook>();
    app.add_plugins((
        showing::plugin,
        clock::plugin,
        events::plugin,
        actions::plugin,
        waiting::plugin,
        enforcing::plugin,
    ));
    app.add_plugins((advice::plugin, playback::plugin, replay::plugin, replay_controls::plugin, outlook::plugin));

    let marking = (showing::show_game, clock::mark_ticking);
    app.add_systems(PreUpdate, marking.chain().in_set(StartSystems::MarkGames));
    let inquest = (inquest::open_inquest, inquest::hear_inquest, inquest::freeze_moment).chain();
    let reacting =
        (advice::systems(), outcome::systems(), inquest, aids::note_aids, opening::end_opening, outlook::look_out);
    app.add_systems(Update, (reacting.chain(), medal_book::work_out_medals).chain().in_set(FrameSystems::React));
}

/// The game that is drawn and heard. A system that asks for it is skipped while there is none.
pub type Shown<'w, 's, Data> = Single<'w, 's, Data, With<ShownGame>>;

/// The game that the controls reach.
pub type Active<'w, 's, Data> = Single<'w, 's, Data, With<ActiveGame>>;

/// The active game, while its time passes.
pub type InPlay<'w, 's, Data> = Single<'w, 's, Data, (With<ActiveGame>, With<Ticking>)>;
