//! Buttons for fingers: the actions under the right thumb, and the rest under the left.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use meridian_app::ReturnStack;
use meridian_core::session::Session;
use meridian_game::{ACTIONS, Active, Racing, Target, lacking};
use meridian_input::{Controls, Device, TouchButtons};
use meridian_storage::Control;
use meridian_widgets::{EguiCanvas, layout, theme};

/// Columns from the side of the screen inward, each from the bottom up.
const RIGHT: &[&[Control]] =
    &[&[Control::Absorb, Control::Transfer, Control::Tree], &[Control::Boulder, Control::Robot]];
const LEFT: &[&[Control]] = &[
    &[Control::UTurn, Control::Hyperspace, Control::Rewind, Control::Pause],
    &[Control::Reach, Control::Map, Control::Hint, Control::Retro],
];
const MARGIN: f32 = 8.0;
const SIDES: [f32; 2] = [54.0, 74.0];

/// What is left of the window for the retro view: above the buttons, or between them if that is larger.
pub fn clear_of_buttons(window: egui::Rect) -> egui::Rect {
    let above = window.with_max_y(window.bottom() - MARGIN - (4.0 * SIDES[0]).max(3.0 * SIDES[1]));
    let between =
        window.with_min_x(window.left() + MARGIN + 2.0 * SIDES[0]).with_max_x(window.right() - MARGIN - 2.0 * SIDES[1]);
    let fit = |room: egui::Rect| (room.size() / egui::vec2(5.0, 3.0)).min_elem();
    if fit(above) > fit(between) { above } else { between }
}

pub fn draw(
    (mut canvas, stack, controls): (EguiCanvas, Res<ReturnStack>, Res<Controls>),
    active: Active<(&Session, &Target, Option<&Racing>)>,
    mut buttons: Single<&mut TouchButtons>,
) {
    if controls.device != Device::Touch || !stack.is_playing() {
        return;
    }
    let (ctx, (session, target, racing)) = (canvas.context(), *active);
    let (painter, window) = (super::painter(&ctx), ctx.viewport_rect().shrink(MARGIN));
    let is_possible = |control| {
        let action = ACTIONS.into_iter().find(|&(known, action)| known == control && action.needs_sights());
        action.is_some_and(|(_, action)| target.square.is_ok() && session.check(target.aim, action).is_ok())
    };
    for (columns, corner, way, side) in
        [(LEFT, window.left_bottom(), 1.0, SIDES[0]), (RIGHT, window.right_bottom(), -1.0, SIDES[1])]
    {
        for (column, controls) in columns.iter().enumerate() {
            let foot = corner + egui::vec2(way * (column as f32 + 0.5) * side, 0.0);
            let size = egui::vec2(side, side * controls.len() as f32);
            layout::take(&ctx, Align2::CENTER_BOTTOM.anchor_size(foot, size).shrink(1.0));
            let is_offered = |control: &&Control| !lacking(session, racing).contains(control);
            for (row, &control) in controls.iter().filter(is_offered).enumerate() {
                let middle = foot - egui::vec2(0.0, (row as f32 + 0.5) * side);
                let (outline, ink) = if is_possible(control) { (2.5, theme::ENERGY) } else { (1.0, theme::PAPER) };
                painter.circle(
                    middle,
                    side / 2.0 - 3.0,
                    theme::NIGHT.gamma_multiply(0.8),
                    (outline, ink.gamma_multiply(0.7)),
                );
                painter.text(middle, Align2::CENTER_CENTER, control.brief(), theme::text(6.0 + side / 9.0), ink);
                let zoom = ctx.zoom_factor();
                buttons
                    .0
                    .push((control, Rect::from_center_size(vec2(middle.x, middle.y) * zoom, Vec2::splat(side * zoom))));
            }
        }
    }
}
