//! Every curve as a small plot, in its group. A click chooses one to edit.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align2, Color32, Painter, Response, Shape, Ui, pos2, vec2};
use meridian_core::difficulty::{Curve, CurveKey, Group, Level};
use meridian_widgets::{MenuUi, theme};
use meridian_words::{InWords, describe_curve, tr};
use strum::VariantArray;

use crate::state::TuningState;

/// What it takes to show them all six to a row.
pub const WIDTH: f32 = 530.0;
const MOST_COLUMNS: f32 = 6.0;
const LEAST_TILE_WIDTH: f32 = 88.0;
const GAP: f32 = 4.0;
const PLOT_SEGMENTS: u8 = 20;

/// Small groups share a row.
const ROWS: [&[Group]; 4] =
    [&[Group::Land, Group::Trees], &[Group::Scanners], &[Group::FormAndMist, Group::OtherScanners], &[Group::Player]];

/// Gives the curve that was clicked.
pub fn show(ui: &mut Ui, tuning: &TuningState) -> Option<CurveKey> {
    let columns = (ui.available_width() / LEAST_TILE_WIDTH).floor().clamp(2.0, MOST_COLUMNS);
    // A hair is taken off, so that rounding never wraps the last tile of a row.
    let width = (ui.available_width() - GAP * (columns - 1.0)) / columns - 0.1;
    let size = vec2(width, ui.spacing().interact_size.y.max(32.0));
    // With fewer columns a group can begin on a wrapped line, which needs room for its heading.
    let spacing = vec2(GAP, if columns < MOST_COLUMNS { 16.0 } else { GAP });
    let mut clicked = None;
    for groups in ROWS {
        ui.add_space(12.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = spacing;
            for &group in groups {
                if let Some(key) = group_tiles(ui, group, size, tuning) {
                    clicked = Some(key);
                }
            }
        });
    }
    clicked
}

fn group_tiles(ui: &mut Ui, group: Group, size: egui::Vec2, tuning: &TuningState) -> Option<CurveKey> {
    let mut clicked = None;
    let keys = CurveKey::VARIANTS.iter().filter(|key| key.group() == group);
    for (place, &key) in keys.enumerate() {
        let response = tile(ui, key, size, tuning);
        if place == 0 {
            let corner = response.rect.left_top() - vec2(0.0, 1.0);
            let heading = group.in_words().to_uppercase();
            ui.painter().text(corner, Align2::LEFT_BOTTOM, heading, theme::text(11.0), theme::ENERGY);
        }
        if response.clicked() {
            clicked = Some(key);
        }
    }
    clicked
}

fn tile(ui: &mut Ui, key: CurveKey, size: egui::Vec2, tuning: &TuningState) -> Response {
    let (area, response) = ui.allocate_exact_size(size, egui::Sense::click());
    ui.named(&response, &key.in_words());
    let outline = if key == tuning.choices.curve {
        theme::ENERGY
    } else if response.hovered() || response.has_focus() {
        theme::DIM
    } else {
        theme::SLATE
    };
    let painter = ui.painter();
    painter.rect(area, 2.0, theme::SLATE.gamma_multiply(0.6), (1.0, outline), egui::StrokeKind::Inside);

    let curve = &tuning.draft.curves[key];
    let is_edited = *curve != tuning.draft.curves.nearest_preset().curves()[key];
    // The whole of a name that is cut short is in the tooltip.
    let mut name = LayoutJob::simple_singleline(short_label(key), theme::text(11.0), theme::PAPER);
    name.wrap = TextWrapping::truncate_at_width(area.width() - 2.0);
    painter.galley(area.left_top() + vec2(4.0, 2.0), painter.layout_job(name), theme::PAPER);
    small_plot(painter, area, curve, tuning.draft.level, if is_edited { theme::ENERGY } else { theme::DIM });
    if is_edited {
        star(painter, area.left_bottom() + vec2(8.0, -8.0));
    }
    if tuning.workbench.locked.contains(&key) {
        padlock(painter, area.right_bottom() - vec2(9.0, 8.0));
    }
    response.on_hover_text(format!("{}\n{}", key.in_words(), describe_curve(key)))
}

fn short_label(key: CurveKey) -> String {
    let label = match key {
        CurveKey::ScannerCount => tr!("tuning-short-scanner-count"),
        CurveKey::ScannerSpacing => tr!("tuning-short-scanner-spacing"),
        CurveKey::TurnSeconds => tr!("tuning-short-turn-seconds"),
        CurveKey::WaitSeconds => tr!("tuning-short-wait-seconds"),
        CurveKey::ScanSeconds => tr!("tuning-short-scan-seconds"),
        CurveKey::LockOnSeconds => tr!("tuning-short-lock-on-seconds"),
        CurveKey::DrainSeconds => tr!("tuning-short-drain-seconds"),
        CurveKey::TreeHeightBias => tr!("tuning-short-tree-height-bias"),
        CurveKey::MistSeconds => tr!("tuning-short-mist-seconds"),
        CurveKey::BuildSeconds => tr!("tuning-short-build-seconds"),
        CurveKey::TransferSeconds => tr!("tuning-short-transfer-seconds"),
        CurveKey::HasteSeconds => tr!("tuning-short-haste-seconds"),
        _ => return key.in_words(),
    };
    label.into()
}

/// The curve is stretched from its least value to its greatest, with a dot at the previewed level.
fn small_plot(painter: &Painter, tile: egui::Rect, curve: &Curve, level: Level, colour: Color32) {
    let values = curve.points().iter().map(|&[_, value]| value);
    let least = values.clone().fold(f64::MAX, f64::min);
    let greatest = values.fold(f64::MIN, f64::max);
    let width = tile.width() - 10.0;
    let height = (tile.height() - 22.0).min(14.0);
    let point_at = |difficulty: f64| {
        let share = if greatest > least { (curve.value(difficulty) - least) / (greatest - least) } else { 0.5 };
        pos2(tile.left() + 5.0 + width * difficulty as f32, tile.bottom() - 4.0 - height * share as f32)
    };
    let line = (0..=PLOT_SEGMENTS).map(|segment| point_at(f64::from(segment) / f64::from(PLOT_SEGMENTS)));
    painter.add(Shape::line(line.collect(), (1.5, colour)));
    painter.circle_filled(point_at(level.difficulty()), 2.2, theme::PAPER);
}

/// It is beneath the name, since the longest names fill their tiles.
fn star(painter: &Painter, middle: egui::Pos2) {
    painter.circle_filled(middle, 6.0, theme::NIGHT);
    for degrees in [30.0_f32, 90.0, 150.0] {
        let arm = egui::Vec2::angled(degrees.to_radians()) * 4.0;
        painter.line_segment([middle - arm, middle + arm], (1.3, theme::ENERGY));
    }
}

fn padlock(painter: &Painter, middle: egui::Pos2) {
    painter.circle_filled(middle - vec2(0.0, 1.5), 8.0, theme::NIGHT);
    painter.circle_stroke(middle - vec2(0.0, 4.0), 2.4, (1.3, theme::PAPER));
    painter.rect_filled(egui::Rect::from_center_size(middle, vec2(9.0, 7.0)), 1.0, theme::PAPER);
}
