//! The landscapes and the campaigns that the player has made or been sent. Each is an ordinary file of its kind.

use meridian_core::campaign::Campaign;
use meridian_core::design::Design;
use meridian_words::Phrase;

use crate::{ExportedFile, ImportReport, Storage, Stored};

/// What a library can hold.
pub trait InLibrary: Stored + PartialEq {
    /// How the names of its files begin.
    const PREFIX: &str;
    /// What an import's report calls them.
    const PLURAL: Phrase;
}

impl InLibrary for Design {
    const PREFIX: &str = "landscape";
    const PLURAL: Phrase = Phrase::new("storage-landscapes");
}

impl InLibrary for Campaign {
    const PREFIX: &str = "campaign";
    const PLURAL: Phrase = Phrase::new("storage-campaigns");
}

/// Where one is kept. A later one has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LibrarySlot {
    prefix: &'static str,
    number: u32,
    pub is_received: bool,
}

impl LibrarySlot {
    pub fn file(self) -> String {
        format!("{}-{}{}.toml", self.prefix, self.number, if self.is_received { "-received" } else { "" })
    }

    pub fn of<T: InLibrary>(file: &str) -> Option<Self> {
        let stem = file.strip_prefix(T::PREFIX)?.strip_prefix('-')?.strip_suffix(".toml")?;
        let received_number = stem.strip_suffix("-received");
        let number = received_number.unwrap_or(stem).parse().ok()?;
        let slot = Self { prefix: T::PREFIX, number, is_received: received_number.is_some() };
        // A number has other spellings, such as `01`, and those name other files.
        (slot.file() == file).then_some(slot)
    }
}

impl Storage {
    /// The latest is first.
    pub fn library<T: InLibrary>(&mut self) -> Vec<(LibrarySlot, T)> {
        let mut slots = self.used_slots::<T>();
        slots.sort_unstable();
        slots.into_iter().rev().filter_map(|slot| Some((slot, self.load(&slot.file())?))).collect()
    }

    /// Gives nothing if it could not be stored.
    pub fn add_to_library<T: InLibrary>(&mut self, item: &T, is_received: bool) -> Option<LibrarySlot> {
        let _others_wait = self.lock();
        let latest = self.used_slots::<T>().iter().map(|slot| slot.number).max().unwrap_or(0);
        let slot = LibrarySlot { prefix: T::PREFIX, number: latest.checked_add(1)?, is_received };
        let is_written = self.save(&slot.file(), item);
        is_written.then_some(slot)
    }

    /// Adds one that was sent, unless the very same is there already.
    pub fn receive<T: InLibrary>(&mut self, item: &T) -> Option<LibrarySlot> {
        match self.library::<T>().into_iter().find(|(_, kept)| kept == item) {
            Some((slot, _)) => Some(slot),
            None => self.add_to_library(item, true),
        }
    }

    /// Writes an edit over what it is an edit of. If that has no slot, or another window has changed or deleted it
    /// meanwhile, the edit takes a new slot and both are kept. Gives nothing if it could not be written.
    pub fn revise<T: InLibrary>(&mut self, slot: Option<LibrarySlot>, was: Option<&T>, now: &T) -> Option<LibrarySlot> {
        if let Some(slot) = slot {
            let _others_wait = self.lock();
            if self.load::<T>(&slot.file()).is_some_and(|found| Some(&found) == was) {
                return self.save(&slot.file(), now).then_some(slot);
            }
        }
        self.add_to_library(now, false)
    }

    /// Its undo history goes with it.
    pub fn delete_from_library<T: InLibrary>(&mut self, slot: LibrarySlot) {
        self.remove::<T>(&slot.file());
        self.forget_undo_history(&slot.file());
    }

    /// Each that is not here yet takes a new slot, since its old one may hold another.
    pub fn merge_into_library<T: InLibrary>(&mut self, files: Vec<ExportedFile>) -> ImportReport {
        let mut kept: Vec<T> = self.library().into_iter().map(|(_, item)| item).collect();
        let mut added = 0;
        let mut left_out = Vec::new();
        for file in files {
            let Some(old_slot) = LibrarySlot::of::<T>(&file.name) else { continue };
            let Ok(item) = T::decode(&file.text) else {
                left_out.push(file.name);
                continue;
            };
            if kept.contains(&item) {
                continue;
            }
            if self.add_to_library(&item, old_slot.is_received).is_some() {
                added += 1;
                kept.push(item);
            } else {
                left_out.push(file.name);
            }
        }
        ImportReport { counts: vec![(T::PLURAL.text(), added)], left_out }
    }

    fn used_slots<T: InLibrary>(&self) -> Vec<LibrarySlot> {
        self.names().iter().filter_map(|name| LibrarySlot::of::<T>(name)).collect()
    }
}
