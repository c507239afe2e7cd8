//! What the player has opened and won, and the games that they have left unfinished.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Difficulty, Storage, Stored, Unreadable, from_json, to_json};
use crate::difficulty::Level;
use crate::files::MEGABYTE;
use crate::rules::{ClassicNumber, Origin};
use crate::tick::Tick;

const FILE: &str = "progress.json";

pub fn plugin(app: &mut App) {
    let progress: Progress = app.world_mut().resource_mut::<Storage>().load(FILE).unwrap_or_default();
    app.insert_resource(progress);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    pub tutorial_done: bool,
    /// Every level up to this one is open.
    pub opened: Level,
    pub classics: BTreeSet<ClassicNumber>,
    /// One for each level or classic landscape that has been won.
    pub bests: Vec<Best>,
    /// The latest last.
    pub unfinished: Vec<Unfinished>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub origin: Origin,
    pub energy: u32,
    pub ticks: Tick,
    pub rewound: bool,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    pub origin: Origin,
    pub difficulty: Difficulty,
}

/// Each landscape has a save of its own, so starting one game never erases another.
pub fn save_file(origin: Origin) -> String {
    format!("save {origin} seed {}.json", origin.seed()).replace(' ', "-")
}

pub fn best_file(origin: Origin) -> String {
    format!("best {origin}.json").replace(' ', "-")
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            tutorial_done: false,
            opened: Level::FIRST,
            classics: [ClassicNumber::FIRST].into(),
            bests: Vec::new(),
            unfinished: Vec::new(),
        }
    }
}

impl Progress {
    const VERSION: u32 = 1;

    /// On that level, whatever its seed.
    pub fn best(&self, origin: Origin) -> Option<Best> {
        self.bests.iter().copied().find(|best| is_same_place(best.origin, origin))
    }

    /// Keeps the result if it left more energy than the best so far, or as much in less time.
    pub fn offer(&mut self, result: Best) -> bool {
        let merit = |best: Best| (best.energy, Reverse(best.ticks));
        let is_best = self.best(result.origin).is_none_or(|best| merit(result) > merit(best));
        if is_best {
            self.bests.retain(|best| !is_same_place(best.origin, result.origin));
            self.bests.push(result);
        }
        is_best
    }

    /// Changes what is stored now, which another copy of the game may have added to.
    pub fn update<T>(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Self) -> T) -> T {
        let _others_wait = storage.store.lock();
        if let Some(stored) = storage.load::<Self>(FILE) {
            self.tutorial_done |= stored.tutorial_done;
            self.opened = self.opened.max(stored.opened);
            self.classics.extend(stored.classics);
            self.unfinished = stored.unfinished;
            for best in stored.bests {
                self.offer(best);
            }
        }
        let outcome = change(self);
        storage.save(FILE, self);
        outcome
    }
}

fn is_same_place(a: Origin, b: Origin) -> bool {
    match (a, b) {
        (Origin::Level { level: a, .. }, Origin::Level { level: b, .. }) => a == b,
        _ => a == b,
    }
}

impl Stored for Progress {
    /// Room for a win on every classic landscape.
    const LARGEST: u64 = 16 * MEGABYTE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        from_json(text, Self::VERSION)
    }

    fn encode(&self) -> String {
        to_json(self)
    }
}
