//! Saved games. Each has a file of its own, so saving one never writes over another. A landscape has
//! one game in progress; any that it displaced are *set aside*, and can be had back.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_core::generate::{LandscapeId, LandscapeKey};
use meridian_core::record::Record;
use meridian_core::rules::Status;
use meridian_core::tick::Tick;
use serde::{Deserialize, Serialize};

use super::progress::difficulty_of;
use super::{Difficulty, Progress, Storage};

/// A browser gives about 5 MB, and a game takes about 20 KB.
const MOST_SET_ASIDE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    pub landscape: LandscapeKey,
    /// The revision at which it was first saved. With the landscape, it says which game this is.
    number: u32,
    revision: u32,
    pub set_aside: bool,
    pub moves: usize,
    pub ticks: Tick,
    pub lost: bool,
    scripted: bool,
    /// It came by an import and has not been played since, so no limit drops it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    imported: bool,
    /// What version 1 called its curves, if it is from then. Its record keeps the name that it had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    from_version_1: Option<Difficulty>,
}

impl SavedGame {
    fn new(landscape: LandscapeKey, number: u32) -> Self {
        let (moves, ticks, from_version_1) = (0, Tick(0), None);
        Self {
            landscape,
            number,
            revision: number,
            set_aside: false,
            moves,
            ticks,
            lost: false,
            scripted: false,
            imported: false,
            from_version_1,
        }
    }

    /// That version saved no game without a move.
    pub(super) fn from_version_1(landscape: LandscapeKey, difficulty: Difficulty) -> Self {
        Self { moves: 1, from_version_1: Some(difficulty), ..Self::new(landscape, 0) }
    }

    pub(super) fn describing(self, record: &Record) -> Self {
        // A history may have been cut short, so it is only an untouched start that has no moves.
        let moves = record.commands.len() + usize::from(record.first.now() > Tick(0));
        Self { moves, ticks: record.last.now(), lost: record.last.status() == Status::Lost, ..self }
    }

    pub fn file(&self) -> String {
        let origin = self.landscape.origin;
        match self.from_version_1.filter(|_| self.number == 0) {
            Some(_) => format!("save {origin} seed {}.json", origin.seed()).replace(' ', "-"),
            None => format!("save-{}-{}.json", self.landscape, self.number),
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        difficulty_of(self.landscape, self.from_version_1)
    }

    /// At whatever revision.
    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.landscape, self.number) == (other.landscape, other.number)
    }

    pub fn is_newer_than(&self, other: &Self) -> bool {
        self.revision > other.revision
    }
}

/// Makes this the game in progress on its landscape, and the latest of all.
fn put_last(list: &mut Vec<SavedGame>, saved: SavedGame) {
    list.retain(|other| !other.is_same_game(&saved));
    list.iter_mut().for_each(|other| other.set_aside |= other.landscape == saved.landscape);
    list.push(saved);
}

/// Takes out what is not worth keeping: any but the latest in which nothing was done, and those set
/// aside beyond the limit. The lost and the scripted go first, then the oldest, and never the newest.
fn prune(list: &mut Vec<SavedGame>) -> Vec<SavedGame> {
    let earlier = ..list.len().saturating_sub(1);
    let mut dropped: Vec<_> = list.extract_if(earlier, |saved| saved.moves == 0).collect();
    let mut set_aside: Vec<_> = list.iter().copied().filter(|saved| saved.set_aside && !saved.imported).collect();
    let surplus = set_aside.len().saturating_sub(MOST_SET_ASIDE);
    set_aside.pop();
    set_aside.sort_by_key(|saved| !(saved.lost || saved.scripted));
    dropped.extend(list.extract_if(.., |saved| set_aside[..surplus].contains(saved)));
    dropped
}

impl Progress {
    /// The latest last.
    pub fn saved_games(&self) -> Vec<SavedGame> {
        let mut list = self.saves.clone();
        self.unwritten.iter().for_each(|&(saved, _)| put_last(&mut list, saved));
        list
    }

    /// The game that *Continue* opens.
    pub fn latest_save(&self) -> Option<SavedGame> {
        self.saved_games().into_iter().rfind(|saved| !saved.set_aside)
    }

    pub fn in_progress(&self, landscape: LandscapeKey) -> Option<SavedGame> {
        self.saved_games().into_iter().rfind(|saved| saved.landscape == landscape && !saved.set_aside)
    }

    /// The same game as it is saved now, if it still is.
    pub fn current(&self, saved: &SavedGame) -> Option<SavedGame> {
        self.saved_games().into_iter().find(|other| other.is_same_game(saved))
    }

    /// Takes in a game from elsewhere, unless it is here already. If it goes on from one that is here,
    /// it takes that one's place. Says whether it was new, or nothing if it could not be stored.
    pub(super) fn import_game(&mut self, other: SavedGame, record: &Record, storage: &mut Storage) -> Option<bool> {
        let mut earlier = None;
        for (place, own) in self.saves.iter().enumerate().filter(|(_, own)| own.landscape == other.landscape) {
            match storage.load::<Record>(&own.file()) {
                Some(own) if own.goes_on_from(record) => return Some(false),
                Some(own) if record.goes_on_from(&own) => earlier = Some(place),
                _ => {}
            }
        }
        self.revision = self.revision.saturating_add(1);
        let is_taken = self.in_progress(other.landscape).is_some();
        let fresh = SavedGame { number: self.revision, set_aside: other.set_aside || is_taken, ..other };
        let slot = earlier.map_or(fresh, |place| self.saves[place]);
        let saved = SavedGame { revision: self.revision, imported: true, ..slot.describing(record) };
        storage.save(&saved.file(), record).then_some(())?;
        match earlier {
            Some(place) => self.saves[place] = saved,
            None => self.saves.insert(0, saved),
        }
        Some(true)
    }

    /// Whether it would still be there after closing the game.
    pub fn is_stored(&self, saved: &SavedGame) -> bool {
        !self.unwritten.iter().any(|(other, _)| other.is_same_game(saved))
    }
}

#[derive(SystemParam)]
pub struct Saves<'w> {
    pub storage: ResMut<'w, Storage>,
    pub progress: ResMut<'w, Progress>,
}

impl Saves<'_> {
    pub fn refresh(&mut self) {
        self.progress.refresh(&mut self.storage);
    }

    pub fn identify(&mut self, record: &Record) -> LandscapeId {
        record.identify(&self.storage.players_curves())
    }

    pub fn load(&mut self, saved: &SavedGame) -> Option<Record> {
        let unwritten = self.progress.unwritten.iter().find(|(other, _)| other.is_same_game(saved));
        unwritten.map(|(_, record)| record.clone()).or_else(|| self.storage.load(&saved.file()))
    }

    /// Saves over `earlier`, unless another copy of the game has saved that since. Then both are kept.
    pub fn save(
        &mut self,
        landscape: LandscapeKey,
        record: Record,
        earlier: Option<SavedGame>,
        scripted: bool,
    ) -> SavedGame {
        let (mut saved, mut is_written, mut dropped) = (SavedGame::new(landscape, 0), false, Vec::new());
        let is_listed = self.progress.update_with(&mut self.storage, |progress, storage| {
            progress.revision = progress.revision.saturating_add(1);
            let own =
                earlier.filter(|earlier| progress.current(earlier).is_some_and(|now| !now.is_newer_than(earlier)));
            let slot = own.unwrap_or_else(|| SavedGame::new(landscape, progress.revision));
            saved = SavedGame {
                revision: progress.revision,
                set_aside: false,
                scripted,
                imported: false,
                ..slot.describing(&record)
            };
            progress.unwritten.retain(|(other, _)| !other.is_same_game(&saved) && other.moves > 0);
            is_written = storage.save(&saved.file(), &record);
            if is_written {
                put_last(&mut progress.saves, saved);
                dropped = prune(&mut progress.saves);
            }
        });
        if is_written && is_listed {
            dropped.iter().for_each(|saved| self.storage.remove::<Record>(&saved.file()));
        } else {
            self.progress.unwritten.push((saved, record));
        }
        saved
    }

    /// Takes a game that cannot be opened off the list. One from a newer Meridian stays on it.
    pub fn forget(&mut self, saved: &SavedGame) {
        if !self.storage.store.has(&saved.file()) {
            self.remove(saved);
        }
    }

    /// Leaves it if another copy of the game has saved it since.
    pub fn remove(&mut self, saved: &SavedGame) {
        self.progress.update_with(&mut self.storage, |progress, storage| {
            progress.unwritten.retain(|(other, _)| !other.is_same_game(saved));
            for gone in progress.saves.extract_if(.., |other| other.is_same_game(saved) && !other.is_newer_than(saved))
            {
                storage.remove::<Record>(&gone.file());
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_scripts_leave_a_players_game_among_those_set_aside() {
        let (landscape, mut list) = (LandscapeId::Lesson(1).key(), Vec::new());
        for number in 0..100 {
            put_last(&mut list, SavedGame { moves: 1, scripted: number > 0, ..SavedGame::new(landscape, number) });
            prune(&mut list);
        }
        let numbers: Vec<_> = list.iter().map(|saved| saved.number).collect();
        assert_eq!(numbers, [0].into_iter().chain(80..100).collect::<Vec<_>>());
        assert_eq!(list.iter().filter(|saved| !saved.set_aside).count(), 1);
    }
}
