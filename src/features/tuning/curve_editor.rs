//! The large plot, in which one curve is dragged.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Response, Ui};
use egui_plot::{FilledArea, Line, LineStyle, PlotPoint, PlotResponse, Points, VLine};
use meridian_core::difficulty::{CurveKey, Curves};
use meridian_input::Device;
use meridian_widgets::{MenuUi, device, theme};
use meridian_words::{InWords, curve_unit, decimal, describe_curve, tr};

use crate::curve_fields::{self, FullCircleField};
use crate::level_plot::{difficulty_at, handle_size, level_at, level_plot};
use crate::state::TuningState;

/// A line is drawn through every half level.
const LINE_SEGMENTS: u8 = 198;

#[derive(Default)]
pub struct CurveEditor {
    /// The values that the plot spanned when a point was taken. The scale holds still during a drag,
    /// or the point would run away from the pointer.
    held_span: Option<RangeInclusive<f64>>,
    full_circle: FullCircleField,
}

/// The values that a curve's plot spans: its own with room above and below, within the curve's range.
pub fn value_span(curves: &Curves, key: CurveKey) -> RangeInclusive<f64> {
    let points = curves[key].points().iter().chain(curves.nearest_preset().curves()[key].points());
    let highest = points.map(|&[_, value]| value).fold(0.0, f64::max) * (1.0 + curves[key].spread());
    let bottom = key.range().start().min(0.0);
    let limit = *key.range().end();
    // A share is shown whole.
    if limit <= 1.0 {
        return bottom..=limit;
    }
    bottom..=(highest * 1.5).clamp(limit / 10.0, limit)
}

impl CurveEditor {
    pub fn show(&mut self, ui: &mut Ui, tuning: &mut TuningState, plot_height: f32) {
        let key = tuning.choices.curve;
        let level = tuning.draft.level;
        let value = tuning.draft.curves[key].value(level.difficulty());
        ui.horizontal_wrapped(|ui| {
            ui.heading(key.in_words());
            let value = decimal(value, 2);
            ui.weak(tr!("tuning-value-at-level", value = value, level = level.number(), unit = curve_unit(key)));
        });
        ui.weak(describe_curve(key));

        let span = self.held_span.take().unwrap_or_else(|| value_span(&tuning.draft.curves, key));
        let plot = draw_plot(ui, tuning, &span, plot_height);
        ui.named(&plot.response, tr!("tuning-plot"));
        let curves = &mut tuning.draft.curves;
        self.handle_points(ui, &plot, &span, curves, key);
        ui.small(help(device(ui.ctx())));

        // A field's state goes by its id, and must not pass from one curve to another.
        ui.push_id(key.name(), |ui| {
            curve_fields::points(ui, curves, key, level);
            curve_fields::whole_curve(ui, curves, key, &mut tuning.workbench.locked);
        });
        ui.separator();
        self.full_circle.show(ui, curves, level, &tuning.workbench.locked);
    }

    fn handle_points(
        &mut self,
        ui: &Ui,
        plot: &PlotResponse<()>,
        span: &RangeInclusive<f64>,
        curves: &mut Curves,
        key: CurveKey,
    ) {
        let point_under = |response: &Response| {
            let pointer = response.interact_pointer_pos()?;
            Some(snapped(plot.transform.value_from_position(pointer), span))
        };
        if plot.response.double_clicked()
            && let Some(point) = point_under(&plot.response)
        {
            curves.add_point(key, point);
        }
        for (index, point) in curves[key].points().to_vec().into_iter().enumerate() {
            let handle = point_handle(ui, plot, index, point);
            // egui takes a long touch for a right click, but a finger that rests on a point is about to drag it.
            if handle.secondary_clicked() && !handle.long_touched() {
                curves.remove_point(key, index);
            } else if (handle.dragged() || handle.drag_stopped())
                && let Some(moved) = point_under(&handle)
            {
                curves.move_point(key, index, moved);
                self.held_span = handle.dragged().then(|| span.clone());
            }
        }
    }
}

fn help(device: Device) -> &'static str {
    match device {
        Device::Keys => {
            tr!("tuning-help-mouse")
        }
        Device::Touch | Device::Hands => tr!("tuning-help-touch"),
        Device::Pad => tr!("tuning-help-pad"),
    }
}

fn point_handle(ui: &Ui, plot: &PlotResponse<()>, index: usize, [difficulty, value]: [f64; 2]) -> Response {
    let middle = plot.transform.position_from_point(&PlotPoint::new(level_at(difficulty), value));
    let area = egui::Rect::from_center_size(middle, egui::Vec2::splat(handle_size(ui)));
    let handle = ui.interact(area, plot.response.id.with(index), egui::Sense::CLICK | egui::Sense::DRAG);
    ui.named(&handle, &tr!("tuning-point", number = index + 1));
    if handle.hovered() || handle.dragged() {
        ui.painter().circle_stroke(middle, 9.0, (1.5, theme::PAPER));
    }
    handle
}

/// A hand places a point on a whole level, and to about a hundredth of the plot, so that files hold short numbers.
fn snapped(point: PlotPoint, span: &RangeInclusive<f64>) -> [f64; 2] {
    let decimals = (2.7 - (span.end() - span.start()).log10()).floor();
    let scale = 10_f64.powf(decimals);
    let difficulty = (difficulty_at(point.x) * 1e4).round() / 1e4;
    let value = (point.y * scale).round() / scale;
    [difficulty, value]
}

fn draw_plot(ui: &mut Ui, tuning: &TuningState, span: &RangeInclusive<f64>, height: f32) -> PlotResponse<()> {
    let key = tuning.choices.curve;
    let curves = &tuning.draft.curves;
    let margin = (span.end() - span.start()) * 0.05;
    level_plot("curve", height).show(ui, |plot| {
        plot.set_plot_bounds_y(span.start() - margin..=span.end() + margin);
        plot.add(spread_band(curves, key).fill_color(theme::ENERGY.gamma_multiply(0.16)));
        plot.line(
            line("default", curves.nearest_preset().curves(), key).color(theme::DIM).style(LineStyle::dashed_dense()),
        );
        plot.vline(VLine::new("level", tuning.draft.level.number()).color(theme::DIM.gamma_multiply(0.6)));
        if let Some(pinned) = &tuning.workbench.pinned {
            plot.line(line("pinned", pinned, key).color(theme::MIND).width(1.5));
        }
        plot.line(line("curve", curves, key).color(theme::ENERGY).width(2.0));
        let points: Vec<_> =
            curves[key].points().iter().map(|&[difficulty, value]| [level_at(difficulty), value]).collect();
        plot.points(Points::new("points", points).radius(5.5).color(theme::ENERGY));
    })
}

fn sampled_difficulties() -> impl Iterator<Item = f64> {
    (0..=LINE_SEGMENTS).map(|segment| f64::from(segment) / f64::from(LINE_SEGMENTS))
}

fn line(name: &str, curves: &Curves, key: CurveKey) -> Line<'static> {
    let point = |difficulty| [level_at(difficulty), key.clamp(curves[key].value(difficulty))];
    Line::new(name, sampled_difficulties().map(point).collect::<Vec<_>>())
}

/// The values that a seed may give.
fn spread_band(curves: &Curves, key: CurveKey) -> FilledArea {
    let curve = &curves[key];
    let scaled = |factor: f64| -> Vec<f64> {
        sampled_difficulties().map(|difficulty| key.clamp(curve.value(difficulty) * factor)).collect()
    };
    let levels: Vec<_> = sampled_difficulties().map(level_at).collect();
    FilledArea::new("spread", &levels, &scaled(1.0 - curve.spread()), &scaled(1.0 + curve.spread()))
}
