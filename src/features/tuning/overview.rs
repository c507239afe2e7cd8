//! Every curve as a small plot, in its group. A click chooses one to edit.

use bevy_egui::egui::{self, Align2, Shape, Ui, pos2, vec2};
use meridian_core::difficulty::{Curve, CurveKey, Curves, Group, Level, Preset};
use meridian_widgets::{MenuUi, theme};
use strum::VariantArray;

/// What it takes to show them all six to a row.
pub const WIDTH: f32 = 530.0;

/// Says whether one was chosen.
pub fn show(ui: &mut Ui, curves: &Curves, level: Level, locked: &[CurveKey], chosen: &mut CurveKey) -> bool {
    const GAP: f32 = 4.0;
    let columns = (ui.available_width() / 88.0).floor().clamp(2.0, 6.0);
    let size =
        vec2((ui.available_width() - GAP * (columns - 1.0)) / columns - 0.1, ui.spacing().interact_size.y.max(32.0));
    let of = |group| CurveKey::VARIANTS.iter().copied().filter(move |key| key.group() == group);
    let mut is_chosen = false;
    // Small groups share a row.
    let rows: [&[Group]; 4] = [
        &[Group::Land, Group::Trees],
        &[Group::Scanners],
        &[Group::FormAndMist, Group::OtherScanners],
        &[Group::Player],
    ];
    for groups in rows {
        ui.add_space(12.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, if columns < 6.0 { 16.0 } else { GAP });
            for (place, key) in groups.iter().flat_map(|&group| of(group).enumerate()) {
                let (area, response) = ui.allocate_exact_size(size, egui::Sense::click());
                ui.named(&response, &key.label());
                if response.clicked() {
                    (*chosen, is_chosen) = (key, true);
                }
                let is_lit = response.hovered() || response.has_focus();
                tile(ui.painter(), area, key, &curves[key], level, key == *chosen, is_lit);
                if locked.contains(&key) {
                    padlock(ui.painter(), area.right_bottom() - vec2(9.0, 8.0));
                }
                if place == 0 {
                    let heading = key.group().to_string().to_uppercase();
                    ui.painter().text(
                        area.left_top() - vec2(0.0, 1.0),
                        Align2::LEFT_BOTTOM,
                        heading,
                        theme::text(11.0),
                        theme::ENERGY,
                    );
                }
                response.on_hover_text(key.description());
            }
        });
    }
    is_chosen
}

fn tile(
    painter: &egui::Painter,
    area: egui::Rect,
    key: CurveKey,
    curve: &Curve,
    level: Level,
    is_chosen: bool,
    is_lit: bool,
) {
    let outline = if is_chosen {
        theme::ENERGY
    } else if is_lit {
        theme::DIM
    } else {
        theme::SLATE
    };
    painter.rect(area, 2.0, theme::SLATE.gamma_multiply(0.6), (1.0, outline), egui::StrokeKind::Inside);
    let is_edited = *curve != Preset::Standard.curves()[key];
    let name = key.label().replace(" seconds", " time").replace("tree height", "height").replace("scanner ", "")
        + if is_edited { " *" } else { "" };
    painter.text(area.left_top() + vec2(4.0, 2.0), Align2::LEFT_TOP, name, theme::text(12.0), theme::PAPER);
    let values = curve.points().iter().map(|point| point[1]);
    let (low, high) = (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max));
    let at = |difficulty: f64| {
        let share = if high > low { (curve.value(difficulty) - low) / (high - low) } else { 0.5 };
        pos2(
            area.left() + 5.0 + (area.width() - 10.0) * difficulty as f32,
            area.bottom() - 4.0 - (area.height() - 22.0).min(14.0) * share as f32,
        )
    };
    painter.add(Shape::line(
        (0..=20).map(|step| at(f64::from(step) / 20.0)).collect(),
        (1.5, if is_edited { theme::ENERGY } else { theme::DIM }),
    ));
    painter.circle_filled(at(level.difficulty()), 2.2, theme::PAPER);
}

fn padlock(painter: &egui::Painter, middle: egui::Pos2) {
    painter.circle_filled(middle - vec2(0.0, 1.5), 8.0, theme::NIGHT);
    painter.circle_stroke(middle - vec2(0.0, 4.0), 2.4, (1.3, theme::PAPER));
    painter.rect_filled(egui::Rect::from_center_size(middle, vec2(9.0, 7.0)), 1.0, theme::PAPER);
}
