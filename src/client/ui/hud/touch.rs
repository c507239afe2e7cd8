//! Buttons for fingers: the actions under the right thumb, and the rest under the left.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use crate::client::app::states::Flow;
use crate::client::game::play::ACTIONS;
use crate::client::game::{Play, Target};
use crate::client::input::{Device, TouchButtons};
use crate::client::storage::controls::Control;
use crate::client::ui::{EguiCanvas, theme};
use crate::rules::PlayerId;

/// Columns from the side of the screen inward, each from the bottom up.
const RIGHT: &[&[Control]] =
    &[&[Control::Absorb, Control::Transfer, Control::Tree], &[Control::Boulder, Control::Robot]];
const LEFT: &[&[Control]] = &[
    &[Control::UTurn, Control::Hyperspace, Control::Rewind, Control::Pause],
    &[Control::Reach, Control::Map, Control::Hint, Control::Retro],
];

pub fn draw(
    (mut canvas, flow): (EguiCanvas, Flow),
    (device, play, target): (Res<Device>, Res<Play>, Res<Target>),
    mut buttons: ResMut<TouchButtons>,
) {
    if *device != Device::Touch || !flow.is_playing() {
        return;
    }
    let ctx = canvas.context();
    let (painter, window) = (super::painter(&ctx), ctx.viewport_rect().shrink(10.0));
    let is_possible = |control| {
        let action = ACTIONS.into_iter().find(|&(known, action)| known == control && action.needs_sights());
        action.is_some_and(|(_, action)| {
            target.square.is_ok() && play.session.game().check(PlayerId::FIRST, target.aim, action).is_ok()
        })
    };
    for (columns, corner, way, side) in
        [(RIGHT, window.right_bottom(), -1.0, 76.0), (LEFT, window.left_bottom(), 1.0, 54.0)]
    {
        for (column, controls) in columns.iter().enumerate() {
            for (row, &control) in controls.iter().enumerate() {
                let middle = corner + egui::vec2(way * (column as f32 + 0.5), -(row as f32 + 0.5)) * side;
                let (outline, ink) = if is_possible(control) { (2.5, theme::ENERGY) } else { (1.0, theme::PAPER) };
                painter.circle(
                    middle,
                    side / 2.0 - 3.0,
                    theme::NIGHT.gamma_multiply(0.8),
                    (outline, ink.gamma_multiply(0.7)),
                );
                painter.text(middle, Align2::CENTER_CENTER, control.brief(), theme::text(6.0 + side / 9.0), ink);
                let area = Rect::from_center_size(
                    vec2(middle.x, middle.y) * ctx.zoom_factor(),
                    Vec2::splat(side * ctx.zoom_factor()),
                );
                buttons.0.push((control, area));
            }
        }
    }
}
