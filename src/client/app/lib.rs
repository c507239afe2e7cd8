//! What any screen stands on: Bevy's own plugins, the order of a frame, where the player is, what a game
//! allows, idling, notices and long work.

pub mod assets;
pub mod engine;
mod frame;
mod idle;
mod long_work;
mod navigation;
mod notices;
mod place;
mod policy;

use bevy::prelude::*;
use bevy_egui::{EguiGlobalSettings, EguiPlugin};

pub use self::frame::{AddInTurn, FrameSystems, StartSystems, run_on_one_thread};
pub use self::idle::{OutsidePace, StayAwake};
pub use self::long_work::LongWork;
pub use self::navigation::{Navigate, ReturnStack, is_playing};
pub use self::notices::{Notice, Notices, Notify};
pub use self::place::{Backdrop, Menu, Place, Screen};
pub use self::policy::{
    ActiveGame, Clock, Earnings, Leaving, OpeningShot, Pausing, Policy, Presentation, Role, Saving, Tool,
};

pub fn plugin(app: &mut App) {
    // We have no use for bindless textures, and WebGL2 has none.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    // It would otherwise settle on the retro pass's camera.
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_plugins((frame::plugin, navigation::plugin, notices::plugin, idle::plugin, long_work::plugin));
}

/// Present while a script has the game: the clock then moves only when it says so, and the camera cuts.
#[derive(Resource)]
pub struct Scripted;
