//! How the panel's parts share the window: each takes its side and leaves the rest to the next.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::client::ui::{region, theme};

/// The part of the window that the systems before have left.
#[derive(Resource)]
pub struct FreeArea(pub egui::Rect);

impl Default for FreeArea {
    fn default() -> Self {
        Self(egui::Rect::ZERO)
    }
}

impl FreeArea {
    pub fn ui(&self, ctx: &egui::Context, name: &str) -> Ui {
        region(ctx, name, self.0)
    }
}

pub fn frame(opacity: f32) -> egui::Frame {
    egui::Frame::new().fill(theme::NIGHT.gamma_multiply(opacity)).inner_margin(egui::Margin::symmetric(12, 8))
}
