//! The saved games, and every level that has been opened, with its best result.

use bevy::prelude::*;

use super::{Page, describe_best, describe_save};
use crate::client::app::Navigate;
use crate::client::game::StartGame;
use crate::client::storage::Progress;
use crate::client::ui::{MenuUi, sheet};
use crate::difficulty::Level;

pub(super) fn draw(mut page: Page, progress: Res<Progress>) {
    let (set_aside, unfinished): (Vec<_>, Vec<_>) =
        progress.saved_games().into_iter().rev().partition(|saved| saved.set_aside);
    sheet(&page.canvas.context(), "levels", 440.0, |ui| {
        ui.title("Levels");
        page.line(ui, "Back", "", Navigate::Back);
        if !unfinished.is_empty() {
            ui.section("Unfinished");
        }
        for saved in unfinished {
            page.line(
                ui,
                &format!("Continue {}", saved.landscape.origin),
                &describe_save(saved),
                StartGame::Saved(saved),
            );
        }
        ui.section("Opened");
        ui.prose("A win opens the next level, and one more for every 10 energy left.");
        for level in (1..=progress.opened.number()).rev().map(Level::clamped) {
            let best = progress.best_on_level(level).map_or_else(|| "not yet won".into(), describe_best);
            page.line(ui, &format!("Level {level}"), &best, StartGame::Level(level));
        }
        if !set_aside.is_empty() {
            ui.section("Set aside");
            ui.prose("Games that a fresh start took the place of.");
        }
        for saved in set_aside {
            page.line(
                ui,
                &format!("Go back to {}", saved.landscape.origin),
                &describe_save(saved),
                StartGame::Saved(saved),
            );
        }
    });
}
