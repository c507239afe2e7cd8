//! The curves, ranked by how much each moves the win rate at the previewed level.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, pos2, vec2};
use meridian_input::Device;
use meridian_studies::{Effect, Estimate};
use meridian_widgets::{MenuUi, device, theme};
use meridian_words::{InWords, describe_curve, tr};

use crate::measurement::Measurements;
use crate::question::StudyResults;
use crate::state::TuningState;

const NAME_WIDTH: f32 = 112.0;
const VALUE_WIDTH: f32 = 44.0;
const LEAST_WIDTH_FOR_TWO_COLUMNS: f32 = 560.0;
/// In points of win rate. Bars are never magnified more, so that small effects look small.
const LEAST_SCALE: f64 = 10.0;
/// Of the games. Before that an interval rests on a handful of seeds, and among so many curves some miss zero by chance.
const LEAST_SHARE_TO_TELL: f32 = 0.25;

pub fn show(ui: &mut Ui, tuning: &mut TuningState, measurements: &Measurements, height: f32) {
    ui.small(tr!("measure-effects-explained", level = tuning.draft.level.number()));
    let Some(question) = tuning.tab_question() else { return };
    let Some(StudyResults::Effects(effects)) = measurements.results(&question) else { return };
    let share_played = measurements.progress(&question);
    let ranked = effects.ranked();
    let ends = ranked.iter().flat_map(|effect| [effect.points.low, effect.points.high]);
    let scale = ends.map(f64::abs).fold(LEAST_SCALE, f64::max);

    let columns = if ui.available_width() > LEAST_WIDTH_FOR_TWO_COLUMNS { 2 } else { 1 };
    let rows = ranked.len().div_ceil(columns);
    let least_row_height = if device(ui.ctx()) == Device::Touch { theme::THUMB } else { 19.0 };
    let row_height = ((height + 26.0) / rows as f32).max(least_row_height);
    let cell = vec2(ui.available_width() / columns as f32, row_height);
    let (table_area, table) = ui.allocate_exact_size(cell * vec2(columns as f32, rows as f32), egui::Sense::hover());

    for (rank, effect) in ranked.iter().enumerate() {
        let column = rank / rows;
        let row = rank % rows;
        let area = Rect::from_min_size(table_area.min + cell * vec2(column as f32, row as f32), cell);
        let response = ui.interact(area, table.id.with(effect.key), egui::Sense::click());
        ui.named(&response, &tr!("measure-effect-of", curve = effect.key.in_words()));
        if response.clicked() {
            tuning.choices.curve = effect.key;
        }
        if response.hovered() || response.has_focus() || tuning.choices.curve == effect.key {
            ui.painter().rect_filled(area, 2.0, theme::SLATE);
        }
        bar(ui.painter(), area.shrink2(vec2(6.0, 0.0)), effect, colours_of(&effect.points, share_played), scale);
        response.on_hover_text(describe_curve(effect.key));
    }
}

struct BarColours {
    fill: Color32,
    text: Color32,
}

/// An effect whose interval holds zero is dim, since the curve may do nothing.
fn colours_of(points: &Estimate, share_played: f32) -> BarColours {
    let can_tell = share_played >= LEAST_SHARE_TO_TELL;
    if can_tell && points.low > 0.0 {
        BarColours { fill: theme::MIND, text: theme::PAPER }
    } else if can_tell && points.high < 0.0 {
        BarColours { fill: theme::DANGER, text: theme::PAPER }
    } else {
        BarColours { fill: theme::DIM.gamma_multiply(0.35), text: theme::DIM }
    }
}

fn bar(painter: &egui::Painter, area: Rect, Effect { key, points }: &Effect, colours: BarColours, scale: f64) {
    let BarColours { fill, text } = colours;
    let track = area.with_min_x(area.left() + NAME_WIDTH).with_max_x(area.right() - VALUE_WIDTH);
    let at = |value: f64| pos2(track.center().x + (value / scale) as f32 * track.width() / 2.0, track.center().y);
    painter.vline(track.center().x, area.y_range(), (1.0, theme::DIM.gamma_multiply(0.3)));
    painter.rect_filled(Rect::from_two_pos(at(0.0), at(points.value)).expand2(vec2(0.0, 5.5)), 1.0, fill);
    painter.line_segment([at(points.low), at(points.high)], (1.0, text));
    painter.text(area.left_center(), Align2::LEFT_CENTER, key.in_words(), theme::text(13.0), text);
    // Adding zero turns -0 into 0.
    let value = format!("{:+.0}", points.value.round() + 0.0);
    painter.text(area.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER, value, theme::text(13.0), text);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_dim_until_enough_games_have_been_played() {
        let clear = Estimate { value: 75.0, low: 10.0, high: 100.0 };
        assert_eq!([0.02, 0.5].map(|share| colours_of(&clear, share).text), [theme::DIM, theme::PAPER]);
    }
}
