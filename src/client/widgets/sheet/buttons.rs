//! The buttons that we paint ourselves. Menus reach them through [`MenuUi`].

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::MenuUi;
use crate::theme::{self, DIM, ENERGY, NIGHT, PAPER, SLATE};

/// A lit line moves right by this much, to make room for its gem.
const INDENT: f32 = 18.0;
const GEM: [Vec2; 4] = [vec2(0.0, 0.0), vec2(5.0, -5.0), vec2(10.0, 0.0), vec2(5.0, 5.0)];
const PLAY_ARROW: [Vec2; 3] = [vec2(20.0, -10.0), vec2(36.0, 0.0), vec2(20.0, 10.0)];

/// A line of a menu. A remark that does not fit beside the name goes beneath it.
pub(super) fn line(ui: &mut Ui, text: &str, remark: &str) -> Response {
    const LEAST_HEIGHT: f32 = 34.0;
    const GAP_BEFORE_REMARK: f32 = 12.0;
    let width = ui.available_width();
    // The placeholder leaves the colour to be chosen when the text is painted.
    let name = ui.painter().layout(text.into(), theme::text(21.0), Color32::PLACEHOLDER, width - INDENT);
    let remark = ui.painter().layout(remark.into(), theme::text(14.0), Color32::PLACEHOLDER, width - INDENT);
    let is_remark_beneath = name.size().x + remark.size().x + INDENT + GAP_BEFORE_REMARK > width;
    let second_row = if is_remark_beneath { remark.size().y } else { 0.0 };
    let height = (name.size().y + second_row + 8.0).max(ui.spacing().interact_size.y).max(LEAST_HEIGHT);

    let (area, response) = allocate_button(ui, text, vec2(width, height));
    let lit = ui.ctx().animate_bool_responsive(response.id, is_lit(&response));
    let left = area.left_center() - vec2(0.0, second_row / 2.0);
    let name_at = left + vec2(INDENT * lit, -name.size().y / 2.0);
    let remark_at = if is_remark_beneath {
        name_at + vec2(0.0, name.size().y)
    } else {
        area.right_center() - remark.size() * vec2(1.0, 0.5)
    };
    let painter = ui.painter();
    // A screen is read aloud in the order of its painting.
    painter.galley(name_at, name, PAPER.lerp_to_gamma(ENERGY, lit));
    painter.galley(remark_at, remark, DIM);
    if lit > 0.0 {
        fill_polygon(painter, left, &GEM.map(|corner| corner * lit), ENERGY);
    }
    response
}

/// A bright bar with an arrow, for a menu's main choice. It grows for a name or a remark that needs a second row.
pub(super) fn large(ui: &mut Ui, text: &str, remark: &str) -> Response {
    const ROOM_FOR_ARROW: f32 = 52.0;
    const PADDING: f32 = 6.0;
    const NAME_HEIGHT: f32 = 32.0;
    let width = ui.available_width();
    let room = width - ROOM_FOR_ARROW - PADDING;
    let name = ui.painter().layout(text.into(), theme::fitted(ui.painter(), text, 26.0, room), NIGHT, room);
    let name_height = if name.rows.len() > 1 { name.size().y.max(NAME_HEIGHT) } else { NAME_HEIGHT };
    let remark = ui.painter().layout(remark.into(), theme::text(theme::SMALLEST), NIGHT, room);
    let (area, response) = allocate_button(ui, text, vec2(width, name_height + remark.size().y + 2.0 * PADDING));

    let fill = if is_lit(&response) { ENERGY.lerp_to_gamma(PAPER, 0.45) } else { ENERGY };
    let between = area.left_top() + vec2(ROOM_FOR_ARROW, PADDING + name_height);
    let painter = ui.painter();
    painter.rect_filled(area, 3.0, fill);
    fill_polygon(painter, area.left_center(), &PLAY_ARROW, NIGHT);
    painter.galley(between - vec2(0.0, name.size().y), name, NIGHT);
    painter.galley(between + vec2(1.0, 0.0), remark, NIGHT);
    ui.add_space(8.0);
    response
}

/// One tab of a row, which makes `value` the chosen one when it is clicked.
pub(super) fn tab<T: PartialEq + Copy>(ui: &mut Ui, chosen: &mut T, value: T, name: &str) {
    let label = ui.painter().layout_no_wrap(name.into(), theme::text(theme::SMALLEST), Color32::PLACEHOLDER);
    let (area, response) = allocate_button(ui, name, vec2(label.size().x + 6.0, ui.spacing().interact_size.y));
    if response.clicked() {
        *chosen = value;
    }
    let mut ink = DIM;
    let mut underline = SLATE;
    if *chosen == value {
        ink = ENERGY;
        underline = if is_lit(&response) { PAPER } else { ENERGY };
    } else if is_lit(&response) {
        ink = PAPER;
        underline = PAPER;
    }
    ui.painter().galley(area.center() - label.size() / 2.0, label, ink);
    ui.painter().hline(area.x_range(), area.bottom() - 1.0, (2.0, underline));
}

fn allocate_button(ui: &mut Ui, name: &str, size: Vec2) -> (Rect, Response) {
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    ui.named(&response, name);
    (area, response)
}

fn is_lit(response: &Response) -> bool {
    response.hovered() || response.has_focus()
}

fn fill_polygon(painter: &Painter, origin: Pos2, corners: &[Vec2], fill: Color32) {
    let corners = corners.iter().map(|&corner| origin + corner).collect();
    painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
}
