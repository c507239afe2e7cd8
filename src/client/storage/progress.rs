//! What the player has opened and won, and the list of their saved games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use meridian_core::difficulty::{Level, Stage};
use meridian_core::files::MEGABYTE;
use meridian_core::generate::{CurvesKey, Daily, LandscapeKey};
use meridian_core::record::Record;
use meridian_core::rules::{ClassicNumber, Origin};
use meridian_core::tick::Tick;
use serde::{Deserialize, Serialize};

use super::migration::ProgressVersion1;
use super::{ChallengeProgress, Difficulty, SavedGame, Storage, Stored, Unreadable, from_json, to_json, version_of};

pub(super) const FILE: &str = "progress.json";

pub fn plugin(app: &mut App) {
    let (mut progress, mut storage) = (Progress::default(), app.world_mut().resource_mut::<Storage>());
    // Migrating reads every record, so it is done once and kept.
    if progress.refresh(&mut storage) == Some(1) {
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
    /// The one that was opened last.
    pub latest_classic: ClassicNumber,
    /// One for each landscape that has been won.
    pub bests: Vec<Best>,
    /// How often each control has been used on each device, as far as it takes to learn it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub uses: BTreeMap<String, u8>,
    #[serde(default, skip_serializing_if = "ChallengeProgress::is_empty")]
    pub challenges: ChallengeProgress,
    /// The latest last.
    pub(super) saves: Vec<SavedGame>,
    /// Counts every save by every copy of the game, so that each can tell when another has been at work.
    pub(super) revision: u32,
    /// Games that could not be stored, which last until the game is closed.
    #[serde(skip)]
    pub(super) unwritten: Vec<(SavedGame, Record)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub landscape: LandscapeKey,
    pub energy: u32,
    pub ticks: Tick,
    pub rewound: bool,
    /// What version 1 called its curves, if it is from then. Its record keeps the name that it had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) from_version_1: Option<Difficulty>,
    /// It came by an import, and its record was given a name of today's kind.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) imported: bool,
}

impl Best {
    pub fn new(landscape: LandscapeKey, energy: u32, ticks: Tick, rewound: bool) -> Self {
        Self { landscape, energy, ticks, rewound, from_version_1: None, imported: false }
    }

    pub fn file(&self) -> String {
        match self.from_version_1.filter(|_| !self.imported) {
            Some(_) => format!("best {}.json", self.landscape.origin).replace(' ', "-"),
            None => format!("best-{}.json", self.landscape),
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        difficulty_of(self.landscape, self.from_version_1)
    }

    /// More energy left, and then less time.
    fn merit(&self) -> (u32, Reverse<Tick>) {
        (self.energy, Reverse(self.ticks))
    }
}

/// Curves that cannot be told are shown as they were.
pub(super) fn difficulty_of(landscape: LandscapeKey, from_version_1: Option<Difficulty>) -> Difficulty {
    match landscape.curves {
        CurvesKey::None | CurvesKey::Made(_) => Difficulty::Standard,
        CurvesKey::Preset(preset) => Difficulty::of(Some(preset)),
        CurvesKey::Edited(_) => Difficulty::Tuned,
        CurvesKey::Unknown(_) => from_version_1.unwrap_or(Difficulty::Tuned),
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            tutorial_done: false,
            opened: Level::FIRST,
            classics: [ClassicNumber::FIRST].into(),
            latest_classic: ClassicNumber::FIRST,
            bests: Vec::new(),
            uses: BTreeMap::new(),
            challenges: default(),
            saves: Vec::new(),
            revision: 0,
            unwritten: Vec::new(),
        }
    }
}

impl Progress {
    const VERSION: u32 = 2;

    pub fn best(&self, landscape: LandscapeKey) -> Option<Best> {
        self.bests.iter().copied().find(|best| best.landscape == landscape)
    }

    /// Whatever its seed and curves, but for a daily landscape's.
    pub fn best_on_level(&self, wanted: Level) -> Option<Best> {
        let is_on_level = |best: &Best| matches!(best.landscape.origin, Origin::Level { level, .. } if level == wanted);
        self.bests
            .iter()
            .copied()
            .filter(is_on_level)
            .filter(|best| Daily::of(best.landscape).is_none())
            .max_by_key(Best::merit)
    }

    /// One without the assist, if there is one.
    pub fn best_on_stage(&self, stage: Stage) -> Option<Best> {
        let on_stage = self.bests.iter().copied().filter(|best| best.landscape.origin == Origin::Ascent(stage));
        on_stage.min_by_key(|best| best.landscape.variant.is_some())
    }

    pub fn is_open(&self, stage: Stage) -> bool {
        stage.is_open(|stage| self.best_on_stage(stage).is_some())
    }

    pub fn stage_to_play(&self) -> Stage {
        Stage::to_play(|stage| self.best_on_stage(stage).is_some())
    }

    /// Takes in all that another has opened, learned and earned, but for its games.
    pub(super) fn merge(&mut self, other: &Self) {
        self.tutorial_done |= other.tutorial_done;
        self.opened = self.opened.max(other.opened);
        for (control, &uses) in &other.uses {
            self.uses.entry(control.clone()).and_modify(|own| *own = uses.max(*own)).or_insert(uses);
        }
        if self.classics.is_subset(&other.classics) && other.classics.contains(&other.latest_classic) {
            self.latest_classic = other.latest_classic;
        }
        self.classics.extend(&other.classics);
        self.challenges.merge(&other.challenges);
    }

    pub fn open_classic(&mut self, number: ClassicNumber) {
        self.classics.insert(number);
        self.latest_classic = number;
    }

    pub(super) fn is_beaten_by(&self, result: Best) -> bool {
        self.best(result.landscape).is_none_or(|best| result.merit() > best.merit())
    }

    /// Keeps the result and its record, if it is better than the best so far on its landscape.
    pub fn keep_best(&mut self, result: Best, record: Option<&Record>, storage: &mut Storage) -> bool {
        let beaten = self.best(result.landscape).map(|best| best.file()).filter(|file| *file != result.file());
        let is_best = self.offer(result);
        if is_best && record.is_some_and(|record| storage.save(&result.file(), record)) {
            beaten.iter().for_each(|file| storage.remove::<Record>(file));
        }
        is_best
    }

    fn offer(&mut self, result: Best) -> bool {
        let is_best = self.is_beaten_by(result);
        if is_best {
            self.bests.retain(|best| best.landscape != result.landscape);
            self.bests.push(result);
        }
        is_best
    }

    /// Takes in what is stored now, which another copy of the game may have added to. Gives its version.
    pub fn refresh(&mut self, storage: &mut Storage) -> Option<u32> {
        let (version, stored) = match storage.load(FILE)? {
            ProgressFile::Version1(old) => (1, old.migrate(storage)),
            ProgressFile::Current(stored) => (Self::VERSION, stored),
        };
        self.merge(&stored);
        (self.saves, self.revision) = (stored.saves, self.revision.max(stored.revision));
        if self.bests.is_empty() {
            self.bests = stored.bests;
        } else if self.bests != stored.bests {
            stored.bests.into_iter().for_each(|best| _ = self.offer(best));
        }
        Some(version)
    }

    /// Changes what is stored now, and says whether that was written.
    pub fn update(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Self)) -> bool {
        self.update_with(storage, |progress, _| change(progress))
    }

    /// The same, for a change that goes with other files.
    pub fn update_with(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Self, &mut Storage)) -> bool {
        let _others_wait = storage.store.lock();
        self.refresh(storage);
        change(self, storage);
        storage.save(FILE, &ProgressFile::Current(self.clone()))
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum ProgressFile {
    Version1(ProgressVersion1),
    Current(Progress),
}

impl Stored for ProgressFile {
    /// Room for a win on every classic landscape.
    const LARGEST: u64 = 16 * MEGABYTE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        match version_of(text, Progress::VERSION)? {
            ..=1 => from_json(text).map(Self::Version1),
            _ => from_json(text).map(Self::Current),
        }
    }

    fn encode(&self) -> String {
        to_json(self)
    }
}
