//! egui, set up to belong to the game's world, and the pieces that the HUD and the menus share.

mod blocks;
pub mod console;
pub mod hud;
pub mod menus;
mod minimap;
mod navigation;
pub mod theme;
pub mod timeline;
pub mod tuning;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, egui};

pub use self::blocks::blocks;
pub use self::minimap::Minimap;
pub use self::navigation::PadPresses;
pub use self::widgets::{MenuUi, append_keyed, clock, handle_land, keyed, plate, region, root, sheet};
use crate::client::app::notices::Notices;
use crate::client::app::states::{FrameSystems, Menu, UiSystems};
use crate::client::game::ViewOptions;
use crate::client::input::Typing;
use crate::client::storage::Settings;

pub fn plugin(app: &mut App) {
    // We have no use for bindless textures, and WebGL2 has none.
    app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, navigation::plugin));
    // It would otherwise settle on the retro pass's camera.
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(Update, (dress.run_if(run_once), scale_interface).in_set(FrameSystems::Show));
    // The console's log has the notices already, and they would cover it.
    let notices = draw_notices.run_if(not(in_state(Menu::Console)));
    app.add_systems(EguiPrimaryContextPass, (notices, notice_typing).in_set(UiSystems::Notices));
}

#[derive(SystemParam)]
pub struct EguiCanvas<'w, 's>(Single<'w, 's, &'static mut EguiContext>);

impl EguiCanvas<'_, '_> {
    pub fn context(&mut self) -> egui::Context {
        self.0.get_mut().clone()
    }
}

fn dress(mut canvas: EguiCanvas) {
    theme::apply(&canvas.context());
}

/// The interface grows with a large window, and never so far that a small one cannot hold it.
fn scale_interface(mut canvas: EguiCanvas, settings: Res<Settings>, window: Single<&Window>) {
    let natural = (window.size() / vec2(1400.0, 800.0)).min_element().max(1.0);
    let most = (window.size().min_element() / 340.0).max(0.5);
    canvas.context().set_zoom_factor(((natural * settings.interface_scale).min(most) * 20.0).round() / 20.0);
}

fn notice_typing(mut canvas: EguiCanvas, mut typing: ResMut<Typing>) {
    if *typing != Typing::Binding {
        *typing = if canvas.context().text_edit_focused() { Typing::Text } else { Typing::Nothing };
    }
}

fn draw_notices(mut canvas: EguiCanvas, notices: Res<Notices>, view: Res<ViewOptions>) {
    let ctx = canvas.context();
    let (painter, window) =
        (ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "notices".into())), ctx.viewport_rect());
    let mut at = window.right_top() + egui::vec2(-16.0, 76.0);
    for (text, left) in notices.shown.iter().filter(|_| !view.raw) {
        let mut painter = painter.clone();
        painter.set_opacity(left.min(0.4) / 0.4);
        let width = (window.width() - 56.0).min(380.0);
        let job = egui::text::LayoutJob::simple(text.clone(), theme::text(15.0), theme::PAPER, width);
        at.y = plate(&painter, at, egui::Align2::RIGHT_TOP, job, theme::NIGHT.gamma_multiply(0.97)).bottom() + 6.0;
    }
}
