//! Over the preview: which landscape it shows and how, what is wrong with it, and the turning of it.

use bevy::prelude::*;
use bevy_egui::egui;

use super::Preview;
use super::free_area::{FreeArea, frame};
use crate::client::game::ViewOptions;
use crate::client::ui::{EguiCanvas, MenuUi, handle_land, theme};
use crate::client::view::camera::Orbit;
use crate::difficulty::Level;

pub fn draw(
    (mut canvas, room): (EguiCanvas, Res<FreeArea>),
    (mut preview, mut orbit, mut view): (ResMut<Preview>, ResMut<Orbit>, ResMut<ViewOptions>),
) {
    let ctx = canvas.context();
    let mut root = room.ui(&ctx, "preview");
    if preview.failure.is_some() {
        root.painter().rect_filled(room.0, 0.0, theme::NIGHT.gamma_multiply(0.88));
    }
    egui::Panel::top("preview").frame(frame(0.95)).show_separator_line(false).show(&mut root, |ui| {
        ui.horizontal_wrapped(|ui| {
            let mut level = preview.level.number();
            ui.label("Level");
            ui.spacing_mut().slider_width = (ui.available_width() - 330.0).max(100.0);
            ui.add(egui::Slider::new(&mut level, 1..=100));
            preview.level = Level::clamped(level);
            ui.label(format!("Seed {}", preview.seed));
            if ui.button("Another seed").clicked() {
                preview.seed = preview.seed.wrapping_add(1);
            }
            ui.toggle_value(&mut view.retro, "1986");
        });
        ui.horizontal_wrapped(|ui| ui.one_of(&mut preview.colouring));
        if room.0.height() > 360.0 {
            ui.small(preview.colouring.legend());
        }
        let troubles = match (&preview.failure, &preview.made) {
            (Some(unplayable), _) => vec![format!("No landscape can be made: {}", unplayable.advice)],
            (None, made) => made.iter().flat_map(|made| made.shortfalls()).collect(),
        };
        for trouble in troubles {
            ui.colored_label(theme::DANGER, trouble);
        }
    });
    handle_land(&mut root, &mut orbit);
}
