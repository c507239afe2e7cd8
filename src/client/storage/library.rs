//! The landscapes that the player has made or been sent. Each is an ordinary landscape file.

use meridian_core::design::Design;

use super::{Storage, Stored, Unreadable};

/// Where one is kept. A later one has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LibrarySlot {
    number: u32,
    pub is_received: bool,
}

impl LibrarySlot {
    pub fn file(self) -> String {
        format!("landscape-{}{}.toml", self.number, if self.is_received { "-received" } else { "" })
    }

    pub(super) fn of(file: &str) -> Option<Self> {
        let stem = file.strip_prefix("landscape-")?.strip_suffix(".toml")?;
        let own = stem.strip_suffix("-received");
        Some(Self { number: own.unwrap_or(stem).parse().ok()?, is_received: own.is_some() })
            .filter(|slot| slot.file() == file)
    }
}

impl Storage {
    fn library_slots(&self) -> Vec<LibrarySlot> {
        let mut slots: Vec<_> = self.store.names().iter().filter_map(|name| LibrarySlot::of(name)).collect();
        slots.sort_unstable_by(|a, b| b.cmp(a));
        slots
    }

    /// The latest first.
    pub fn library(&mut self) -> Vec<(LibrarySlot, Design)> {
        self.library_slots().into_iter().filter_map(|slot| Some((slot, self.load(&slot.file())?))).collect()
    }

    /// Nothing if it could not be stored.
    pub fn add_to_library(&mut self, design: &Design, is_received: bool) -> Option<LibrarySlot> {
        let _others_wait = self.store.lock();
        self.add_while_locked(design, is_received)
    }

    pub(super) fn add_while_locked(&mut self, design: &Design, is_received: bool) -> Option<LibrarySlot> {
        let number = self.library_slots().first().map_or(Some(1), |latest| latest.number.checked_add(1))?;
        Some(LibrarySlot { number, is_received }).filter(|slot| self.save(&slot.file(), design))
    }

    /// Unless the very same is there already.
    pub fn receive(&mut self, design: &Design) -> Option<LibrarySlot> {
        let kept = self.library().into_iter().find(|(_, kept)| kept == design);
        kept.map(|(slot, _)| slot).or_else(|| self.add_to_library(design, true))
    }
}

impl Stored for Design {
    const LARGEST: u64 = Self::LARGEST_FILE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        Self::parse("it", text).map(|opened| opened.design).map_err(|error| match Self::is_newer(text) {
            true => Unreadable::Newer,
            false => Unreadable::Damaged(error.to_string()),
        })
    }

    fn encode(&self) -> String {
        self.to_toml()
    }
}
