//! The curves being edited, with their undo history. They survive a restart.

use bevy::prelude::*;

use crate::client::storage::Storage;
use crate::difficulty::Curves;

const FILE: &str = "draft-curves.toml";
const MOST_UNDOS: usize = 500;

pub fn plugin(app: &mut App) {
    let curves: Curves = app.world_mut().resource_mut::<Storage>().load(FILE).unwrap_or_default();
    let draft = Draft {
        settled: curves.clone(),
        stored: curves.clone(),
        curves,
        undos: Vec::new(),
        redos: Vec::new(),
        mistake: None,
    };
    app.insert_resource(draft).add_systems(Last, store_draft);
}

#[derive(Resource)]
pub struct Draft {
    pub curves: Curves,
    /// What was wrong with the last file, whose curves were not taken.
    pub mistake: Option<String>,
    /// As they were before the edit in hand, so that a whole drag is one step of undo.
    settled: Curves,
    stored: Curves,
    undos: Vec<Curves>,
    redos: Vec<Curves>,
}

impl Draft {
    /// Ends the edit in hand.
    pub fn settle(&mut self) {
        if self.curves != self.settled {
            self.undos.push(std::mem::replace(&mut self.settled, self.curves.clone()));
            self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
            self.redos.clear();
        }
    }

    /// Curves from a file or a link. They are kept elsewhere, so they do not replace stored edits.
    pub fn take(&mut self, curves: Curves) {
        (self.stored, self.curves, self.mistake) = (curves.clone(), curves, None);
        self.settle();
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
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

fn store_draft(mut draft: ResMut<Draft>, mut storage: ResMut<Storage>) {
    if draft.stored != draft.settled {
        draft.stored = draft.settled.clone();
        storage.save(FILE, &draft.stored);
    }
}
