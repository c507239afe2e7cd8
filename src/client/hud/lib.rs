//! What is drawn over the game. `text` decides what there is to say, and each view says it its own way.

mod danger;
mod letterbox;
mod map;
mod modern;
mod projector;
mod retro;
mod shapes;
mod speech;
mod text;
mod timeline;
mod tints;
mod touch;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use meridian_app::ReturnStack;
use meridian_core::session::Session;
use meridian_widgets::{UiSystems, is_hud_up};

pub use self::projector::{Corner, Projector};
pub use self::shapes::draw_eye;
pub use self::text::{Card, HudText, Priority, StatusLine};
pub use self::timeline::{ShareAction, ShareActions};

pub fn plugin(app: &mut App) {
    app.add_plugins((text::plugin, timeline::plugin));
    app.register_required_components::<Session, tints::ScreenTints>();
    app.register_required_components::<Session, speech::Announced>();

    let is_result_up = |stack: Res<ReturnStack>| stack.menu().is_result();
    let tints = (tints::update, tints::draw).chain().run_if(is_hud_up.or_else(is_result_up));
    let instruments = (touch::draw, modern::draw_instruments, retro::draw_instruments).chain().run_if(is_hud_up);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            letterbox::draw.in_set(UiSystems::Picture),
            (tints, instruments).chain().in_set(UiSystems::Instruments),
            (modern::draw_words, retro::draw_words, speech::announce).chain().in_set(UiSystems::HudWords),
            (danger::systems(), map::draw).chain().in_set(UiSystems::Marks),
            danger::draw_fatal_sight.after(tints::draw).before(touch::draw).in_set(UiSystems::Instruments),
        ),
    );
}

/// What no box may cover, round the sights.
pub const SIGHTS: egui::Vec2 = egui::vec2(30.0, 30.0);

pub fn painter(ctx: &egui::Context) -> egui::Painter {
    ctx.layer_painter(egui::LayerId::background())
}

/// On a phone the boxes and their type are smaller.
pub fn is_small_window(ctx: &egui::Context) -> bool {
    ctx.viewport_rect().size().min_elem() < 500.0
}

fn ink_of(linear: Vec3) -> egui::Color32 {
    egui::Rgba::from_rgb(linear.x, linear.y, linear.z).into()
}
