//! The win rate at the previewed level, over the values of two curves.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Response, Ui, vec2};
use meridian_core::difficulty::CurveKey;
use meridian_studies::{Estimate, HeatMap, Measure};
use meridian_widgets::{MenuUi, theme};
use meridian_words::{InWords, decimal, measured_value, tr, with_decimal_mark};
use strum::VariantArray;

use crate::measurement::Measurements;
use crate::question::StudyResults;
use crate::state::{ModelGame, TuningState};

/// The room for the values at the left and below.
const MARGIN: egui::Vec2 = vec2(44.0, 18.0);
/// What an axis's name and its list need, to stay on one line.
const CHOOSER_WIDTH: f32 = 210.0;

// The three colours differ in lightness too, for any colour vision.
const NEVER_WON: Color32 = Color32::from_rgb(46, 24, 72);
const HALF_WON: Color32 = Color32::from_rgb(190, 84, 92);
const ALWAYS_WON: Color32 = theme::ENERGY;

pub fn show(ui: &mut Ui, tuning: &mut TuningState, measurements: &Measurements, height: f32) {
    let (_, whole) = ui.allocate_exact_size(vec2(ui.available_width(), height), egui::Sense::hover());
    if let Some(question) = tuning.tab_question()
        && let Some(StudyResults::HeatMap(map)) = measurements.results(&question)
    {
        grid(ui, &whole, map, tuning);
    }
    ui.small(tr!("measure-heat-map-explained", level = tuning.draft.level.number()));
    let pair = &mut tuning.choices.heat_map;
    ui.horizontal_wrapped(|ui| {
        choose_curve(ui, tr!("measure-across"), &mut pair.across, &mut pair.up);
        choose_curve(ui, tr!("measure-up"), &mut pair.up, &mut pair.across);
    });
}

/// Choosing the curve that the other axis has swaps the two.
fn choose_curve(ui: &mut Ui, axis: &str, chosen: &mut CurveKey, other: &mut CurveKey) {
    let before = *chosen;
    if ui.available_size_before_wrap().x < CHOOSER_WIDTH {
        ui.end_row();
    }
    ui.weak(axis);
    let list = egui::ComboBox::from_id_salt(axis).selected_text(before.in_words()).width(150.0).height(320.0);
    list.show_ui(ui, |ui| {
        for &key in CurveKey::VARIANTS {
            ui.selectable_value(chosen, key, key.in_words());
        }
    });
    if chosen == other {
        *other = before;
    }
}

fn grid(ui: &Ui, whole: &Response, map: &HeatMap, tuning: &mut TuningState) {
    let [values_across, values_up] = &map.values;
    let size = (whole.rect.size() - MARGIN) / HeatMap::SIDE as f32;
    let top_left = whole.rect.min + vec2(MARGIN.x, 0.0);
    for (index, (curves, tally)) in map.cells.iter().enumerate() {
        let column = index % HeatMap::SIDE;
        // Rows are counted from the bottom.
        let row = index / HeatMap::SIDE;
        let corner = top_left + size * vec2(column as f32, (HeatMap::SIDE - 1 - row) as f32);
        let area = Rect::from_min_size(corner, size).shrink(1.0);
        if column == 0 {
            axis_value(ui, area.left_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, values_up[row]);
        }
        if row == 0 {
            axis_value(ui, area.center_bottom() + vec2(0.0, 3.0), Align2::CENTER_TOP, values_across[column]);
        }
        let Some(rate) = tally.estimate(Measure::WinRate) else { continue };
        let cell = ui.interact(area, whole.id.with(index), egui::Sense::click());
        ui.named(&cell, &tr!("measure-cell", column = column + 1, row = row + 1));
        paint_cell(ui, area, &rate);
        let is_present_curves = index == map.cells.len() / 2;
        if is_present_curves || cell.hovered() || cell.has_focus() {
            ui.painter().rect_stroke(area, 2.0, (2.0, theme::PAPER), egui::StrokeKind::Inside);
        }
        if cell.clicked() {
            let seed = tuning.choices.games_watched as u64 % HeatMap::SEEDS;
            tuning.watch(curves, ModelGame { level: tuning.draft.level, seed, attempt: 1, cause: None });
        }
        let (low, high) = (decimal(rate.low, 0), decimal(rate.high, 0));
        cell.on_hover_text(tr!("measure-cell-tip", low = low, high = high, games = tally.games));
    }
}

fn axis_value(ui: &Ui, at: Pos2, anchor: Align2, value: f64) {
    let rounded = (value * 100.0).round() / 100.0;
    ui.painter().text(at, anchor, with_decimal_mark(&rounded.to_string()), theme::text(12.0), theme::DIM);
}

fn paint_cell(ui: &Ui, area: Rect, rate: &Estimate) {
    let percent = rate.value as f32;
    let fill = if percent < 50.0 {
        NEVER_WON.lerp_to_gamma(HALF_WON, percent / 50.0)
    } else {
        HALF_WON.lerp_to_gamma(ALWAYS_WON, percent / 50.0 - 1.0)
    };
    let text_colour = if percent > 55.0 { theme::NIGHT } else { theme::PAPER };
    let text = measured_value(Measure::WinRate, rate.value);
    ui.painter().rect_filled(area, 2.0, fill);
    ui.painter().text(area.center(), Align2::CENTER_CENTER, text, theme::text(15.0), text_colour);
}
