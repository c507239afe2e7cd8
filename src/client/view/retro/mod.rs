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
use crate::client::app::states::{Flow, FrameSystems, Menu, Screen};
use crate::client::game::ViewOptions;
use crate::client::input::Controls;
use crate::client::storage::Settings;
use crate::client::storage::controls::Control;
use crate::client::view::camera::MainCamera;
use crate::client::view::modern::Ink;

pub fn plugin(app: &mut App) {
    app.add_plugins((letterbox::plugin, tables::plugin, pass::plugin));
    app.add_systems(Update, (switch_view.in_set(FrameSystems::Decide), hide_modern_scene.in_set(FrameSystems::Show)));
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

fn switch_view(controls: Controls, flow: Flow, mut view: ResMut<ViewOptions>, mut settings: ResMut<Settings>) {
    // In a menu, Tab moves the focus.
    if flow.menu() != Menu::None || flow.screen() == Screen::Title {
        return;
    }
    if controls.pressed(Control::Retro) {
        view.retro ^= true;
    }
    let step = isize::from(controls.pressed(Control::Wider)) - isize::from(controls.pressed(Control::Narrower));
    let now = Settings::RETRO_WIDTHS.iter().position(|&width| width == settings.retro_width).unwrap_or_default();
    if let Some(&width) =
        Settings::RETRO_WIDTHS.get(now.saturating_add_signed(step)).filter(|_| view.retro && step != 0)
    {
        settings.retro_width = width;
    }
}

/// The main camera still clears the window and draws the interface, which includes the letterbox.
fn hide_modern_scene(mut commands: Commands, view: Res<ViewOptions>, camera: Single<Entity, With<MainCamera>>) {
    if view.is_changed() {
        commands.entity(*camera).insert(if view.retro { RenderLayers::none() } else { RenderLayers::default() });
    }
}
