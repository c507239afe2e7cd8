//! What a menu is drawn with, whichever crate it is in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::{Navigate, ReturnStack, Screen};
use meridian_core::generate::{LandscapeId, Unplayable};
use meridian_core::session::Session;
use meridian_game::{Purpose, ShownGame, StartGame};
use meridian_words::tr;

use crate::{EguiCanvas, MenuUi, layout, region, theme};

/// What every menu needs: somewhere to draw, and a way to ask for things.
#[derive(SystemParam)]
pub struct Page<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub canvas: EguiCanvas<'w, 's>,
    pub stack: Res<'w, ReturnStack>,
    shown: Query<'w, 's, &'static Session, With<ShownGame>>,
}

impl Page<'_, '_> {
    /// Whether this is its first frame, or its first since another place was open.
    pub fn is_just_opened(&self) -> bool {
        self.stack.is_changed()
    }

    /// Draws a line that sends this request when it is chosen.
    pub fn line(&mut self, ui: &mut egui::Ui, text: &str, remark: &str, request: impl Message) {
        if ui.choice(text, remark) {
            self.commands.write_message(request);
        }
    }

    pub fn back_line(&mut self, ui: &mut egui::Ui) {
        self.line(ui, tr!("widget-back"), "", Navigate::Back);
    }

    /// Shows this landscape behind the menu, or says why it cannot be made.
    pub fn preview(&mut self, landscape: &LandscapeId) -> Result<(), Unplayable> {
        if !self.shown.iter().any(|session| session.landscape() == landscape) {
            let session = Session::start(landscape.clone())?;
            self.commands.write_message(StartGame::preview(session, &Purpose::PREVIEW, Screen::TITLE));
        }
        Ok(())
    }
}

pub fn has_room_for_card(ctx: &egui::Context) -> bool {
    ctx.viewport_rect().width() > 860.0 && ctx.viewport_rect().height() > 560.0
}

/// Draws a box at the right of the window, opposite a menu. Its contents are of about this size.
pub fn card(ctx: &egui::Context, size: egui::Vec2, contents: impl FnOnce(&mut egui::Ui)) {
    let window = ctx.viewport_rect();
    let corner = egui::pos2(window.right() - size.x - 66.0, ((window.height() - size.y) / 2.0 - 14.0).max(8.0));
    let margin = egui::Margin::symmetric(18, 14);
    let frame = egui::Frame::new().fill(theme::NIGHT.gamma_multiply(0.95)).corner_radius(3.0).inner_margin(margin);
    let mut room = region(ctx, "card", egui::Rect::from_min_max(corner, window.max - egui::vec2(30.0, 0.0)));
    layout::take(ctx, frame.show(&mut room, contents).response.rect);
}

/// Says, in the colour of danger, what went wrong.
pub fn mistake(ui: &mut egui::Ui, text: &str) {
    ui.label(egui::RichText::new(text).color(theme::DANGER));
}
