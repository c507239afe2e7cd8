//! The 1986 view: an equirectangular letterbox in four colours. `docs/retro.md` explains the projection.

mod inks;
mod letterbox;
mod pass;
mod projection;
mod tables;

use bevy::prelude::*;

pub use self::inks::Inks;
pub use self::letterbox::{Letterbox, Placement};
pub use self::pass::{Panorama, RetroPass, RetroUniforms};
pub use self::projection::{PANORAMA, PIXELS_PER_UNIT, TOP, aim_through, centred_on_pixel, pixel_of};
pub use self::tables::RetroTables;
use super::SceneSystems;
use super::camera::MainCamera;

pub fn plugin(app: &mut App) {
    app.register_required_components::<MainCamera, Letterbox>().add_plugins(pass::plugin);
    let drawing = (tables::refill_triangles, tables::fill_tables, pass::describe_view).chain().run_if(pass::is_wanted);
    let systems = (letterbox::frame_letterbox, pass::aim_camera, drawing);
    app.add_systems(Update, systems.chain().in_set(SceneSystems::Retro));
}
