//! A link as a QR code, for a phone to read from the screen.

use bevy_egui::egui::{self, Color32, TextureHandle, Ui};
use meridian_words::tr;

use crate::MenuUi;

/// Readers need this many modules of white all round.
const QUIET_ZONE: usize = 4;

/// The code of the link that was last asked for.
#[derive(Default)]
pub struct QrCode {
    /// The link that `texture` was made for.
    link: Option<String>,
    texture: Option<TextureHandle>,
}

impl QrCode {
    /// Gives nothing for a link that is too long for a code.
    pub fn of(&mut self, ctx: &egui::Context, link: &str) -> Option<TextureHandle> {
        if self.link.as_deref() != Some(link) {
            self.link = Some(link.into());
            self.texture = picture(link).map(|code| ctx.load_texture("QR code", code, egui::TextureOptions::NEAREST));
        }
        self.texture.clone()
    }
}

fn picture(link: &str) -> Option<egui::ColorImage> {
    let code = qrcode::QrCode::with_error_correction_level(link, qrcode::EcLevel::L).ok()?;
    let mut picture = egui::ColorImage::filled([code.width() + 2 * QUIET_ZONE; 2], Color32::WHITE);
    for (module, colour) in code.to_colors().into_iter().enumerate() {
        let x = module % code.width() + QUIET_ZONE;
        let y = module / code.width() + QUIET_ZONE;
        picture[(x, y)] = colour.select(Color32::BLACK, Color32::WHITE);
    }
    Some(picture)
}

/// Each module is a whole number of the screen's pixels, or a camera would misjudge their spacing.
pub fn show_code(ui: &mut Ui, code: &TextureHandle, room: f32) {
    let modules = code.size_vec2();
    let room = room.min(ui.ctx().viewport_rect().height() - 24.0);
    let pixels_per_module = (room * ui.pixels_per_point() / modules.x).floor().max(1.0);
    let size = modules * pixels_per_module / ui.pixels_per_point();
    let response = ui.vertical_centered(|ui| ui.image((code.id(), size))).inner;
    ui.named(&response, tr!("widget-qr-code"));
    ui.bring_into_view(&response);
}
