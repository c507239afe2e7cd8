//! The first menu, and the wait for a level to be proved.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use crate::client::app::states::{Flow, Menu, Screen};
use crate::client::game::StartGame;
use crate::client::game::play::Preparation;
use crate::client::platform::IS_BROWSER;
use crate::client::storage::{Progress, Settings};
use crate::client::ui::{self, EguiCanvas, MenuUi, theme};
use crate::rules::Origin;
use crate::solver::FairSeed;

pub fn draw(
    (mut canvas, mut flow): (EguiCanvas, Flow),
    (progress, settings, time): (Res<Progress>, Res<Settings>, Res<Time>),
    mut begin: MessageWriter<StartGame>,
    mut exit: MessageWriter<AppExit>,
) {
    ui::sheet(&canvas.context(), "title", 380.0, |ui| {
        ui::blocks(
            ui,
            "MERIDIAN",
            380.0,
            theme::ENERGY,
            if settings.reduce_motion { 0.0 } else { time.elapsed_secs() },
        );
        ui.label(RichText::new("Climb unseen. Absorb the Sentinel.").size(16.0).color(theme::DIM));
        ui.add_space(18.0);
        let is_new = !progress.tutorial_done && progress.bests.is_empty() && progress.unfinished.is_empty();
        let tutorial =
            |ui: &mut egui::Ui, name| ui.choice(name, "five minutes").then_some(StartGame::Named(Origin::Lesson(1)));
        let mut request = is_new.then(|| tutorial(ui, "Learn to play")).flatten();
        if let Some(&unfinished) = progress.unfinished.last()
            && ui.choice("Continue", &unfinished.origin.to_string())
        {
            request = Some(StartGame::Saved(unfinished));
        }
        if ui.choice("Play", &format!("level {}", progress.opened)) {
            request = Some(StartGame::Level(progress.opened));
        }
        let doors = [
            ("New game", "any level and seed", Menu::NewGame),
            ("Levels", "your best results", Menu::Levels),
            ("Classic", "the 10,000 of 1986", Menu::Classic),
            ("Replays", "", Menu::Replays),
        ];
        for (name, remark, menu) in doors {
            if ui.choice(name, remark) {
                flow.open(menu);
            }
        }
        if ui.choice("Tuning", "the difficulty curves") {
            flow.go(Screen::Tuning, Menu::None);
        }
        if ui.choice("Settings", "") {
            flow.open(Menu::Settings);
        }
        begin.write_batch(request.or((!is_new).then(|| tutorial(ui, "Tutorial")).flatten()));
        if !IS_BROWSER && ui.choice("Quit", "") {
            exit.write(AppExit::Success);
        }
    });
}

pub fn draw_preparing(
    mut canvas: EguiCanvas,
    mut flow: Flow,
    preparation: Res<Preparation>,
    mut begin: MessageWriter<StartGame>,
) {
    ui::sheet(&canvas.context(), "preparing", 380.0, |ui| {
        ui.title(&format!("Level {}", preparation.level));
        if preparation.has_failed {
            ui.prose(&format!(
                "The solver won none of {} seeds with these curves. This level may not be winnable.",
                FairSeed::SEEDS
            ));
        } else {
            ui.prose("Making sure that it can be won...");
            ui.add(
                egui::ProgressBar::new(preparation.search.progress().sqrt()).desired_height(4.0).fill(theme::ENERGY),
            );
        }
        if ui.choice(if preparation.has_failed { "Play it anyway" } else { "Skip the check" }, "") {
            begin.write(StartGame::Named(Origin::Level { level: preparation.level, seed: 0 }));
        }
        if ui.choice("Back", "") {
            flow.back();
        }
    });
}
