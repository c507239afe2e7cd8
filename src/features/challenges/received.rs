//! The challenges that have come, and a place to open another.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate, Notify};
use meridian_game::{ArrivedLink, LinkKeys};
use meridian_platform::{Dialogs, FileKind};
use meridian_storage::Progress;
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, sheet};
use meridian_words::tr;

use crate::sender;

pub const CHALLENGES: Menu = Menu::over_title("challenges");

pub fn plugin(app: &mut App) {
    app.add_menu(CHALLENGES, draw).add_menu_part(Menu::ALL_GAMES, Slot::First, all_games_line);
}

fn all_games_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("challenge-list-title"), tr!("challenge-list-remark"), Navigate::Menu(CHALLENGES));
}

fn draw(mut page: Page, progress: Res<Progress>, dialogs: Res<Dialogs>, mut sharing: Sharing, keys: Res<LinkKeys>) {
    sheet(&page.canvas.context(), "challenges", 420.0, |ui| {
        ui.title(tr!("challenge-list-title"));
        ui.prose(tr!("challenge-list-about"));
        ui.add_space(6.0);
        sharing.paste_field(ui);
        if ui.choice(tr!("challenge-open-file"), "") {
            dialogs.pick(FileKind::Record);
        }
        page.line(ui, tr!("challenge-send-a-win"), "", Navigate::Menu(Menu::REPLAYS));
        page.back_line(ui);
        if !progress.challenges.received.is_empty() {
            ui.section(tr!("challenge-received"));
        }
        ui.long_list("received", progress.challenges.received.iter().rev(), |ui, kept| {
            if ui.choice(sender(&kept.name), &progress.name_of(kept.landscape)) {
                open_kept(&kept.query, &keys, &mut page.commands);
            }
        });
    });
}

fn open_kept(query: &str, keys: &LinkKeys, commands: &mut Commands) {
    if let Err(cause) = ArrivedLink::new("", query).and_then(|link| link.open(keys, commands)) {
        commands.notify(cause.in_a_sentence());
    }
}
