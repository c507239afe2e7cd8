//! What is drawn over the game. `words` decides what there is to say, and each view says it its own way.

mod map;
mod modern;
mod retro;
mod text;
mod tints;
mod touch;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

#[cfg(test)]
pub use self::text::HudText;
use crate::client::app::states::{Menu, Screen, UiSystems};
use crate::client::game::ViewOptions;
use crate::client::view::camera::MainCamera;
use crate::client::view::coordinates;
use crate::client::view::retro::{Letterbox, pixel_of};
use crate::geometry::Aim;

pub fn plugin(app: &mut App) {
    app.add_plugins(text::plugin);
    let is_up = |screen: Res<State<Screen>>, menu: Res<State<Menu>>, view: Res<ViewOptions>| {
        matches!(screen.get(), Screen::Game | Screen::Replay)
            && matches!(menu.get(), Menu::None | Menu::Console)
            && !view.raw
    };
    let is_retro = |view: Res<ViewOptions>| view.retro;
    let marks = (map::draw, modern::draw.run_if(not(is_retro)), retro::draw.run_if(is_retro), touch::draw);
    let layers = (tints::draw.run_if(is_up.or_else(in_state(Menu::Result))), marks.chain().run_if(is_up));
    app.add_systems(EguiPrimaryContextPass, layers.chain().in_set(UiSystems::Hud));
}

fn painter(ctx: &egui::Context) -> egui::Painter {
    ctx.layer_painter(egui::LayerId::background())
}

/// Finds where on the screen a place is, in either view.
#[derive(SystemParam)]
struct Projector<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<MainCamera>>,
    letterbox: Res<'w, Letterbox>,
}

impl Projector<'_, '_> {
    /// Nothing if it is out of the picture.
    fn locate(&self, ctx: &egui::Context, place: Vec3) -> Option<egui::Pos2> {
        let (at, picture) = match self.letterbox.placement {
            Some(placement) => {
                let (yaw, pitch) = coordinates::bearing(place - self.letterbox.eye);
                let pixel = self
                    .letterbox
                    .locate(pixel_of(Aim { yaw: coordinates::angle(yaw), pitch: coordinates::angle(pitch) }));
                (placement.area.min + egui::vec2(pixel.x as f32, pixel.y as f32) * placement.pixel, placement.area)
            }
            None => {
                let at = self.camera.0.world_to_viewport(&GlobalTransform::from(*self.camera.1), place).ok()?;
                (egui::pos2(at.x, at.y) / ctx.zoom_factor(), ctx.viewport_rect())
            }
        };
        picture.contains(at).then_some(at)
    }
}

/// A triangle that points this way.
fn arrowhead(painter: &egui::Painter, tip: egui::Pos2, way: egui::Vec2, size: f32, colour: egui::Color32) {
    let (back, aside) = (tip - way * size, way.rot90() * size * 0.55);
    painter.add(egui::Shape::convex_polygon(
        vec![tip, back + aside, back - aside],
        colour,
        (1.0, crate::client::ui::theme::NIGHT),
    ));
}
