//! The window. It shows a game and changes it only by commands.
//!
//! The modules are listed so that each uses only those above it, and each has one `plugin` function
//! that serves as its table of contents.

mod flow;
mod notices;
mod space;
mod worker;

mod errand;
mod platform;

mod controls;

mod storage;

mod stage;

mod input;

mod camera;

mod scene;

mod ui;

mod retro;

mod tutorial;

mod play;

mod audio;
mod capture;
mod replay;

mod hud;
mod tuning;

mod console;
mod menus;

mod engine;
#[cfg(feature = "internals")]
pub mod frames;
#[cfg(feature = "internals")]
pub mod fuzzed;
mod launch;
#[cfg(any(test, feature = "internals", target_arch = "wasm32"))]
mod link;
mod rest;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use self::launch::Launch;

/// Opens the window, and returns when it closes. In a browser it returns at once and the page goes on.
pub fn run(launch: Launch) -> AppExit {
    platform::explain_failures();
    App::new().add_plugins(engine::with_window).insert_resource(launch).add_plugins(game).run()
}

/// Plays what the page's address names.
#[cfg(target_arch = "wasm32")]
pub fn run_in_page() {
    run(link::parse(&platform::query()).unwrap_or_else(Launch::with_complaint));
}

/// Everything but Bevy itself, which the tests set up without a window.
fn game(app: &mut App) {
    app.add_plugins((
        (flow::plugin, notices::plugin, platform::plugin, storage::plugin, stage::plugin, input::plugin),
        (camera::plugin, scene::plugin, ui::plugin, retro::plugin, tutorial::plugin, play::plugin),
        (audio::plugin, capture::plugin, replay::plugin, hud::plugin, tuning::plugin, console::plugin),
        (menus::plugin, launch::plugin, rest::plugin),
    ));
}
