//! The top of the page of rules: whole sets of rules, and one control for easier or harder.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_core::design::DesignSettings;
use meridian_core::difficulty::{CurveValues, Level, Preset};
use meridian_solver::Model;
use meridian_widgets::MenuUi;
use meridian_widgets::fields::win_rate_control;
use meridian_words::{InWords, model_title, tr};
use strum::VariantArray;

use crate::fitting::{FitRules, RulesFit};
use crate::{LandscapeDraft, Review};

/// Late enough to have meanies and to punish rushing, and before the mist.
const TYPICAL_LEVEL: u32 = 21;

pub fn rules_of(preset: Preset) -> DesignSettings {
    DesignSettings::from(&CurveValues::at(preset.curves(), Level::clamped(TYPICAL_LEVEL)))
}

#[derive(SystemParam)]
pub struct DifficultyPage<'w, 's> {
    commands: Commands<'w, 's>,
    fit: Option<Single<'w, 's, &'static RulesFit>>,
    model: Local<'s, Option<Model>>,
}

impl DifficultyPage<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, draft: &mut LandscapeDraft, review: &Review) {
        ui.section(tr!("editor-preset-rules"));
        ui.horizontal_wrapped(|ui| {
            for &preset in Preset::VARIANTS {
                if ui.selectable_label(draft.design.settings == rules_of(preset), preset.in_words()).clicked() {
                    draft.design.settings = rules_of(preset);
                }
            }
        });

        ui.section(tr!("editor-easier-or-harder"));
        if draft.playable().is_none() {
            ui.prose(tr!("editor-fit-needs-playable"));
            return;
        }
        let model = self.model.get_or_insert(Model::Practised);
        ui.horizontal_wrapped(|ui| {
            for &other in Model::VARIANTS {
                ui.selectable_value(model, other, model_title(other));
            }
        });
        let (wins, games) = review.findings.rates[*model as usize];
        let measured = (games > 0).then(|| 100.0 * f64::from(wins) / f64::from(games));
        let shown = self.fit.as_ref().map(|fit| fit.win_rate).or(measured);
        if let Some(win_rate) = win_rate_control(ui, shown) {
            self.commands.trigger(FitRules { model: *model, win_rate });
        }
    }
}
