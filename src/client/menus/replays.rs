//! Games to watch: the player's wins, the solver's, and any record file.

use bevy::prelude::*;
use meridian_app::{Menu, Navigate};
use meridian_game::{GameSource, StartGame, Subject};
use meridian_platform::{Dialogs, FileKind, takes_dropped_files};
use meridian_storage::Progress;
use meridian_widgets::{MenuUi, Page, describe_among_wins, sheet};
use meridian_words::tr;

pub(super) fn draw(mut page: Page, progress: Res<Progress>, dialogs: Res<Dialogs>) {
    sheet(&page.canvas.context(), "replays", 440.0, |ui| {
        ui.title(tr!("menu-replays"));
        let other_way = if takes_dropped_files() { tr!("menu-open-record-remark") } else { "" };
        if ui.choice(tr!("menu-open-record"), other_way) {
            dialogs.pick(FileKind::Record);
        }
        page.line(ui, tr!("menu-solver-replays"), tr!("menu-solver-replays-remark"), Navigate::Menu(Menu::NEW_GAME));
        page.back_line(ui);
        ui.section(tr!("menu-your-wins"));
        if progress.wins.is_empty() {
            ui.prose(tr!("menu-no-wins"));
        }
        ui.long_list("wins", progress.wins.iter().rev(), |ui, &win| {
            let text = tr!("menu-watch-win", name = progress.name_of(win.landscape));
            if ui.choice(&text, &describe_among_wins(win, &progress)) {
                page.commands.write_message(StartGame::watch(GameSource::Win(win), Subject::Record { sender: None }));
            }
        });
    });
}
