//! The window. It shows a game and changes it only by commands.
//!
//! The modules are listed so that each uses only those above it, and each has one `plugin` function
//! that serves as its table of contents.

mod platform;

mod app;

mod storage;

mod input;

mod game;

mod view;

mod audio;

mod ui;

mod launch;

#[cfg(feature = "internals")]
pub mod dev;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::app::{engine, idle, notices, states};
use self::game::{play, replay, tutorial};
pub use self::launch::Launch;
use self::ui::{console, hud, menus, tuning};
use self::view::{camera, capture, modern, retro};

/// Opens the window, and returns when it closes. In a browser it returns at once and the page goes on.
pub fn run(launch: Launch) -> AppExit {
    platform::explain_failures();
    App::new().add_plugins(engine::with_window).insert_resource(launch).add_plugins(game).run()
}

/// Plays what the page's address names.
#[cfg(target_arch = "wasm32")]
pub fn run_in_page() {
    run(launch::link::parse(&platform::query()).unwrap_or_else(Launch::with_complaint));
}

/// Everything but Bevy itself, which the tests set up without a window.
fn game(app: &mut App) {
    app.add_plugins((
        (states::plugin, notices::plugin, platform::plugin, storage::plugin, game::plugin, input::plugin),
        (camera::plugin, modern::plugin, ui::plugin, retro::plugin, tutorial::plugin, play::plugin),
        (audio::plugin, capture::plugin, replay::plugin, hud::plugin, tuning::plugin, console::plugin),
        (menus::plugin, launch::plugin, idle::plugin),
    ));
}
