//! Puts the retro view's picture in the window, as large as fits beside the panels and buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, TextureId};
use meridian_app::ReturnStack;
use meridian_game::{Shown, ViewOptions};
use meridian_input::{Controls, Device};
use meridian_storage::Settings;
use meridian_view::camera::{PictureArea, Viewpoint};
use meridian_view::retro::{Letterbox, Placement, RetroPass};
use meridian_widgets::{EguiCanvas, layout};

use crate::shapes::vignette;
use crate::touch::clear_of_buttons;

const WHOLE_TEXTURE: egui::Rect = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
/// One of the picture's pixels is twice as wide as it is tall.
const PIXEL_SHAPE: egui::Vec2 = egui::vec2(2.0, 1.0);

/// Faint copies of the picture, each moved by so many of its pixels: two smear it, and two make it glow.
const GLOWS: [(egui::Vec2, Color32); 4] = [
    (egui::vec2(-0.4, 0.0), Color32::from_rgb_additive(105, 80, 60)),
    (egui::vec2(0.4, 0.0), Color32::from_rgb_additive(60, 80, 105)),
    (egui::vec2(-1.2, -1.0), Color32::from_rgb_additive(52, 52, 52)),
    (egui::vec2(1.2, 1.0), Color32::from_rgb_additive(52, 52, 52)),
];

pub fn draw(
    mut canvas: EguiCanvas,
    view: Option<Shown<&ViewOptions>>,
    pass: Single<&RetroPass>,
    stack: Res<ReturnStack>,
    controls: Res<Controls>,
    settings: Res<Settings>,
    camera: Single<(&mut Letterbox, &PictureArea, &Viewpoint)>,
) {
    let (mut letterbox, picture_area, viewpoint) = camera.into_inner();
    if viewpoint.is_surrounding || !view.is_some_and(|view| view.retro) {
        letterbox.placement = None;
        return;
    }
    let ctx = canvas.context();
    let mut room = free_room(&ctx, picture_area);
    if controls.device == Device::Touch && stack.is_playing() {
        room = clear_of_buttons(room);
    }
    let placement = fit(letterbox.size, room, ctx.pixels_per_point());
    letterbox.placement = Some(placement);

    let painter = crate::painter(&ctx);
    painter.image(pass.texture, placement.area, WHOLE_TEXTURE, Color32::WHITE);
    if settings.crt {
        finish_as_crt(&painter, pass.texture, placement);
    }
}

/// What the panels and a replay's bar leave of the window.
fn free_room(ctx: &egui::Context, PictureArea(shares): &PictureArea) -> egui::Rect {
    let point_at = |share: Vec2| ctx.viewport_rect().lerp_inside(egui::vec2(share.x, share.y));
    let mut room = egui::Rect::from_min_max(point_at(shares.min), point_at(shares.max));
    // Only a replay's bar has taken room by now, and it is at the foot.
    for bar in layout::taken(ctx) {
        room.max.y = room.max.y.min(bar.top());
    }
    room
}

/// Centres a picture of this many pixels in the room, enlarged by a whole number if it fits at all.
fn fit(size: IVec2, room: egui::Rect, dots_per_point: f32) -> Placement {
    // Without this, rounding could cost a whole step.
    const HAIR: f32 = 1e-4;
    let room = room * dots_per_point;
    let natural_size = egui::vec2(size.x as f32, size.y as f32) * PIXEL_SHAPE;
    let most = (room.size() / natural_size).min_elem().max(0.0) + HAIR;
    let scale = if most >= 1.0 { most.floor() } else { most };
    let corner = (room.center() - natural_size * scale / 2.0).round();
    let area = egui::Rect::from_min_size(corner, natural_size * scale);
    Placement { area: area / dots_per_point, pixel: PIXEL_SHAPE * scale / dots_per_point }
}

/// The beam's smear and glow, dark between its lines, and a tube's dim corners. It lies over the picture
/// and bends nothing, so the sights stay true and a raw screenshot never has it.
fn finish_as_crt(painter: &Painter, picture: TextureId, placement: Placement) {
    let Placement { area, pixel } = placement;
    let painter = painter.with_clip_rect(area);
    painter.image(picture, area, WHOLE_TEXTURE, Color32::from_gray(190));
    for (shift, tint) in GLOWS {
        painter.image(picture, area.translate(pixel * shift), WHOLE_TEXTURE, tint);
    }
    let mut shadows = scan_lines(placement, painter.ctx().pixels_per_point());
    vignette(&mut shadows, area, 0.75, |_| Color32::from_black_alpha(130));
    painter.add(shadows);
    let corner = area.height() * 0.05;
    painter.rect_stroke(area, corner, (corner, Color32::BLACK), egui::StrokeKind::Outside);
}

/// A dark gap at the foot of each row of pixels, a whole number of the screen's dots deep.
fn scan_lines(Placement { area, pixel }: Placement, dots_per_point: f32) -> egui::Mesh {
    let mut mesh = egui::Mesh::default();
    let dot = dots_per_point.recip();
    // With fewer than two dots to a row there is no room for a gap.
    if pixel.y <= 1.9 * dot {
        return mesh;
    }
    let depth = (pixel.y / 3.0 / dot).round().max(1.0) * dot;
    let rows = (area.height() / pixel.y).round() as u32;
    for row in 1..=rows {
        let bottom = area.top() + row as f32 * pixel.y;
        let gap = egui::Rect::from_x_y_ranges(area.x_range(), bottom - depth..=bottom);
        mesh.add_colored_rect(gap, Color32::from_black_alpha(150));
    }
    mesh
}
