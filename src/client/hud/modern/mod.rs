//! The modern view's HUD: the sights, energy as shapes, and words only when there is something to say.

mod instruments;
mod words;

use bevy_egui::egui::{self, Color32, vec2};
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_widgets::theme::NIGHT;

pub use self::instruments::draw_instruments;
pub use self::words::draw_words;
use crate::{Projector, is_small_window};

/// The window, less the space that is left round the boxes in its corners.
pub fn within_margins(ctx: &egui::Context) -> egui::Rect {
    let margin = if is_small_window(ctx) { vec2(8.0, 8.0) } else { vec2(16.0, 14.0) };
    ctx.viewport_rect().shrink2(margin)
}

/// A player who is out still follows the others.
fn is_shown(session: &Session, projector: &Projector) -> bool {
    !projector.is_retro() && (session.player().status == Status::Playing || session.game().has_several_players())
}

fn plate_fill() -> Color32 {
    NIGHT.gamma_multiply(0.86)
}
