//! The stored landscapes as tiles, with the details of the one that is chosen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Response, Ui};
use meridian_core::design::{Design, Fault, Playable};
use meridian_core::generate::LandscapeId;
use meridian_game::IfInProgress;
use meridian_storage::{LibrarySlot, Progress, Settings, Win};
use meridian_widgets::{MenuUi, Minimap, describe_win, theme};
use meridian_words::{InWords, tr};

use super::DeleteLandscape;
use crate::{Edit, Review, navigation};

const TILE_SIDE: f32 = 92.0;
const TILE_GAP: f32 = 8.0;
/// In characters. A longer name would be wider than its tile.
const LONGEST_CAPTION: usize = 13;

pub struct LibraryEntry {
    pub slot: LibrarySlot,
    pub design: Design,
    pub playable: Result<Playable, Fault>,
    map: Minimap,
}

impl LibraryEntry {
    pub fn new(ctx: &egui::Context, slot: LibrarySlot, design: Design, settings: &Settings) -> Self {
        let map = Minimap::new(ctx, &design.landscape(), settings.colour_blind);
        Self { slot, playable: design.playable(), design, map }
    }

    fn best(&self, progress: &Progress) -> Option<Win> {
        let made = self.playable.as_ref().ok()?;
        progress.best(LandscapeId::made(made.clone()).key())
    }
}

pub struct LibraryView<'a> {
    pub entries: &'a [LibraryEntry],
    pub chosen: Option<LibrarySlot>,
    pub progress: &'a Progress,
    pub review: &'a Review,
}

impl LibraryView<'_> {
    /// Gives the slot whose tile was clicked.
    pub fn show(&self, ui: &mut Ui, commands: &mut Commands) -> Option<LibrarySlot> {
        let columns = ((ui.available_width() + TILE_GAP) / (TILE_SIDE + TILE_GAP)).max(1.0) as usize;
        let (received, own): (Vec<_>, Vec<_>) = self.entries.iter().partition(|entry| entry.slot.is_received);
        let mut clicked = None;
        for (heading, entries) in [(tr!("editor-yours"), own), (tr!("editor-received"), received)] {
            if !entries.is_empty() {
                ui.section(heading);
            }
            for row in entries.chunks(columns) {
                ui.horizontal(|ui| {
                    for entry in row {
                        if ui.push_id(entry.slot.file(), |ui| self.tile(ui, entry)).inner.clicked() {
                            clicked = Some(entry.slot);
                        }
                    }
                });
                if let Some(entry) = row.iter().find(|entry| Some(entry.slot) == self.chosen) {
                    self.details(ui, entry, commands);
                }
            }
        }
        clicked
    }

    fn tile(&self, ui: &mut Ui, entry: &LibraryEntry) -> Response {
        let name = &entry.design.name;
        let caption = if name.chars().count() > LONGEST_CAPTION { format!("{name:.11}...") } else { name.clone() };
        let response = entry.map.show(ui, TILE_SIDE, &caption);
        let map = egui::Rect::from_min_size(response.rect.min, egui::Vec2::splat(TILE_SIDE));
        if let Some(best) = entry.best(self.progress) {
            let strip = map.with_min_y(map.bottom() - 19.0);
            let text = tr!("editor-tile-best", energy = best.energy, time = best.ticks.as_clock());
            ui.painter().rect_filled(strip, 0.0, theme::ENERGY);
            ui.painter().text(strip.center(), Align2::CENTER_CENTER, text, theme::text(theme::SMALLEST), theme::NIGHT);
        }
        if self.chosen == Some(entry.slot) {
            ui.painter().rect_stroke(map, 0.0, (2.0, theme::ENERGY), egui::StrokeKind::Outside);
        }
        response
    }

    fn details(&self, ui: &mut Ui, entry: &LibraryEntry, commands: &mut Commands) {
        let LibraryEntry { slot, design, playable, .. } = entry;
        if design.author.is_empty() {
            ui.label(&design.name);
        } else {
            ui.label(tr!("editor-name-and-author", name = design.name, author = design.author));
        }
        match playable {
            Ok(made) => {
                ui.prose(&self.review.headline());
                let best = entry.best(self.progress).map(|best| tr!("editor-best", win = describe_win(best)));
                if ui.choice(tr!("editor-play"), &best.unwrap_or_default()) {
                    navigation::play_for_keeps(commands, made.clone(), IfInProgress::Ask);
                }
            }
            Err(fault) => ui.prose(&tr!("editor-unfinished", reason = fault.in_words())),
        }
        if ui.choice(tr!("editor-edit"), if slot.is_received { tr!("editor-edit-copy-remark") } else { "" }) {
            let own_slot = if slot.is_received { None } else { Some(*slot) };
            commands.trigger(Edit { design: design.clone(), slot: own_slot });
        }
        // With an id of its own, the first of the two presses does not carry over to another landscape.
        if ui.push_id(slot.file(), |ui| ui.careful_choice(tr!("editor-delete"))).inner {
            commands.trigger(DeleteLandscape { slot: *slot });
        }
    }
}
