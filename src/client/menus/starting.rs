//! What may come between choosing a landscape and playing it.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::Navigate;
use meridian_game::{InProgressChoice, Preparation, StartGame};
use meridian_solver::FairSeed;
use meridian_widgets::{MenuUi, Page, describe_save, name_of_key, sheet, theme};

pub(super) fn draw_preparing(mut page: Page, preparation: Single<&Preparation>) {
    sheet(&page.canvas.context(), "preparing", 380.0, |ui| {
        ui.title(&format!("Level {}", preparation.level));
        if preparation.has_failed {
            let seeds = FairSeed::SEEDS;
            ui.prose(&format!(
                "The solver won none of {seeds} seeds with these curves. This level may not be winnable."
            ));
        } else {
            ui.prose("Making sure that it can be won...");
            ui.add(
                egui::ProgressBar::new(preparation.search.progress().sqrt()).desired_height(4.0).fill(theme::ENERGY),
            );
        }
        page.line(
            ui,
            if preparation.has_failed { "Play it anyway" } else { "Skip the check" },
            "",
            preparation.start_on(0),
        );
        page.line(ui, "Back", "", Navigate::Back);
    });
}

pub(super) fn draw_in_progress(mut page: Page, choice: Single<&InProgressChoice>) {
    let InProgressChoice { saved, other } = *choice;
    sheet(&page.canvas.context(), "in progress", 420.0, |ui| {
        ui.title(&name_of_key(saved.landscape));
        ui.prose("You already have a game on this landscape.");
        ui.add_space(10.0);
        page.line(ui, "Continue", &describe_save(*saved), StartGame::Saved(*saved));
        let name = if other.playthrough().commands().is_empty() { "Start again" } else { "Play on from the record" };
        page.line(ui, name, "the other is kept under Levels", StartGame::Chosen);
        page.line(ui, "Back", "", Navigate::Back);
    });
}
