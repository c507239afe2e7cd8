//! The page that makes a campaign from nothing: a length, a player, and the difficulty as it is drawn.

use bevy_egui::egui::Ui;
use meridian_core::campaign::Campaign;
use meridian_core::difficulty::Preset;
use meridian_studies::CampaignBrief;
use meridian_widgets::fields::Number;
use meridian_widgets::{MenuUi, theme};
use meridian_words::{Phrase, tr};

use super::Editing;
use crate::PlayedBy;
use crate::campaigns::fitting::MakeCampaign;
use crate::campaigns::plot::{Bar, StagePlot};

const LEAST_RATE: f64 = 5.0;
const MOST_RATE: f64 = 99.0;

/// What the new campaign is to be like.
pub struct Order {
    /// In percent, for each stage.
    win_rates: Vec<f64>,
    preset: Preset,
    has_first_lessons: bool,
    is_assisted: bool,
}

/// Whom a campaign may be for. Each is only a place to start from.
struct Audience {
    name: Phrase,
    player: PlayedBy,
    preset: Preset,
    first_and_last_rates: [f64; 2],
    is_assisted: bool,
}

const AUDIENCES: [Audience; 3] = [
    Audience {
        name: Phrase::new("workbench-for-child"),
        player: PlayedBy::Novice,
        preset: Preset::Calm,
        first_and_last_rates: [99.0, 75.0],
        is_assisted: true,
    },
    Audience {
        name: Phrase::new("workbench-for-friend"),
        player: PlayedBy::Practised,
        preset: Preset::Watchful,
        first_and_last_rates: [98.0, 50.0],
        is_assisted: false,
    },
    Audience {
        name: Phrase::new("workbench-for-veteran"),
        player: PlayedBy::Expert,
        preset: Preset::Merciless,
        first_and_last_rates: [90.0, 30.0],
        is_assisted: false,
    },
];

impl Default for Order {
    fn default() -> Self {
        Self::for_audience(&AUDIENCES[1], 12)
    }
}

/// So many values along straight lines through these, from the first to the last.
fn resampled(values: &[f64], count: usize) -> Vec<f64> {
    let at = |place: usize| {
        let along = (place * (values.len() - 1)) as f64 / (count - 1).max(1) as f64;
        let before = values[along.floor() as usize];
        before + (values[along.ceil() as usize] - before) * along.fract()
    };
    (0..count).map(at).collect()
}

impl Order {
    fn for_audience(audience: &Audience, stages: usize) -> Self {
        Self {
            win_rates: resampled(&audience.first_and_last_rates, stages),
            preset: audience.preset,
            has_first_lessons: audience.player != PlayedBy::Expert,
            is_assisted: audience.is_assisted,
        }
    }

    pub fn plot(&mut self, ui: &mut Ui, height: f32) {
        let bars: Vec<_> = self
            .win_rates
            .iter()
            .map(|&rate| Bar { win_rate: Some(rate), is_sure: true, colour: theme::MIND })
            .collect();
        for (stage, rate) in StagePlot::new(ui, &bars, height).draw_on(ui) {
            self.win_rates[stage.index()] = rate.round().clamp(LEAST_RATE, MOST_RATE);
        }
        ui.weak(tr!("workbench-drag-over-bars"));
    }

    fn slope_fields(&mut self, ui: &mut Ui) {
        let count = self.win_rates.len();
        let stages =
            Number { name: tr!("workbench-stages"), range: 1.0..=Campaign::MOST_STAGES as f64, step: 1.0, unit: "" };
        if let Some(count) = stages.row(ui, count as f64) {
            self.win_rates = resampled(&self.win_rates, count as usize);
            return;
        }
        let mut ends = [self.win_rates[0], self.win_rates[count - 1]];
        for (name, end) in [tr!("workbench-first-is-won"), tr!("workbench-last-is-won")].into_iter().zip(0..) {
            let number = Number { name, range: LEAST_RATE..=MOST_RATE, step: 1.0, unit: tr!("workbench-percent-unit") };
            if let Some(rate) = number.row(ui, ends[end].round()) {
                ends[end] = rate;
                self.win_rates = resampled(&ends, count);
            }
        }
    }

    fn request(&self) -> MakeCampaign {
        let curves = self.preset.curves().clone();
        let brief = CampaignBrief { curves, win_rates: self.win_rates.clone(), seed: meridian_platform::entropy() };
        MakeCampaign { brief, has_first_lessons: self.has_first_lessons, is_assisted: self.is_assisted }
    }
}

pub fn new_page(ui: &mut Ui, editing: &mut Editing) {
    let order = &mut editing.choices.order;
    ui.section(tr!("workbench-new-campaign-for"));
    ui.horizontal_wrapped(|ui| {
        for audience in &AUDIENCES {
            let is_chosen = order.preset == audience.preset && editing.workbench.played_by == audience.player;
            if ui.selectable_label(is_chosen, audience.name.text()).clicked() {
                *order = Order::for_audience(audience, order.win_rates.len());
                editing.workbench.played_by = audience.player;
            }
        }
    });
    ui.section(tr!("workbench-length-and-difficulty"));
    order.slope_fields(ui);
    ui.section(tr!("workbench-rules"));
    ui.horizontal_wrapped(|ui| ui.one_of(&mut order.preset));
    ui.checkbox(&mut order.has_first_lessons, tr!("workbench-begins-with-lessons"));
    ui.checkbox(&mut order.is_assisted, tr!("workbench-begins-assisted"));
    ui.add_space(8.0);
    if ui.main_button(tr!("workbench-make-it"), editing.making.is_empty()).clicked() {
        editing.commands.trigger(order.request());
    }
    ui.prose(tr!("workbench-how-it-is-made"));
}
