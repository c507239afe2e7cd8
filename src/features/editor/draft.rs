//! The landscape that is being edited, with all that can be undone. Both are stored as they change.

use bevy::prelude::*;
use meridian_app::{Notify, Screen};
use meridian_core::design::{Design, Playable};
use meridian_core::generate::Generator;
use meridian_core::rules::WorkLimit;
use meridian_storage::{LibrarySlot, Storage, UndoDirection};
use meridian_widgets::panels::{WriteClock, is_mid_edit};
use meridian_widgets::{EguiCanvas, LibraryFile};
use meridian_words::tr;

use crate::navigation;
use crate::workspace::{Editing, EditingItem, Workspace};

#[derive(Component, Clone)]
pub struct LandscapeDraft {
    /// A stroke or a slider may be half way through changing it.
    pub design: Design,
    file: LibraryFile<Design>,
    /// The last finished state, unless that has a fault.
    playable: Option<Playable>,
    /// The workshop whose landscape this is, if it is not the library's. That workshop stores it.
    pub(crate) lender: Option<Screen>,
}

impl LandscapeDraft {
    fn open(design: Design, slot: Option<LibrarySlot>, storage: &mut Storage) -> Self {
        Self { file: LibraryFile::open(&design, slot, storage), playable: design.playable().ok(), design, lender: None }
    }

    pub fn slot(&self) -> Option<LibrarySlot> {
        self.file.slot
    }

    pub fn playable(&self) -> Option<&Playable> {
        self.playable.as_ref()
    }

    /// Whether no change is under way.
    pub(crate) fn is_settled(&self) -> bool {
        self.design == *self.file.history.settled()
    }

    pub(crate) fn can_step(&self, direction: UndoDirection) -> bool {
        self.file.history.can_step(direction, &self.design)
    }

    pub(crate) fn step(&mut self, direction: UndoDirection) {
        self.file.history.step(direction, &mut self.design);
        self.playable = self.design.playable().ok();
    }

    /// Takes a change from the player's own file. It is not a reason to add the landscape to the library.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn follow_file(&mut self, design: Design) {
        self.settle();
        if self.file.slot.is_none() {
            self.file.stored = Some(design.clone());
        }
        self.design = design;
        self.settle();
    }

    /// Adds it to the library as it is.
    pub(crate) fn keep(&mut self) {
        self.file.stored = None;
    }

    /// From now on the changes go to another file.
    pub(crate) fn go_on_with_copy(&mut self) {
        self.file.slot = None;
        self.lender = None;
        self.keep();
        self.design.name = Design::clean_name(&format!("Copy of {}", self.design.name));
    }

    fn settle(&mut self) {
        if !self.is_settled() {
            self.file.history.settle(&self.design);
            self.playable = self.design.playable().ok();
        }
    }

    /// Gives a lent design if it has changed since it was last given, whether or not that change has ended.
    pub(crate) fn take_change_for_lender(&mut self) -> Option<Design> {
        if self.lender.is_none() || self.file.holds(&self.design) {
            return None;
        }
        self.file.stored = Some(self.design.clone());
        self.file.stored.clone()
    }

    pub(crate) fn has_failed_to_save(&self) -> bool {
        self.file.has_failed()
    }

    fn is_stored(&self) -> bool {
        self.lender.is_some() || self.file.holds(&self.design)
    }

    fn store_when_due(&mut self, clock: &WriteClock, storage: &mut Storage) {
        if self.lender.is_none() {
            self.file.store_when_due(&self.design, clock, storage);
        }
    }

    fn store(&mut self, storage: &mut Storage) {
        if self.lender.is_none() {
            self.file.store(&self.design, storage);
        }
    }
}

/// A draft that could not be stored when the editor turned to another. It waits here until it can be.
#[derive(Component)]
pub struct LeftUnsaved(LandscapeDraft);

/// Opens the editor. A design with no slot gets one at its first change.
#[derive(Event)]
pub struct Edit {
    pub design: Design,
    pub slot: Option<LibrarySlot>,
}

pub fn open_editor(
    edit: On<Edit>,
    mut commands: Commands,
    mut earlier_drafts: Query<(Entity, &mut LandscapeDraft)>,
    mut storage: ResMut<Storage>,
) {
    navigation::go_to_editor(&mut commands);
    for (entity, mut earlier) in &mut earlier_drafts {
        // Coming back to the same landscape keeps the brush, the camera and any change that is not stored yet.
        if edit.slot.is_some() && earlier.slot() == edit.slot && earlier.file.holds(&edit.design) {
            return;
        }
        earlier.settle();
        earlier.store(&mut storage);
        if !earlier.is_stored() {
            commands.spawn((Name::new("Unsaved landscape"), LeftUnsaved(earlier.clone())));
        }
        commands.entity(entity).despawn();
    }
    let draft = LandscapeDraft::open(edit.design.clone(), edit.slot, &mut storage);
    let trial_limit = if edit.slot.is_some() { WorkLimit::Lifted } else { WorkLimit::Stated };
    commands.spawn((Name::new("Landscape draft"), draft, Workspace::new(&edit.design, trial_limit)));
}

/// A stroke, a drag of a slider or a typed word is one change.
pub fn settle_finished_change(mut canvas: EguiCanvas, editing: Single<Editing>) {
    let EditingItem { mut draft, workspace } = editing.into_inner();
    if workspace.stroke.is_none() && !is_mid_edit(&canvas.context()) {
        draft.settle();
    }
}

/// What is on screen is stored, whether or not its change has ended.
pub fn store_drafts(
    mut commands: Commands,
    clock: WriteClock,
    mut drafts: Query<&mut LandscapeDraft>,
    mut left: Query<(Entity, &mut LeftUnsaved)>,
    mut storage: ResMut<Storage>,
) {
    for mut draft in &mut drafts {
        draft.store_when_due(&clock, &mut storage);
    }
    for (entity, mut unsaved) in &mut left {
        unsaved.0.store_when_due(&clock, &mut storage);
        if unsaved.0.is_stored() {
            commands.entity(entity).despawn();
        }
    }
}

/// Asks the generator to place the tower, the scanners, the start and the trees.
#[derive(Event)]
pub struct Furnish;

pub fn furnish(_: On<Furnish>, mut commands: Commands, editing: Single<Editing>) {
    let EditingItem { mut draft, mut workspace } = editing.into_inner();
    workspace.times_furnished += 1;
    match Generator::default().furnish(&draft.design, workspace.times_furnished) {
        Some(furnished) => draft.design = furnished,
        None => commands.notify(tr!("editor-cannot-furnish")),
    }
}
