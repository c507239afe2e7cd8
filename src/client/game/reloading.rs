//! Brings the game in hand back after the page is reloaded. A saved game is found among the others. One that is not
//! saved, such as a trial, a replay or a game that has been won, is kept in a file of its own while it is in hand.

use bevy::prelude::*;
use meridian_app::{ActiveGame, Notify, Policy, Role, Saving};
use meridian_challenge::Link;
use meridian_core::generate::{LandscapeId, LandscapeKey};
use meridian_core::record::Record;
use meridian_core::session::Session;
use meridian_storage::{Saves, Storage, StorageSystems, Stored, Unreadable, from_json, to_json, version_of};
use meridian_words::tr;
use serde::{Deserialize, Serialize};

use super::address::has_address_bar;
use super::links::PlayLinked;
use super::saving::{SaveDue, SavingSystems};
use super::spec::Purposes;
use super::{ArrivedLink, Award, GameAddress, GameSource, GameSpec, IfInProgress, Replay, SaveSlot, StartGame};

pub fn plugin(app: &mut App) {
    app.add_observer(come_back).add_observer(drop_file);
    let keeping = (keep_played_game, keep_replay).chain().run_if(has_address_bar);
    app.add_systems(Last, keeping.in_set(ReloadingSystems).after(SavingSystems).before(StorageSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReloadingSystems;

/// A replay of more commands than this would take too long to write.
const MOST_REPLAYED_COMMANDS: usize = 2000;

/// Each landscape has its own, since another tab may have another game in hand.
fn file_for(landscape: LandscapeKey) -> String {
    format!("in-hand-{landscape}.json")
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameInHand {
    version: u32,
    pub purpose: String,
    pub landscape: LandscapeKey,
    /// The text of a record file, which has its own version.
    pub record: String,
}

impl GameInHand {
    const VERSION: u32 = 1;

    fn new(spec: &GameSpec, record: &Record) -> Self {
        let purpose = spec.purpose.name.into();
        Self { version: Self::VERSION, purpose, landscape: spec.landscape.key(), record: record.encode() }
    }
}

impl Stored for GameInHand {
    const LARGEST: u64 = Record::LARGEST_FILE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        version_of(text, Self::VERSION)?;
        from_json(text)
    }

    fn encode(&self) -> String {
        to_json(self)
    }
}

/// Where a game is kept, which its address says by a key of this name.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum KeptAs {
    Saved,
    InHand,
}

impl KeptAs {
    fn link_key(self) -> &'static str {
        match self {
            Self::Saved => "resume",
            Self::InHand => "in_hand",
        }
    }

    fn address_of(self, landscape: &LandscapeId) -> GameAddress {
        let key = self.link_key();
        GameAddress(match Link::query_for(landscape) {
            Ok(query) => format!("{query}&{key}"),
            Err(_) => format!("?{key}={}", landscape.key()),
        })
    }
}

fn keep_played_game(
    mut commands: Commands,
    mut due: MessageReader<SaveDue>,
    games: Query<(Entity, &Session, &GameSpec, &Policy), With<ActiveGame>>,
    kept: Query<(Option<&SaveSlot>, Option<&KeptAs>)>,
    mut storage: ResMut<Storage>,
) {
    let is_due = due.read().count() > 0;
    let Ok((game, session, spec, policy)) = games.single() else { return };
    let Ok((slot, kept_before)) = kept.get(game) else { return };
    if policy.saving == Saving::Never {
        return;
    }
    let kept_as = if slot.is_some_and(SaveSlot::has_game) { KeptAs::Saved } else { KeptAs::InHand };
    let is_new = kept_before != Some(&kept_as);
    if kept_as == KeptAs::InHand && (is_due || is_new) {
        storage.save(&file_for(spec.landscape.key()), &GameInHand::new(spec, &session.record()));
    }
    if is_new {
        commands.entity(game).insert((kept_as, kept_as.address_of(&spec.landscape)));
    }
}

/// A replay that lies over a game is not kept, since a reload comes back to the game.
fn keep_replay(
    mut commands: Commands,
    replay: Single<(Entity, &GameSpec, &Replay), Without<KeptAs>>,
    active: Query<(), With<ActiveGame>>,
    mut storage: ResMut<Storage>,
) {
    let (game, spec, replay) = *replay;
    let Some(whole) = &replay.whole else { return };
    if active.is_empty() && whole.playthrough().commands().len() <= MOST_REPLAYED_COMMANDS {
        storage.save(&file_for(spec.landscape.key()), &GameInHand::new(spec, &replay.record_of(whole)));
        commands.entity(game).insert((KeptAs::InHand, KeptAs::InHand.address_of(&spec.landscape)));
    }
}

/// The file is left alone if another tab has written its own game there since.
fn drop_file(gone: On<Discard, KeptAs>, games: Query<(&KeptAs, &GameSpec)>, mut storage: ResMut<Storage>) {
    let Ok((KeptAs::InHand, spec)) = games.get(gone.entity) else { return };
    let file = file_for(spec.landscape.key());
    if storage.load::<GameInHand>(&file).is_some_and(|kept| kept.purpose == spec.purpose.name) {
        storage.remove::<GameInHand>(&file);
    }
}

/// Opens the game that an address was written for. Where that is not stored, as in a friend's browser, its landscape
/// is played.
#[derive(Event)]
pub(crate) struct ComeBack {
    kept_as: KeptAs,
    key: LandscapeKey,
    landscape: Option<LandscapeId>,
}

impl ComeBack {
    pub(crate) fn asked_by(link: &ArrivedLink) -> Option<Self> {
        let landscape = link.contents.landscape.clone();
        let mut ways = [KeptAs::Saved, KeptAs::InHand].into_iter();
        let (kept_as, value) = ways.find_map(|kept_as| Some((kept_as, link.value(kept_as.link_key())?)))?;
        let key = landscape.as_ref().map(LandscapeId::key).or_else(|| value.parse().ok())?;
        Some(Self { kept_as, key, landscape })
    }
}

fn come_back(request: On<ComeBack>, mut commands: Commands, purposes: Res<Purposes>, mut saves: Saves) {
    let in_hand = match request.kept_as {
        KeptAs::InHand => game_in_hand(request.key, &purposes, &mut saves.storage),
        KeptAs::Saved => None,
    };
    if let Some(start) = in_hand.or_else(|| saves.progress.in_progress(request.key).map(StartGame::resume)) {
        commands.write_message(start);
    } else if let Some(landscape) = &request.landscape {
        commands.trigger(PlayLinked(landscape.clone()));
    } else {
        commands.notify(tr!("game-not-in-browser"));
    }
}

fn game_in_hand(key: LandscapeKey, purposes: &Purposes, storage: &mut Storage) -> Option<StartGame> {
    let kept = storage.load::<GameInHand>(&file_for(key))?;
    let purpose = purposes.named(&kept.purpose)?;
    let record = Record::decode(&kept.record).ok()?;
    if purpose.policy.role == Role::Replayed {
        return Some(StartGame::watch_record(record).without_work_limit());
    }
    let start = StartGame::new(GameSource::Record(record.into()), purpose).without_work_limit();
    Some(start.if_in_progress(IfInProgress::SetItAside).with(Award::ToBeJudged))
}
