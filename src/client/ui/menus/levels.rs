//! Every level that has been opened, with its best result, and the games left unfinished.

use bevy::prelude::*;

use super::summary;
use crate::client::app::states::Flow;
use crate::client::game::StartGame;
use crate::client::storage::Progress;
use crate::client::ui::{self, EguiCanvas, MenuUi};
use crate::difficulty::Level;
use crate::rules::Origin;

pub fn draw(mut canvas: EguiCanvas, mut flow: Flow, progress: Res<Progress>, mut begin: MessageWriter<StartGame>) {
    ui::sheet(&canvas.context(), "levels", 420.0, |ui| {
        ui.title("Levels");
        if ui.choice("Back", "") {
            flow.back();
        }
        if !progress.unfinished.is_empty() {
            ui.section("Unfinished");
        }
        for &unfinished in progress.unfinished.iter().rev() {
            let (name, seed) =
                (format!("Continue {}", unfinished.origin), format!("seed {}", unfinished.origin.seed()));
            let remark = if matches!(unfinished.origin, Origin::Level { .. }) { &seed } else { "" };
            begin.write_batch(ui.choice(&name, remark).then_some(StartGame::Saved(unfinished)));
        }
        ui.section("Opened");
        ui.prose("A win opens the next level, and one more for every 10 energy left.");
        for level in (1..=progress.opened.number()).rev().map(Level::clamped) {
            let best = progress.best(Origin::Level { level, seed: 0 }).map_or_else(|| "not yet won".into(), summary);
            begin.write_batch(ui.choice(&format!("Level {level}"), &best).then_some(StartGame::Level(level)));
        }
    });
}
