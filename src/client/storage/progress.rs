//! What the player has opened and won, and the list of their saved games.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LandscapeKey};
use meridian_core::rules::ClassicNumber;
use meridian_words::InWords;
use serde::{Deserialize, Serialize};

use crate::formats::PROGRESS_VERSION;
use crate::saved_game::UnwrittenGame;
use crate::storage::Fingerprint;
use crate::win::UnwrittenWin;
use crate::{ChallengeProgress, ProgressFile, SavedGame, Storage, Win};

pub(super) const FILE: &str = "progress.json";

pub fn plugin(app: &mut App) {
    let mut storage = app.world_mut().resource_mut::<Storage>();
    let mut progress = Progress::default();
    let stored_version = progress.refresh(&mut storage);
    // Migrating reads every record, so it is done once and kept.
    if stored_version.is_some_and(|version| version < PROGRESS_VERSION) {
        if progress.opened > Level::FIRST {
            crate::settings::keep_standard_curves(&mut storage);
        }
        progress.update(&mut storage, |_| {});
    }
    app.insert_resource(progress);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub(super) version: u32,
    /// Set by the first release, whose tutorial the Ascent has replaced.
    pub tutorial_done: bool,
    /// Every level up to this one is open.
    pub opened: Level,
    pub classics: BTreeSet<ClassicNumber>,
    /// The classic that was opened last.
    pub latest_classic: ClassicNumber,
    /// The latest is last. Version 2 kept only the best of each landscape.
    #[serde(alias = "bests")]
    pub wins: Vec<Win>,
    /// How often each control has been used on each device, as far as it takes to learn it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub uses: BTreeMap<String, u8>,
    #[serde(default, skip_serializing_if = "ChallengeProgress::is_empty")]
    pub challenges: ChallengeProgress,
    /// The names that their makers gave the landscapes that have been played, by the text of their keys.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) names: BTreeMap<String, String>,
    /// The latest is last.
    pub(super) saves: Vec<SavedGame>,
    /// Counts every save by every copy of the game, so that each can tell when another has been at work.
    pub(super) revision: u32,
    /// Counts the times that the player has deleted something, so that no other copy of the game brings it back.
    #[serde(default)]
    pub(super) deletions: u32,
    /// How much the player had to lose when they last exported it.
    #[serde(default)]
    pub(super) backed_up: usize,
    #[serde(skip)]
    pub(super) unwritten: Vec<UnwrittenGame>,
    #[serde(skip)]
    pub(super) unwritten_wins: Vec<UnwrittenWin>,
    /// Whether its last write failed.
    #[serde(skip)]
    pub(super) is_ahead_of_file: bool,
    /// The file as it was when this last took it in or wrote it.
    #[serde(skip)]
    pub(super) seen: Option<Fingerprint>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: PROGRESS_VERSION,
            tutorial_done: false,
            opened: Level::FIRST,
            classics: [ClassicNumber::FIRST].into(),
            latest_classic: ClassicNumber::FIRST,
            wins: Vec::new(),
            uses: BTreeMap::new(),
            challenges: default(),
            names: BTreeMap::new(),
            saves: Vec::new(),
            revision: 0,
            deletions: 0,
            backed_up: 0,
            unwritten: Vec::new(),
            unwritten_wins: Vec::new(),
            is_ahead_of_file: false,
            seen: None,
        }
    }
}

impl Progress {
    pub fn open_classic(&mut self, number: ClassicNumber) {
        self.classics.insert(number);
        self.latest_classic = number;
    }

    /// What the screen calls a landscape. It may be anybody's text, so it must never be read for markup.
    pub fn name_of(&self, landscape: LandscapeKey) -> String {
        self.names.get(&landscape.to_string()).cloned().unwrap_or_else(|| landscape.in_words())
    }

    /// Keeps a name that the landscape's key does not tell.
    pub fn note_name(&mut self, landscape: &LandscapeId) {
        let key = landscape.key();
        if landscape.name() != key.name() {
            self.names.insert(key.to_string(), landscape.name());
        }
    }

    /// Whether all of it would still be there after closing the game.
    pub fn is_all_stored(&self) -> bool {
        !self.is_ahead_of_file && self.unwritten.is_empty() && !self.has_unstored_wins()
    }

    /// The name of every record that it lists.
    pub(super) fn record_files(&self) -> BTreeSet<String> {
        self.wins.iter().map(Win::file).chain(self.saves.iter().map(SavedGame::file)).collect()
    }

    /// Takes in all that another has opened, learned and earned, but for its games.
    pub(super) fn merge(&mut self, other: &Self) {
        self.tutorial_done |= other.tutorial_done;
        self.opened = self.opened.max(other.opened);
        for (control, &uses) in &other.uses {
            let own = self.uses.entry(control.clone()).or_default();
            *own = uses.max(*own);
        }
        if self.classics.is_subset(&other.classics) && other.classics.contains(&other.latest_classic) {
            self.latest_classic = other.latest_classic;
        }
        self.classics.extend(&other.classics);
        self.challenges.merge(&other.challenges);
        self.names.extend(other.names.clone());
    }

    /// Takes in what is stored now, which another copy of the game may have changed. Gives its version if it is news.
    pub fn refresh(&mut self, storage: &mut Storage) -> Option<u32> {
        let file: ProgressFile = storage.load_unless(FILE, self.seen)?;
        self.seen = storage.fingerprint(FILE);
        let version = file.version();
        let stored = file.into_progress(storage);
        if stored.deletions > self.deletions {
            self.drop_what_is_stored();
        }
        self.merge(&stored);
        self.merge_wins(&stored.wins);
        self.saves = stored.saves;
        self.revision = self.revision.max(stored.revision);
        self.deletions = self.deletions.max(stored.deletions);
        self.backed_up = stored.backed_up;
        Some(version)
    }

    /// Leaves only the games that no file has.
    pub(super) fn drop_what_is_stored(&mut self) {
        let earlier = std::mem::take(self);
        self.wins = earlier.unwritten_wins.iter().map(|unwritten| unwritten.win).collect();
        self.unwritten_wins = earlier.unwritten_wins;
        self.unwritten = earlier.unwritten;
        self.revision = earlier.revision;
        self.seen = earlier.seen;
    }

    /// Changes what is stored now, and says whether that was written.
    pub fn update(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Self)) -> bool {
        self.update_with(storage, |progress, _| change(progress))
    }

    /// Changes what is stored now together with other files, and says whether the progress was written.
    pub fn update_with(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Self, &mut Storage)) -> bool {
        let _others_wait = storage.lock();
        self.refresh(storage);
        change(self, storage);
        self.write(storage)
    }

    /// The caller must have held the lock since it last refreshed, or another copy's changes may be lost.
    pub(super) fn write(&mut self, storage: &mut Storage) -> bool {
        self.write_records_of_wins(storage);
        let mut to_store = self.clone();
        to_store.wins.retain(|win| !self.lacks_record(win));

        let is_written = storage.save(FILE, &ProgressFile::Current(to_store.into()));
        self.is_ahead_of_file = !is_written;
        self.seen = storage.fingerprint(FILE).filter(|_| is_written);
        if is_written {
            self.unwritten_wins.retain(|unwritten| unwritten.record.is_some());
        }
        is_written
    }
}
