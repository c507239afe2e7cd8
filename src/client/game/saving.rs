//! A campaign game saves itself as it begins, at each move to another robot, and on any pause.

use bevy::prelude::*;
use bevy::window::{ExitSystems, WindowCloseRequested};
use meridian_app::{Notify, ReturnStack, StartSystems};
use meridian_core::geometry::Aim;
use meridian_core::rules::{Digest, Event, Status};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_platform::IS_BROWSER;
use meridian_storage::{Progress, SavedGame, Saves, StorageSystems};

use super::{Active, GameEvent, StartGame};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, catch_up.after(StartSystems::Navigate).before(StartSystems::Games));
    app.add_systems(Last, save_when_due.after(ExitSystems).before(StorageSystems));
}

/// A page is closed with no warning, so it also saves after each action and this often.
const PAGE_INTERVAL: Tick = Tick(3 * Tick::PER_SECOND);

/// Where a game is saved.
#[derive(Component)]
pub struct SaveSlot {
    saved: Option<SavedGame>,
    /// What was saved, so that a game which has not changed never displaces a newer copy.
    contents: Option<Contents>,
    is_scripted: bool,
}

/// The last is the number of aids, which only grows.
type Contents = (Digest, Aim, usize);

fn contents(session: &Session) -> Contents {
    (session.game().snapshot().digest(), session.gaze, session.playthrough().aids.len())
}

impl SaveSlot {
    /// The game becomes the one in progress on its landscape, and the one that *Continue* opens.
    pub(super) fn new(session: &Session, saved: Option<SavedGame>, is_scripted: bool, saves: &mut Saves) -> Self {
        let is_latest = saved.is_some() && saved == saves.progress.latest_save();
        let mut slot = Self { saved, contents: is_latest.then(|| contents(session)), is_scripted };
        save_game(session, &mut slot, saves);
        slot
    }

    /// Whether the game, as it was last saved, would be there after a restart.
    pub fn is_stored(&self, progress: &Progress) -> bool {
        self.saved.is_some_and(|saved| progress.current(&saved).is_some() && progress.is_stored(&saved))
    }

    pub fn holds(&self, saved: &SavedGame) -> bool {
        self.saved.is_some_and(|own| own.is_same_game(saved))
    }
}

/// A lost game is kept, since it can be rewound, and a won one is not. A script that only looks
/// displaces nothing.
pub(super) fn save_game(session: &Session, slot: &mut SaveSlot, saves: &mut Saves) {
    if session.player().status == Status::Won {
        slot.contents = None;
        return slot.saved.take().map_or((), |saved| saves.remove(&saved));
    }
    let is_untouched = slot.is_scripted && slot.saved.is_none() && session.playthrough().commands().is_empty();
    let is_unwritten = slot.saved.is_some_and(|saved| !saves.progress.is_stored(&saved));
    let now = contents(session);
    if !is_untouched && (slot.contents.replace(now) != Some(now) || is_unwritten) {
        // A game keeps the name that it was first saved under, even if its curves can no longer be told.
        let landscape = slot.saved.map_or_else(|| session.landscape().key(), |saved| saved.landscape);
        slot.saved = Some(saves.save(landscape, session.record(), slot.saved, slot.is_scripted));
    }
}

fn save_when_due(
    (stack, keys): (Res<ReturnStack>, Res<ButtonInput<KeyCode>>),
    (mut events, mut exits, mut closes): (
        MessageReader<GameEvent>,
        MessageReader<AppExit>,
        MessageReader<WindowCloseRequested>,
    ),
    active: Active<(Entity, &Session, &mut SaveSlot)>,
    mut saves: Saves,
    mut last_seen: Local<(usize, u32)>,
) {
    let (game, session, mut slot) = active.into_inner();
    let is_milestone = |event: &Event| {
        matches!(event, Event::Transferred { .. } | Event::Hyperspaced { .. } | Event::Lost { .. } | Event::Won { .. })
    };
    let has_moved = GameEvent::of_player(game, session, &mut events).iter().any(is_milestone);
    let now = (session.playthrough().commands().len(), session.game().now().0 / PAGE_INTERVAL.0);
    // In a menu only the console and the tuning panel can change the game.
    let has_gone_on = std::mem::replace(&mut *last_seen, now) != now && (IS_BROWSER || !stack.is_playing());
    // On macOS, Cmd+Q ends the program with no further frame, so the game is saved at the Cmd.
    let is_leaving = exits.read().count() + closes.read().count() > 0
        || keys.any_just_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    if has_moved || has_gone_on || is_leaving || stack.is_changed() {
        save_game(session, &mut slot, &mut saves);
    }
}

/// A game that was left paused here may have been played on in another tab or window.
fn catch_up(mut commands: Commands, stack: Res<ReturnStack>, active: Active<(&Session, &SaveSlot)>, mut saves: Saves) {
    let (session, slot) = *active;
    let Some(own) = slot.saved.filter(|_| stack.is_changed() && stack.is_playing()) else { return };
    saves.refresh();
    let newer = saves.progress.current(&own).filter(|stored| stored.is_newer_than(&own));
    if let Some(newer) = newer.filter(|_| slot.contents == Some(contents(session))) {
        commands.notify("This game went on in another window, and this is where it had got to.");
        commands.write_message(StartGame::Saved(newer));
    }
}
