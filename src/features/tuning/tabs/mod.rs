//! What the model players have found, as tabs.

mod contact_sheet;
mod difficulty;
mod effects;
mod fit;
mod heat_map;
mod series;
mod why;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui, vec2};
use meridian_storage::{PlayedBy, Settings};
use meridian_widgets::{MenuUi, theme};
use strum::{Display, VariantArray};

use self::contact_sheet::ContactSheet;
use self::series::EarlierPlot;
pub use self::series::Plotted;
pub use self::why::ink as cause_ink;
use super::bench::Bench;
use super::measurement::{Measurements, Topic};
use super::own_habits::OwnHabits;
use super::preview::Colouring;
use super::requests::{ChoosingSeeds, Fitting};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Tab {
    #[default]
    Difficulty,
    Why,
    #[strum(to_string = "What matters")]
    Effects,
    #[strum(to_string = "Two curves")]
    HeatMap,
    #[strum(to_string = "Draw a target")]
    Fit,
    #[strum(to_string = "All levels")]
    Levels,
}

#[derive(SystemParam)]
pub struct Tabs<'w, 's> {
    pub measurements: Measurements<'w, 's>,
    pub fitting: Query<'w, 's, (Entity, &'static Fitting)>,
    choosing_seeds: Query<'w, 's, (), With<ChoosingSeeds>>,
    own_habits: Single<'w, 's, &'static OwnHabits>,
    settings: Res<'w, Settings>,
    earlier: Local<'s, EarlierPlot>,
    contact_sheet: Local<'s, ContactSheet>,
}

impl Tabs<'_, '_> {
    /// `height` is that of the plot.
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench, height: f32) {
        let before = bench.viewing.tab;
        ui.horizontal_wrapped(|ui| ui.tabs(&mut bench.viewing.tab));
        if bench.viewing.tab == Tab::Why && before != Tab::Why {
            (bench.viewing.colouring, bench.viewing.is_side_by_side) = (Colouring::Losses, false);
        }
        if bench.viewing.tab != Tab::Levels {
            self.choose_player(ui, bench);
        }
        match bench.viewing.tab {
            Tab::Difficulty => self.difficulty(ui, bench, height),
            Tab::Why => why::show(ui, bench, &self.measurements, height),
            Tab::Effects => effects::show(ui, bench, &self.measurements, height),
            Tab::HeatMap => heat_map::show(ui, bench, &self.measurements, height),
            Tab::Fit => self.fit(ui, bench, height),
            Tab::Levels => {
                let draft = &mut *bench.draft;
                self.contact_sheet.show(ui, &draft.curves, draft.seed, self.settings.colour_blind, &mut draft.level);
            }
        }
    }

    fn choose_player(&self, ui: &mut Ui, bench: &mut Bench) {
        ui.horizontal_wrapped(|ui| {
            ui.weak("Played by");
            ui.one_of(&mut bench.workbench.played_by);
            let share = self.measurements.progress(&bench.ask_tab().unwrap_or_else(|| bench.ask(Topic::Average)));
            if share < 1.0 && self.fitting.is_empty() {
                ui.add(egui::Label::new(RichText::new(format!("playing... {:.0}%", share * 100.0)).weak()).extend());
            }
        });
        if bench.workbench.played_by == PlayedBy::LikeMe {
            ui.label(RichText::new(self.own_habits.describe()).small().color(theme::MIND));
        }
    }
}

/// One entry of a legend.
fn key(ui: &mut Ui, colour: Color32, size: egui::Vec2, name: &str) {
    let text = ui.painter().layout_no_wrap(name.into(), theme::text(12.0), theme::DIM);
    let (area, _) = ui.allocate_exact_size(text.size() + vec2(size.x + 10.0, 0.0), egui::Sense::hover());
    ui.painter().rect_filled(egui::Align2::LEFT_CENTER.anchor_size(area.left_center(), size), 2.0, colour);
    ui.painter().galley(area.min + vec2(size.x + 5.0, 0.0), text, theme::DIM);
}

/// A row of small text, which need not be as tall as a button.
fn legend(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (14.0, 2.0);
        ui.horizontal_wrapped(contents);
    });
}
