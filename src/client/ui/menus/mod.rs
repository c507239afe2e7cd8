//! The title and every menu. Each is one system, which runs while its [`Menu`] is open.

mod backdrop;
mod classic;
mod controls;
mod levels;
mod new_game;
mod pause;
mod replays;
mod result;
mod settings;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::client::app::states::{Flow, FrameSystems, Menu, Screen, UiSystems};
use crate::client::game::ViewOptions;
use crate::client::input::{Controls, Typing};
use crate::client::storage::controls::Control;
use crate::client::storage::{Best, Difficulty};
use crate::client::ui::{self, PadPresses};

pub fn plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, controls::plugin, settings::plugin));
    app.add_systems(Update, step_out.in_set(FrameSystems::Decide));
    let menus = (
        title::draw.run_if(in_state(Menu::Main)),
        title::draw_preparing.run_if(in_state(Menu::Preparing)),
        new_game::draw.run_if(in_state(Menu::NewGame)),
        levels::draw.run_if(in_state(Menu::Levels)),
        classic::draw.run_if(in_state(Menu::Classic)),
        replays::draw.run_if(in_state(Menu::Replays)),
        settings::draw.run_if(in_state(Menu::Settings)),
        controls::draw.run_if(in_state(Menu::Controls)),
        pause::draw.run_if(in_state(Menu::Pause)),
        result::draw.run_if(in_state(Menu::Result)),
        result::draw_ending.run_if(in_state(Menu::Ending)),
    );
    app.add_systems(EguiPrimaryContextPass, menus.in_set(UiSystems::Panels).run_if(|view: Res<ViewOptions>| !view.raw));
}

fn step_out(controls: Controls, pads: PadPresses, typing: Res<Typing>, mut flow: Flow) {
    let is_back = controls.pressed(Control::Pause) || pads.has(GamepadButton::East) && *typing != Typing::Binding;
    match (flow.screen(), flow.menu()) {
        (Screen::Game, Menu::None) if controls.pressed(Control::Pause) => flow.open(Menu::Pause),
        (_, Menu::None | Menu::Result | Menu::Ending) => {}
        _ if is_back => flow.back(),
        _ => {}
    }
}

fn summary(best: Best) -> String {
    let curves = if best.difficulty == Difficulty::Standard {
        String::new()
    } else {
        format!(", {}", best.difficulty).to_lowercase()
    };
    format!(
        "{} energy in {}{}{curves}",
        best.energy,
        ui::clock(best.ticks),
        if best.rewound { ", rewound" } else { "" }
    )
}
