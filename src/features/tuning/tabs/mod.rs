//! What the model players have found, as tabs.

mod contact_sheet;
mod difficulty;
mod effects;
mod fit;
mod heat_map;
mod legend;
mod series;
mod why;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use meridian_core::difficulty::Level;
use meridian_storage::Settings;
use meridian_studies::Survey;
use meridian_widgets::{MenuUi, theme};
use meridian_words::{InWords, decimal, tr};
use strum::VariantArray;

use self::contact_sheet::ContactSheet;
use self::fit::FitTab;
use self::series::EarlierPlot;
pub use self::series::Plotted;
pub use self::why::colour_of_cause;
use crate::measurement::Measurements;
use crate::overlay::Colouring;
use crate::own_habits::OwnHabits;
use crate::question::Topic;
use crate::state::TuningState;
use crate::workbench::PlayedBy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Tab {
    #[default]
    Difficulty,
    Why,
    Effects,
    HeatMap,
    Fit,
    Levels,
}

impl InWords for Tab {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Difficulty => tr!("measure-tab-difficulty"),
            Self::Why => tr!("measure-tab-why"),
            Self::Effects => tr!("measure-tab-effects"),
            Self::HeatMap => tr!("measure-tab-heat-map"),
            Self::Fit => tr!("measure-tab-fit"),
            Self::Levels => tr!("measure-tab-levels"),
        };
        name.into()
    }
}

#[derive(SystemParam)]
pub struct Tabs<'w, 's> {
    measurements: Measurements<'w, 's>,
    own_habits: Single<'w, 's, &'static OwnHabits>,
    fit: FitTab<'w, 's>,
    earlier: Local<'s, EarlierPlot>,
    contact_sheet: Local<'s, ContactSheet>,
}

impl Tabs<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, tuning: &mut TuningState, settings: &Settings, plot_height: f32) {
        let before = tuning.choices.tab;
        ui.horizontal_wrapped(|ui| ui.tabs(&mut tuning.choices.tab));
        let tab = tuning.choices.tab;
        // Opening *Why* also shows on the land where games are lost.
        if tab == Tab::Why && before != Tab::Why {
            tuning.choices.colouring = Colouring::Losses;
            tuning.choices.is_side_by_side = false;
        }
        if tab != Tab::Levels {
            self.choose_player(ui, tuning);
        }
        match tab {
            Tab::Difficulty => difficulty::show(ui, tuning, &self.measurements, &mut self.earlier, plot_height),
            Tab::Why => why::show(ui, tuning, &self.measurements, plot_height),
            Tab::Effects => effects::show(ui, tuning, &self.measurements, plot_height),
            Tab::HeatMap => heat_map::show(ui, tuning, &self.measurements, plot_height),
            Tab::Fit => self.fit.show(ui, tuning, &mut self.earlier, plot_height),
            Tab::Levels => self.contact_sheet.show(ui, &mut tuning.draft, settings),
        }
    }

    fn choose_player(&self, ui: &mut Ui, tuning: &mut TuningState) {
        let row = ui.horizontal_wrapped(|ui| {
            ui.weak(tr!("measure-played-by"));
            ui.one_of(&mut tuning.workbench.played_by);
            let question = tuning.tab_question().unwrap_or_else(|| tuning.question(Topic::Average));
            let share = self.measurements.progress(&question);
            let is_waiting_for_fit = self.fit.is_fitting() && tuning.choices.tab == Tab::Fit;
            let share = (share < 1.0 && !is_waiting_for_fit).then_some(share)?;
            say_progress_if_room(ui, share);
            Some(share)
        });
        if let Some(share) = row.inner {
            let area = row.response.rect;
            let done = area.left()..=area.left() + ui.available_width() * share;
            ui.painter().hline(done, area.bottom() + 3.0, (2.0, theme::DIM));
        }
        if tuning.workbench.played_by == PlayedBy::LikeMe {
            ui.label(RichText::new(self.own_habits.describe()).small().color(theme::MIND));
        }
    }
}

/// On a line of their own the words would push the plot down, and let it jump back at the end.
fn say_progress_if_room(ui: &mut Ui, share: f32) {
    let words = |share: f32| tr!("measure-playing", percent = decimal(share * 100.0, 0));
    let font = egui::TextStyle::Body.resolve(ui.style());
    let widest = ui.painter().layout_no_wrap(words(1.0), font, theme::DIM).size().x;
    if ui.available_size_before_wrap().x > widest {
        ui.add(egui::Label::new(RichText::new(words(share)).weak()).extend());
    }
}

/// A gamepad cannot point at a plot, so this opens a game of the measured level nearest to the previewed one.
fn watch_button(ui: &mut Ui, tuning: &mut TuningState, average: Option<&Survey>) {
    let level = Level::clamped((tuning.draft.level.number() + 5) / 10 * 10);
    let button =
        ui.add_enabled(average.is_some(), egui::Button::new(tr!("measure-watch-level", level = level.number())));
    if button.clicked()
        && let Some(average) = average
    {
        tuning.watch_one(average, level, |_| true);
    }
}
