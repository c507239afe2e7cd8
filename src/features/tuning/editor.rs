//! The large plot, in which one curve is dragged, and its points as numbers.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Ui};
use egui_plot::{FilledArea, Line, LineStyle, PlotPoint, PlotTransform, Points, VLine};
use meridian_core::difficulty::{CurveKey, Curves, Level, Preset};
use meridian_input::Device;
use meridian_widgets::fields::Number;
use meridian_widgets::{MenuUi, device, theme};

use super::bench::Bench;
use super::level_plot::{grasp, level_plot};

#[derive(Default)]
pub struct Editor {
    /// The values that the plot spanned when a point was taken. The scale holds still during a drag,
    /// or the point would run away from the pointer.
    held_span: Option<RangeInclusive<f64>>,
    /// The curves before and after the full circle was last set. A drag stretches the former, so that
    /// one which goes out to a curve's limit and back leaves its shape as it was.
    stretched: Option<[Curves; 2]>,
}

fn level_at(difficulty: f64) -> f64 {
    1.0 + 99.0 * difficulty
}

/// With room above and below, within the curve's range.
fn span(curves: &Curves, key: CurveKey) -> RangeInclusive<f64> {
    let values =
        [curves, Preset::Standard.curves()].into_iter().flat_map(|curves| curves[key].points()).map(|point| point[1]);
    let highest = values.fold(0.0, f64::max) * (1.0 + curves[key].spread());
    let (least, most) = (key.range().start().min(0.0), *key.range().end());
    least..=if most <= 1.0 { most } else { (highest * 1.5).max(most / 10.0).min(most) }
}

/// A hand places a point on a whole level, and to about a hundredth of the plot.
fn snapped(at: PlotPoint, span: &RangeInclusive<f64>) -> [f64; 2] {
    let scale = 10_f64.powf((2.7 - (span.end() - span.start()).log10()).floor());
    [((at.x.round() - 1.0) / 99.0 * 1e4).round() / 1e4, (at.y * scale).round() / scale]
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench, height: f32) {
        let (key, level, workbench) = (bench.viewing.key, bench.draft.level, &mut *bench.workbench);
        let curves = &mut bench.draft.curves;
        ui.horizontal_wrapped(|ui| {
            ui.heading(key.label());
            ui.weak(format!("{:.2} at level {level} ({})", curves[key].value(level.difficulty()), key.unit()));
        });
        ui.weak(key.description());
        let span = self.held_span.take().unwrap_or_else(|| span(curves, key));
        let (response, transform) = plot(ui, curves, workbench.pinned.as_ref(), key, level, &span, height);
        ui.named(&response, "Plot");
        self.edit(ui, &response, &transform, curves, key, span);
        ui.small(match device(ui.ctx()) {
            Device::Keys => {
                "Drag a point. Double-click to add one, and right-click to remove one. The dashes are the default."
            }
            Device::Touch => "Drag a point, or step it below. The dashes are the default.",
            Device::Pad => "Step a point below. The dashes are the default.",
        });
        numbers(ui, curves, key, level);
        whole_curve(ui, curves, key, &mut workbench.locked);
        ui.separator();
        self.full_circle(ui, curves, level, &workbench.locked);
    }

    fn full_circle(&mut self, ui: &mut Ui, curves: &mut Curves, level: Level, locked: &[CurveKey]) {
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("A scanner's full circle at level {level}")).on_hover_text(
                "Turn angle, turn seconds, wait seconds, scans per stop and scan seconds set it between them. \
                 Changing it stretches the three times, at every level.",
            );
            let number = Number { name: "Full circle in seconds", range: 10.0..=400.0, step: 5.0, unit: " s" };
            if let Some(seconds) = number.slider(ui, curves.circle_seconds(level).round(), 190.0) {
                let earlier = self.stretched.take().filter(|[_, after]| after == curves);
                let before = earlier.map_or_else(|| curves.clone(), |[before, _]| before);
                curves.clone_from(&before);
                curves.set_circle_seconds(level, seconds, locked);
                self.stretched = Some([before, curves.clone()]);
            }
        });
    }

    fn edit(
        &mut self,
        ui: &Ui,
        response: &egui::Response,
        transform: &PlotTransform,
        curves: &mut Curves,
        key: CurveKey,
        span: RangeInclusive<f64>,
    ) {
        let grasp = egui::Vec2::splat(grasp(ui));
        let point_at = |response: &egui::Response| {
            Some(snapped(transform.value_from_position(response.interact_pointer_pos()?), &span))
        };
        if let Some(point) = point_at(response).filter(|_| response.double_clicked()) {
            curves.add_point(key, point);
        }
        for (index, [x, y]) in curves[key].points().to_vec().into_iter().enumerate() {
            let place = transform.position_from_point(&PlotPoint::new(level_at(x), y));
            let sense = egui::Sense::CLICK | egui::Sense::DRAG;
            let handle = ui.interact(egui::Rect::from_center_size(place, grasp), response.id.with(index), sense);
            ui.named(&handle, &format!("Point {}", index + 1));
            if handle.hovered() || handle.dragged() {
                ui.painter().circle_stroke(place, 9.0, (1.5, theme::PAPER));
            }
            if handle.secondary_clicked() && !handle.long_touched() {
                curves.remove_point(key, index);
            } else if let Some(point) = point_at(&handle).filter(|_| handle.dragged() || handle.drag_stopped()) {
                curves.move_point(key, index, point);
                self.held_span = handle.dragged().then(|| span.clone());
            }
        }
    }
}

fn plot(
    ui: &mut Ui,
    curves: &Curves,
    pinned: Option<&Curves>,
    key: CurveKey,
    level: Level,
    span: &RangeInclusive<f64>,
    height: f32,
) -> (egui::Response, PlotTransform) {
    let (curve, difficulties) = (&curves[key], (0..=198).map(|half| f64::from(half) / 198.0));
    let levels: Vec<_> = difficulties.clone().map(level_at).collect();
    let values = |curves: &Curves, times: f64| {
        difficulties.clone().map(|at| key.clamp(curves[key].value(at) * times)).collect::<Vec<_>>()
    };
    let line = |name, curves| {
        Line::new(name, levels.iter().zip(values(curves, 1.0)).map(|(&x, y)| [x, y]).collect::<Vec<_>>())
    };
    let margin = (span.end() - span.start()) * 0.05;
    let shown = level_plot("curve", height).show(ui, |plot| {
        plot.set_plot_bounds_y(span.start() - margin..=span.end() + margin);
        let [low, high] = [-1.0, 1.0].map(|way| values(curves, 1.0 + way * curve.spread()));
        plot.add(FilledArea::new("spread", &levels, &low, &high).fill_color(theme::ENERGY.gamma_multiply(0.16)));
        plot.line(line("default", Preset::Standard.curves()).color(theme::DIM).style(LineStyle::dashed_dense()));
        plot.vline(VLine::new("level", level.number()).color(theme::DIM.gamma_multiply(0.6)));
        pinned.into_iter().for_each(|pinned| plot.line(line("pinned", pinned).color(theme::MIND).width(1.5)));
        plot.line(line("curve", curves).color(theme::ENERGY).width(2.0));
        let points: Vec<_> = curve.points().iter().map(|&[x, y]| [level_at(x), y]).collect();
        plot.points(Points::new("points", points).radius(5.5).color(theme::ENERGY));
    });
    (shown.response, shown.transform)
}

fn numbers(ui: &mut Ui, curves: &mut Curves, key: CurveKey, previewed: Level) {
    let step = 10_f64.powf(((span(curves, key).end() - key.range().start()) / 12.0).log10().floor());
    let has_mouse = device(ui.ctx()) == Device::Keys;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (index, [difficulty, value]) in curves[key].points().to_vec().into_iter().enumerate() {
            let names = ["level", "value"].map(|part| format!("Point {} {part}", index + 1));
            let level = Number { name: &names[0], range: 1.0..=100.0, step: 1.0, unit: "" };
            let amount = Number { name: &names[1], range: key.range(), step, unit: "" };
            if has_mouse && ui.available_size_before_wrap().x < 180.0 {
                ui.end_row();
            }
            ui.weak("level");
            if let Some(level) = level.field(ui, level_at(difficulty).round()) {
                curves.move_point(key, index, [(level.round() - 1.0) / 99.0, value]);
            }
            if !has_mouse && ui.add_enabled(curves[key].points().len() > 1, egui::Button::new("Remove")).clicked() {
                return curves.remove_point(key, index);
            }
            if !has_mouse {
                ui.end_row();
                ui.weak("value");
            }
            if let Some(value) = amount.field(ui, value) {
                curves.move_point(key, index, [difficulty, value]);
            }
            if has_mouse { ui.add_space(10.0) } else { ui.end_row() }
        }
        if !has_mouse && ui.button(format!("Add a point at level {previewed}")).clicked() {
            curves.add_point(key, [previewed.difficulty(), curves[key].value(previewed.difficulty())]);
        }
    });
}

fn whole_curve(ui: &mut Ui, curves: &mut Curves, key: CurveKey, locked: &mut Vec<CurveKey>) {
    ui.horizontal_wrapped(|ui| {
        ui.label("Spread").on_hover_text("How far a seed may vary the value, either way");
        let number = Number { name: "Spread in percent", range: 0.0..=100.0, step: 1.0, unit: "%" };
        if let Some(spread) = number.slider(ui, curves[key].spread() * 100.0, 130.0) {
            curves.set_spread(key, spread / 100.0);
        }
        if ui
            .add_enabled(curves[key] != Preset::Standard.curves()[key], egui::Button::new("Reset this curve"))
            .clicked()
        {
            curves.reset(key);
        }
        let mut is_locked = locked.contains(&key);
        if ui
            .checkbox(&mut is_locked, "Lock")
            .on_hover_text("Neither Fit nor the full circle will move this curve")
            .changed()
        {
            locked.retain(|&other| other != key);
            locked.extend(is_locked.then_some(key));
        }
    });
}
