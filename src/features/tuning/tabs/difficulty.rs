//! How hard each level is: on average, and on the one seed that Endless plays.

use bevy_egui::egui::Ui;
use meridian_core::difficulty::Curves;
use meridian_studies::Survey;
use meridian_widgets::{MenuUi, theme};
use meridian_words::tr;

use super::series::{EarlierPlot, Marks, Series, SeriesPlot};
use super::{legend, watch_button};
use crate::measurement::Measurements;
use crate::state::TuningState;

/// Those of one set of curves that have been begun.
#[derive(Default)]
struct Surveys<'a> {
    average: Option<&'a Survey>,
    campaign: Option<&'a Survey>,
}

fn surveys_of<'a>(curves: &Curves, tuning: &TuningState, measurements: &'a Measurements) -> Surveys<'a> {
    let questions = tuning.difficulty_questions(curves);
    Surveys { average: measurements.survey(&questions.average), campaign: measurements.survey(&questions.campaign) }
}

pub fn show(
    ui: &mut Ui,
    tuning: &mut TuningState,
    measurements: &Measurements,
    earlier: &mut EarlierPlot,
    height: f32,
) {
    let edited = surveys_of(&tuning.draft.curves, tuning, measurements);
    let pinned = match &tuning.workbench.pinned {
        Some(curves) => surveys_of(curves, tuning, measurements),
        None => Surveys::default(),
    };
    let mut series = Vec::new();
    if let Some(survey) = pinned.campaign {
        series.push(Series::of(survey, Marks::Dots, theme::MIND));
    }
    if let Some(survey) = edited.campaign {
        series.push(Series::of(survey, Marks::Dots, theme::ENERGY));
    }
    if let Some(survey) = pinned.average {
        series.push(Series::of(survey, Marks::Band, theme::MIND));
    }
    series.extend(earlier.with_average(edited.average));

    let plot = SeriesPlot { series, plotted: tuning.choices.plotted };
    let drawn = plot.draw(ui, tuning.draft.level, plot.top(), height);
    plot.handle_pointer(ui, drawn, tuning);
    legend::row(ui, |ui| legend_entries(ui, tuning));
    ui.horizontal_wrapped(|ui| {
        ui.one_of(&mut tuning.choices.plotted);
        watch_button(ui, tuning, edited.average);
    });
}

fn legend_entries(ui: &mut Ui, tuning: &TuningState) {
    if tuning.workbench.pinned.is_some() {
        legend::entry(ui, theme::MIND, legend::LINE, tr!("measure-legend-pinned"));
        legend::entry(ui, theme::ENERGY, legend::LINE, tr!("measure-legend-edited"));
    } else {
        legend::entry(ui, theme::ENERGY, legend::LINE, tr!("measure-legend-average"));
    }
    legend::entry(ui, theme::ENERGY, legend::DOT, tr!("measure-legend-endless-seed"));
    ui.small(tr!("measure-choose-a-point"));
}
