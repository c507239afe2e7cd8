//! A measure plotted against level, for one or more sets of games.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Color32, Pos2, Ui};
use egui_plot::{FilledArea, Line, MarkerShape, PlotPoint, PlotTransform, PlotUi, Points, VLine};
use meridian_core::difficulty::Level;
use meridian_studies::{Estimate, Measure, Study, Survey, Tally};
use meridian_widgets::fields::plain;
use meridian_widgets::{MenuUi, theme};
use meridian_words::{InWords, decimal, measured_value, tr};
use strum::VariantArray;

use crate::level_plot::{handle_size, level_plot};
use crate::state::{FIRST_PLOT_SHARE, TuningState};

/// What a plot has on its upright axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plotted {
    Measure(Measure),
    EnergyToSpare,
}

impl VariantArray for Plotted {
    const VARIANTS: &[Self] =
        &[Self::WIN_RATE, Self::Measure(Measure::Minutes), Self::Measure(Measure::CloseCalls), Self::EnergyToSpare];
}

impl InWords for Plotted {
    fn in_words(&self) -> String {
        match self {
            Self::Measure(measure) => measure.in_words(),
            Self::EnergyToSpare => tr!("measure-energy-to-spare").into(),
        }
    }
}

impl Plotted {
    pub const WIN_RATE: Self = Self::Measure(Measure::WinRate);

    fn estimate(self, tally: &Tally) -> Option<Estimate> {
        match self {
            Self::Measure(measure) => tally.estimate(measure),
            Self::EnergyToSpare => tally.energy_to_spare(),
        }
    }

    fn format(self, value: f64) -> String {
        match self {
            Self::Measure(measure) => measured_value(measure, value),
            Self::EnergyToSpare => decimal(value, 1).to_string(),
        }
    }

    fn axis_label(self, value: f64) -> String {
        // Adding zero turns -0 into 0.
        if self == Self::WIN_RATE { self.format(value + 0.0) } else { plain(value) }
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
    pub colour: Color32,
    /// Where its games are, if they can be watched.
    pub survey: Option<&'a Survey>,
}

impl<'a> Series<'a> {
    pub fn of(survey: &'a Survey, marks: Marks, colour: Color32) -> Self {
        Self { tallies: &survey.tallies, marks, colour, survey: Some(survey) }
    }

    fn estimates(&self, plotted: Plotted) -> impl Iterator<Item = (Level, Estimate)> {
        self.tallies.iter().filter_map(move |(&level, tally)| Some((level, plotted.estimate(tally)?)))
    }

    fn draw(&self, plot: &mut PlotUi, plotted: Plotted) {
        let estimates = self.estimates(plotted);
        let points: Vec<_> = estimates.map(|(level, estimate)| [level.number().into(), estimate.value]).collect();
        if self.marks == Marks::Dots {
            plot.points(Points::new("seeds", points).radius(1.8).color(self.colour.gamma_multiply(0.75)));
            return;
        }
        if self.marks == Marks::Band && points.len() > 1 {
            plot.add(self.interval(plotted).fill_color(self.colour.gamma_multiply(0.14)));
            plot.points(Points::new("levels", points.clone()).radius(3.5).color(self.colour));
            plot.points(self.levels_never_won().shape(MarkerShape::Cross).radius(7.0).color(theme::DANGER));
        }
        plot.line(Line::new("mean", points).color(self.colour).width(2.0));
    }

    fn interval(&self, plotted: Plotted) -> FilledArea {
        let levels: Vec<f64> = self.estimates(plotted).map(|(level, _)| level.number().into()).collect();
        let lows: Vec<_> = self.estimates(plotted).map(|(_, estimate)| estimate.low).collect();
        let highs: Vec<_> = self.estimates(plotted).map(|(_, estimate)| estimate.high).collect();
        FilledArea::new("95%", &levels, &lows, &highs)
    }

    fn levels_never_won(&self) -> Points<'static> {
        let never_won = self.tallies.iter().filter(|(_, tally)| tally.wins == 0);
        Points::new("no win", never_won.map(|(level, _)| [level.number().into(), 0.0]).collect::<Vec<_>>())
    }
}

/// The last plot that had enough games. It stays, faintly, while the next has too few to compare.
#[derive(Default)]
pub struct EarlierPlot {
    tallies: BTreeMap<Level, Tally>,
}

impl EarlierPlot {
    /// The series of the edited curves' average, over the earlier one while that is needed.
    pub fn with_average<'a>(&'a mut self, average: Option<&'a Survey>) -> Vec<Series<'a>> {
        let mut all = Vec::new();
        if let Some(survey) = average
            && survey.progress() >= FIRST_PLOT_SHARE
        {
            self.tallies.clone_from(&survey.tallies);
        } else {
            let colour = theme::DIM.gamma_multiply(0.5);
            all.push(Series { tallies: &self.tallies, marks: Marks::Line, colour, survey: None });
        }
        if let Some(survey) = average {
            all.push(Series::of(survey, Marks::Band, theme::ENERGY));
        }
        all
    }
}

/// Series that share a plot. A later one is drawn over an earlier.
pub struct SeriesPlot<'a> {
    pub series: Vec<Series<'a>>,
    pub plotted: Plotted,
}

/// Where a plot has been drawn in this frame.
pub struct DrawnPlot {
    pub response: egui::Response,
    pub transform: PlotTransform,
}

impl DrawnPlot {
    pub fn position_of(&self, level: Level, value: f64) -> Pos2 {
        self.transform.position_from_point(&PlotPoint::new(level.number(), value))
    }
}

/// A point whose games can be watched.
struct WatchablePoint<'a> {
    survey: &'a Survey,
    marks: Marks,
    level: Level,
    estimate: Estimate,
}

impl SeriesPlot<'_> {
    /// The highest value that the plot needs to show.
    pub fn top(&self) -> f64 {
        if self.plotted == Plotted::WIN_RATE {
            return 100.0;
        }
        let lines = self.series.iter().filter(|series| series.marks != Marks::Dots);
        let estimates = lines.flat_map(|series| series.estimates(self.plotted));
        estimates.map(|(_, estimate)| estimate.value * 1.3).fold(1.0, f64::max).ceil()
    }

    pub fn draw(&self, ui: &mut Ui, previewed: Level, top: f64, height: f32) -> DrawnPlot {
        let plotted = self.plotted;
        let axes = level_plot("measured", height).y_axis_formatter(move |mark, _| plotted.axis_label(mark.value));
        let drawn = axes.show(ui, |plot| {
            plot.set_plot_bounds_y(-0.07 * top..=1.07 * top);
            plot.vline(VLine::new("level", previewed.number()).color(theme::DIM.gamma_multiply(0.6)));
            for series in &self.series {
                series.draw(plot, plotted);
            }
        });
        ui.named(&drawn.response, tr!("measure-plot"));
        DrawnPlot { response: drawn.response, transform: drawn.transform }
    }

    /// A click on a point opens one of its games, and a click elsewhere previews that level.
    pub fn handle_pointer(&self, ui: &Ui, drawn: DrawnPlot, tuning: &mut TuningState) {
        let Some(pointer) = drawn.response.interact_pointer_pos().or(drawn.response.hover_pos()) else { return };
        let Some(point) = self.point_near(pointer, &drawn, handle_size(ui)) else {
            if drawn.response.clicked() {
                tuning.draft.level = Level::clamped(drawn.transform.value_from_position(pointer).x.round() as u32);
            }
            return;
        };
        ui.painter().circle_stroke(drawn.position_of(point.level, point.estimate.value), 7.0, (1.5, theme::PAPER));
        if drawn.response.clicked() {
            tuning.watch_one(point.survey, point.level, |_| true);
        }
        drawn.response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text_at_pointer(self.describe(&point));
    }

    fn point_near(&self, pointer: Pos2, drawn: &DrawnPlot, handle_size: f32) -> Option<WatchablePoint<'_>> {
        let mut nearest = None;
        // A distance is counted in shares of its point's reach.
        let mut least_distance = 1.0;
        for series in &self.series {
            let Some(survey) = series.survey else { continue };
            // The few large points would be hard to hit among the many dots, if all reached as far.
            let reach = handle_size * if series.marks == Marks::Dots { 0.25 } else { 0.5 };
            for (level, estimate) in series.estimates(self.plotted) {
                let distance = drawn.position_of(level, estimate.value).distance(pointer) / reach;
                if distance < least_distance {
                    least_distance = distance;
                    nearest = Some(WatchablePoint { survey, marks: series.marks, level, estimate });
                }
            }
        }
        nearest
    }

    fn describe(&self, point: &WatchablePoint) -> String {
        let level = point.level.number();
        let value = self.plotted.format(point.estimate.value);
        let low = self.plotted.format(point.estimate.low);
        let high = self.plotted.format(point.estimate.high);
        // All of a dot's games are on one seed.
        if point.marks == Marks::Dots
            && let Some(game) = point.survey.games.iter().find(|game| game.level == point.level)
        {
            let seed = game.seed.to_string();
            return tr!("measure-point-on-seed", level = level, seed = seed, value = value, low = low, high = high);
        }
        tr!("measure-point", level = level, value = value, low = low, high = high)
    }
}
