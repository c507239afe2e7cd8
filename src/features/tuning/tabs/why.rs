//! How the games of each tenth level were lost.

use bevy_egui::egui::{self, Color32, Ui, vec2};
use meridian_core::difficulty::Level;
use meridian_solver::Cause;
use meridian_studies::{Survey, Tally, cause_colour};
use meridian_widgets::{MenuUi, theme};
use meridian_words::{InWords, tr};
use strum::VariantArray;

use super::series::{DrawnPlot, Plotted, SeriesPlot};
use super::{legend, watch_button};
use crate::measurement::Measurements;
use crate::question::Topic;
use crate::state::TuningState;

pub fn colour_of_cause(cause: Cause) -> Color32 {
    let [red, green, blue] = cause_colour(cause);
    Color32::from_rgb(red, green, blue)
}

pub fn show(ui: &mut Ui, tuning: &mut TuningState, measurements: &Measurements, height: f32) {
    let average = measurements.survey(&tuning.question(Topic::Average));
    // The bars are drawn over an empty plot, whose axis is in percent.
    let plot = SeriesPlot { series: Vec::new(), plotted: Plotted::WIN_RATE };
    let drawn = plot.draw(ui, tuning.draft.level, plot.top(), height);
    if let Some(survey) = average {
        bars(ui, &drawn, survey, tuning);
    }
    plot.handle_pointer(ui, drawn, tuning);
    legend::row(ui, |ui| {
        for &cause in Cause::VARIANTS {
            legend::entry(ui, colour_of_cause(cause), legend::BAR, &cause.in_words());
        }
    });
    ui.horizontal_wrapped(|ui| {
        watch_button(ui, tuning, average);
        ui.small(tr!("measure-why-explained"));
    });
}

fn bars(ui: &Ui, drawn: &DrawnPlot, survey: &Survey, tuning: &mut TuningState) {
    for (&level, tally) in &survey.tallies {
        if let Some(cause) = stacked_bar(ui, drawn, level, tally) {
            tuning.watch_one(survey, level, |game| game.answer.loss().is_some_and(|loss| loss.cause == cause));
        }
    }
}

/// Gives the cause whose part of the bar was clicked.
fn stacked_bar(ui: &Ui, drawn: &DrawnPlot, level: Level, tally: &Tally) -> Option<Cause> {
    let half_width = vec2((drawn.response.rect.width() / 42.0).min(15.0), 0.0);
    let mut clicked = None;
    let mut bottom = 0.0;
    for &cause in Cause::VARIANTS {
        let lost = tally.lost_by(cause);
        if lost == 0 {
            continue;
        }
        let top = bottom + 100.0 * f64::from(lost) / f64::from(tally.games);
        let bottom_left = drawn.position_of(level, bottom) - half_width;
        let area = egui::Rect::from_two_pos(bottom_left, drawn.position_of(level, top) + half_width);
        bottom = top;

        let name = tr!("measure-loss-bar", level = level.number(), cause = cause.in_words());
        let part = ui.interact(area, drawn.response.id.with((level.number(), cause as u8)), egui::Sense::CLICK);
        ui.named(&part, &name);
        let outline = if part.hovered() { theme::PAPER } else { Color32::TRANSPARENT };
        ui.painter().rect(area, 0.0, colour_of_cause(cause), (1.5, outline), egui::StrokeKind::Outside);
        if part.clicked() {
            clicked = Some(cause);
        }
        let words = tr!("measure-loss-bar-tip", bar = name, lost = lost, games = tally.games);
        part.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text_at_pointer(words);
    }
    clicked
}
