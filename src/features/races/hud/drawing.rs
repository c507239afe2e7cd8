//! Draws the standings, the countdown, and a mark over each player.

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Pos2, Rect, vec2};
use meridian_core::rules::PlayerId;
use meridian_core::session::Session;
use meridian_game::Shown;
use meridian_hud::{Projector, SIGHTS, draw_eye, is_small_window, painter};
use meridian_view::camera::Viewpoint;
use meridian_view::modern::Figures;
use meridian_widgets::EguiCanvas;
use meridian_widgets::layout::{self, Plate};
use meridian_widgets::theme::{self, DIM, ENERGY, NIGHT, PAPER, SLATE};
use meridian_words::tr;

use crate::badge::{badge, colour_of};
use crate::standings::Standing;
use crate::{Racing, Standings};

/// The player's own mark appears once the camera has gone this share of its way up to the map.
const LEAST_ALOFT: f32 = 0.9;
const MARK_RADIUS: f32 = 8.0;
/// A mark counts as looked at when it is within this distance of the middle of the window, to left or right.
const LOOKED_AT: f32 = 90.0;

/// The type and the backing of the view that is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lettering {
    Modern,
    Retro,
}

impl Lettering {
    fn of(projector: &Projector) -> Self {
        if projector.is_retro() { Self::Retro } else { Self::Modern }
    }

    fn font(self, size: f32) -> FontId {
        match self {
            Self::Modern => theme::text(size),
            Self::Retro => FontId::monospace(size),
        }
    }

    fn fill(self) -> Color32 {
        match self {
            Self::Modern => NIGHT.gamma_multiply(0.86),
            Self::Retro => Color32::BLACK,
        }
    }

    fn plate_above(self, at: Pos2, spared: &[Rect]) -> Plate<'_> {
        Plate { at, anchor: Align2::CENTER_BOTTOM, widest: 160.0, fill: self.fill(), spared }
    }
}

/// A name on one line, cut short if need be.
fn name_job(name: &str, font: FontId, colour: Color32, widest: f32) -> LayoutJob {
    LayoutJob {
        wrap: TextWrapping::truncate_at_width(widest),
        ..LayoutJob::simple_singleline(name.into(), font, colour)
    }
}

/// A row for each player, at the top right of either view.
pub fn draw_standings(mut canvas: EguiCanvas, projector: Projector, shown: Shown<(&Session, &Standings)>) {
    const PADDING: f32 = 3.0;
    let (session, standings) = *shown;
    let ctx = canvas.context();
    let lettering = Lettering::of(&projector);
    let style = RowStyle::new(&ctx, lettering);
    let corner = projector.top_right(&ctx);
    let height = style.size.y * standings.rows.len() as f32 + 2.0 * PADDING;
    let wanted = Align2::RIGHT_TOP.anchor_size(corner.at, vec2(style.size.x, height));
    let Some(area) = layout::find_room(&ctx, wanted, corner.spared.as_slice()) else { return };

    let painter = painter(&ctx);
    painter.rect_filled(area, 3.0, lettering.fill());
    for (place, standing) in standings.rows.iter().enumerate() {
        let row = Rect::from_min_size(area.min + vec2(0.0, PADDING + style.size.y * place as f32), style.size);
        if standing.seat == session.player().id {
            let edge = (1.0, colour_of(standing.seat));
            painter.rect(row.shrink2(vec2(2.0, 0.0)), 2.0, SLATE, edge, egui::StrokeKind::Inside);
        }
        draw_row(&painter, row, standing, &style);
    }
}

struct RowStyle {
    size: egui::Vec2,
    type_size: f32,
    font: FontId,
}

impl RowStyle {
    fn new(ctx: &egui::Context, lettering: Lettering) -> Self {
        let size = if is_small_window(ctx) { vec2(160.0, 26.0) } else { vec2(200.0, 31.0) };
        Self { size, type_size: theme::SMALLEST, font: lettering.font(theme::SMALLEST) }
    }
}

/// A badge, a name and how the player fares, over a bar that reaches its end on the tower.
fn draw_row(painter: &Painter, row: Rect, standing: &Standing, style: &RowStyle) {
    let height = style.size.y;
    badge(painter, row.left_center() + vec2(height * 0.55, 0.0), height * 0.25, standing.seat, !standing.is_out);

    // The remark and the eye are placed from the right, and the name has what they leave.
    let text = row.with_min_x(row.left() + height * 1.1).with_max_x(row.right() - 9.0).with_max_y(row.bottom() - 7.0);
    let ink = if standing.is_ahead { ENERGY } else { DIM };
    let remark = painter.text(text.right_center(), Align2::RIGHT_CENTER, &standing.remark, style.font.clone(), ink);
    let mut right = remark.left() - 3.0;
    if let Some(stage) = standing.lock {
        let middle = egui::pos2(right - style.type_size * 0.7, text.center().y);
        draw_eye(painter, middle, style.type_size / 24.0, stage);
        right -= style.type_size * 1.7;
    }
    let name = painter.layout_job(name_job(&standing.name, style.font.clone(), PAPER, right - text.left()));
    painter.galley(text.left_center() - vec2(0.0, name.size().y / 2.0), name, PAPER);

    let bar_y = row.bottom() - 5.0;
    let reached = text.left() + 2.0 + (text.width() - 2.0) * standing.climbed;
    painter.hline(text.x_range(), bar_y, (3.0, DIM.gamma_multiply(0.25)));
    painter.hline(text.left()..=reached, bar_y, (3.0, colour_of(standing.seat)));
}

pub fn draw_countdown(mut canvas: EguiCanvas, projector: Projector, racing: Shown<&Racing>) {
    let Some(count) = racing.count() else { return };
    let text = if count == 0 { format!(" {} ", tr!("race-go")) } else { format!(" {count} ") };
    let ctx = canvas.context();
    let lettering = Lettering::of(&projector);
    let plate = lettering.plate_above(ctx.viewport_rect().center() - vec2(0.0, 40.0), &[]);
    plate
        .show(&painter(&ctx), |scale| LayoutJob::simple_singleline(text.clone(), lettering.font(64.0 * scale), ENERGY));
}

/// A name to be written over a mark.
struct NameTag<'a> {
    name: &'a str,
    seat: PlayerId,
    mark: Pos2,
}

/// A mark shows through the land, so that nobody is lost sight of. It has a name on the map, and when it is looked at.
pub fn draw_marks(
    mut canvas: EguiCanvas,
    projector: Projector,
    shown: Shown<(&Session, &Figures, &Standings, Option<&Racing>)>,
    viewpoint: Single<&Viewpoint>,
) {
    let (session, figures, standings, racing) = *shown;
    let ctx = canvas.context();
    let painter = painter(&ctx);
    let is_racer = racing.is_some_and(|racing| !racing.is_watcher);
    let mut tags = Vec::new();
    for standing in &standings.rows {
        let is_own = standing.seat == session.player().id;
        if is_own && viewpoint.pose.aloft <= LEAST_ALOFT {
            continue;
        }
        let Some(figure) = figures.0.iter().find(|figure| figure.seat == Some(standing.seat)) else { continue };
        let Some(mark) = place_mark(&ctx, &projector, figure.feet, &viewpoint) else { continue };
        badge(&painter, mark, MARK_RADIUS, standing.seat, true);
        if let Some(stage) = standing.lock {
            draw_eye(&painter, mark + vec2(24.0, 0.0), 0.65, stage);
        }
        if viewpoint.is_aloft || (mark.x - ctx.viewport_rect().center().x).abs() < LOOKED_AT {
            let name = if is_own && is_racer { tr!("race-you") } else { &standing.name };
            tags.push(NameTag { name, seat: standing.seat, mark });
        }
    }
    draw_name_tags(&painter, &tags, Lettering::of(&projector));
}

/// Gives nothing for a mark that would be out of the picture, or under any box but the sights.
fn place_mark(ctx: &egui::Context, projector: &Projector, feet: Vec3, viewpoint: &Viewpoint) -> Option<Pos2> {
    // The modern view draws robots larger from aloft.
    let growth = if projector.is_retro() { 0.0 } else { 0.7 * viewpoint.pose.aloft };
    let mark = projector.locate(ctx, feet + Vec3::Y * (1.1 + growth))? - vec2(0.0, 11.0);
    let covers_mark = |area: &Rect| area.size() != SIGHTS && area.expand(MARK_RADIUS).contains(mark);
    if layout::taken(ctx).iter().any(covers_mark) { None } else { Some(mark) }
}

fn draw_name_tags(painter: &Painter, tags: &[NameTag], lettering: Lettering) {
    let mark_size = egui::Vec2::splat(2.0 * MARK_RADIUS);
    let marks: Vec<_> = tags.iter().map(|tag| Rect::from_center_size(tag.mark, mark_size)).collect();
    for tag in tags {
        let ink = colour_of(tag.seat).lerp_to_gamma(PAPER, 0.4);
        let plate = lettering.plate_above(tag.mark - vec2(0.0, 13.0), &marks);
        plate.show(painter, |scale| name_job(tag.name, lettering.font(14.0 * scale), ink, 140.0));
    }
}
