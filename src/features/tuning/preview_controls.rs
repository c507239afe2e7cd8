//! About the preview: which landscape it shows and how, its figures, and what is wrong with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Ui};
use meridian_core::generate::{Generated, parse_seed};
use meridian_game::{Shown, ViewOptions};
use meridian_widgets::fields::{level_slider, text_field};
use meridian_widgets::layout::Plate;
use meridian_widgets::{MenuUi, keyed, theme};
use meridian_words::{InWords, tr};

use crate::measurement::Measurements;
use crate::preview::{Figure, Preview};
use crate::state::TuningState;

/// What the rest of the row needs beside the level's slider.
const WIDTH_BESIDE_SLIDER: f32 = 545.0;
/// What the seed's name and field need, to stay on one line.
const SEED_WIDTH: f32 = 160.0;

#[derive(SystemParam)]
pub struct PreviewControls<'w, 's> {
    shown: Option<Shown<'w, 's, (Entity, &'static ViewOptions)>>,
    seed_field: Local<'s, SeedField>,
}

impl PreviewControls<'_, '_> {
    pub fn is_retro(&self) -> bool {
        self.shown.as_deref().is_some_and(|(_, view)| view.retro)
    }

    pub fn show(&mut self, ui: &mut Ui, tuning: &mut TuningState) {
        ui.horizontal_wrapped(|ui| {
            ui.weak(tr!("tuning-level"));
            level_slider(ui, &mut tuning.draft.level, (ui.available_width() - WIDTH_BESIDE_SLIDER).max(50.0));
            if ui.available_size_before_wrap().x < SEED_WIDTH {
                ui.end_row();
            }
            ui.weak(tr!("tuning-seed"));
            self.seed_field.show(ui, &mut tuning.draft.seed);
            if ui.button(tr!("tuning-another-seed")).clicked() {
                tuning.draft.seed = tuning.draft.seed.wrapping_add(1);
            }
            self.retro_toggle(ui, tuning);
            if tuning.workbench.pinned.is_some() {
                ui.toggle_value(&mut tuning.choices.is_side_by_side, tr!("tuning-side-by-side"));
            }
        });
    }

    fn retro_toggle(&self, ui: &mut Ui, tuning: &mut TuningState) {
        let mut retro = self.is_retro();
        if !ui.toggle_value(&mut retro, "1986").clicked() {
            return;
        }
        tuning.choices.is_side_by_side = false;
        if let Some(&(game, &view)) = self.shown.as_deref() {
            tuning.commands.entity(game).try_insert(ViewOptions { retro, ..view });
        }
    }
}

#[derive(Default)]
pub struct SeedField {
    /// The seed as it is being typed, which may be in words.
    text: String,
    /// The seed that the text was typed for. If the draft has another, the text is replaced.
    seed: Option<u64>,
}

impl SeedField {
    fn show(&mut self, ui: &mut Ui, seed: &mut u64) {
        if self.seed != Some(*seed) {
            self.text = seed.to_string();
        }
        let response = text_field(ui, tr!("tuning-seed-field"), &mut self.text, 96.0).response;
        ui.named(&response, tr!("tuning-seed-field"));
        let parsed = parse_seed(&self.text);
        if let Ok(typed) = parsed {
            *seed = typed;
        }
        if let Err(mistake) = &parsed
            && !self.text.trim().is_empty()
        {
            ui.painter().rect_stroke(response.rect, 2.0, (1.5, theme::DANGER), egui::StrokeKind::Inside);
            response.show_tooltip_text(tr!("tuning-seed-stays", seed = seed.to_string(), reason = mistake.in_words()));
        }
        // Text that stands for no seed is put right on leaving the field.
        let keeps_text = parsed.is_ok() || ui.memory(|memory| memory.has_focus(response.id));
        self.seed = keeps_text.then_some(*seed);
    }
}

pub fn legend(tuning: &TuningState, measurements: &Measurements) -> String {
    let legend = tuning.choices.colouring.legend();
    let survey = tuning.losses_question().and_then(|question| measurements.survey(&question));
    let Some(tally) = survey.and_then(|survey| survey.tallies.values().next()) else { return legend.into() };
    let player = tuning.player().subject();
    if tally.wins == tally.games {
        return tr!("tuning-won-all", player = player, tries = tally.games);
    }
    let score = tr!("tuning-won-some", player = player, wins = tally.wins, tries = tally.games);
    format!("{score} {legend}")
}

pub fn figures(ui: &mut Ui, preview: &Preview, text_size: f32) {
    for Figure { name, value } in preview.figures() {
        let text = keyed(&format!("{name} [{value}]"), theme::text(text_size), theme::DIM, theme::PAPER, f32::INFINITY);
        ui.add(egui::Label::new(text).extend());
    }
}

/// Says why there is no landscape, or where the curves asked more of it than it could give.
pub fn warnings(ui: &Ui, room: egui::Rect, preview: &Preview) {
    let mut warnings = match &preview.failure {
        Some(unplayable) => vec![tr!("tuning-no-landscape", advice = unplayable.obstacle.in_words())],
        None => preview.made.iter().flat_map(Generated::each_shortfall).map(|short| short.in_words()).collect(),
    };
    warnings.extend(preview.too_much_work().map(|cause| tr!("tuning-not-measured", reason = cause.in_words())));
    let plate = Plate {
        at: room.center_top() + egui::vec2(0.0, 6.0),
        anchor: Align2::CENTER_TOP,
        widest: room.width() - 12.0,
        fill: theme::NIGHT.gamma_multiply(0.95),
        spared: &[],
    };
    for warning in warnings {
        let text = |scale: f32| LayoutJob::simple(warning.clone(), theme::text(15.0 * scale), theme::DANGER, 0.0);
        plate.show(ui.painter(), text);
    }
}
