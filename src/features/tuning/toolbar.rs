//! The buttons that act on the whole set of curves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_app::Navigate;
use meridian_core::difficulty::Preset;
use meridian_platform::Dialogs;
use meridian_widgets::panels::undo_and_redo;
use strum::VariantArray;

use super::bench::Bench;
use super::files;
use super::requests::Reporting;

#[derive(SystemParam)]
pub struct Toolbar<'w, 's> {
    dialogs: Res<'w, Dialogs>,
    reports: Query<'w, 's, (), With<Reporting>>,
}

impl Toolbar<'_, '_> {
    pub fn close_and_undo(&self, ui: &mut Ui, bench: &mut Bench) {
        if ui.button("Close").clicked() {
            bench.commands.write_message(Navigate::Back);
        }
        match undo_and_redo(ui, bench.draft.can_undo(), bench.draft.can_redo()) {
            (true, _) => bench.draft.undo(),
            (_, true) => bench.draft.redo(),
            _ => {}
        }
    }

    pub fn presets_and_files(&self, ui: &mut Ui, bench: &mut Bench) {
        let draft = &mut *bench.draft;
        for &preset in Preset::VARIANTS {
            let button = ui.selectable_label(draft.curves.preset() == Some(preset), preset.to_string());
            if button.on_hover_text("Resets every curve to this preset").clicked() {
                draft.curves = preset.curves().clone();
            }
        }
        for (curves, number) in draft.imported.iter().zip(1..) {
            if ui.selectable_label(draft.curves == *curves, format!("Imported {number}")).clicked() {
                draft.curves = curves.clone();
            }
        }
        files::buttons(ui, draft, &self.dialogs);
        let report = ui.add_enabled(self.reports.is_empty(), egui::Button::new("Report..."));
        if report.on_hover_text("One web page of the curves, lands and plots, to send to someone").clicked() {
            bench.start_report();
        }
        pin(ui, bench);
    }
}

fn pin(ui: &mut Ui, bench: &mut Bench) {
    let Some(pinned) = &mut bench.workbench.pinned else {
        if ui.button("Pin as A").on_hover_text("Keeps these curves to compare with, while you go on editing").clicked()
        {
            (bench.workbench.pinned, bench.viewing.is_side_by_side) = (Some(bench.draft.curves.clone()), true);
        }
        return;
    };
    if ui.add_enabled(*pinned != bench.draft.curves, egui::Button::new("Swap A, B")).clicked() {
        std::mem::swap(pinned, &mut bench.draft.curves);
    }
    if ui.button("Unpin").clicked() {
        (bench.workbench.pinned, bench.viewing.is_side_by_side) = (None, false);
    }
}
