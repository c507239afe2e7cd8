//! A link as a QR code, for a phone to read from the screen.

use bevy_egui::egui::{self, Color32, TextureHandle, Ui};
use meridian_widgets::MenuUi;

/// Readers need this many modules of white all round.
const QUIET_ZONE: usize = 4;

/// The code of the link that was last asked for.
#[derive(Default)]
pub struct QrCode(Option<(String, Option<TextureHandle>)>);

impl QrCode {
    /// Nothing, if the link is too long for one.
    pub fn of(&mut self, ctx: &egui::Context, link: &str) -> Option<TextureHandle> {
        self.0.take_if(|made| made.0 != link);
        let make = || picture(link).map(|code| ctx.load_texture("QR code", code, egui::TextureOptions::NEAREST));
        self.0.get_or_insert_with(|| (link.into(), make())).1.clone()
    }
}

fn picture(link: &str) -> Option<egui::ColorImage> {
    let code = qrcode::QrCode::with_error_correction_level(link, qrcode::EcLevel::L).ok()?;
    let mut picture = egui::ColorImage::filled([code.width() + 2 * QUIET_ZONE; 2], Color32::WHITE);
    for (module, colour) in code.to_colors().into_iter().enumerate() {
        let at = (module % code.width() + QUIET_ZONE, module / code.width() + QUIET_ZONE);
        picture[at] = colour.select(Color32::BLACK, Color32::WHITE);
    }
    Some(picture)
}

/// Each module is a whole number of the screen's pixels, or a camera would misjudge their spacing.
pub fn show_code(ui: &mut Ui, code: &TextureHandle, room: f32) {
    let (modules, pixels) = (code.size_vec2(), ui.pixels_per_point());
    let size = modules * (room * pixels / modules.x).floor().max(1.0) / pixels;
    let response = ui.vertical_centered(|ui| ui.image((code.id(), size))).inner;
    ui.named(&response, "QR code");
}
