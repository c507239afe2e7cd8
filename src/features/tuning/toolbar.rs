//! The buttons that act on the whole set of curves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_app::{Navigate, Notify};
use meridian_core::difficulty::{CurveKey, Curves, Preset};
use meridian_core::generate::LevelCurves;
use meridian_widgets::panels::{not_saved, undo_and_redo};
use meridian_widgets::sharing::Sharing;
use meridian_words::{InWords, preset_name, tr};
use strum::VariantArray;

use crate::draft::SwitchDraft;
use crate::files::{OfferFile, PickFile};
use crate::long_work::{Reporting, StartReport, has_landscapes};
use crate::navigation::{self, WaitingGames};
use crate::preview::Preview;
use crate::state::TuningState;
use crate::workbench::StoredWorkbench;
use crate::{CAMPAIGN_WORKBENCH, Draft, link};

#[derive(SystemParam)]
pub struct Toolbar<'w, 's> {
    commands: Commands<'w, 's>,
    games: WaitingGames<'w, 's>,
    reports: Query<'w, 's, (), With<Reporting>>,
    preview: Single<'w, 's, &'static Preview>,
    stored_workbench: Res<'w, StoredWorkbench>,
}

impl Toolbar<'_, '_> {
    pub fn close_and_undo(&mut self, ui: &mut Ui, draft: &mut Draft) {
        if ui.button(tr!("tuning-close")).clicked() {
            navigation::go_back(&mut self.commands);
        }
        if let Some(direction) = undo_and_redo(ui, |direction| draft.can_step(direction)) {
            draft.step(direction);
        }
    }

    pub fn warn_if_not_saved(&self, ui: &mut Ui, draft: &Draft) {
        if draft.has_failed_to_save() || self.stored_workbench.has_failed() {
            not_saved(ui);
        }
    }

    pub fn presets_and_files(&mut self, ui: &mut Ui, tuning: &mut TuningState, sharing: &mut Sharing) {
        presets(ui, &mut tuning.draft);
        kept_curves(ui, &tuning.draft, &mut self.commands);
        if ui.button(tr!("tuning-open")).clicked() {
            self.commands.trigger(PickFile);
        }
        if ui.button(tr!("tuning-save")).clicked() {
            self.commands.trigger(OfferFile);
        }
        if ui.button(tr!("tuning-copy-link")).clicked() {
            self.copy_link(ui, &tuning.draft, sharing);
        }
        let report = ui.add_enabled(self.reports.is_empty(), egui::Button::new(tr!("tuning-report")));
        if report.on_hover_text(tr!("tuning-report-tip")).clicked() {
            self.commands.trigger(StartReport);
        }
        pin_buttons(ui, tuning);
        if ui.button(tr!("tuning-campaigns-button")).on_hover_text(tr!("tuning-campaigns-button-tip")).clicked() {
            self.commands.write_message(Navigate::Workshop(CAMPAIGN_WORKBENCH));
        }
    }

    fn copy_link(&mut self, ui: &Ui, draft: &Draft, sharing: &mut Sharing) {
        if !has_landscapes(&draft.curves, &self.preview, &mut self.commands) {
            return;
        }
        match &self.preview.failure {
            Some(unplayable) => self.commands.notify(unplayable.in_words()),
            None => link::copy(ui, draft, self.games.active(), sharing, &mut self.commands),
        }
    }
}

fn presets(ui: &mut Ui, draft: &mut Draft) {
    for &preset in Preset::VARIANTS {
        let button = ui.selectable_label(draft.curves.preset() == Some(preset), preset.in_words());
        if button.on_hover_text(tr!("tuning-preset-tip")).clicked() {
            draft.curves = preset.curves().clone();
        }
    }
}

/// Each opens as a draft of its own, so that a look at it costs the player's own curves nothing.
fn kept_curves(ui: &mut Ui, draft: &Draft, commands: &mut Commands) {
    for (curves, number) in draft.kept.iter().zip(1_u32..) {
        let is_shown = draft.borrowed().map(LevelCurves::get) == Some(curves);
        let button = ui.selectable_label(is_shown, tr!("tuning-kept", number = number));
        if button.on_hover_text(describe_edits(curves)).clicked() {
            commands.trigger(SwitchDraft { borrowed: Some(curves.into()) });
        }
    }
}

fn describe_edits(curves: &Curves) -> String {
    let preset = curves.nearest_preset();
    let edited = CurveKey::VARIANTS.iter().filter(|&&key| curves[key] != preset.curves()[key]);
    let names: Vec<_> = edited.map(|key| key.in_words()).collect();
    tr!("tuning-kept-tip", preset = preset_name(preset), curves = names.join(", "))
}

fn pin_buttons(ui: &mut Ui, tuning: &mut TuningState) {
    let Some(pinned) = &mut tuning.workbench.pinned else {
        let button = ui.button(tr!("tuning-pin"));
        if button.on_hover_text(tr!("tuning-pin-tip")).clicked() {
            tuning.workbench.pinned = Some(tuning.draft.curves.clone());
            tuning.choices.is_side_by_side = true;
        }
        return;
    };
    if ui.add_enabled(*pinned != tuning.draft.curves, egui::Button::new(tr!("tuning-swap"))).clicked() {
        std::mem::swap(pinned, &mut tuning.draft.curves);
    }
    if ui.button(tr!("tuning-unpin")).clicked() {
        tuning.workbench.pinned = None;
        tuning.choices.is_side_by_side = false;
    }
}
