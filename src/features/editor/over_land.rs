//! What is drawn over the land: the brush, which way things face, faults, and the solver's route.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Shape};
use meridian_core::design::{Design, Tool};
use meridian_core::geometry::{Height, Square, Terrain};
use meridian_core::rules::Role;
use meridian_solver::Route;
use meridian_view::coordinates;
use meridian_widgets::theme::{self, DANGER, ENERGY, MIND, NIGHT, PAPER};

use super::Workspace;
use super::pointer::Lens;

/// With a dark edge, so that it shows on any ground.
fn line(painter: &Painter, points: Vec<Pos2>, width: f32, colour: Color32) {
    painter.add(Shape::line(points.clone(), (width + 2.0, NIGHT.gamma_multiply(0.7))));
    painter.add(Shape::line(points, (width, colour)));
}

fn outline(lens: Lens, terrain: &Terrain, Square { x, z }: Square) -> Option<Vec<Pos2>> {
    let corner =
        |(x, z): (u8, u8)| coordinates::mirror(vec3(x.into(), terrain.corner(x, z).squares() as f32, z.into()));
    [(x, z), (x + 1, z), (x + 1, z + 1), (x, z + 1)].into_iter().map(|at| lens.locate(corner(at))).collect()
}

pub(super) fn brush(painter: &Painter, lens: Lens, terrain: &Terrain, workspace: &Workspace) {
    let (brush, Some(pointed)) = (workspace.brush, workspace.pointed.filter(|_| !workspace.is_looking)) else { return };
    let first = workspace.stroke.as_ref().and_then(|stroke| stroke.first());
    let is_aimed =
        matches!(brush.tool, Tool::Turn | Tool::Ramp) || matches!(brush.tool, Tool::Place(kind) if kind.is_scanner());
    let middle = |square: Square| lens.locate(coordinates::on(square, terrain.corner(square.x, square.z)));
    if let Some((from, to)) = first.filter(|_| is_aimed).and_then(middle).zip(middle(pointed)) {
        line(painter, vec![from, to], 1.5, PAPER);
    }
    let is_refused = matches!(brush.tool, Tool::Place(_)) && terrain.floor(first.unwrap_or(pointed)).is_none();
    for square in brush.footprint(pointed, terrain.size()) {
        for image in brush.mirror.images(square.into(), terrain.size() - 1).into_iter().map(Square::from) {
            let colour = if is_refused { DANGER } else { MIND }.gamma_multiply(if image == square { 1.0 } else { 0.5 });
            let Some(corners) = outline(lens, terrain, image) else { continue };
            let mut fill = egui::Mesh::default();
            corners.iter().for_each(|&corner| fill.colored_vertex(corner, colour.gamma_multiply(0.3)));
            fill.indices = vec![0, 1, 2, 0, 2, 3];
            painter.add(fill);
            (0..4).for_each(|side| _ = painter.line_segment([corners[side], corners[(side + 1) % 4]], (1.0, colour)));
        }
    }
}

/// An arrow for each scanner and for the start. A scanner's has a hook, the way that it turns.
pub fn facings(painter: &Painter, lens: Lens, design: &Design) {
    for piece in &design.pieces {
        let (colour, hook) = match piece.role {
            Role::Inert => continue,
            Role::Player => (MIND, 0.0),
            Role::Scanner { rotation, .. } => (DANGER, rotation.signed(meridian_core::geometry::Angle(1)) as f32),
        };
        let Some(floor) = design.terrain.floor(piece.square) else { continue };
        let at = |turn: f32, far: f32| {
            let way = coordinates::rotation(coordinates::radians(piece.yaw) + turn, 0.0) * Vec3::NEG_Z;
            lens.locate(coordinates::on(piece.square, floor + Height(1)) + way * far)
        };
        let arc = (0..=6_u8).filter(|&step| step == 0 || hook != 0.0).map(|step| at(hook * f32::from(step) * 0.1, 2.0));
        let Some(points) = [at(0.0, 0.6)].into_iter().chain(arc).collect::<Option<Vec<_>>>() else { continue };
        let (tip, way) = (points[points.len() - 1], (points[points.len() - 1] - points[points.len() - 2]).normalized());
        line(painter, points, 2.0, colour);
        let head = vec![tip + way * 7.0, tip + way.rot90() * 5.0 - way * 2.0, tip - way.rot90() * 5.0 - way * 2.0];
        painter.add(Shape::convex_polygon(head, colour, (1.0, NIGHT)));
    }
}

/// What cannot stand is not drawn, so a pin shows where it was meant to be.
pub fn faults(painter: &Painter, lens: Lens, design: &Design) {
    for place in design.faults().into_iter().filter_map(|fault| fault.piece) {
        let (Square { x, z }, size) = (design.pieces[place].square, design.terrain.size());
        let (x, z) = (x.min(size), z.min(size));
        let Some(foot) = lens.locate(coordinates::on(Square::new(x, z), design.terrain.corner(x, z))) else { continue };
        let head = foot - egui::vec2(0.0, 34.0);
        line(painter, vec![foot, head], 2.0, DANGER);
        painter.circle(head, 11.0, DANGER, (1.5, NIGHT));
        painter.text(head, Align2::CENTER_CENTER, "!", theme::text(17.0), NIGHT);
    }
}

/// An arc for each transfer, and a broken one for a hyperspace.
pub fn route(painter: &Painter, lens: Lens, route: &Route) {
    let colour = if route.loss.is_some() { PAPER } else { ENERGY };
    for [from, to] in route.stops.array_windows() {
        let [a, b] = [from, to].map(|stop| coordinates::on(stop.0, stop.1));
        let along = |share: f32| a.lerp(b, share) + Vec3::Y * a.distance(b) * share * (1.0 - share) * 0.7;
        let points: Vec<_> = (0..=20_u8).filter_map(|step| lens.locate(along(f32::from(step) / 20.0))).collect();
        match to.2 {
            true => painter.extend(Shape::dashed_line(&points, (2.0, colour), 6.0, 6.0)),
            false => line(painter, points, 2.0, colour),
        }
    }
    for (number, &(square, feet, _)) in route.stops.iter().enumerate().skip(1) {
        let Some(at) = lens.locate(coordinates::on(square, feet)) else { continue };
        let is_fatal = route.loss.is_some() && number + 1 == route.stops.len();
        painter.circle(at, 8.0, if is_fatal { DANGER } else { colour }, (1.5, NIGHT));
        painter.text(at, Align2::CENTER_CENTER, number, theme::text(11.0), NIGHT);
    }
}
