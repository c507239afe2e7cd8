//! Small maps of every tenth level, to see the whole arc at once.

use bevy_egui::egui::{self, Response, RichText, Ui};
use meridian_core::difficulty::{Curves, Level};
use meridian_core::generate::{Generator, Unplayable};
use meridian_storage::Settings;
use meridian_widgets::{Minimap, theme};
use meridian_words::tr;

use crate::Draft;

/// With the gap that follows it.
const LEAST_MAP_WIDTH: f32 = 108.0;
const CAPTION_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub struct ContactSheet {
    maps: Vec<LevelMap>,
    /// The curves and the seed that the maps were made from.
    curves: Curves,
    seed: u64,
    generator: Generator,
}

struct LevelMap {
    level: Level,
    map: Result<Minimap, Unplayable>,
}

impl ContactSheet {
    /// A click on a map previews its level.
    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, settings: &Settings) {
        if self.curves != draft.curves || self.seed != draft.seed {
            self.curves = draft.curves.clone();
            self.seed = draft.seed;
            self.maps.clear();
        }
        self.make_next_map(ui.ctx(), settings);
        let columns = (ui.available_width() / LEAST_MAP_WIDTH).floor().max(2.0);
        let side = (ui.available_width() + 8.0) / columns - 8.5;
        ui.horizontal_wrapped(|ui| {
            for map in &self.maps {
                if map.show(ui, side).clicked() {
                    draft.level = map.level;
                }
            }
        });
        ui.small(tr!("measure-maps-explained"));
    }

    /// Only one is made in each frame, since large maps take a while.
    fn make_next_map(&mut self, ctx: &egui::Context, settings: &Settings) {
        let Some(level) = Level::every_tenth().nth(self.maps.len()) else { return };
        let made = self.generator.level(&self.curves, level, self.seed);
        let map = made.map(|made| Minimap::new(ctx, &made.landscape, settings.colour_blind));
        self.maps.push(LevelMap { level, map });
    }
}

impl LevelMap {
    fn show(&self, ui: &mut Ui, side: f32) -> Response {
        let level = self.level.number();
        match &self.map {
            Ok(map) => map.show(ui, side, &tr!("measure-level", level = level)),
            Err(unplayable) => {
                let text = RichText::new(tr!("measure-no-map", level = level, curve = unplayable.curve.to_string()));
                ui.add_sized([side, side + CAPTION_HEIGHT], egui::Button::new(text.color(theme::DANGER)).wrap())
            }
        }
    }
}
