//! A game that is played for keeps saves itself as it begins, at each move to another robot, and on any pause.

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::{ExitSystems, WindowCloseRequested};
use meridian_app::{Notify, ReturnStack, Scripted};
use meridian_core::geometry::Aim;
use meridian_core::rules::{Digest, Event, Status};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_storage::{Progress, SavedGame, Saves, Storage, StorageSystems};
use meridian_words::tr;

use super::{Active, AddressBar, GameEvent, StartGame};

pub fn plugin(app: &mut App) {
    app.add_message::<SaveDue>();
    let saving =
        (notice_progress, notice_quitting, retry.run_if(on_real_timer(Storage::RETRY_INTERVAL)), save_when_due);
    app.add_systems(Last, saving.chain().in_set(SavingSystems).after(ExitSystems).before(StorageSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SavingSystems;

/// A page is closed with no warning, so it also saves after each action and this often.
const PAGE_INTERVAL: Tick = Tick(3 * Tick::PER_SECOND);

/// The active game should be stored now, by whoever stores it.
#[derive(Message)]
pub struct SaveDue;

/// Where a game is saved.
#[derive(Component)]
pub struct SaveSlot {
    saved: Option<SavedGame>,
    /// What was saved, so that a game which has not changed never displaces a newer copy.
    contents: Option<Contents>,
    is_scripted: bool,
}

/// Enough of a game to tell whether it has changed.
#[derive(Clone, Copy, PartialEq)]
struct Contents {
    digest: Digest,
    gaze: Aim,
    /// Aids are only ever added, so their number will do.
    aids: usize,
}

impl Contents {
    fn of(session: &Session) -> Self {
        Self { digest: session.game().snapshot().digest(), gaze: session.gaze, aids: session.playthrough().aids.len() }
    }
}

impl SaveSlot {
    /// The game becomes the one in progress on its landscape, and the one that *Continue* opens.
    pub(crate) fn new(
        session: &Session,
        saved: Option<SavedGame>,
        scripted: Option<&Scripted>,
        saves: &mut Saves,
    ) -> Self {
        let is_latest = saved.is_some() && saved == saves.progress.latest_save();
        let contents = is_latest.then(|| Contents::of(session));
        let mut slot = Self { saved, contents, is_scripted: scripted.is_some() };
        slot.save(session, saves);
        slot
    }

    /// Whether the game, as it was last saved, would be there after a restart.
    pub fn is_stored(&self, progress: &Progress) -> bool {
        self.saved.is_some_and(|saved| progress.current(&saved).is_some() && progress.is_stored(&saved))
    }

    pub fn holds(&self, saved: &SavedGame) -> bool {
        self.saved.is_some_and(|own| own.is_same_game(saved))
    }

    pub(crate) fn has_game(&self) -> bool {
        self.saved.is_some()
    }

    /// A lost game is kept, since it can be rewound. A won one is not, once the win is stored in its place.
    pub(crate) fn save(&mut self, session: &Session, saves: &mut Saves) {
        if session.player().status == Status::Won {
            self.contents = None;
            if let Some(saved) = self.saved.take_if(|_| !saves.progress.has_unstored_wins()) {
                saves.remove(&saved);
            }
            return;
        }
        // A script that only looks displaces nothing.
        if self.is_scripted && self.saved.is_none() && session.playthrough().commands().is_empty() {
            return;
        }
        let contents = Some(Contents::of(session));
        let is_unwritten = self.saved.is_some_and(|saved| !saves.progress.is_stored(&saved));
        if self.contents == contents && !is_unwritten {
            return;
        }
        // A game keeps the name that it was first saved under, even if its curves can no longer be told.
        let landscape = self.saved.map_or_else(|| session.landscape().key(), |saved| saved.landscape);
        saves.progress.note_name(session.landscape());
        self.saved = Some(saves.save(landscape, session.record(), self.saved));
        self.contents = contents;
    }
}

/// How far a game has come.
#[derive(Default, PartialEq)]
struct Milestone {
    commands: usize,
    intervals: u32,
}

fn notice_progress(
    active: Active<(Entity, &Session)>,
    stack: Res<ReturnStack>,
    bar: Res<AddressBar>,
    mut events: MessageReader<GameEvent>,
    mut due: MessageWriter<SaveDue>,
    mut last_seen: Local<Milestone>,
) {
    let (game, session) = *active;
    let has_moved = GameEvent::of_player(game, session, &mut events).iter().any(|event| {
        matches!(event, Event::Transferred { .. } | Event::Hyperspaced { .. } | Event::Lost { .. } | Event::Won { .. })
    });
    let now = Milestone {
        commands: session.playthrough().commands().len(),
        intervals: session.game().now().0 / PAGE_INTERVAL.0,
    };
    // In a menu only the console and the workshops can change the game.
    let has_gone_on = now != *last_seen && (bar.is_present || !stack.is_playing());
    *last_seen = now;
    if has_moved || has_gone_on || stack.is_changed() {
        due.write(SaveDue);
    }
}

fn notice_quitting(
    keys: Res<ButtonInput<KeyCode>>,
    mut exits: MessageReader<AppExit>,
    mut closes: MessageReader<WindowCloseRequested>,
    mut due: MessageWriter<SaveDue>,
) {
    // On macOS, Cmd+Q ends the program with no further frame, so the game is saved at the Cmd.
    let may_quit = keys.any_just_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    if exits.read().count() + closes.read().count() > 0 || may_quit {
        due.write(SaveDue);
    }
}

/// Whatever could not be written is stored as soon as there is room again.
fn retry(slots: Query<&SaveSlot>, mut saves: Saves, mut due: MessageWriter<SaveDue>) {
    if !saves.progress.is_all_stored() {
        saves.write_what_is_unwritten(|saved| slots.iter().any(|slot| slot.holds(saved)));
        due.write(SaveDue);
    }
}

fn save_when_due(mut due: MessageReader<SaveDue>, active: Active<(&Session, &mut SaveSlot)>, mut saves: Saves) {
    let (session, mut slot) = active.into_inner();
    if due.read().count() > 0 {
        slot.save(session, &mut saves);
    }
}

/// A game that was left paused here may have been played on in another tab or window.
pub(crate) fn catch_up(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    active: Active<(&Session, &SaveSlot)>,
    mut saves: Saves,
) {
    let (session, slot) = *active;
    let Some(own) = slot.saved else { return };
    if !stack.is_changed() || !stack.is_playing() {
        return;
    }
    saves.refresh();
    if let Some(stored) = saves.progress.current(&own)
        && stored.is_newer_than(&own)
        && slot.contents == Some(Contents::of(session))
    {
        commands.notify(tr!("game-went-on-elsewhere"));
        commands.write_message(StartGame::resume(stored));
    }
}
