//! The title and the menus that every build has. Features add lines to them, and menus of their own.

mod all_games;
mod backdrop;
mod backup;
mod controls;
mod help;
mod levels;
mod new_game;
mod notices;
mod pause;
mod questions;
mod replays;
mod result;
mod settings;
mod tidying;
mod title;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{FrameSystems, Menu, Navigate, ReturnStack};
use meridian_input::Controls;
use meridian_storage::Control;
use meridian_widgets::{AddMenus, Page};

pub use self::notices::NOTICES;

pub fn plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, title::plugin, all_games::plugin, levels::plugin));
    app.add_plugins((pause::plugin, result::plugin, questions::plugin, settings::plugin));
    app.add_plugins((backup::plugin, help::plugin, tidying::plugin, notices::plugin));
    app.add_menu(Menu::NEW_GAME, new_game::draw);
    app.add_menu(Menu::REPLAYS, replays::draw);
    app.add_menu(Menu::CONTROLS, controls::draw);
    let window = (settings::fill_screen, settings::pace_frames).chain();
    app.add_systems(Update, (go_back, backdrop::make_room, window).chain().in_set(FrameSystems::Menus));
}

/// Answers Esc, on every screen.
fn go_back(controls: Res<Controls>, stack: Res<ReturnStack>, mut navigate: MessageWriter<Navigate>) {
    if stack.is_playing() {
        if controls.pressed(Control::Pause) {
            navigate.write(Navigate::Menu(Menu::PAUSE));
        }
    } else if controls.is_back_pressed() && stack.menu().closes_on_escape() {
        navigate.write(Navigate::Back);
    }
}

fn back_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.back_line(ui);
}
