//! Puts the retro view's picture in the window, as large as fits beside the panels and buttons.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::ReturnStack;
use meridian_game::{Shown, ViewOptions};
use meridian_input::{Controls, Device};
use meridian_storage::Settings;
use meridian_view::camera::PictureArea;
use meridian_view::retro::{Letterbox, Placement, RetroPass};
use meridian_widgets::{EguiCanvas, layout};

use crate::tints::vignette;
use crate::touch::clear_of_buttons;

pub fn draw(
    (mut canvas, view, pass): (EguiCanvas, Option<Shown<&ViewOptions>>, Single<&RetroPass>),
    (stack, controls, settings): (Res<ReturnStack>, Res<Controls>, Res<Settings>),
    camera: Single<(&mut Letterbox, &PictureArea)>,
) {
    let (ctx, (mut letterbox, picture)) = (canvas.context(), camera.into_inner());
    letterbox.placement = view.filter(|view| view.retro).map(|_| {
        let (window, per_point) = (ctx.viewport_rect(), ctx.pixels_per_point());
        let [min, max] = [picture.0.min, picture.0.max].map(|share| window.lerp_inside(egui::vec2(share.x, share.y)));
        let mut room = egui::Rect { min, max };
        // Only a replay's bar is drawn before this.
        room.max.y = layout::taken(&ctx).iter().map(egui::Rect::top).fold(room.max.y, f32::min);
        if controls.device == Device::Touch && stack.is_playing() {
            room = clear_of_buttons(room);
        }
        let (room, natural) = (room * per_point, egui::vec2(2.0 * letterbox.size.x as f32, letterbox.size.y as f32));
        // A hair over, so that rounding never costs a whole step.
        let fits = (room.size() / natural).min_elem().max(0.0) + 1e-4;
        let scale = if fits >= 1.0 { fits.floor() } else { fits };
        let area = egui::Rect::from_min_size((room.center() - natural * scale / 2.0).round(), natural * scale);
        Placement { area: area / per_point, pixel: egui::vec2(2.0, 1.0) * scale / per_point }
    });
    if let Some(placement) = letterbox.placement {
        let painter = ctx.layer_painter(egui::LayerId::background());
        painter.image(pass.texture, placement.area, WHOLE, egui::Color32::WHITE);
        if settings.crt {
            finish_as_crt(&painter, pass.texture, placement);
        }
    }
}

const WHOLE: egui::Rect = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));

/// The beam's smear and glow, dark between its lines, and a tube's dim corners. It lies over the picture
/// and bends nothing, so the sights stay true and a raw screenshot never has it.
fn finish_as_crt(painter: &egui::Painter, picture: egui::TextureId, Placement { area, pixel }: Placement) {
    let (painter, additive) = (painter.with_clip_rect(area), egui::Color32::from_rgb_additive);
    painter.image(picture, area, WHOLE, egui::Color32::from_gray(190));
    for (right, down, tint) in [
        (-0.4, 0.0, additive(105, 80, 60)),
        (0.4, 0.0, additive(60, 80, 105)),
        (-1.2, -1.0, additive(52, 52, 52)),
        (1.2, 1.0, additive(52, 52, 52)),
    ] {
        painter.image(picture, area.translate(pixel * egui::vec2(right, down)), WHOLE, tint);
    }
    let (mut mesh, dot) = (egui::Mesh::default(), painter.ctx().pixels_per_point().recip());
    // With fewer than two dots to a line there is no room for a gap.
    for row in (1..=(area.height() / pixel.y).round() as u32).filter(|_| pixel.y > 1.9 * dot) {
        let bottom = area.top() + row as f32 * pixel.y;
        let gap =
            egui::Rect::from_x_y_ranges(area.x_range(), bottom - (pixel.y / 3.0 / dot).round().max(1.0) * dot..=bottom);
        mesh.add_colored_rect(gap, egui::Color32::from_black_alpha(150));
    }
    vignette(&mut mesh, area, 0.75, |_| egui::Color32::from_black_alpha(130));
    painter.add(mesh);
    let corner = area.height() * 0.05;
    painter.rect_stroke(area, corner, (corner, egui::Color32::BLACK), egui::StrokeKind::Outside);
}
