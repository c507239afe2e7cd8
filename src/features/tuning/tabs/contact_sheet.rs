//! Small maps of every tenth level, to see the whole arc at once.

use bevy_egui::egui::{self, Ui};
use meridian_core::difficulty::{Curves, Level};
use meridian_core::generate::{Generator, Unplayable};
use meridian_widgets::{Minimap, theme};

#[derive(Default)]
pub struct ContactSheet {
    maps: Vec<(Level, Result<Minimap, Unplayable>)>,
    made_from: Option<(Curves, u64)>,
    generator: Generator,
}

impl ContactSheet {
    /// A click on a map chooses its level.
    pub fn show(&mut self, ui: &mut Ui, curves: &Curves, seed: u64, is_colour_blind: bool, chosen: &mut Level) {
        if self.made_from.as_ref().is_none_or(|from| (&from.0, from.1) != (curves, seed)) {
            (self.made_from, self.maps) = (Some((curves.clone(), seed)), Vec::new());
        }
        // One in each frame, since large maps take a while.
        if let Some(level) = Level::every_tenth().nth(self.maps.len()) {
            let made = self.generator.level(curves, level, seed);
            self.maps.push((level, made.map(|made| Minimap::new(ui.ctx(), &made.landscape, is_colour_blind))));
        }
        let columns = (ui.available_width() / 108.0).floor().max(2.0);
        let side = (ui.available_width() + 8.0) / columns - 8.5;
        ui.horizontal_wrapped(|ui| {
            for (level, map) in &self.maps {
                let response = match map {
                    Ok(map) => map.show(ui, side, &format!("Level {level}")),
                    Err(unplayable) => {
                        let text = egui::RichText::new(format!("Level {level}: none, see {}", unplayable.curve))
                            .color(theme::DANGER);
                        ui.add_sized([side, side + 22.0], egui::Button::new(text).wrap())
                    }
                };
                if response.clicked() {
                    *chosen = *level;
                }
            }
        });
        ui.small("Paler is higher. Round marks are scanners, the square one is the start, and specks are trees.");
    }
}
