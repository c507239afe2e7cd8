//! The curves being edited, with their undo history. Both survive a restart.
//!
//! The player's own are one draft. Curves that come with a game, a link or a file are each another,
//! stored apart, so that looking at them or changing them costs the player nothing.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use meridian_app::Notify;
use meridian_core::difficulty::{Curves, Level};
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_game::EndlessCurves;
use meridian_storage::{Imported, Storage, UndoDirection};
use meridian_widgets::EguiCanvas;
use meridian_widgets::panels::{WriteClock, is_mid_edit};
use meridian_words::tr;

use crate::draft_file::DraftFile;
use crate::files::CurvesFileError;
use crate::long_work::Fitting;
use crate::preview::Preview;

#[derive(Resource)]
pub struct Draft {
    pub curves: Curves,
    /// What was wrong with the last file, whose curves were not taken.
    pub(crate) mistake: Option<CurvesFileError>,
    /// Curves from a file, which wait for the panel to open and choose its draft.
    pub(crate) opened_file: Option<Curves>,
    /// The curves beside the presets.
    pub(crate) kept: Vec<Curves>,
    /// The level and the seed that the curves are looked at on. They last from one visit to the panel to the next.
    pub level: Level,
    pub seed: u64,
    file: DraftFile,
    /// Drafts that could not be stored when the panel turned to another. They wait here until they can be.
    unsaved: Vec<(DraftFile, Curves)>,
}

impl FromWorld for Draft {
    fn from_world(world: &mut World) -> Self {
        let mut storage = world.resource_mut::<Storage>();
        let (file, curves) = DraftFile::open(None, &mut storage);
        Self {
            curves,
            mistake: None,
            opened_file: None,
            kept: storage.kept_curves(),
            level: Level::FIRST,
            seed: 0,
            file,
            unsaved: Vec::new(),
        }
    }
}

impl Draft {
    /// What the preview shows.
    pub fn landscape(&self) -> LandscapeId {
        LandscapeId::new(Origin::Level { level: self.level, seed: self.seed }, &self.curves)
    }

    /// What these are an edit of, unless they are the player's own.
    pub(crate) fn borrowed(&self) -> Option<&LevelCurves> {
        self.file.borrowed.as_ref()
    }

    /// The curves that these are an edit of.
    pub(crate) fn unedited(&self) -> Curves {
        self.borrowed().unwrap_or(&LevelCurves::USUAL).get().clone()
    }

    /// The curves for a file, with nothing in them that the game would adjust.
    pub(crate) fn as_played(&self) -> Curves {
        let mut curves = self.curves.clone();
        curves.keep_turn_within_sector();
        curves
    }

    pub(crate) fn has_failed_to_save(&self) -> bool {
        self.file.has_failed() || !self.unsaved.is_empty()
    }

    /// Stores this draft, and opens that of the borrowed curves or else the player's own.
    pub(crate) fn switch_to(&mut self, borrowed: Option<LevelCurves>, storage: &mut Storage) {
        if self.file.borrowed == borrowed {
            return;
        }
        self.settle();
        self.file.store(&mut self.curves, storage);
        let (mut file, mut curves) = match self.unsaved.iter().position(|(file, _)| file.borrowed == borrowed) {
            Some(place) => self.unsaved.remove(place),
            None => DraftFile::open(borrowed, storage),
        };
        std::mem::swap(&mut self.file, &mut file);
        std::mem::swap(&mut self.curves, &mut curves);
        if !file.holds(&curves) {
            self.unsaved.push((file, curves));
        }
    }

    /// Shows a file's curves as a draft of their own, which is found again beside the presets.
    pub(crate) fn open_file(&mut self, curves: &Curves, storage: &mut Storage) {
        storage.keep_curves(curves);
        self.show_unedited(curves, storage);
    }

    /// The watched file has changed. What was on show can be had back by undo.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn follow_file(&mut self, curves: &Curves, storage: &mut Storage) {
        let shown = self.curves.clone();
        self.show_unedited(curves, storage);
        self.file.history.settle(&shown);
        self.settle();
    }

    /// Earlier edits of the same curves go beside the presets. If they cannot, they stay on show.
    fn show_unedited(&mut self, curves: &Curves, storage: &mut Storage) {
        self.switch_to(Some(curves.into()), storage);
        self.settle();
        if self.curves != *curves && storage.keep_curves(&self.curves) {
            self.curves = curves.clone();
            self.settle();
        }
        self.mistake = None;
        self.kept = storage.kept_curves();
    }

    /// Ends the edit in hand.
    pub(crate) fn settle(&mut self) {
        self.file.history.settle(&self.curves);
    }

    /// A narrower sector takes the turn down with it only now, so that a drag out and back leaves the turn as it was.
    fn end_edit_by_hand(&mut self) {
        let before = self.file.history.settled();
        if *before != self.curves && before.turn_adjustment().is_none() && self.curves != self.unedited() {
            self.curves.keep_turn_within_sector();
        }
        self.settle();
    }

    pub(crate) fn can_step(&self, direction: UndoDirection) -> bool {
        self.file.history.can_step(direction, &self.curves)
    }

    pub(crate) fn step(&mut self, direction: UndoDirection) {
        self.file.history.step(direction, &mut self.curves);
    }

    fn take_up_stored(&mut self, storage: &mut Storage) {
        self.file.store(&mut self.curves, storage);
        self.kept = storage.kept_curves();
    }
}

/// A drag, a typed number or a whole fit is one edit.
pub fn settle_finished_edit(mut canvas: EguiCanvas, fits: Query<(), With<Fitting>>, mut draft: ResMut<Draft>) {
    if fits.is_empty() && !is_mid_edit(&canvas.context()) {
        draft.end_edit_by_hand();
    }
}

/// What is on screen is stored, whether or not its edit has ended.
pub fn store_draft(mut commands: Commands, clock: WriteClock, draft: ResMut<Draft>, mut storage: ResMut<Storage>) {
    let Draft { file, curves, unsaved, kept, .. } = draft.into_inner();
    file.store_when_due(curves, &clock, &mut storage);
    unsaved.retain_mut(|(file, curves)| {
        file.store_when_due(curves, &clock, &mut storage);
        !file.holds(curves)
    });
    if std::mem::take(&mut file.has_displaced) {
        *kept = storage.kept_curves();
        commands.notify(tr!("tuning-changed-elsewhere"));
    }
}

/// Another window may have stored something since this one last looked.
#[derive(Event)]
pub struct LookAgain;

pub fn look_again_on_return(
    mut commands: Commands,
    mut focus: MessageReader<WindowFocused>,
    opened_panels: Query<(), Added<Preview>>,
) {
    let has_regained_focus = focus.read().last().is_some_and(|change| change.focused);
    if has_regained_focus || !opened_panels.is_empty() {
        commands.trigger(LookAgain);
    }
}

pub fn take_up_changes(
    _: On<LookAgain>,
    mut draft: ResMut<Draft>,
    mut endless: ResMut<EndlessCurves>,
    mut storage: ResMut<Storage>,
) {
    draft.take_up_stored(&mut storage);
    endless.reload(&mut storage);
}

pub fn reload_after_import(_: On<Imported>, mut draft: ResMut<Draft>, mut storage: ResMut<Storage>) {
    draft.take_up_stored(&mut storage);
}

/// Asks to delete the curves beside the presets that are on show, with their edits.
#[derive(Event)]
pub struct DeleteKeptCurves;

pub fn delete_kept_curves(_: On<DeleteKeptCurves>, mut draft: ResMut<Draft>, mut storage: ResMut<Storage>) {
    let Some(deleted) = draft.borrowed().cloned() else { return };
    draft.switch_to(None, &mut storage);
    draft.unsaved.retain(|(file, _)| file.borrowed.as_ref() != Some(&deleted));
    DraftFile::delete(&deleted, &mut storage);
    storage.delete_kept_curves(deleted.get());
    draft.kept = storage.kept_curves();
}

/// Asks for the draft of these curves, or with none for the player's own.
#[derive(Event)]
pub struct SwitchDraft {
    pub borrowed: Option<LevelCurves>,
}

pub fn switch_draft(request: On<SwitchDraft>, mut draft: ResMut<Draft>, mut storage: ResMut<Storage>) {
    draft.switch_to(request.borrowed.clone(), &mut storage);
}
