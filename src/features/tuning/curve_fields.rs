//! The fields under the large plot: a curve's points as numbers, its spread, and a scanner's full circle.

use bevy_egui::egui::{self, Ui};
use meridian_core::difficulty::{CurveKey, Curves, Level};
use meridian_input::Device;
use meridian_widgets::device;
use meridian_widgets::fields::Number;
use meridian_words::tr;

use crate::curve_editor::value_span;
use crate::level_plot::{difficulty_at, level_at};

/// What a point's two fields need, to stay on one line.
const POINT_WIDTH: f32 = 180.0;

pub fn points(ui: &mut Ui, curves: &mut Curves, key: CurveKey, previewed: Level) {
    // This gives between 12 and 120 steps from the bottom of the plot to its top.
    let step = 10_f64.powf(((value_span(curves, key).end() - key.range().start()) / 12.0).log10().floor());
    let mut fields = PointFields { curves, key, step };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        if device(ui.ctx()) == Device::Keys {
            fields.for_mouse(ui);
        } else {
            fields.with_buttons(ui, previewed);
        }
    });
}

struct PointFields<'a> {
    curves: &'a mut Curves,
    key: CurveKey,
    /// How far a button moves a value.
    step: f64,
}

impl PointFields<'_> {
    fn count(&self) -> usize {
        self.curves[self.key].points().len()
    }

    fn for_mouse(&mut self, ui: &mut Ui) {
        for index in 0..self.count() {
            if ui.available_size_before_wrap().x < POINT_WIDTH {
                ui.end_row();
            }
            self.level_field(ui, index);
            self.value_field(ui, index);
            ui.add_space(10.0);
        }
    }

    /// A finger or a gamepad has no double click or right click, so buttons add and remove points.
    fn with_buttons(&mut self, ui: &mut Ui, previewed: Level) {
        for index in 0..self.count() {
            self.level_field(ui, index);
            if ui.add_enabled(self.count() > 1, egui::Button::new(tr!("tuning-remove-point"))).clicked() {
                self.curves.remove_point(self.key, index);
                return;
            }
            ui.end_row();
            ui.weak(tr!("tuning-value-label"));
            self.value_field(ui, index);
            ui.end_row();
        }
        if ui.button(tr!("tuning-add-point", level = previewed.number())).clicked() {
            let difficulty = previewed.difficulty();
            let value = self.curves[self.key].value(difficulty);
            self.curves.add_point(self.key, [difficulty, value]);
        }
    }

    fn level_field(&mut self, ui: &mut Ui, index: usize) {
        let [difficulty, value] = self.curves[self.key].points()[index];
        let name = tr!("tuning-point-level", number = index + 1);
        let number = Number { name: &name, range: 1.0..=100.0, step: 1.0, unit: "" };
        ui.weak(tr!("tuning-level-label"));
        if let Some(level) = number.field(ui, level_at(difficulty).round()) {
            self.curves.move_point(self.key, index, [difficulty_at(level), value]);
        }
    }

    fn value_field(&mut self, ui: &mut Ui, index: usize) {
        let [difficulty, value] = self.curves[self.key].points()[index];
        let name = tr!("tuning-point-value", number = index + 1);
        let number = Number { name: &name, range: self.key.range(), step: self.step, unit: "" };
        if let Some(value) = number.field(ui, value) {
            self.curves.move_point(self.key, index, [difficulty, value]);
        }
    }
}

pub fn whole_curve(ui: &mut Ui, curves: &mut Curves, key: CurveKey, locked: &mut Vec<CurveKey>) {
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("tuning-spread")).on_hover_text(tr!("tuning-spread-tip"));
        let number = Number {
            name: tr!("tuning-spread-field"),
            range: 0.0..=100.0,
            step: 1.0,
            unit: tr!("tuning-percent-unit"),
        };
        if let Some(percent) = number.slider(ui, curves[key].spread() * 100.0, 130.0) {
            curves.set_spread(key, percent / 100.0);
        }
        let is_edited = curves[key] != curves.nearest_preset().curves()[key];
        if ui.add_enabled(is_edited, egui::Button::new(tr!("tuning-reset-curve"))).clicked() {
            curves.reset(key);
        }
        lock_checkbox(ui, key, locked);
    });
}

fn lock_checkbox(ui: &mut Ui, key: CurveKey, locked: &mut Vec<CurveKey>) {
    let mut is_locked = locked.contains(&key);
    let checkbox = ui.checkbox(&mut is_locked, tr!("tuning-lock"));
    if !checkbox.on_hover_text(tr!("tuning-lock-tip")).changed() {
        return;
    }
    if is_locked {
        locked.push(key);
    } else {
        locked.retain(|&other| other != key);
    }
}

/// A drag stretches the curves as they were before it, so that one which goes out to a curve's limit and back
/// leaves its shape as it was.
#[derive(Default)]
pub struct FullCircleField {
    last_stretch: Option<Stretch>,
}

struct Stretch {
    before: Curves,
    after: Curves,
}

impl FullCircleField {
    pub fn show(&mut self, ui: &mut Ui, curves: &mut Curves, level: Level, locked: &[CurveKey]) {
        ui.horizontal_wrapped(|ui| {
            ui.label(tr!("tuning-circle", level = level.number())).on_hover_text(tr!("tuning-circle-tip"));
            let unit = format!(" {}", tr!("tuning-seconds-unit"));
            let number = Number { name: tr!("tuning-circle-field"), range: 10.0..=400.0, step: 5.0, unit: &unit };
            if let Some(seconds) = number.slider(ui, curves.circle_seconds(level).round(), 190.0) {
                let before = self.unstretched(curves).clone();
                curves.clone_from(&before);
                curves.set_circle_seconds(level, seconds, locked);
                self.last_stretch = Some(Stretch { before, after: curves.clone() });
            }
        });
    }

    fn unstretched<'a>(&'a self, curves: &'a Curves) -> &'a Curves {
        match &self.last_stretch {
            Some(stretch) if stretch.after == *curves => &stretch.before,
            _ => curves,
        }
    }
}
