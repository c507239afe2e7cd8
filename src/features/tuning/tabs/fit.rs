//! The target that is dragged over the measured plot, and the fit of the curves to it.

use bevy_egui::egui::{self, RichText, Ui, vec2};
use meridian_input::Device;
use meridian_studies::{Fit, Measure, Study, Target, Verdict};
use meridian_widgets::fields::Number;
use meridian_widgets::{MenuUi, device, theme};

use super::series::{self, Marks, Plotted, Series, Shown};
use super::{Tabs, key, legend};
use crate::bench::Bench;
use crate::level_plot::grasp;
use crate::measurement::{Findings, Measurement, Measurements};

fn step(measure: Measure) -> f64 {
    if measure == Measure::WinRate { 1.0 } else { 0.1 }
}

fn fit_of(measurement: &Measurement) -> Option<&Fit> {
    if let Findings::Fit(fit) = &measurement.findings { Some(fit) } else { None }
}

/// Of a fit to this target that gave the present curves.
fn verdict(bench: &Bench, measurements: &Measurements, target: &Target) -> Option<Verdict> {
    let fits = measurements.all().filter(|found| found.question.skill == bench.skill()).filter_map(fit_of);
    fits.filter(|fit| *fit.curves() == bench.draft.curves)
        .filter_map(Fit::verdict)
        .find(|found| found.target == *target)
}

impl Tabs<'_, '_> {
    pub(super) fn fit(&mut self, ui: &mut Ui, bench: &mut Bench, height: f32) {
        let (measure, fitting) = (bench.viewing.fitted, self.fitting.iter().next());
        let (before, plotted) = (bench.workbench.target(measure), Plotted::Measure(measure));
        let fit = fitting.and_then(|(_, fitting)| self.measurements.find(&fitting.question)).and_then(fit_of);
        let verdict = verdict(bench, &self.measurements, &before);
        let campaign = self.measurements.survey(&bench.ask_difficulty(&bench.draft.curves)[1]);
        let mut all = match fit.map(Fit::latest).or(verdict.as_ref().map(|verdict| &verdict.tallies)) {
            Some(tallies) if !tallies.is_empty() => {
                vec![Series { tallies, marks: Marks::Band, ink: theme::ENERGY, survey: None }]
            }
            _ => self.earlier.with_average(bench, &self.measurements),
        };
        all.extend(campaign.map(|survey| Series::of(survey, Marks::Dots, theme::ENERGY)));

        let roomy = Target::usual(measure).points().map(|point| point.1 * 1.5).fold(0.0, f64::max);
        let top = before
            .points()
            .map(|point| point.1)
            .fold(series::top(&all, plotted).max(roomy), f64::max)
            .min(measure.most());
        let shown = series::plot(ui, &all, plotted, bench.draft.level, top, height);
        let mut target = before.clone();
        drag_target(ui, &shown, &mut target, top);
        shown.handle_points(ui, &all, plotted, bench);

        match (fit, &verdict) {
            (Some(fit), _) => _ = ui.small(format!("{}... {:.0}%", fit.doing(), fit.progress() * 100.0)),
            (None, Some(verdict)) => {
                let ink = if verdict.is_met() { theme::MIND } else { theme::DANGER };
                ui.label(RichText::new(verdict.to_string()).small().color(ink));
            }
            (None, None) => legend(ui, |ui| {
                key(ui, theme::PAPER, vec2(16.0, 3.0), "The target: drag its points");
                key(ui, theme::ENERGY, vec2(16.0, 3.0), "Measured");
                let locked: Vec<_> = bench.workbench.locked.iter().map(|key| key.label()).collect();
                ui.small(match &locked[..] {
                    [] => "Lock any curve that must stay, then press Fit.".into(),
                    locked => format!("Locked: {}.", locked.join(", ")),
                });
            }),
        }
        ui.horizontal_wrapped(|ui| {
            ui.one_of(&mut bench.viewing.fitted);
            match fitting {
                Some((entity, _)) if ui.main_button("Stop", true).clicked() => {
                    bench.commands.entity(entity).try_despawn()
                }
                None if ui.main_button("Fit", true).clicked() => bench.start_fit(target.clone()),
                Some(_) | None => {}
            }
            let is_possible =
                fitting.is_none() && self.choosing_seeds.is_empty() && bench.draft.curves.preset().is_none();
            let button = ui.add_enabled(is_possible, egui::Button::new("Choose seeds"));
            let button =
                button.on_hover_text("For each level, the campaign will play a seed that is as hard as the target");
            if button
                .on_disabled_hover_text("For curves of your own, once they are fitted. A preset's seeds are fixed.")
                .clicked()
            {
                bench.start_choosing_seeds(target.clone());
            }
        });
        if device(ui.ctx()) != Device::Keys {
            step_target(ui, &mut target);
        }
        if target != before {
            bench.workbench.set_target(target);
            fitting.into_iter().for_each(|(entity, _)| bench.commands.entity(entity).try_despawn());
        }
    }
}

fn drag_target(ui: &Ui, shown: &Shown, target: &mut Target, top: f64) {
    let line = target.points().map(|(level, value)| shown.place(level, value)).collect();
    ui.painter().add(egui::Shape::line(line, (2.0, theme::PAPER)));
    for (level, value) in target.clone().points() {
        let (place, sense) = (shown.place(level, value), egui::Sense::CLICK | egui::Sense::DRAG);
        let area = egui::Rect::from_center_size(place, egui::Vec2::splat(grasp(ui)));
        let handle = ui.interact(area, shown.response.id.with(("target", level.number())), sense);
        ui.named(&handle, &format!("Target at level {level}"));
        let is_lit = handle.hovered() || handle.dragged();
        ui.painter().circle(place, if is_lit { 8.0 } else { 6.0 }, theme::NIGHT, (2.0, theme::PAPER));
        if is_lit {
            let anchor = if level.number() > 90 { egui::Align2::RIGHT_TOP } else { egui::Align2::LEFT_TOP };
            let at = place + vec2(-anchor.x().to_sign() * 10.0, 6.0);
            ui.painter().text(at, anchor, target.measure.format(value), theme::text(14.0), theme::PAPER);
        }
        if let Some(pointer) = handle.interact_pointer_pos().filter(|_| handle.dragged() || handle.drag_stopped()) {
            let steps = (shown.transform.value_from_position(pointer).y.min(top) / step(target.measure)).round();
            target.set(level, steps / step(target.measure).recip());
        }
    }
}

fn step_target(ui: &mut Ui, target: &mut Target) {
    for (level, value) in target.clone().points() {
        let (name, measure) = (format!("Target {level}"), target.measure);
        let number = Number { name: &name, range: 0.0..=measure.most(), step: 5.0 * step(measure), unit: "" };
        ui.horizontal(|ui| {
            ui.add_sized([70.0, 20.0], egui::Label::new(format!("Level {level}")));
            number.field(ui, value).into_iter().for_each(|value| target.set(level, value));
        });
    }
}
