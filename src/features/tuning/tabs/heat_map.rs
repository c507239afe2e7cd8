//! The win rate at the previewed level, over the values of two curves.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, vec2};
use meridian_core::difficulty::CurveKey;
use meridian_studies::{HeatMap, Measure};
use meridian_widgets::{MenuUi, theme};
use strum::VariantArray;

use crate::bench::Bench;
use crate::measurement::{Findings, Measurements};

/// For the values at the left and below.
const MARGIN: egui::Vec2 = vec2(44.0, 18.0);
/// From never won to always won. They differ in lightness too, for any colour vision.
const SCALE: [Color32; 3] = [Color32::from_rgb(46, 24, 72), Color32::from_rgb(190, 84, 92), theme::ENERGY];

pub fn show(ui: &mut Ui, bench: &mut Bench, measurements: &Measurements, height: f32) {
    let (area, whole) = ui.allocate_exact_size(vec2(ui.available_width(), height), egui::Sense::hover());
    if let Some(Findings::HeatMap(map)) = bench.ask_tab().and_then(|question| measurements.findings(&question)) {
        grid(ui, bench, map, area, whole.id);
    }
    let level = bench.draft.level;
    ui.small(format!(
        "Games won at level {level}. The framed cell is the present curves. Choose a cell to watch a game."
    ));
    ui.horizontal_wrapped(|ui| {
        for (axis, name) in ["Across", "Up"].into_iter().enumerate() {
            let pair = &mut bench.viewing.pair;
            let before = pair[axis];
            if ui.available_size_before_wrap().x < 210.0 {
                ui.end_row();
            }
            ui.weak(name);
            egui::ComboBox::from_id_salt(name).selected_text(before.label()).width(150.0).height(320.0).show_ui(
                ui,
                |ui| {
                    CurveKey::VARIANTS
                        .iter()
                        .for_each(|&key| _ = ui.selectable_value(&mut pair[axis], key, key.label()));
                },
            );
            if pair[0] == pair[1] {
                pair[1 - axis] = before;
            }
        }
    });
}

fn grid(ui: &Ui, bench: &mut Bench, map: &HeatMap, area: Rect, id: egui::Id) {
    let (size, painter) = ((area.size() - MARGIN) / HeatMap::SIDE as f32, ui.painter());
    let label = |at, anchor, value: f64| {
        painter.text(at, anchor, ((value * 100.0).round() / 100.0).to_string(), theme::text(12.0), theme::DIM);
    };
    for (index, (curves, tally)) in map.cells.iter().enumerate() {
        let (column, row) = (index % HeatMap::SIDE, index / HeatMap::SIDE);
        let corner = area.min + vec2(MARGIN.x, 0.0) + size * vec2(column as f32, (HeatMap::SIDE - 1 - row) as f32);
        let cell = Rect::from_min_size(corner, size).shrink(1.0);
        if column == 0 {
            label(cell.left_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, map.values[1][row]);
        }
        if row == 0 {
            label(cell.center_bottom() + vec2(0.0, 3.0), Align2::CENTER_TOP, map.values[0][column]);
        }
        let Some(rate) = tally.estimate(Measure::WinRate) else { continue };
        let response = ui.interact(cell, id.with(index), egui::Sense::click());
        ui.named(&response, &format!("Cell {} across, {} up", column + 1, row + 1));
        let half = rate.value as f32 / 50.0;
        let fill = SCALE[0].lerp_to_gamma(SCALE[1], half.min(1.0)).lerp_to_gamma(SCALE[2], (half - 1.0).max(0.0));
        let is_framed = index == map.cells.len() / 2 || response.hovered() || response.has_focus();
        painter.rect(cell, 2.0, fill, (2.0, if is_framed { theme::PAPER } else { fill }), egui::StrokeKind::Inside);
        let (words, ink) = (Measure::WinRate.format(rate.value), if half > 1.1 { theme::NIGHT } else { theme::PAPER });
        painter.text(cell.center(), Align2::CENTER_CENTER, words, theme::text(15.0), ink);
        if response.clicked() {
            bench.watch(curves, bench.draft.level, bench.viewing.games_watched as u64 % HeatMap::SEEDS, 1, None);
        }
        response.on_hover_text(format!("{:.0}% to {:.0}%, from {} games", rate.low, rate.high, tally.games));
    }
}
