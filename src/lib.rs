//! The window. It shows games and changes them only by commands.
//!
//! The folders are listed so that each uses only those above it, and each has one `plugin` function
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

pub use self::launch::Launch;

/// Opens the window, and returns when it closes. In a browser it returns at once and the page goes on.
pub fn run(launch: Launch) -> AppExit {
    App::new()
        .add_plugins((app::engine::with_window, audio::with_device))
        .insert_resource(launch)
        .add_plugins(plugin)
        .run()
}

/// Plays what the page's address names.
#[cfg(target_arch = "wasm32")]
pub fn run_in_page() {
    if !platform::serve_if_worker() {
        run(Launch::from_link(&platform::query()));
    }
}

/// Everything but Bevy itself, which the tests set up without a window.
fn plugin(app: &mut App) {
    app.add_plugins((platform::plugin, app::plugin, storage::plugin, input::plugin, game::plugin));
    app.add_plugins((view::plugin, audio::plugin, ui::plugin, launch::plugin));
}
