//! The first menu, with one obvious thing to press.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use meridian_app::{Menu, Navigate};
use meridian_game::StartGame;
use meridian_platform::IS_BROWSER;
use meridian_storage::{Saves, Settings};
use meridian_widgets::blocks::blocks;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, theme};
use meridian_words::tr;

const WIDTH: f32 = 380.0;

pub fn plugin(app: &mut App) {
    app.add_menu_of_parts(Menu::MAIN, WIDTH)
        .add_menu_part(Menu::MAIN, Slot::Heading, heading)
        .add_menu_part(Menu::MAIN, Slot::First, continue_line)
        .add_menu_part(Menu::MAIN, Slot::Second, all_games_line)
        .add_menu_part(Menu::MAIN, Slot::Exit, settings_and_quit);
}

fn heading(InMut(ui): InMut<Ui>, settings: Res<Settings>, time: Res<Time>) {
    let seconds = if settings.reduce_motion { 0.0 } else { time.elapsed_secs() };
    blocks(ui, "MERIDIAN", WIDTH, theme::ENERGY, seconds);
    ui.label(RichText::new(tr!("menu-motto")).size(16.0).color(theme::DIM));
    ui.add_space(18.0);
}

fn continue_line(
    InMut(ui): InMut<Ui>,
    mut page: Page,
    mut saves: Saves,
    window: Single<&Window>,
    mut had_focus: Local<bool>,
) {
    // Another tab or window may have played on meanwhile.
    if *had_focus != window.focused || page.is_just_opened() {
        *had_focus = window.focused;
        saves.refresh();
    }
    let Some(saved) = saves.progress.latest_save() else { return };
    let name = saves.progress.name_of(saved.landscape);
    let remark = if saved.lost { tr!("menu-continue-lost-remark", name = name) } else { name };
    if ui.main_choice(tr!("menu-continue"), &remark) {
        page.commands.write_message(StartGame::resume(saved));
    }
}

fn all_games_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("menu-all-games"), tr!("menu-all-games-remark"), Navigate::Menu(Menu::ALL_GAMES));
}

fn settings_and_quit(InMut(ui): InMut<Ui>, mut commands: Commands) {
    ui.add_space(14.0);
    ui.horizontal(|ui| {
        if ui.button(tr!("menu-settings-line")).clicked() {
            commands.write_message(Navigate::Menu(Menu::SETTINGS));
        }
        if !IS_BROWSER && ui.button(RichText::new(tr!("menu-quit")).color(theme::DIM)).clicked() {
            commands.write_message(AppExit::Success);
        }
    });
}
