//! The choice of a ghost.

use bevy::prelude::*;
use meridian_app::Navigate;
use meridian_core::session::Session;
use meridian_game::{Active, ChooseRival, StartGame};
use meridian_storage::{Progress, Rival};
use meridian_widgets::{MenuUi, Page, describe_best, sheet};
use strum::VariantArray;

use super::invitation::sender;

pub(super) fn draw(mut page: Page, session: Active<&Session>, progress: Res<Progress>) {
    let key = session.landscape().key();
    sheet(&page.canvas.context(), "ghosts", 420.0, |ui| {
        ui.title("Race a ghost");
        ui.prose("A ghost plays its own game beside yours, and touches nothing. It comes back whenever you play here.");
        ui.add_space(10.0);
        for &rival in Rival::VARIANTS {
            let line = match rival {
                Rival::Sender => {
                    progress.challenges.latest_on(key).map(|kept| (sender(&kept.name).into(), "their challenge".into()))
                }
                Rival::Best => progress.best(key).map(|best| (rival.to_string(), describe_best(best))),
                Rival::Novice | Rival::Practised | Rival::Expert => Some((rival.to_string(), "a model player".into())),
                Rival::Nobody => Some((rival.to_string(), String::new())),
            };
            let Some((name, remark)) = line else { continue };
            if ui.choice(&name, if rival == progress.challenges.rival(key) { "chosen" } else { &remark }) {
                page.commands.trigger(ChooseRival(rival));
                match session.game().is_over() {
                    true => _ = page.commands.write_message(StartGame::Restart),
                    false => _ = page.commands.write_message(Navigate::Back),
                }
            }
        }
        page.line(ui, "Back", "", Navigate::Back);
    });
}
