//! Games to watch: the player's best wins, the solver's, and any record file.

use bevy::prelude::*;
use meridian_app::{Menu, Navigate};
use meridian_game::{StartGame, Watch};
use meridian_platform::{Dialogs, FileKind};
use meridian_storage::Progress;
use meridian_widgets::{MenuUi, Page, describe_best, name_of_key, sheet};

pub(super) fn draw(mut page: Page, progress: Res<Progress>, dialogs: Res<Dialogs>) {
    sheet(&page.canvas.context(), "replays", 440.0, |ui| {
        ui.title("Replays");
        if ui.choice(
            "Open a record",
            if meridian_platform::takes_dropped_files() { "or drop one on the window" } else { "" },
        ) {
            dialogs.pick(FileKind::Record);
        }
        page.line(ui, "The solver's", "choose a level", Navigate::Menu(Menu::NewGame));
        page.line(ui, "Back", "", Navigate::Back);
        ui.section("Your best wins");
        if progress.bests.is_empty() {
            ui.prose("None yet. Your best win on each landscape is kept here.");
        }
        for &best in progress.bests.iter().rev() {
            page.line(
                ui,
                &format!("Watch {}", name_of_key(best.landscape)),
                &describe_best(best),
                StartGame::Watch(Watch::Best(best)),
            );
        }
    });
}
