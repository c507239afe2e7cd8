//! The saved games, and every level that has been opened, with its best result.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::Navigate;
use meridian_challenge::MedalTargets;
use meridian_core::difficulty::Level;
use meridian_game::StartGame;
use meridian_storage::{Progress, SavedGame};
use meridian_widgets::{MenuUi, Page, describe_best, describe_save, name_of_key, sheet};

pub(super) fn draw(mut page: Page, progress: Res<Progress>) {
    let (set_aside, unfinished): (Vec<_>, Vec<_>) =
        progress.saved_games().into_iter().rev().partition(|saved| saved.set_aside);
    sheet(&page.canvas.context(), "levels", 440.0, |ui| {
        ui.title("Levels");
        page.line(ui, "Back", "", Navigate::Back);
        if !unfinished.is_empty() {
            ui.section("Unfinished");
        }
        list_saves(&mut page, ui, "Continue", unfinished);
        ui.section("Endless");
        ui.prose("A win opens the next level, and one more for every 10 energy left.");
        for level in (1..=progress.opened.number()).rev().map(Level::clamped) {
            let best = progress.best_on_level(level).map_or_else(
                || "not yet won".into(),
                |best| {
                    let held = progress.challenges.medals(best.landscape).len();
                    let medals = MedalTargets::of(best.landscape)
                        .map(|targets| format!(", {held} of {} medals", targets.offered().count()));
                    describe_best(best) + &medals.unwrap_or_default()
                },
            );
            page.line(ui, &format!("Level {level}"), &best, StartGame::Level(level));
        }
        if !set_aside.is_empty() {
            ui.section("Set aside");
            ui.prose("Games that a fresh start took the place of.");
        }
        list_saves(&mut page, ui, "Go back to", set_aside);
    });
}

fn list_saves(page: &mut Page, ui: &mut egui::Ui, verb: &str, saves: Vec<SavedGame>) {
    for saved in saves {
        page.line(
            ui,
            &format!("{verb} {}", name_of_key(saved.landscape)),
            &describe_save(saved),
            StartGame::Saved(saved),
        );
    }
}
