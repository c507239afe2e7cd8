//! Meridian: a first-person game of energy and line of sight, after *The Sentinel* (1986).
//!
//! This is the list of the window's plugins, for the desktop's program and for the page. Each is a crate
//! under `src/client/` or `src/features/`, whose `plugin` function serves as its table of contents.
//! `docs/architecture.md` is the tour.
#![cfg(feature = "client")]

#[cfg(feature = "dev")]
#[path = "features/against_the_clock.rs"]
mod against_the_clock;
#[cfg(not(target_arch = "wasm32"))]
pub mod doctor;
mod launch;
#[cfg(not(target_arch = "wasm32"))]
mod offscreen;

use bevy::prelude::*;

pub use self::launch::Launch;
#[cfg(not(target_arch = "wasm32"))]
pub use self::offscreen::Offscreen;

/// A plugin that the shell does not know of. Any of them can be left out.
pub type Feature = fn(&mut App);

/// Where several add lines to one part of a menu, those come in this order.
pub const FEATURES: &[Feature] = &[
    meridian_campaign::plugin,
    meridian_challenges::plugin,
    meridian_classics::plugin,
    meridian_races::plugin,
    meridian_tuning::plugin,
    meridian_editor::plugin,
    #[cfg(any(target_os = "linux", windows))]
    meridian_headset::plugin,
    #[cfg(feature = "dev")]
    against_the_clock::plugin,
];

/// Opens the window, and returns when it closes. In a browser it returns at once and the page goes on.
pub fn run(launch: Launch) -> AppExit {
    let mut app = App::new();
    #[cfg(feature = "dev")]
    app.insert_resource(meridian_app::assets::WatchedAssets {
        folder: concat!(env!("CARGO_MANIFEST_DIR"), "/assets").into(),
    });
    app.add_plugins((meridian_app::engine::with_window, meridian_audio::with_device));
    assemble(&mut app, FEATURES);
    launch.apply(app.world_mut());
    app.run()
}

/// Plays what the page's address names.
#[cfg(target_arch = "wasm32")]
pub fn run_in_page() {
    meridian_platform::once_store_is_open(|| {
        run(Launch::from_address(&meridian_platform::query()));
    });
}

/// Adds the shell and these features. Bevy's own plugins must be there already, with a window or without.
pub fn assemble(app: &mut App, features: &[Feature]) {
    app.add_plugins((
        meridian_platform::plugin,
        meridian_app::plugin,
        meridian_storage::plugin,
        meridian_input::plugin,
        meridian_game::plugin,
        meridian_view::plugin,
        meridian_audio::plugin,
        meridian_widgets::plugin,
        meridian_hud::plugin,
        meridian_menus::plugin,
        meridian_console_ui::plugin,
    ));
    for add_feature in features {
        add_feature(app);
    }
}
