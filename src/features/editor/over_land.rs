//! What is drawn over the land: the brush, which way things face, faults, and the solver's route.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Shape};
use meridian_core::design::{Design, Tool};
use meridian_core::geometry::{Angle, Height, Square, Terrain};
use meridian_core::rules::{Piece, Role};
use meridian_solver::SolverRoute;
use meridian_view::coordinates;
use meridian_widgets::theme::{self, DANGER, ENERGY, MIND, NIGHT, PAPER};

use crate::projection::LandProjection;
use crate::workspace::{PointerMode, Workspace};

/// In squares from a thing's middle: where its arrow begins and ends.
const ARROW_START: f32 = 0.6;
const ARROW_END: f32 = 2.0;
const HOOK_SEGMENTS: u8 = 6;
const HOOK_RADIANS_PER_SEGMENT: f32 = 0.1;
const ARC_SEGMENTS: u8 = 20;

pub struct LandPainter<'a> {
    pub painter: &'a Painter,
    pub projection: LandProjection<'a>,
}

impl LandPainter<'_> {
    /// Marks the squares that the brush would touch, with their mirror images fainter.
    pub fn brush(&self, terrain: &Terrain, workspace: &Workspace) {
        let Some(pointed) = workspace.pointed else { return };
        if workspace.pointer_mode != PointerMode::Paint {
            return;
        }
        let brush = workspace.brush;
        let first = workspace.stroke.as_ref().and_then(|stroke| stroke.first_square());
        if is_aimed(brush.tool)
            && let Some(from) = first.and_then(|first| self.middle_of(first, terrain))
            && let Some(to) = self.middle_of(pointed, terrain)
        {
            self.line(vec![from, to], 1.5, PAPER);
        }
        let is_refused = matches!(brush.tool, Tool::Place(_)) && terrain.floor(first.unwrap_or(pointed)).is_none();
        let colour = if is_refused { DANGER } else { MIND };
        for square in brush.footprint(pointed, terrain.size()) {
            for image in brush.mirror.images(square.into(), terrain.size() - 1).into_iter().map(Square::from) {
                let strength = if image == square { 1.0 } else { 0.5 };
                self.tint_square(image, terrain, colour.gamma_multiply(strength));
            }
        }
    }

    fn tint_square(&self, square: Square, terrain: &Terrain, colour: Color32) {
        let Some(corners) = self.corners_of(square, terrain) else { return };
        let mut fill = egui::Mesh::default();
        for &corner in &corners {
            fill.colored_vertex(corner, colour.gamma_multiply(0.3));
        }
        fill.add_triangle(0, 1, 2);
        fill.add_triangle(0, 2, 3);
        self.painter.add(fill);
        for side in 0..4 {
            self.painter.line_segment([corners[side], corners[(side + 1) % 4]], (1.0, colour));
        }
    }

    /// Draws an arrow for each scanner and for the start. A scanner's has a hook, the way that it turns.
    pub fn facings(&self, design: &Design) {
        for piece in &design.pieces {
            let colour = match piece.role {
                Role::Inert => continue,
                Role::Player => MIND,
                Role::Scanner { .. } => DANGER,
            };
            if let Some(points) = self.arrow_of(piece, &design.terrain) {
                self.arrow(points, colour);
            }
        }
    }

    fn arrow_of(&self, piece: &Piece, terrain: &Terrain) -> Option<Vec<Pos2>> {
        let middle = coordinates::on(piece.square, terrain.floor(piece.square)? + Height(1));
        let point = |turn: f32, distance: f32| {
            let direction = coordinates::rotation(coordinates::radians(piece.yaw) + turn, 0.0) * Vec3::NEG_Z;
            self.projection.on_screen(middle + direction * distance)
        };
        let mut points = vec![point(0.0, ARROW_START)?, point(0.0, ARROW_END)?];
        if let Role::Scanner { rotation, .. } = piece.role {
            let sign = rotation.signed(Angle(1)) as f32;
            for segment in 1..=HOOK_SEGMENTS {
                points.push(point(sign * f32::from(segment) * HOOK_RADIANS_PER_SEGMENT, ARROW_END)?);
            }
        }
        Some(points)
    }

    fn arrow(&self, points: Vec<Pos2>, colour: Color32) {
        let [.., before_tip, tip] = points[..] else { return };
        let forward = (tip - before_tip).normalized();
        let sideways = forward.rot90() * 5.0;
        let base = tip - forward * 2.0;
        self.line(points, 2.0, colour);
        let head = vec![tip + forward * 7.0, base + sideways, base - sideways];
        self.painter.add(Shape::convex_polygon(head, colour, (1.0, NIGHT)));
    }

    /// What cannot stand is not drawn, so a pin shows where it was meant to be.
    pub fn faults(&self, design: &Design) {
        let size = design.terrain.size();
        for index in design.faults().into_iter().filter_map(|fault| fault.piece) {
            let Square { x, z } = design.pieces[index].square;
            // A thing that is off the map is pinned to its edge.
            let square = Square::new(x.min(size), z.min(size));
            let Some(foot) = self.middle_of(square, &design.terrain) else { continue };
            let head = foot - egui::vec2(0.0, 34.0);
            self.line(vec![foot, head], 2.0, DANGER);
            self.painter.circle(head, 11.0, DANGER, (1.5, NIGHT));
            self.painter.text(head, Align2::CENTER_CENTER, "!", theme::text(17.0), NIGHT);
        }
    }

    /// Draws an arc for each transfer and a broken one for a hyperspace, and numbers the stops.
    pub fn route(&self, route: &SolverRoute) {
        let colour = if route.loss.is_some() { PAPER } else { ENERGY };
        for &[(from, from_feet, _), (to, to_feet, is_by_hyperspace)] in route.stops.array_windows() {
            let points = self.arc(coordinates::on(from, from_feet), coordinates::on(to, to_feet));
            if is_by_hyperspace {
                self.painter.extend(Shape::dashed_line(&points, (2.0, colour), 6.0, 6.0));
            } else {
                self.line(points, 2.0, colour);
            }
        }
        for (number, &(square, feet, _)) in route.stops.iter().enumerate().skip(1) {
            let Some(point) = self.projection.on_screen(coordinates::on(square, feet)) else { continue };
            let is_fatal = route.loss.is_some() && number + 1 == route.stops.len();
            self.painter.circle(point, 8.0, if is_fatal { DANGER } else { colour }, (1.5, NIGHT));
            self.painter.text(point, Align2::CENTER_CENTER, number, theme::text(11.0), NIGHT);
        }
    }

    fn arc(&self, from: Vec3, to: Vec3) -> Vec<Pos2> {
        let point = |segment: u8| {
            let share = f32::from(segment) / f32::from(ARC_SEGMENTS);
            let rise = from.distance(to) * share * (1.0 - share) * 0.7;
            self.projection.on_screen(from.lerp(to, share) + Vec3::Y * rise)
        };
        (0..=ARC_SEGMENTS).filter_map(point).collect()
    }

    /// The line has a dark edge, so that it shows on any ground.
    fn line(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.painter.add(Shape::line(points.clone(), (width + 2.0, NIGHT.gamma_multiply(0.7))));
        self.painter.add(Shape::line(points, (width, colour)));
    }

    fn middle_of(&self, square: Square, terrain: &Terrain) -> Option<Pos2> {
        self.projection.on_screen(coordinates::on(square, terrain.corner(square.x, square.z)))
    }

    fn corners_of(&self, Square { x, z }: Square, terrain: &Terrain) -> Option<[Pos2; 4]> {
        let corner = |x: u8, z: u8| {
            let height = terrain.corner(x, z).squares() as f32;
            self.projection.on_screen(coordinates::mirror(vec3(x.into(), height, z.into())))
        };
        Some([corner(x, z)?, corner(x + 1, z)?, corner(x + 1, z + 1)?, corner(x, z + 1)?])
    }
}

/// Whether a drag with this tool gives a direction from its first square.
fn is_aimed(tool: Tool) -> bool {
    match tool {
        Tool::Turn | Tool::Ramp => true,
        Tool::Place(kind) => kind.is_scanner(),
        Tool::Raise | Tool::Lower | Tool::Terrace | Tool::Roughen | Tool::Sea | Tool::Remove => false,
    }
}
