//! How hard each level is: on average, and on the one seed that the campaign plays.

use bevy_egui::egui::{Ui, vec2};
use meridian_widgets::{MenuUi, theme};

use super::series::{self, Marks, Series};
use super::{Tabs, key, legend};
use crate::bench::Bench;

impl Tabs<'_, '_> {
    pub(super) fn difficulty(&mut self, ui: &mut Ui, bench: &mut Bench, height: f32) {
        let measured = |curves| bench.ask_difficulty(curves).map(|question| self.measurements.survey(&question));
        let ([average, campaign], pinned) =
            (measured(&bench.draft.curves), bench.workbench.pinned.as_ref().map(measured));
        let [pinned_average, pinned_campaign] = pinned.unwrap_or_default();
        let others = [
            (pinned_campaign, Marks::Dots, theme::MIND),
            (campaign, Marks::Dots, theme::ENERGY),
            (pinned_average, Marks::Band, theme::MIND),
        ];
        let mut all: Vec<_> =
            others.iter().filter_map(|&(survey, marks, ink)| Some(Series::of(survey?, marks, ink))).collect();
        all.extend(self.earlier.with_average(bench, &self.measurements));

        let plotted = bench.viewing.plotted;
        let shown = series::plot(ui, &all, plotted, bench.draft.level, series::top(&all, plotted), height);
        shown.handle_points(ui, &all, plotted, bench);
        legend(ui, |ui| {
            if pinned.is_some() {
                key(ui, theme::MIND, vec2(16.0, 3.0), "A, pinned");
            }
            key(
                ui,
                theme::ENERGY,
                vec2(16.0, 3.0),
                if pinned.is_some() { "B, being edited" } else { "Average, with its 95% interval" },
            );
            key(ui, theme::ENERGY, vec2(4.0, 4.0), "The seed that the campaign plays");
            ui.small("Choose a point to watch one of its games.");
        });
        ui.horizontal_wrapped(|ui| {
            ui.one_of(&mut bench.viewing.plotted);
            super::why::watch_button(ui, bench, average);
        });
    }
}
