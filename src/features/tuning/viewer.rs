//! About the preview: which landscape it shows and how, its figures, and what is wrong with it.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Ui};
use meridian_core::generate::parse_seed;
use meridian_input::Device;
use meridian_widgets::fields::{level_slider, text_field};
use meridian_widgets::layout::Plate;
use meridian_widgets::{MenuUi, device, keyed, theme};

use super::Preview;
use super::bench::Bench;
use super::measurement::Measurements;
use super::preview::Colouring;

/// The seed as it is being typed, and the seed that the text last stood for.
#[derive(Default)]
pub struct SeedField {
    text: String,
    seed: Option<u64>,
}

impl SeedField {
    fn show(&mut self, ui: &mut Ui, seed: &mut u64) {
        if device(ui.ctx()) == Device::Pad {
            ui.label(seed.to_string());
            return;
        }
        if self.seed != Some(*seed) {
            self.text = seed.to_string();
        }
        let response = text_field(ui, "Seed or words", &mut self.text, 96.0).response;
        ui.named(&response, "Seed or words");
        match parse_seed(&self.text) {
            Ok(typed) => *seed = typed,
            Err(_) if self.text.trim().is_empty() => {}
            Err(mistake) => {
                ui.painter().rect_stroke(response.rect, 2.0, (1.5, theme::DANGER), egui::StrokeKind::Inside);
                response.show_tooltip_text(format!("Seed {seed} stays: {mistake}."));
            }
        }
        // What stands for no seed is put right on leaving the field.
        self.seed =
            Some(*seed).filter(|_| ui.memory(|memory| memory.has_focus(response.id)) || parse_seed(&self.text).is_ok());
    }
}

/// Gives whether it should be in the 1986 view.
pub fn choices(ui: &mut Ui, bench: &mut Bench, seed: &mut SeedField, mut retro: bool) -> bool {
    ui.horizontal_wrapped(|ui| {
        ui.weak("Level");
        level_slider(ui, &mut bench.draft.level, (ui.available_width() - 545.0).max(90.0));
        if ui.available_size_before_wrap().x < 160.0 {
            ui.end_row();
        }
        ui.weak("Seed");
        seed.show(ui, &mut bench.draft.seed);
        if ui.button("Another seed").clicked() {
            bench.draft.seed = bench.draft.seed.wrapping_add(1);
        }
        if ui.toggle_value(&mut retro, "1986").clicked() {
            bench.viewing.is_side_by_side = false;
        }
        if bench.workbench.pinned.is_some() {
            ui.toggle_value(&mut bench.viewing.is_side_by_side, "A beside B");
        }
    });
    retro
}

pub fn legend(bench: &Bench, measurements: &Measurements) -> String {
    let (colouring, legend) = (bench.viewing.colouring, bench.viewing.colouring.legend());
    let tries = (colouring == Colouring::Losses).then(|| measurements.survey(&bench.ask_landscape())).flatten();
    match tries.and_then(|survey| survey.tallies.values().next()) {
        Some(tally) if tally.wins == tally.games => {
            format!("{} won all {} tries here.", bench.player().subject(), tally.games)
        }
        Some(tally) => {
            format!("{} won {} of {} tries here. {legend}", bench.player().subject(), tally.wins, tally.games)
        }
        None => legend.into(),
    }
}

pub fn figures(ui: &mut Ui, preview: &Preview, size: f32) {
    for (name, value) in preview.figures() {
        let figure = keyed(&format!("{name} [{value}]"), theme::text(size), theme::DIM, theme::PAPER, f32::INFINITY);
        ui.add(egui::Label::new(figure).extend());
    }
}

pub fn troubles(ui: &Ui, room: egui::Rect, preview: &Preview) {
    let troubles = match (&preview.failure, &preview.made) {
        (Some(unplayable), _) => vec![format!("No landscape can be made: {}", unplayable.advice)],
        (None, made) => made.iter().flat_map(|made| made.shortfalls()).collect(),
    };
    let (at, fill) = (room.center_top() + egui::vec2(0.0, 6.0), theme::NIGHT.gamma_multiply(0.95));
    for trouble in troubles {
        let plate = Plate { at, anchor: Align2::CENTER_TOP, widest: room.width() - 12.0, fill, spared: &[] };
        plate.show(ui.painter(), |scale| {
            LayoutJob::simple(trouble.clone(), theme::text(15.0 * scale), theme::DANGER, 0.0)
        });
    }
}
