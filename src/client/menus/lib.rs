//! The title and every menu. Each is one system, which runs while its [`Menu`] is open.

mod ascent;
mod backdrop;
mod blocks;
mod challenges;
mod classic;
mod controls;
mod daily;
mod ghosts;
mod invitation;
mod levels;
mod medals;
mod new_game;
mod pause;
mod qr_code;
mod race;
mod replays;
mod result;
mod route_card;
mod settings;
mod share;
mod starting;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use meridian_app::{FrameSystems, Menu, Navigate, ReturnStack, StartSystems};
use meridian_input::Controls;
use meridian_storage::Control;
use meridian_widgets::UiSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, backdrop::keep_backdrop.in_set(StartSystems::ChooseBackdrop));
    app.add_systems(Update, (go_back, backdrop::make_room, settings::fill_screen).chain().in_set(FrameSystems::Menus));
    let menus = (
        title::draw.run_if(in_state(Menu::Main)),
        title::draw_games.run_if(in_state(Menu::Games)),
        ascent::draw.run_if(in_state(Menu::Ascent)),
        starting::draw_preparing.run_if(in_state(Menu::Preparing)),
        starting::draw_in_progress.run_if(in_state(Menu::InProgress)),
        new_game::draw.run_if(in_state(Menu::NewGame)),
        levels::draw.run_if(in_state(Menu::Levels)),
        classic::draw.run_if(in_state(Menu::Classic)),
        replays::draw.run_if(in_state(Menu::Replays)),
        (
            daily::draw.run_if(in_state(Menu::Daily)),
            invitation::draw.run_if(in_state(Menu::Invitation)),
            challenges::draw.run_if(in_state(Menu::Challenges)),
            ghosts::draw.run_if(in_state(Menu::Ghosts)),
            share::draw.run_if(in_state(Menu::Share)),
        )
            .chain(),
        race::pages(),
        settings::draw.run_if(in_state(Menu::Settings)),
        controls::draw.run_if(in_state(Menu::Controls)),
        pause::draw.run_if(in_state(Menu::Pause)),
        result::draw.run_if(in_state(Menu::Result)),
        result::draw_ending.run_if(in_state(Menu::Ending)),
    );
    app.add_systems(EguiPrimaryContextPass, menus.chain().in_set(UiSystems::Menus));
}

/// Esc, on every screen.
fn go_back(mut commands: Commands, controls: Res<Controls>, stack: Res<ReturnStack>) {
    if stack.is_playing() {
        if controls.pressed(Control::Pause) {
            commands.write_message(Navigate::Menu(Menu::Pause));
        }
    } else if controls.is_back_pressed() && stack.menu() != Menu::Result {
        commands.write_message(Navigate::Back);
    }
}
