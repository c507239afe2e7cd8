//! How the games of each tenth level were lost.

use bevy_egui::egui::{self, Color32, Ui, vec2};
use meridian_core::difficulty::Level;
use meridian_solver::Cause;
use meridian_studies::{Measure, Survey, cause_colour};
use meridian_widgets::{MenuUi, theme};
use strum::VariantArray;

use super::series::{self, Plotted};
use super::{key, legend};
use crate::bench::Bench;
use crate::measurement::{Measurements, Topic};

pub fn ink(cause: Cause) -> Color32 {
    let [red, green, blue] = cause_colour(cause);
    Color32::from_rgb(red, green, blue)
}

pub fn show(ui: &mut Ui, bench: &mut Bench, measurements: &Measurements, height: f32) {
    let survey = measurements.survey(&bench.ask(Topic::Average));
    let shown = series::plot(ui, &[], Plotted::Measure(Measure::WinRate), bench.draft.level, 100.0, height);
    let half_width = vec2((shown.response.rect.width() / 42.0).min(15.0), 0.0);
    for (survey, (&level, tally)) in survey.iter().flat_map(|survey| survey.tallies.iter().map(move |at| (survey, at)))
    {
        let mut below = 0.0;
        for &cause in Cause::VARIANTS.iter().filter(|&&cause| tally.lost_by(cause) > 0) {
            let above = below + 100.0 * f64::from(tally.lost_by(cause)) / f64::from(tally.games);
            let area = egui::Rect::from_two_pos(
                shown.place(level, below) - half_width,
                shown.place(level, above) + half_width,
            );
            below = above;
            let bar = ui.interact(area, shown.response.id.with((level.number(), cause as u8)), egui::Sense::CLICK);
            ui.named(&bar, &format!("Level {level}: {}", cause.words()));
            let outline = if bar.hovered() { theme::PAPER } else { Color32::TRANSPARENT };
            ui.painter().rect(area, 0.0, ink(cause), (1.5, outline), egui::StrokeKind::Outside);
            if bar.clicked() {
                bench.watch_one(survey, level, |game| game.answer.loss().is_some_and(|loss| loss.cause == cause));
            }
            let (words, lost, games) = (cause.words(), tally.lost_by(cause), tally.games);
            bar.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text_at_pointer(format!(
                "Level {level}: {words}, {lost} of {games} games\nClick to watch one"
            ));
        }
    }
    shown.handle_points(ui, &[], Plotted::Measure(Measure::WinRate), bench);
    legend(ui, |ui| Cause::VARIANTS.iter().for_each(|&cause| key(ui, ink(cause), vec2(9.0, 9.0), cause.words())));
    ui.horizontal_wrapped(|ui| {
        watch_button(ui, bench, survey);
        ui.small("The share of games lost in each way. Choose a bar to watch one.");
    });
}

/// For a gamepad, which cannot point at the plot.
pub fn watch_button(ui: &mut Ui, bench: &mut Bench, average: Option<&Survey>) {
    let level = Level::clamped((bench.draft.level.number() + 5) / 10 * 10);
    let button = ui.add_enabled(average.is_some(), egui::Button::new(format!("Watch level {level}")));
    if let Some(average) = average.filter(|_| button.clicked()) {
        bench.watch_one(average, level, |_| true);
    }
}
