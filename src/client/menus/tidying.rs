//! Where the player deletes what they no longer want, or starts afresh. Every line must be chosen twice.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate};
use meridian_storage::{Delete, ExportProgress, Progress};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, describe_among_wins, describe_save};
use meridian_words::tr;

/// It never lies over a game, which would only save itself again.
const TIDY_UP: Menu = Menu::over_title("tidy up");

pub fn plugin(app: &mut App) {
    app.add_menu_part(Menu::SETTINGS, Slot::Report, settings_line);
    app.add_menu_of_parts(TIDY_UP, 460.0)
        .add_menu_part(TIDY_UP, Slot::Heading, heading)
        .add_menu_part(TIDY_UP, Slot::First, many_at_once)
        .add_menu_part(TIDY_UP, Slot::Second, games)
        .add_menu_part(TIDY_UP, Slot::Second, wins)
        .add_menu_part(TIDY_UP, Slot::Second, challenges);
}

fn settings_line(InMut(ui): InMut<Ui>, mut page: Page) {
    if !page.stack.is_over_game() {
        page.line(ui, tr!("menu-tidy"), tr!("menu-tidy-remark"), Navigate::Menu(TIDY_UP));
    }
}

fn heading(InMut(ui): InMut<Ui>, mut page: Page) {
    ui.title(tr!("menu-tidy"));
    ui.prose(tr!("menu-tidy-help"));
    page.back_line(ui);
    if ui.choice(tr!("menu-tidy-export"), tr!("menu-tidy-export-remark")) {
        page.commands.trigger(ExportProgress);
    }
}

fn many_at_once(InMut(ui): InMut<Ui>, mut commands: Commands, progress: Res<Progress>) {
    if ui.careful_line(tr!("menu-tidy-set-aside"), tr!("menu-tidy-set-aside-remark")) {
        let set_aside = progress.saved_games().into_iter().filter(|saved| saved.set_aside);
        commands.trigger(Delete::Games(set_aside.collect()));
    }
    if ui.careful_line(tr!("menu-tidy-outdone"), tr!("menu-tidy-outdone-remark")) {
        let outdone = progress.wins.iter().copied().filter(|win| progress.is_outdone(win));
        commands.trigger(Delete::Wins(outdone.collect()));
    }
    if ui.careful_line(tr!("menu-tidy-all"), tr!("menu-tidy-all-remark")) {
        commands.trigger(Delete::AllProgress);
    }
}

fn games(InMut(ui): InMut<Ui>, mut commands: Commands, progress: Res<Progress>) {
    let games = progress.saved_games();
    ui.section(&tr!("menu-tidy-games", count = games.len()));
    ui.long_list("games", games.into_iter().rev(), |ui, saved| {
        let text = tr!("menu-tidy-game", name = progress.name_of(saved.landscape));
        if ui.careful_line(&text, &describe_save(saved)) {
            commands.trigger(Delete::Games(vec![saved]));
        }
    });
}

fn wins(InMut(ui): InMut<Ui>, mut commands: Commands, progress: Res<Progress>) {
    ui.section(&tr!("menu-tidy-wins", count = progress.wins.len()));
    ui.long_list("wins", progress.wins.iter().rev(), |ui, &win| {
        let text = tr!("menu-tidy-win", name = progress.name_of(win.landscape));
        if ui.careful_line(&text, &describe_among_wins(win, &progress)) {
            commands.trigger(Delete::Wins(vec![win]));
        }
    });
}

fn challenges(InMut(ui): InMut<Ui>, mut commands: Commands, progress: Res<Progress>) {
    let received = &progress.challenges.received;
    ui.section(&tr!("menu-tidy-challenges", count = received.len()));
    ui.long_list("challenges", received.iter().rev(), |ui, link| {
        let text = tr!("menu-tidy-challenge", name = progress.name_of(link.landscape));
        if ui.careful_line(&text, &link.name) {
            commands.trigger(Delete::Challenges(vec![link.clone()]));
        }
    });
}
