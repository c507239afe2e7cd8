//! What is drawn over the previewed land: where games were lost, or the lands of A and B side by side.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Ui, pos2};
use meridian_core::generate::Generated;
use meridian_solver::Loss;
use meridian_studies::{Survey, sketch};
use meridian_view::camera::Orbit;
use meridian_view::coordinates;
use meridian_widgets::{MenuUi, layout, theme};

use super::Preview;
use super::bench::Bench;
use super::level_plot::grasp;
use super::tabs::cause_ink;

/// A pin for each square, coloured by the commonest cause there and as large as its losses are many.
pub fn loss_pins(ui: &Ui, bench: &mut Bench, tries: &Survey, made: &Generated, camera: (&Camera, &GlobalTransform)) {
    let mut losses: Vec<Loss> = tries.games.iter().filter_map(|game| game.answer.loss()).collect();
    losses.sort_by_key(|loss| (loss.square.x, loss.square.z, loss.cause as u8));
    for here in losses.chunk_by(|a, b| a.square == b.square) {
        let Some(&[Loss { cause, square }, ..]) = here.chunk_by(Loss::eq).max_by_key(|alike| alike.len()) else {
            continue;
        };
        let terrain = &made.landscape.terrain;
        let Some(floor) = terrain.contains(square).then(|| terrain.floor(square)).flatten() else { continue };
        let Ok(foot) = camera.0.world_to_viewport(camera.1, coordinates::on(square, floor)) else { continue };
        let (foot, radius) =
            (pos2(foot.x, foot.y) / ui.ctx().zoom_factor(), (3.0 + 1.6 * (here.len() as f32).sqrt()).min(12.0));
        let head = foot - egui::vec2(0.0, 9.0 + radius);
        let area = egui::Rect::from_center_size(head, egui::Vec2::splat((grasp(ui) * 0.6).max(2.0 * radius)));
        let pin = ui.interact(area, ui.id().with((square.x, square.z)), egui::Sense::CLICK);
        ui.named(&pin, "Losses on a square");
        ui.painter().line_segment([foot, head], (1.5, theme::PAPER));
        ui.painter().circle(
            head,
            radius,
            cause_ink(cause),
            (1.5, if pin.hovered() { theme::PAPER } else { theme::NIGHT }),
        );
        if pin.clicked() {
            bench.watch_one(tries, bench.draft.level, |game| {
                game.answer.loss().is_some_and(|loss| loss.square == square)
            });
        }
        pin.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(format!(
            "{} lost here · {}\nClick to watch one",
            here.len(),
            cause.words()
        ));
    }
}

/// Sketches, since a second camera would double the cost of the picture.
pub fn side_by_side(ui: &Ui, room: egui::Rect, preview: &Preview, orbit: &Orbit) {
    let pinned = preview.pinned.as_ref().and_then(|(_, made)| made.as_ref().ok());
    let present = preview.made.as_ref().filter(|_| preview.failure.is_none());
    let halves = room.split_left_right_at_fraction(0.5);
    for (area, name, ink, made) in [(halves.0, "A", theme::MIND, pinned), (halves.1, "B", theme::ENERGY, present)] {
        let painter = ui.painter().with_clip_rect(area);
        painter.rect_filled(area, 0.0, theme::NIGHT.lerp_to_gamma(ink, 0.07));
        let (scale, mut mesh) = ((area.size() / egui::vec2(2.0, 1.5)).min_elem() * orbit.zoom, egui::Mesh::default());
        for facet in made.iter().flat_map(|made| sketch(&made.landscape, orbit.yaw, -orbit.pitch)) {
            let ([red, green, blue], first) = (facet.colour, mesh.vertices.len() as u32);
            for &corner in &facet.corners {
                mesh.colored_vertex(
                    area.center() + egui::Vec2::from(corner) * scale,
                    Color32::from_rgb(red, green, blue),
                );
            }
            (2..facet.corners.len() as u32).for_each(|last| mesh.add_triangle(first, first + last - 1, first + last));
        }
        painter.add(mesh);
        let about = made.map_or("no landscape can be made".into(), |made| {
            let (size, circle) = (made.landscape.terrain.size(), made.parameters.scanners.sweep_seconds());
            format!("{size} × {size} · scanners: {} · circle: {circle:.0} s", made.posts.squares.len())
        });
        let name =
            painter.text(area.left_top() + egui::vec2(12.0, 6.0), Align2::LEFT_TOP, name, theme::text(28.0), ink);
        let about = painter.layout(about, theme::text(12.0), theme::DIM, area.width() - 16.0);
        let caption = Align2::CENTER_BOTTOM.anchor_size(area.center_bottom() - egui::vec2(0.0, 5.0), about.size());
        painter.galley(caption.min, about, theme::DIM);
        [name, caption].into_iter().for_each(|text| layout::take(ui.ctx(), text));
    }
}
