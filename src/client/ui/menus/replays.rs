//! Games to watch: the player's best wins, the solver's, and any record file.

use bevy::prelude::*;

use super::summary;
use crate::client::app::notices::Notices;
use crate::client::app::states::{Flow, Menu};
use crate::client::game::replay::Watch;
use crate::client::platform::{Dialogs, FileKind};
use crate::client::storage::{Progress, Storage, best_file};
use crate::client::ui::{self, EguiCanvas, MenuUi};

pub fn draw(
    (mut canvas, mut flow): (EguiCanvas, Flow),
    (progress, dialogs): (Res<Progress>, Res<Dialogs>),
    (mut storage, mut notices): (ResMut<Storage>, ResMut<Notices>),
    mut watch: MessageWriter<Watch>,
) {
    ui::sheet(&canvas.context(), "replays", 420.0, |ui| {
        ui.title("Replays");
        if ui.choice("Open a record", "or drop one on the window") {
            dialogs.pick(FileKind::Record);
        }
        if ui.choice("The solver's", "choose a level") {
            flow.open(Menu::NewGame);
        }
        if ui.choice("Back", "") {
            flow.back();
        }
        ui.section("Your best wins");
        if progress.bests.is_empty() {
            ui.prose("None yet. Your best win on each level is kept here.");
        }
        for &best in
            progress.bests.iter().rev().filter(|&&best| ui.choice(&format!("Watch {}", best.origin), &summary(best)))
        {
            match storage.load(&best_file(best.origin)) {
                Some(record) => {
                    watch.write(Watch::Record(Box::new(record)));
                }
                None => notices.say(format!("The record of {} could not be opened.", best.origin)),
            }
        }
    });
}
