//! The page of the chosen stage's value of each curve.

use bevy_egui::egui::Ui;
use meridian_core::campaign::StageLand;
use meridian_core::difficulty::{CurveKey, Group};
use meridian_widgets::MenuUi;
use meridian_widgets::fields::Number;
use meridian_words::{InWords, tr};
use strum::VariantArray;

use super::Editing;

pub fn values_page(ui: &mut Ui, editing: &mut Editing) {
    let land = &mut editing.draft.stage_mut().land;
    if !matches!(land, StageLand::Generated { .. }) {
        ui.prose(tr!("workbench-land-is-fixed"));
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    for &group in Group::VARIANTS {
        let keys: Vec<_> = land.keys().iter().copied().filter(|key| key.group() == group).collect();
        if !keys.is_empty() {
            ui.section(&group.in_words());
        }
        for key in keys {
            value_row(ui, land, key);
        }
    }
}

fn value_row(ui: &mut Ui, land: &mut StageLand, key: CurveKey) {
    if let Some(value) = Number::of_curve(ui, key, land.value(key)) {
        land.set_value(key, value);
    }
}
