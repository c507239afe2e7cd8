//! The target that is dragged over the measured plot, and the fit of the curves to it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Query, With};
use bevy_egui::egui::{self, Align2, Response, RichText, Ui, vec2};
use meridian_core::difficulty::{CurveKey, Level};
use meridian_input::Device;
use meridian_studies::{Fit, FitVerdict as FitOutcome, Measure, Study, Target};
use meridian_widgets::fields::Number;
use meridian_widgets::{MenuUi, device, theme};
use meridian_words::{InWords, decimal, measured_value, tr};

use super::legend;
use super::series::{DrawnPlot, EarlierPlot, Marks, Plotted, Series, SeriesPlot};
use crate::level_plot::handle_size;
use crate::long_work::{ChoosingSeeds, Fitting, StartChoosingSeeds, StartFit, StopFit};
use crate::measurement::Measurements;
use crate::state::TuningState;

#[derive(SystemParam)]
pub struct FitTab<'w, 's> {
    measurements: Measurements<'w, 's>,
    fitting: Query<'w, 's, &'static Fitting>,
    choosing_seeds: Query<'w, 's, (), With<ChoosingSeeds>>,
}

impl FitTab<'_, '_> {
    pub fn is_fitting(&self) -> bool {
        !self.fitting.is_empty()
    }

    pub fn show(&self, ui: &mut Ui, tuning: &mut TuningState, earlier: &mut EarlierPlot, height: f32) {
        let before = tuning.workbench.target(tuning.choices.fitted);
        let outcome = self.finished_fit(tuning, &before);
        let series = self.series(tuning, outcome.as_ref(), earlier);
        let plot = SeriesPlot { series, plotted: Plotted::Measure(before.measure) };
        let top = top_with_room_to_drag(&plot, &before);
        let drawn = plot.draw(ui, tuning.draft.level, top, height);
        let mut target = before.clone();
        drag_target(ui, &drawn, &mut target, top);
        plot.handle_pointer(ui, drawn, tuning);

        self.status(ui, outcome.as_ref(), &tuning.workbench.locked);
        ui.horizontal_wrapped(|ui| {
            ui.one_of(&mut tuning.choices.fitted);
            self.fit_button(ui, tuning, &target);
            self.seeds_button(ui, tuning, &target);
        });
        if device(ui.ctx()) != Device::Keys {
            target_fields(ui, &mut target);
        }
        if target != before {
            tuning.workbench.set_target(target);
            tuning.commands.trigger(StopFit);
        }
    }

    fn running_fit(&self) -> Option<&Fit> {
        let fitting = self.fitting.iter().next()?;
        self.measurements.results(&fitting.question)?.as_fit()
    }

    /// The outcome of a fit to this target that gave the present curves.
    fn finished_fit(&self, tuning: &TuningState, target: &Target) -> Option<FitOutcome> {
        self.measurements
            .iter()
            .filter(|measurement| measurement.question.skill == tuning.skill())
            .filter_map(|measurement| measurement.results.as_fit())
            .filter(|fit| *fit.curves() == tuning.draft.curves)
            .filter_map(Fit::verdict)
            .find(|outcome| outcome.target == *target)
    }

    /// A fit's own games are plotted where it has any, and otherwise the usual average is.
    fn series<'a>(
        &'a self,
        tuning: &TuningState,
        outcome: Option<&'a FitOutcome>,
        earlier: &'a mut EarlierPlot,
    ) -> Vec<Series<'a>> {
        let questions = tuning.difficulty_questions(&tuning.draft.curves);
        let fitted = self.running_fit().map(Fit::latest).or(outcome.map(|outcome| &outcome.tallies));
        let mut series = match fitted {
            Some(tallies) if !tallies.is_empty() => {
                vec![Series { tallies, marks: Marks::Band, colour: theme::ENERGY, survey: None }]
            }
            _ => earlier.with_average(self.measurements.survey(&questions.average)),
        };
        if let Some(campaign) = self.measurements.survey(&questions.campaign) {
            series.push(Series::of(campaign, Marks::Dots, theme::ENERGY));
        }
        series
    }

    fn status(&self, ui: &mut Ui, outcome: Option<&FitOutcome>, locked: &[CurveKey]) {
        if let Some(fit) = self.running_fit() {
            let percent = decimal(fit.progress() * 100.0, 0);
            ui.small(tr!("measure-fit-progress", doing = fit.doing().in_words(), percent = percent));
        } else if let Some(outcome) = outcome {
            let colour = if outcome.is_met() { theme::MIND } else { theme::DANGER };
            ui.label(RichText::new(outcome.in_words()).small().color(colour));
        } else {
            legend::row(ui, |ui| {
                legend::entry(ui, theme::PAPER, legend::LINE, tr!("measure-legend-target"));
                legend::entry(ui, theme::ENERGY, legend::LINE, tr!("measure-legend-measured"));
                ui.small(describe_locks(locked));
            });
        }
    }

    fn fit_button(&self, ui: &mut Ui, tuning: &mut TuningState, target: &Target) {
        if self.is_fitting() {
            if ui.main_button(tr!("measure-stop-fit"), true).clicked() {
                tuning.commands.trigger(StopFit);
            }
        } else if ui.main_button(tr!("measure-fit"), true).clicked() {
            tuning.commands.trigger(StartFit { target: target.clone() });
        }
    }

    fn seeds_button(&self, ui: &mut Ui, tuning: &mut TuningState, target: &Target) {
        let is_possible =
            !self.is_fitting() && self.choosing_seeds.is_empty() && tuning.draft.curves.preset().is_none();
        let button = ui
            .add_enabled(is_possible, egui::Button::new(tr!("measure-choose-seeds")))
            .on_hover_text(tr!("measure-choose-seeds-tip"))
            .on_disabled_hover_text(tr!("measure-choose-seeds-disabled"));
        if button.clicked() {
            tuning.commands.trigger(StartChoosingSeeds { target: target.clone() });
        }
    }
}

fn describe_locks(locked: &[CurveKey]) -> String {
    if locked.is_empty() {
        return tr!("measure-nothing-locked").into();
    }
    let names: Vec<_> = locked.iter().map(|key| key.in_words()).collect();
    tr!("measure-locked", curves = names.join(", "))
}

fn top_with_room_to_drag(plot: &SeriesPlot, target: &Target) -> f64 {
    let highest = |target: &Target| target.points().map(|(_, value)| value).fold(0.0, f64::max);
    let roomy = highest(&Target::usual(target.measure)) * 1.5;
    plot.top().max(roomy).max(highest(target)).min(target.measure.most())
}

/// A drag sets a target to a whole percent, or to a tenth of any other measure.
fn steps_per_unit(measure: Measure) -> f64 {
    if measure == Measure::WinRate { 1.0 } else { 10.0 }
}

fn drag_target(ui: &Ui, drawn: &DrawnPlot, target: &mut Target, top: f64) {
    let line = target.points().map(|(level, value)| drawn.position_of(level, value)).collect();
    ui.painter().add(egui::Shape::line(line, (2.0, theme::PAPER)));
    let steps = steps_per_unit(target.measure);
    for (level, value) in target.clone().points() {
        let handle = target_handle(ui, drawn, target.measure, level, value);
        if (handle.dragged() || handle.drag_stopped())
            && let Some(pointer) = handle.interact_pointer_pos()
        {
            let pointed = drawn.transform.value_from_position(pointer).y.min(top);
            target.set(level, (pointed * steps).round() / steps);
        }
    }
}

fn target_handle(ui: &Ui, drawn: &DrawnPlot, measure: Measure, level: Level, value: f64) -> Response {
    let middle = drawn.position_of(level, value);
    let area = egui::Rect::from_center_size(middle, egui::Vec2::splat(handle_size(ui)));
    let id = drawn.response.id.with(("target", level.number()));
    let handle = ui.interact(area, id, egui::Sense::CLICK | egui::Sense::DRAG);
    ui.named(&handle, &tr!("measure-target-handle", level = level.number()));
    let is_lit = handle.hovered() || handle.dragged();
    ui.painter().circle(middle, if is_lit { 8.0 } else { 6.0 }, theme::NIGHT, (2.0, theme::PAPER));
    if is_lit {
        // Near the right edge the value goes to the left of its point.
        let anchor = if level.number() > 90 { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
        let at = middle + vec2(-anchor.x().to_sign() * 10.0, 6.0);
        ui.painter().text(at, anchor, measured_value(measure, value), theme::text(14.0), theme::PAPER);
    }
    handle
}

/// A finger or a gamepad steps the target by these.
fn target_fields(ui: &mut Ui, target: &mut Target) {
    let measure = target.measure;
    for (level, value) in target.clone().points() {
        let name = tr!("measure-target-field", level = level.number());
        let number = Number { name: &name, range: 0.0..=measure.most(), step: 5.0 / steps_per_unit(measure), unit: "" };
        ui.horizontal(|ui| {
            ui.add_sized([70.0, 20.0], egui::Label::new(tr!("measure-level", level = level.number())));
            if let Some(value) = number.field(ui, value) {
                target.set(level, value);
            }
        });
    }
}
