//! The 1986 view: an equirectangular letterbox in four colours. `docs/retro.md` explains the projection.

mod letterbox;
mod pass;
mod projection;
mod tables;

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

pub use self::letterbox::{Letterbox, Placement};
pub use self::pass::{Panorama, RetroPass};
pub use self::projection::{PANORAMA, centred_on_pixel, pixel_of};
use super::SceneSystems;
use super::camera::MainCamera;
use super::modern::Ink;
use crate::client::game::{Shown, ViewOptions};

pub fn plugin(app: &mut App) {
    app.register_required_components::<MainCamera, Letterbox>().add_plugins(pass::plugin);
    let drawing = (tables::fill_tables, pass::describe_view).chain().run_if(pass::is_wanted);
    let systems = (hide_modern_scene, letterbox::frame_letterbox, pass::aim_camera, drawing);
    app.add_systems(Update, systems.chain().in_set(SceneSystems::Retro));
}

/// The four colours, in the order of [`Ink`].
#[derive(Clone, Copy)]
pub struct Inks(pub [Color32; 4]);

impl Inks {
    /// The number of scanners picks two of them.
    pub fn new(scanners: u8, is_colour_blind: bool) -> Self {
        const WHITE: Color32 = Color32::WHITE;
        const YELLOW: Color32 = Color32::YELLOW;
        const CYAN: Color32 = Color32::CYAN;
        const RED: Color32 = Color32::RED;
        const SLOPES: [Color32; 4] = [WHITE, YELLOW, CYAN, RED];
        const TILES: [Color32; 8] = [Color32::GREEN, RED, YELLOW, CYAN, RED, CYAN, RED, YELLOW];
        let choice = usize::from(scanners.max(1) - 1);
        // These four differ in brightness alone enough for any eye.
        let (slope, tile) = if is_colour_blind {
            (WHITE, Color32::from_rgb(255, 160, 0))
        } else {
            (SLOPES[choice % 4], TILES[choice % 8])
        };
        Self([Color32::BLUE, Color32::BLACK, slope, tile])
    }

    pub fn of(self, ink: Ink) -> Color32 {
        self.0[ink as usize]
    }
}

/// The main camera still clears the window and draws the interface, which includes the letterbox.
fn hide_modern_scene(view: Shown<&ViewOptions>, mut layers: Single<&mut RenderLayers, With<MainCamera>>) {
    layers.set_if_neq(if view.retro { RenderLayers::none() } else { RenderLayers::default() });
}
