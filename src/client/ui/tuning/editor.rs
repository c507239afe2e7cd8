//! The large plot, in which one curve is dragged, and its points as numbers.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, DragValue, Ui};
use egui_plot::{FilledArea, Line, LineStyle, PlotPoint, PlotTransform, Points, VLine};

use super::level_plot::{level_plot, plain};
use super::overview::label;
use crate::client::ui::{MenuUi, theme};
use crate::difficulty::{CurveKey, Curves, Level, Preset};

/// How near a point the pointer must be to take it.
const GRASP: f32 = 14.0;

#[derive(Default)]
pub struct Editor {
    /// The point in hand, and the values that the plot spanned when it was taken. The scale holds
    /// still during a drag, or the point would run away from the pointer.
    drag: Option<(usize, RangeInclusive<f64>)>,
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
    pub fn show(&mut self, ui: &mut Ui, curves: &mut Curves, key: CurveKey, level: Level, height: f32) {
        ui.horizontal_wrapped(|ui| {
            ui.heading(label(key));
            ui.weak(format!("{:.2} at level {level} ({})", curves[key].value(level.difficulty()), key.unit()));
        });
        ui.weak(key.description());
        let span = self.drag.as_ref().map_or_else(|| span(curves, key), |(_, span)| span.clone());
        let (response, transform) = plot(ui, curves, key, level, &span, height);
        ui.named(&response, "Plot");
        self.edit(ui, &response, &transform, curves, key, span);
        ui.small("Drag a point. Double-click to add one, and right-click to remove one. The dashes are the default.");
        numbers(ui, curves, key);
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
        let places: Vec<_> = curves[key]
            .points()
            .iter()
            .map(|&[x, y]| transform.position_from_point(&PlotPoint::new(level_at(x), y)))
            .collect();
        for (&place, number) in places.iter().zip(1..) {
            let area = egui::Rect::from_center_size(place, egui::Vec2::splat(GRASP));
            ui.named(&ui.interact(area, response.id.with(number), egui::Sense::hover()), &format!("Point {number}"));
        }
        let nearest = |to: egui::Pos2| {
            let within = places.iter().map(|place| place.distance(to)).enumerate().filter(|&(_, far)| far < GRASP);
            within.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        };
        if let Some(index) = self.drag.as_ref().map(|drag| drag.0).or_else(|| nearest(response.hover_pos()?))
            && let Some(&place) = places.get(index)
        {
            ui.painter().circle_stroke(place, 9.0, (1.5, theme::PAPER));
        }
        let Some(pointer) = response.interact_pointer_pos() else { return self.drag = None };
        // By where the press began, since on a slow frame the pointer has moved on by now.
        let pressed_at = ui.input(|input| {
            input.events.iter().find_map(|event| match *event {
                egui::Event::PointerButton { pos, pressed: true, button: egui::PointerButton::Primary, .. } => {
                    Some(pos)
                }
                _ => None,
            })
        });
        if let Some(pressed_at) = pressed_at {
            self.drag = nearest(pressed_at).map(|index| (index, span.clone()));
        }
        let point = snapped(transform.value_from_position(pointer), &span);
        match (&self.drag, nearest(pointer)) {
            (_, Some(index)) if response.secondary_clicked() => curves.remove_point(key, index),
            (_, None) if response.double_clicked() => {
                curves.add_point(key, point);
            }
            (&Some((index, _)), _) if response.dragged() || response.drag_stopped() => {
                curves.move_point(key, index, point)
            }
            _ => {}
        }
    }
}

fn plot(
    ui: &mut Ui,
    curves: &Curves,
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
        plot.vline(VLine::new("level", level.number()).color(theme::MIND));
        plot.line(line("curve", curves).color(theme::ENERGY).width(2.0));
        let points: Vec<_> = curve.points().iter().map(|&[x, y]| [level_at(x), y]).collect();
        plot.points(Points::new("points", points).radius(5.5).color(theme::ENERGY));
    });
    (shown.response, shown.transform)
}

fn numbers(ui: &mut Ui, curves: &mut Curves, key: CurveKey) {
    let step = (span(curves, key).end() - key.range().start()) / 300.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (index, [difficulty, mut value]) in curves[key].points().to_vec().into_iter().enumerate() {
            let mut level = level_at(difficulty);
            let is_moved = ui
                .add(
                    DragValue::new(&mut level)
                        .prefix("level ")
                        .speed(0.3)
                        .min_decimals(0)
                        .max_decimals(0)
                        .update_while_editing(false),
                )
                .changed();
            let typed = DragValue::new(&mut value).speed(step).custom_formatter(|value, _| plain(value));
            if ui.add(typed.update_while_editing(false)).changed() || is_moved {
                curves.move_point(key, index, [if is_moved { (level - 1.0) / 99.0 } else { difficulty }, value]);
            }
            ui.add_space(10.0);
        }
    });
    ui.horizontal_wrapped(|ui| {
        let mut spread = curves[key].spread() * 100.0;
        ui.label("Spread").on_hover_text("How far a seed may vary the value, either way");
        if ui
            .add(
                egui::Slider::new(&mut spread, 0.0..=100.0)
                    .suffix("%")
                    .clamping(egui::SliderClamping::Edits)
                    .max_decimals(0),
            )
            .changed()
        {
            curves.set_spread(key, spread / 100.0);
        }
        if ui
            .add_enabled(curves[key] != Preset::Standard.curves()[key], egui::Button::new("Reset this curve"))
            .clicked()
        {
            curves.reset(key);
        }
    });
}
