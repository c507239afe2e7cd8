//! A box that has the gamepad to itself. It keeps a place of its own, so that egui's focus stays where it was.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui};
use meridian_input::{Controls, Device};

use crate::{MenuUi, theme};

const MARGIN: f32 = 12.0;

/// Marks the entity of such a box, which is despawned to close it.
#[derive(Component, Default)]
pub struct PadOverlay;

/// Real keys and the mouse have no use for one.
pub fn close_without_pad(mut commands: Commands, controls: Res<Controls>, overlay: Single<Entity, With<PadOverlay>>) {
    if controls.device != Device::Pad {
        commands.entity(*overlay).despawn();
    }
}

/// Draws it at the foot of the window, with a line that names its buttons.
pub fn show(ctx: &egui::Context, widest: f32, buttons: &str, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new().fill(theme::NIGHT).stroke((1.0, theme::DIM)).corner_radius(4.0).inner_margin(MARGIN);
    let area = egui::Area::new("pad overlay".into()).order(egui::Order::Tooltip).interactable(false);
    area.anchor(Align2::CENTER_BOTTOM, [0.0, -MARGIN]).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(widest.min(ctx.viewport_rect().width() - 4.0 * MARGIN));
            contents(ui);
            ui.prose(buttons);
        });
    });
}

/// Paints one of its choices, and gives the colour for the words on that.
pub fn paint_choice(ui: &Ui, area: Rect, is_chosen: bool) -> Color32 {
    let (fill, ink) = if is_chosen { (theme::ENERGY, theme::NIGHT) } else { (theme::SLATE, theme::PAPER) };
    ui.painter().rect_filled(area, 3.0, fill);
    ink
}
