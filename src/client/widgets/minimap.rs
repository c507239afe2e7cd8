//! A small picture of a landscape from above, with z up.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, StrokeKind, TextureHandle};
use meridian_core::geometry::{Square, Terrain};
use meridian_core::rules::{Kind, Landscape, Origin, Piece};
use meridian_core::world::WorldName;
use meridian_view::modern::Look;

use super::{MenuUi, theme};

const TREE_GREEN: Color32 = Color32::from_rgb(120, 230, 140);
const CAPTION_HEIGHT: f32 = 22.0;

pub struct Minimap {
    /// It has one pixel for each square.
    land: TextureHandle,
    pieces: Vec<Piece>,
}

impl Minimap {
    pub fn new(ctx: &egui::Context, landscape: &Landscape, is_colour_blind: bool) -> Self {
        let bare = Self::of_land(ctx, &landscape.terrain, landscape.origin, is_colour_blind);
        Self { pieces: landscape.pieces.clone(), ..bare }
    }

    /// The land with nothing on it.
    pub fn of_land(ctx: &egui::Context, terrain: &Terrain, origin: Origin, is_colour_blind: bool) -> Self {
        let look = Look::of(ctx, WorldName::of(origin), is_colour_blind);
        let land = ctx.load_texture("minimap", picture_of(terrain, &look), egui::TextureOptions::NEAREST);
        Self { land, pieces: Vec::new() }
    }

    /// The middle of a square, when the map is painted in `area`.
    pub fn place_of(&self, square: Square, area: egui::Rect) -> Pos2 {
        let step = area.width() / self.land.size_vec2().x;
        area.left_bottom() + egui::vec2(f32::from(square.x) + 0.5, -f32::from(square.z) - 0.5) * step
    }

    pub fn paint(&self, painter: &Painter, area: egui::Rect) {
        let whole_texture = egui::Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0));
        painter.image(self.land.id(), area, whole_texture, Color32::WHITE);
        for piece in &self.pieces {
            paint_piece(painter, self.place_of(piece.square, area), piece.kind);
        }
    }

    /// Shows the map as a button, with a caption beneath.
    pub fn show(&self, ui: &mut egui::Ui, side: f32, caption: &str) -> egui::Response {
        let (whole, response) = ui.allocate_exact_size(egui::vec2(side, side + CAPTION_HEIGHT), egui::Sense::click());
        ui.named(&response, caption);
        let is_lit = response.hovered() || response.has_focus();
        let edge = if is_lit { theme::ENERGY } else { theme::SLATE };
        let ink = if is_lit { theme::ENERGY } else { theme::DIM };

        let painter = ui.painter();
        let area = egui::Rect::from_min_size(whole.min, egui::Vec2::splat(side));
        self.paint(painter, area);
        painter.rect_stroke(area, 0.0, (1.0, edge), StrokeKind::Outside);
        let beneath = area.center_bottom() + egui::vec2(0.0, 3.0);
        painter.text(beneath, Align2::CENTER_TOP, caption, theme::text(theme::SMALLEST), ink);
        response
    }
}

/// Higher squares are brighter, and a slope is shaded by the way that it faces.
fn picture_of(terrain: &Terrain, look: &Look) -> egui::ColorImage {
    let size = terrain.size();
    let (lowest, highest) = terrain.range();
    let span = f32::from((highest - lowest).0.max(1));
    let [light_square, dark_square] = &look.ground.squares;
    let [rock, _] = &look.ground.rock;

    let shown = |colour: Vec3| Color32::from(egui::Rgba::from_rgb(colour.x, colour.y, colour.z));
    let mut picture = egui::ColorImage::filled([size.into(); 2], shown(look.sea.deep.0 * 0.4));
    for square in terrain.dry_squares() {
        let [a, b, c, d] = terrain.corners(square).map(|corner| f32::from((corner - lowest).0));
        let height = (a + b + c + d) / 4.0 / span;
        let colour = if terrain.floor(square).is_some() {
            (dark_square.0 * 0.4).lerp(light_square.0, height * height * 0.8 + height * 0.2)
        } else {
            let tilt = (2.0 * (b - c)).clamp(-1.0, 1.0);
            rock.0 * (0.25 + 0.6 * height) * (1.0 + 0.5 * tilt)
        };
        picture[(square.x.into(), (size - 1 - square.z).into())] = shown(colour);
    }
    picture
}

fn paint_piece(painter: &Painter, at: Pos2, kind: Kind) {
    let outline = egui::Stroke::new(1.0, theme::NIGHT);
    if kind.is_scanner() {
        let radius = if kind == Kind::Sentinel { 4.0 } else { 2.6 };
        painter.circle(at, radius, theme::DANGER, outline);
    } else if kind == Kind::Robot {
        let square = egui::Rect::from_center_size(at, egui::Vec2::splat(5.0));
        painter.rect(square, 0.0, theme::MIND, outline, StrokeKind::Outside);
    } else if kind == Kind::Tree {
        painter.circle_filled(at, 1.1, TREE_GREEN);
    }
}
