//! The list of every way into a game.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot};
use meridian_words::tr;

pub fn plugin(app: &mut App) {
    app.add_menu_of_parts(Menu::ALL_GAMES, 380.0)
        .add_menu_part(Menu::ALL_GAMES, Slot::Heading, |InMut(ui): InMut<Ui>| ui.title(tr!("menu-all-games")))
        .add_menu_part(Menu::ALL_GAMES, Slot::Second, level_lines)
        .add_menu_part(Menu::ALL_GAMES, Slot::Tools, replays_line)
        .add_menu_part(Menu::ALL_GAMES, Slot::Exit, crate::back_line);
}

fn level_lines(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("menu-new-game"), tr!("menu-new-game-remark"), Navigate::Menu(Menu::NEW_GAME));
    page.line(ui, tr!("menu-levels"), tr!("menu-levels-remark"), Navigate::Menu(Menu::LEVELS));
}

fn replays_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("menu-replays"), "", Navigate::Menu(Menu::REPLAYS));
}
