//! A measure plotted against level, for one or more sets of games.

use std::collections::BTreeMap;
use std::fmt;

use bevy_egui::egui::{self, Color32, Ui};
use egui_plot::{FilledArea, Line, MarkerShape, PlotPoint, PlotTransform, Points, VLine};
use meridian_core::difficulty::Level;
use meridian_studies::{Estimate, Measure, Study, Survey, Tally};
use meridian_widgets::{MenuUi, theme};
use strum::VariantArray;

use crate::bench::{Bench, PROVISIONAL};
use crate::level_plot::{grasp, level_plot};
use crate::measurement::{Measurements, Topic};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plotted {
    Measure(Measure),
    EnergyToSpare,
}

impl VariantArray for Plotted {
    const VARIANTS: &[Self] = &[
        Self::Measure(Measure::WinRate),
        Self::Measure(Measure::Minutes),
        Self::Measure(Measure::CloseCalls),
        Self::EnergyToSpare,
    ];
}

impl fmt::Display for Plotted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Measure(measure) => measure.fmt(f),
            Self::EnergyToSpare => f.write_str("Energy to spare"),
        }
    }
}

impl Plotted {
    fn of(self, tally: &Tally) -> Option<Estimate> {
        match self {
            Self::Measure(measure) => tally.estimate(measure),
            Self::EnergyToSpare => tally.energy_to_spare(),
        }
    }

    fn format(self, value: f64) -> String {
        match self {
            Self::Measure(measure) => measure.format(value),
            Self::EnergyToSpare => format!("{value:.1}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    /// A line with its 95% interval.
    Band,
    Line,
    Dots,
}

pub struct Series<'a> {
    pub tallies: &'a BTreeMap<Level, Tally>,
    pub marks: Marks,
    pub ink: Color32,
    /// Where its games are, if they can be watched.
    pub survey: Option<&'a Survey>,
}

impl<'a> Series<'a> {
    pub fn of(survey: &'a Survey, marks: Marks, ink: Color32) -> Self {
        Self { tallies: &survey.tallies, marks, ink, survey: Some(survey) }
    }

    fn estimates(&self, plotted: Plotted) -> impl Iterator<Item = (Level, Estimate)> + Clone {
        self.tallies.iter().filter_map(move |(&level, tally)| Some((level, plotted.of(tally)?)))
    }
}

/// The last plot that had enough games. It stays, faintly, while the next has too few to compare.
#[derive(Default)]
pub struct EarlierPlot(BTreeMap<Level, Tally>);

impl EarlierPlot {
    /// The average of the curves that are being edited.
    pub fn with_average<'a>(&'a mut self, bench: &Bench, measurements: &'a Measurements) -> Vec<Series<'a>> {
        let average = measurements.survey(&bench.ask(Topic::Average));
        let present = average.map(|survey| Series::of(survey, Marks::Band, theme::ENERGY));
        if let Some(survey) = average.filter(|survey| survey.progress() >= PROVISIONAL) {
            self.0.clone_from(&survey.tallies);
            return present.into_iter().collect();
        }
        let earlier =
            Series { tallies: &self.0, marks: Marks::Line, ink: theme::DIM.gamma_multiply(0.5), survey: None };
        [earlier].into_iter().chain(present).collect()
    }
}

/// The highest value that the plot needs to show.
pub fn top(all: &[Series], plotted: Plotted) -> f64 {
    let values = all.iter().filter(|series| series.marks != Marks::Dots).flat_map(|series| series.estimates(plotted));
    match plotted {
        Plotted::Measure(Measure::WinRate) => 100.0,
        _ => values.map(|(_, estimate)| estimate.value * 1.3).fold(1.0, f64::max).ceil(),
    }
}

pub struct Shown {
    pub response: egui::Response,
    pub transform: PlotTransform,
}

pub fn plot(ui: &mut Ui, all: &[Series], plotted: Plotted, level: Level, top: f64, height: f32) -> Shown {
    let shown = level_plot("measured", height).y_axis_formatter(move |mark, _| match plotted {
        Plotted::Measure(Measure::WinRate) => plotted.format(mark.value + 0.0),
        _ => meridian_widgets::fields::plain(mark.value),
    });
    let shown = shown.show(ui, |plot| {
        plot.set_plot_bounds_y(-0.07 * top..=1.07 * top);
        plot.vline(VLine::new("level", level.number()).color(theme::DIM.gamma_multiply(0.6)));
        for series in all {
            let (estimates, ink) = (series.estimates(plotted), series.ink);
            let points: Vec<_> = estimates.clone().map(|(level, at)| [level.number().into(), at.value]).collect();
            if series.marks == Marks::Dots {
                plot.points(Points::new("seeds", points).radius(1.8).color(ink.gamma_multiply(0.75)));
                continue;
            }
            if series.marks == Marks::Band && points.len() > 1 {
                let (low, high): (Vec<_>, Vec<_>) = estimates.map(|(_, at)| (at.low, at.high)).unzip();
                let levels: Vec<_> = points.iter().map(|point| point[0]).collect();
                plot.add(FilledArea::new("95%", &levels, &low, &high).fill_color(ink.gamma_multiply(0.14)));
                plot.points(Points::new("levels", points.clone()).radius(3.5).color(ink));
                let unwon = series.tallies.iter().filter(|(_, tally)| tally.wins == 0);
                let unwon: Vec<_> = unwon.map(|(level, _)| [level.number().into(), 0.0]).collect();
                plot.points(Points::new("no win", unwon).shape(MarkerShape::Cross).radius(7.0).color(theme::DANGER));
            }
            plot.line(Line::new("mean", points).color(ink).width(2.0));
        }
    });
    ui.named(&shown.response, "Measured plot");
    Shown { response: shown.response, transform: shown.transform }
}

impl Shown {
    pub fn place(&self, level: Level, value: f64) -> egui::Pos2 {
        self.transform.position_from_point(&PlotPoint::new(level.number(), value))
    }

    /// A click on a point opens one of its games, and a click elsewhere previews that level.
    pub fn handle_points(self, ui: &Ui, all: &[Series], plotted: Plotted, bench: &mut Bench) {
        let Some(pointer) = self.response.interact_pointer_pos().or(self.response.hover_pos()) else { return };
        let points = all.iter().filter_map(|series| Some((series, series.survey?))).flat_map(|(series, survey)| {
            series.estimates(plotted).map(move |(level, estimate)| (series.marks, survey, level, estimate))
        });
        // The few large points would be hard to hit among the many dots.
        let reach = |marks| grasp(ui) * if marks == Marks::Dots { 0.25 } else { 0.5 };
        let near = points.map(|point| (self.place(point.2, point.3.value).distance(pointer) / reach(point.0), point));
        let Some((_, (marks, survey, level, at))) = near.filter(|near| near.0 < 1.0).min_by(|a, b| a.0.total_cmp(&b.0))
        else {
            if self.response.clicked() {
                bench.draft.level = Level::clamped(self.transform.value_from_position(pointer).x.round() as u32);
            }
            return;
        };
        ui.painter().circle_stroke(self.place(level, at.value), 7.0, (1.5, theme::PAPER));
        if self.response.clicked() {
            bench.watch_one(survey, level, |_| true);
        }
        let seed = survey.games.iter().find(|game| game.level == level).filter(|_| marks == Marks::Dots);
        let seed = seed.map(|game| format!(", seed {}", game.seed)).unwrap_or_default();
        let [value, low, high] = [at.value, at.low, at.high].map(|value| plotted.format(value));
        let words = format!("Level {level}{seed}: {value} ({low} to {high})\nClick to watch one of these games");
        self.response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text_at_pointer(words);
    }
}
