//! A medallion for each scanner that is far off, hidden or out of the picture. It bears the scanner's own silhouette, and
//! is strongest for the one that will find the player first.

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2};
use meridian_core::geometry::Cover;
use meridian_core::rules::Kind;
use meridian_game::{Outlook, Peril, Shown};
use meridian_solver::Danger;
use meridian_view::camera::{Pose, Viewpoint};
use meridian_view::coordinates;
use meridian_view::modern::{Figure, Figures, Model, SceneInputs};
use meridian_widgets::layout;

use super::{Marking, Style};
use crate::shapes::{arrowhead, clockwise_from_up};

/// More than this would hide the land. The most pressing come first.
const MOST_MEDALLIONS: usize = 10;
/// In squares. A scanner that is nearer than this, and in plain sight, shows its shape by itself.
const NEAR: f32 = 10.0;
const RADIUS: f32 = 16.0;
/// A silhouette is turned by this many radians from the front, to show both its breadth and its beak.
const TURN: f32 = 2.2;

/// From the most pressing to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Next,
    Coming,
    Idle,
}

impl Urgency {
    fn of(figure: &Figure, danger: &Danger) -> Self {
        match danger.threats.iter().position(|threat| threat.scanner == figure.object.id) {
            _ if figure.object.kind == Kind::Meanie => Self::Next,
            Some(0) => Self::Next,
            Some(_) => Self::Coming,
            None => Self::Idle,
        }
    }

    fn opacity(self) -> f32 {
        match self {
            Self::Next => 1.0,
            Self::Coming => 0.9,
            Self::Idle => 0.72,
        }
    }
}

struct Medallion {
    middle: Pos2,
    /// The way from it to its scanner.
    way: egui::Vec2,
}

pub fn draw(mut marking: Marking, shown: Shown<(&Outlook, &Figures, &SceneInputs)>, viewpoint: Single<&Viewpoint>) {
    let (outlook, figures, scene) = *shown;
    let Some(danger) = outlook.standing.as_ref().filter(|_| !viewpoint.is_surrounding) else { return };
    let is_foe = |figure: &&Figure| figure.object.kind.is_scanner() || figure.object.kind == Kind::Meanie;
    let mut foes: Vec<_> = figures.iter().filter(is_foe).map(|figure| (Urgency::of(figure, danger), figure)).collect();
    foes.sort_by_key(|&(urgency, figure)| (urgency, figure.feet.distance(viewpoint.pose.eye) as u32));

    let style = marking.style();
    for (urgency, figure) in foes.into_iter().take(MOST_MEDALLIONS) {
        let mut painter = marking.painter();
        let model = scene.model(figure.object.kind);
        let Some(medallion) = place(&marking, painter.ctx(), figure, model, viewpoint.pose) else { continue };
        // With four colours nothing can be faint.
        if !marking.projector.is_retro() {
            painter.set_opacity(urgency.opacity() * figure.presence);
        }
        let rim = match urgency {
            Urgency::Next => egui::Stroke::new(3.0, style.colour_of(Peril::of(danger).max(Peril::Soon))),
            Urgency::Coming | Urgency::Idle => egui::Stroke::new(1.0, style.ink),
        };
        medallion.draw(&painter, &style, model, rim);
    }
}

/// Over its scanner, or else on a ring round the picture whose top is ahead and whose foot is behind.
fn place(marking: &Marking, ctx: &egui::Context, figure: &Figure, model: &Model, pose: Pose) -> Option<Medallion> {
    let top = figure.feet + Vec3::Y * model.height;
    let picture = marking.projector.picture(ctx);
    let area_at = |middle| egui::Rect::from_center_size(middle, egui::Vec2::splat(2.0 * RADIUS + 2.0));
    let Some(head) = marking.projector.locate(ctx, top) else {
        let (yaw, _) = coordinates::bearing(top - pose.eye);
        let way = clockwise_from_up(coordinates::turn_between(pose.yaw, yaw));
        let wanted = picture.center() + way * (picture.size() / 2.0 - egui::Vec2::splat(RADIUS + 16.0));
        return Some(Medallion { middle: layout::find_room(ctx, area_at(wanted), &[])?.center(), way });
    };
    if is_plain_to_see(marking, figure, pose) {
        return None;
    }
    let feet = marking.projector.locate(ctx, figure.feet).unwrap_or(head);
    let body = egui::Rect::from_two_pos(head, feet).expand(10.0);
    let middle = layout::find_room(ctx, area_at(head - egui::vec2(0.0, RADIUS + 14.0)), &[body])?.center();
    Some(Medallion { middle, way: (body.center() - middle).normalized() })
}

fn is_plain_to_see(marking: &Marking, figure: &Figure, pose: Pose) -> bool {
    let board = marking.session.game().board();
    let waist = coordinates::point(figure.feet + Vec3::Y * 0.4);
    figure.feet.distance(pose.eye) < NEAR && board.is_clear(coordinates::point(pose.eye), waist, Cover::WithTrees)
}

impl Medallion {
    fn draw(&self, painter: &Painter, style: &Style, model: &Model, rim: egui::Stroke) {
        arrowhead(painter, self.middle + self.way * (RADIUS + 10.0), self.way, 12.0, rim.color);
        painter.circle(self.middle, RADIUS, style.ground, rim);

        let scale = 1.5 * RADIUS / model.height.max(2.0 * model.radius);
        let turn = coordinates::rotation(TURN, 0.0);
        let flatten = |corner: Vec3| self.middle + egui::vec2((turn * corner).x, model.height / 2.0 - corner.y) * scale;
        let mut silhouette = egui::Mesh::default();
        for (is_eye, colour) in [(false, style.ink), (true, style.alarm)] {
            for triangle in model.triangles.iter().filter(|triangle| (triangle.glow > 0.5) == is_eye) {
                let first = silhouette.vertices.len() as u32;
                for corner in triangle.corners {
                    silhouette.colored_vertex(flatten(corner), colour);
                }
                silhouette.add_triangle(first, first + 1, first + 2);
            }
        }
        painter.add(silhouette);
    }
}
