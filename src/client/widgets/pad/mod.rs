//! All that lets a gamepad alone work the interface. egui knows keys and a pointer, so the gamepad becomes those.

#[cfg(not(target_arch = "wasm32"))]
mod file_list;
mod focus;
mod keyboard;
mod overlay;
mod pointer;
pub mod screen_keys;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use meridian_app::FrameSystems;

pub(crate) use self::overlay::PadOverlay;
use crate::UiSystems;

pub fn plugin(app: &mut App) {
    app.register_required_components::<EguiContext, focus::PadArrow>();
    app.register_required_components::<EguiContext, pointer::PadPointer>();
    let working = (
        focus::repeat_arrow,
        overlay::close_without_pad,
        #[cfg(not(target_arch = "wasm32"))]
        (file_list::stand_in_for_dialogs, file_list::choose, file_list::open).chain(),
        keyboard::press_keys,
        keyboard::open,
        focus::navigate,
        pointer::steer,
    );
    app.add_systems(Update, working.chain().in_set(FrameSystems::Hud).after(crate::prepare_context));
    let drawing = (
        #[cfg(not(target_arch = "wasm32"))]
        file_list::draw,
        keyboard::draw,
        pointer::draw,
    );
    app.add_systems(EguiPrimaryContextPass, drawing.chain().in_set(UiSystems::Pad));
}

/// Presses a key and lets it go.
pub fn tap(events: &mut Vec<egui::Event>, key: Key) {
    for pressed in [true, false] {
        events.push(egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: default() });
    }
}
