//! The curves, ranked by how much each moves the win rate at the previewed level.

use bevy_egui::egui::{self, Align2, Rect, Ui, pos2, vec2};
use meridian_input::Device;
use meridian_studies::Effect;
use meridian_widgets::{MenuUi, device, theme};

use crate::bench::Bench;
use crate::measurement::{Findings, Measurements};

const NAME_WIDTH: f32 = 112.0;
const VALUE_WIDTH: f32 = 44.0;

pub fn show(ui: &mut Ui, bench: &mut Bench, measurements: &Measurements, height: f32) {
    ui.small(format!(
        "Points of win rate at level {}, from a quarter less of each curve to a quarter more. The line is the 95% interval.",
        bench.draft.level
    ));
    let Some(Findings::Effects(effects)) = bench.ask_tab().and_then(|question| measurements.findings(&question)) else {
        return;
    };
    let ranked = effects.ranked();
    let scale =
        ranked.iter().flat_map(|effect| [effect.points.low, effect.points.high]).map(f64::abs).fold(10.0, f64::max);
    let columns = if ui.available_width() > 560.0 { 2 } else { 1 };
    let rows = ranked.len().div_ceil(columns);
    let least = if device(ui.ctx()) == Device::Touch { theme::THUMB } else { 19.0 };
    let row = vec2(ui.available_width() / columns as f32, ((height + 26.0) / rows as f32).max(least));
    let (area, whole) = ui.allocate_exact_size(row * vec2(columns as f32, rows as f32), egui::Sense::hover());
    for (place, effect) in ranked.iter().enumerate() {
        let area = Rect::from_min_size(area.min + row * vec2((place / rows) as f32, (place % rows) as f32), row);
        let response = ui.interact(area, whole.id.with(effect.key), egui::Sense::click());
        ui.named(&response, &format!("Effect of {}", effect.key.label()));
        if response.clicked() {
            bench.viewing.key = effect.key;
        }
        if response.hovered() || response.has_focus() || bench.viewing.key == effect.key {
            ui.painter().rect_filled(area, 2.0, theme::SLATE);
        }
        bar(ui.painter(), area.shrink2(vec2(6.0, 0.0)), effect, scale);
        response.on_hover_text(effect.key.description());
    }
}

/// One whose interval holds zero is dim, since it may do nothing.
fn bar(painter: &egui::Painter, area: Rect, Effect { key, points }: &Effect, scale: f64) {
    let (ink, text) = match () {
        () if points.low > 0.0 => (theme::MIND, theme::PAPER),
        () if points.high < 0.0 => (theme::DANGER, theme::PAPER),
        () => (theme::DIM.gamma_multiply(0.35), theme::DIM),
    };
    let track = area.with_min_x(area.left() + NAME_WIDTH).with_max_x(area.right() - VALUE_WIDTH);
    let at = |value: f64| pos2(track.center().x + (value / scale) as f32 * track.width() / 2.0, track.center().y);
    painter.vline(track.center().x, area.y_range(), (1.0, theme::DIM.gamma_multiply(0.3)));
    painter.rect_filled(Rect::from_two_pos(at(0.0), at(points.value)).expand2(vec2(0.0, 5.5)), 1.0, ink);
    painter.line_segment([at(points.low), at(points.high)], (1.0, text));
    painter.text(area.left_center(), Align2::LEFT_CENTER, key.label(), theme::text(13.0), text);
    let value = format!("{:+.0}", points.value.round() + 0.0);
    painter.text(area.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER, value, theme::text(13.0), text);
}
