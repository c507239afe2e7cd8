//! Buttons for fingers: the actions under the right thumb, and the rest under the left.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Painter, Pos2};
use meridian_app::ReturnStack;
use meridian_core::session::Session;
use meridian_game::{ACTIONS, Active, Offering, Target};
use meridian_input::{Controls, Device, TouchButtons};
use meridian_storage::Control;
use meridian_widgets::{EguiCanvas, layout, theme};

const MARGIN: f32 = 8.0;

/// The buttons under one thumb.
struct Cluster {
    /// From the side of the screen inward, and each from the bottom up.
    columns: &'static [&'static [Control]],
    corner: Align2,
    /// The side of the square that each button has.
    side: f32,
}

const LEFT: Cluster = Cluster {
    columns: &[
        &[Control::UTurn, Control::Hyperspace, Control::Rewind, Control::Pause],
        &[Control::Reach, Control::Map, Control::Hint, Control::Retro],
    ],
    corner: Align2::LEFT_BOTTOM,
    side: 58.0,
};
const RIGHT: Cluster = Cluster {
    columns: &[
        &[Control::Absorb, Control::Transfer, Control::Tree],
        &[Control::Boulder, Control::Robot, Control::Wait],
    ],
    corner: Align2::RIGHT_BOTTOM,
    side: 74.0,
};

impl Cluster {
    fn width(&self) -> f32 {
        self.columns.len() as f32 * self.side
    }

    fn height(&self) -> f32 {
        let rows = self.columns.iter().map(|column| column.len()).max().unwrap_or_default();
        rows as f32 * self.side
    }

    /// The middle of a column's bottom edge.
    fn foot_of(&self, column: usize, window: egui::Rect) -> Pos2 {
        let corner = self.corner.pos_in_rect(&window.shrink(MARGIN));
        let inward = -self.corner.x().to_sign();
        corner + egui::vec2(inward * (column as f32 + 0.5) * self.side, 0.0)
    }
}

/// What is left of the window for the retro view: above the buttons, or between them if that is larger.
pub fn clear_of_buttons(window: egui::Rect) -> egui::Rect {
    const PICTURE_SHAPE: egui::Vec2 = egui::vec2(5.0, 3.0);
    let above = window.with_max_y(window.bottom() - MARGIN - LEFT.height().max(RIGHT.height()));
    let between =
        window.with_min_x(window.left() + MARGIN + LEFT.width()).with_max_x(window.right() - MARGIN - RIGHT.width());
    let scale_in = |room: egui::Rect| (room.size() / PICTURE_SHAPE).min_elem();
    if scale_in(above) > scale_in(between) { above } else { between }
}

pub fn draw(
    mut canvas: EguiCanvas,
    stack: Res<ReturnStack>,
    controls: Res<Controls>,
    active: Active<(&Session, &Target, Offering)>,
    mut buttons: Single<&mut TouchButtons>,
) {
    if controls.device != Device::Touch || !stack.is_playing() {
        return;
    }
    let (session, target, game) = active.into_inner();
    let is_shown = |control: &Control| game.offers(*control);
    let ctx = canvas.context();
    let painter = crate::painter(&ctx);
    for cluster in [LEFT, RIGHT] {
        let side = cluster.side;
        for (index, column) in cluster.columns.iter().enumerate() {
            let foot = cluster.foot_of(index, ctx.viewport_rect());
            let offered: Vec<_> = column.iter().copied().filter(is_shown).collect();
            let size = egui::vec2(side, side * offered.len() as f32);
            layout::take(&ctx, Align2::CENTER_BOTTOM.anchor_size(foot, size).shrink(1.0));

            for (row, control) in offered.into_iter().enumerate() {
                let middle = foot - egui::vec2(0.0, (row as f32 + 0.5) * side);
                let button = TouchButton { control, middle, side, is_lit: would_work(control, session, target) };
                button.paint(&painter);
                buttons.0.push((control, button.in_logical_pixels(ctx.zoom_factor())));
            }
        }
    }
}

/// Whether this control is an action that would succeed on what the sights are on.
fn would_work(control: Control, session: &Session, target: &Target) -> bool {
    let Some((_, action)) = ACTIONS.into_iter().find(|&(known, _)| known == control) else { return false };
    action.needs_sights() && target.square.is_ok() && session.check(target.aim, action).is_ok()
}

struct TouchButton {
    control: Control,
    middle: Pos2,
    side: f32,
    is_lit: bool,
}

impl TouchButton {
    fn paint(&self, painter: &Painter) {
        let ink = if self.is_lit { theme::ENERGY } else { theme::PAPER };
        let edge = egui::Stroke::new(if self.is_lit { 2.5 } else { 1.0 }, ink.gamma_multiply(0.7));
        painter.circle(self.middle, self.side / 2.0 - 3.0, theme::NIGHT.gamma_multiply(0.8), edge);
        // A word that is too long for the button is broken, and does not run into the next.
        let mut label = LayoutJob::simple(self.control.brief().into(), theme::text(theme::SMALLEST), ink, self.side);
        label.halign = egui::Align::Center;
        let label = painter.layout_job(label);
        painter.galley(self.middle - egui::vec2(0.0, label.size().y / 2.0), label, ink);
    }

    /// Touches are measured in the window's pixels, and not in egui's points.
    fn in_logical_pixels(&self, zoom: f32) -> Rect {
        Rect::from_center_size(vec2(self.middle.x, self.middle.y) * zoom, Vec2::splat(self.side * zoom))
    }
}
