//! The saved games.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Menu;
use meridian_game::StartGame;
use meridian_storage::{Progress, SavedGame};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, describe_save};
use meridian_words::tr;

pub fn plugin(app: &mut App) {
    app.add_menu_of_parts(Menu::LEVELS, 440.0)
        .add_menu_part(Menu::LEVELS, Slot::Heading, |InMut(ui): InMut<Ui>| ui.title(tr!("menu-levels")))
        .add_menu_part(Menu::LEVELS, Slot::Heading, crate::back_line)
        .add_menu_part(Menu::LEVELS, Slot::First, unfinished_games)
        .add_menu_part(Menu::LEVELS, Slot::Footer, games_set_aside);
}

fn unfinished_games(InMut(ui): InMut<Ui>, mut page: Page, progress: Res<Progress>) {
    let mut games = progress.saved_games();
    games.retain(|saved| !saved.set_aside);
    if !games.is_empty() {
        ui.section(tr!("menu-unfinished"));
        list_latest_first(ui, &mut page, "unfinished", &games, &progress);
    }
}

fn games_set_aside(InMut(ui): InMut<Ui>, mut page: Page, progress: Res<Progress>) {
    let mut games = progress.saved_games();
    games.retain(|saved| saved.set_aside);
    if !games.is_empty() {
        ui.section(tr!("menu-set-aside"));
        ui.prose(tr!("menu-set-aside-help"));
        list_latest_first(ui, &mut page, "set aside", &games, &progress);
    }
}

fn list_latest_first(ui: &mut Ui, page: &mut Page, list: &str, games: &[SavedGame], progress: &Progress) {
    ui.long_list(list, games.iter().rev(), |ui, &saved| {
        let name = progress.name_of(saved.landscape);
        let text = if saved.set_aside {
            tr!("menu-go-back-to-game", name = name)
        } else {
            tr!("menu-continue-game", name = name)
        };
        page.line(ui, &text, &describe_save(saved), StartGame::resume(saved));
    });
}
