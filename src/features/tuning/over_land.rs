//! What is drawn over the previewed land: its figures, where games were lost, or the lands of A and B side by side.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Color32, Pos2, Ui, UiBuilder};
use meridian_core::generate::Generated;
use meridian_core::geometry::{Square, Terrain};
use meridian_solver::Loss;
use meridian_studies::{Survey, sketch};
use meridian_view::camera::Orbit;
use meridian_view::coordinates;
use meridian_widgets::layout::{self, Plate};
use meridian_widgets::panels::frame;
use meridian_widgets::{MenuUi, theme};
use meridian_words::{InWords, decimal, tr};

use crate::level_plot::handle_size;
use crate::preview::Preview;
use crate::preview_controls;
use crate::state::TuningState;
use crate::tabs::colour_of_cause;

/// Draws the figures in the top left corner, and the legend along the foot. Gives the figures' right edge.
pub fn figures_and_legend(ui: &mut Ui, room: egui::Rect, preview: &Preview, legend: &str) -> f32 {
    let backing = frame().fill(theme::NIGHT.gamma_multiply(0.93)).inner_margin(7).corner_radius(3);
    let mut column = ui.new_child(UiBuilder::new().max_rect(room.shrink(6.0).with_max_x(room.left() + 200.0)));
    let figures = backing.show(&mut column, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        preview_controls::figures(ui, preview, 12.0);
    });
    layout::take(ui.ctx(), figures.response.rect);
    let plate = Plate {
        at: room.center_bottom() - egui::vec2(0.0, 4.0),
        anchor: Align2::CENTER_BOTTOM,
        widest: room.width() - 12.0,
        fill: backing.fill,
        spared: &[],
    };
    plate.show(ui.painter(), |scale| LayoutJob::simple(legend.into(), theme::text(12.0 * scale), theme::PAPER, 0.0));
    figures.response.rect.right()
}

pub struct LandOnScreen<'a> {
    pub terrain: &'a Terrain,
    pub camera: &'a Camera,
    pub placement: &'a GlobalTransform,
}

impl LandOnScreen<'_> {
    /// Gives nothing unless the square is a flat one of this land.
    pub fn foot_of(&self, square: Square, ui: &Ui) -> Option<Pos2> {
        if !self.terrain.contains(square) {
            return None;
        }
        let place = coordinates::on(square, self.terrain.floor(square)?);
        let pixel = self.camera.world_to_viewport(self.placement, place).ok()?;
        Some(egui::pos2(pixel.x, pixel.y) / ui.ctx().zoom_factor())
    }
}

/// A pin for each square, coloured by the commonest cause there and as large as its losses are many.
pub struct LossPins<'a> {
    pub survey: &'a Survey,
    pub land: LandOnScreen<'a>,
}

impl LossPins<'_> {
    pub fn show(&self, ui: &Ui, tuning: &mut TuningState) {
        let mut losses: Vec<Loss> = self.survey.games.iter().filter_map(|game| game.answer.loss()).collect();
        losses.sort_by_key(|loss| (loss.square.x, loss.square.z, loss.cause as u8));
        for on_square in losses.chunk_by(|one, other| one.square == other.square) {
            let most_alike = on_square.chunk_by(Loss::eq).max_by_key(|alike| alike.len());
            let Some(&[commonest, ..]) = most_alike else { continue };
            let Some(foot) = self.land.foot_of(commonest.square, ui) else { continue };
            if pin(ui, foot, commonest, on_square.len()).clicked() {
                tuning.watch_one(self.survey, tuning.draft.level, |game| {
                    game.answer.loss().is_some_and(|loss| loss.square == commonest.square)
                });
            }
        }
    }
}

fn pin(ui: &Ui, foot: Pos2, Loss { cause, square }: Loss, count: usize) -> egui::Response {
    let radius = (3.0 + 1.6 * (count as f32).sqrt()).min(12.0);
    let head = foot - egui::vec2(0.0, 9.0 + radius);
    let area = egui::Rect::from_center_size(head, egui::Vec2::splat((handle_size(ui) * 0.6).max(2.0 * radius)));
    let response = ui.interact(area, ui.id().with((square.x, square.z)), egui::Sense::CLICK);
    ui.named(&response, tr!("tuning-loss-pin"));
    let outline = if response.hovered() { theme::PAPER } else { theme::NIGHT };
    ui.painter().line_segment([foot, head], (1.5, theme::PAPER));
    ui.painter().circle(head, radius, colour_of_cause(cause), (1.5, outline));
    let words = tr!("tuning-loss-pin-tip", count = count, cause = cause.in_words());
    response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(words)
}

/// Draws sketches, since a second camera would double the cost of the picture.
pub fn side_by_side(ui: &Ui, room: egui::Rect, preview: &Preview, orbit: &Orbit) {
    let pinned = preview.pinned.as_ref().and_then(|pinned| pinned.made.as_ref());
    let edited = if preview.failure.is_none() { preview.made.as_ref() } else { None };
    let (left, right) = room.split_left_right_at_fraction(0.5);
    one_side(ui, left, tr!("tuning-side-a"), theme::MIND, pinned, orbit);
    one_side(ui, right, tr!("tuning-side-b"), theme::ENERGY, edited, orbit);
}

fn one_side(ui: &Ui, area: egui::Rect, letter: &str, colour: Color32, made: Option<&Generated>, orbit: &Orbit) {
    let painter = ui.painter().with_clip_rect(area);
    painter.rect_filled(area, 0.0, theme::NIGHT.lerp_to_gamma(colour, 0.07));
    if let Some(made) = made {
        painter.add(sketch_mesh(made, area, orbit));
    }
    let corner = area.left_top() + egui::vec2(12.0, 6.0);
    let letter_area = painter.text(corner, Align2::LEFT_TOP, letter, theme::text(28.0), colour);
    layout::take(ui.ctx(), letter_area);

    let caption = painter.layout(caption_of(made), theme::text(12.0), theme::DIM, area.width() - 16.0);
    let caption_area = Align2::CENTER_BOTTOM.anchor_size(area.center_bottom() - egui::vec2(0.0, 5.0), caption.size());
    painter.galley(caption_area.min, caption, theme::DIM);
    layout::take(ui.ctx(), caption_area);
}

fn sketch_mesh(made: &Generated, area: egui::Rect, orbit: &Orbit) -> egui::Mesh {
    let scale = (area.size() / egui::vec2(2.0, 1.5)).min_elem() * orbit.zoom;
    let mut mesh = egui::Mesh::default();
    for facet in sketch(&made.landscape, orbit.yaw, -orbit.pitch) {
        let [red, green, blue] = facet.colour;
        let first = mesh.vertices.len() as u32;
        for &corner in &facet.corners {
            mesh.colored_vertex(area.center() + egui::Vec2::from(corner) * scale, Color32::from_rgb(red, green, blue));
        }
        for last in 2..facet.corners.len() as u32 {
            mesh.add_triangle(first, first + last - 1, first + last);
        }
    }
    mesh
}

fn caption_of(made: Option<&Generated>) -> String {
    let Some(made) = made else { return tr!("tuning-side-no-landscape").into() };
    let size = made.landscape.terrain.size();
    let circle = decimal(made.parameters.scanners.sweep_seconds(), 0);
    tr!("tuning-side-caption", size = size, scanners = made.posts.squares.len(), seconds = circle)
}
