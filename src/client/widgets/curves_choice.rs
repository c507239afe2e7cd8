//! The choice of the curves that levels are made from.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_core::difficulty::Preset;
use meridian_core::generate::LevelCurves;
use meridian_game::EndlessCurves;
use meridian_storage::{Difficulty, Settings};
use meridian_words::{InWords, tr};

#[derive(SystemParam)]
pub struct CurvesChoice<'w> {
    settings: ResMut<'w, Settings>,
    endless: ResMut<'w, EndlessCurves>,
}

impl CurvesChoice<'_> {
    pub fn curves(&self) -> LevelCurves {
        self.endless.curves(&self.settings)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let of = |preset| Difficulty::of(Some(preset));
        self.row(ui, "", Preset::FOR_WATCHING.map(of).into_iter().chain([Difficulty::Tuned]));
        self.row(ui, tr!("widget-quick-handed"), Preset::QUICK_HANDED.map(of));
    }

    fn row(&mut self, ui: &mut Ui, heading: &str, choices: impl IntoIterator<Item = Difficulty>) {
        ui.horizontal_wrapped(|ui| {
            if !heading.is_empty() {
                ui.weak(heading);
            }
            for difficulty in choices {
                let is_current = self.endless.difficulty(&self.settings) == difficulty;
                if ui.selectable_label(is_current, difficulty.in_words()).clicked() && !is_current {
                    self.settings.difficulty = difficulty;
                    self.endless.given = None;
                }
            }
        });
    }
}
