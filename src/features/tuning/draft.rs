//! The curves being edited, with their undo history. They survive a restart.
//!
//! The player's own are one draft. Curves that come with a game, a link or a file are each another,
//! stored apart, so that looking at them or changing them costs the player nothing.

use bevy::prelude::*;
use meridian_core::difficulty::{Curves, Level};
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_storage::{BORROWED_DRAFTS, DRAFT_CURVES_FILE, Imported, Storage};

const MOST_UNDOS: usize = 500;

#[derive(Resource)]
pub struct Draft {
    pub curves: Curves,
    /// What these are an edit of, unless they are the player's own.
    pub borrowed: Option<LevelCurves>,
    /// What was wrong with the last file, whose curves were not taken.
    pub mistake: Option<String>,
    /// Curves from a file, which wait for the panel to open and choose its draft.
    pub(super) arrival: Option<Curves>,
    /// Those that an import brought, and whose place was taken.
    pub imported: Vec<Curves>,
    /// The landscape that they are looked at on, which lasts from one visit to the panel to the next.
    pub level: Level,
    pub seed: u64,
    /// As they were before the edit in hand, so that a whole drag is one step of undo.
    settled: Curves,
    stored: Curves,
    undos: Vec<Curves>,
    redos: Vec<Curves>,
}

fn file_for(borrowed: Option<&LevelCurves>) -> String {
    borrowed.map_or_else(|| DRAFT_CURVES_FILE.into(), |curves| format!("{BORROWED_DRAFTS}{}.toml", curves.key()))
}

impl Draft {
    pub(super) fn load(storage: &mut Storage) -> Self {
        let curves: Curves = storage.load(DRAFT_CURVES_FILE).unwrap_or_default();
        Self {
            settled: curves.clone(),
            stored: curves.clone(),
            curves,
            borrowed: None,
            mistake: None,
            arrival: None,
            imported: storage.imported_curves(),
            level: Level::FIRST,
            seed: 0,
            undos: Vec::new(),
            redos: Vec::new(),
        }
    }

    /// What the preview shows.
    pub fn landscape(&self) -> LandscapeId {
        LandscapeId::new(Origin::Level { level: self.level, seed: self.seed }, &self.curves)
    }

    pub(super) fn switch_to(&mut self, borrowed: Option<LevelCurves>, storage: &mut Storage) {
        if self.borrowed == borrowed {
            return;
        }
        self.settle();
        self.store(storage);
        let unedited = || borrowed.as_ref().map_or_else(Curves::default, |curves| curves.get().clone());
        self.curves = storage.load(&file_for(borrowed.as_ref())).unwrap_or_else(unedited);
        (self.settled, self.stored, self.borrowed) = (self.curves.clone(), self.curves.clone(), borrowed);
        (self.undos, self.redos) = default();
    }

    /// The file that these came from has changed. What was on show can be had back by undo.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn follow_file(&mut self, curves: &Curves) {
        (self.borrowed, self.curves, self.mistake) = (Some(curves.into()), curves.clone(), None);
        self.settle();
        self.stored = curves.clone();
    }

    pub(super) fn take_arrival(&mut self) {
        if let Some(curves) = self.arrival.take() {
            (self.curves, self.mistake) = (curves, None);
        }
    }

    fn store(&mut self, storage: &mut Storage) {
        if self.stored == self.settled {
            return;
        }
        self.stored = self.settled.clone();
        match &self.borrowed {
            Some(borrowed) if *borrowed.get() == self.stored => storage.remove::<Curves>(&file_for(Some(borrowed))),
            borrowed => _ = storage.save(&file_for(borrowed.as_ref()), &self.stored),
        }
    }

    /// Ends the edit in hand.
    pub fn settle(&mut self) {
        if self.curves != self.settled {
            self.undos.push(std::mem::replace(&mut self.settled, self.curves.clone()));
            self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
            self.redos.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty() || self.curves != self.settled
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(earlier) = self.undos.pop() {
            self.curves = earlier.clone();
            self.redos.push(std::mem::replace(&mut self.settled, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(later) = self.redos.pop() {
            self.curves = later.clone();
            self.undos.push(std::mem::replace(&mut self.settled, later));
        }
    }
}

pub fn store_draft(mut draft: ResMut<Draft>, mut storage: ResMut<Storage>) {
    draft.store(&mut storage);
}

pub fn reload_draft(_: On<Imported>, mut draft: ResMut<Draft>, mut storage: ResMut<Storage>) {
    draft.imported = storage.imported_curves();
    if let Some(curves) =
        storage.load::<Curves>(&file_for(draft.borrowed.as_ref())).filter(|curves| *curves != draft.stored)
    {
        draft.curves = curves;
        draft.settle();
    }
}

/// Asks for the draft of these curves, or for the player's own.
#[derive(Event)]
pub struct SwitchDraft(pub Option<LevelCurves>);

pub fn switch_draft(request: On<SwitchDraft>, mut draft: ResMut<Draft>, mut storage: ResMut<Storage>) {
    draft.switch_to(request.0.clone(), &mut storage);
}
