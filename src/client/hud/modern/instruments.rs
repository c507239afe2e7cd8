//! The sights, and the player's energy.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Stroke, vec2};
use meridian_core::rules::{Kind, Status};
use meridian_core::session::Session;
use meridian_game::{Shown, Target};
use meridian_storage::Settings;
use meridian_view::camera::Viewpoint;
use meridian_widgets::theme::{self, DANGER, ENERGY, NIGHT, PAPER};
use meridian_widgets::{EguiCanvas, layout};

use super::{is_shown, plate_fill, within_margins};
use crate::{Projector, SIGHTS};

/// Gems come in piles of what a robot costs.
const GEMS_IN_A_PILE: u32 = Kind::Robot.energy();
const PLACES_IN_A_PILE: [egui::Vec2; GEMS_IN_A_PILE as usize] = [vec2(7.0, 21.0), vec2(23.0, 21.0), vec2(15.0, 9.0)];
const PILE_SIZE: egui::Vec2 = vec2(38.0, 34.0);
const PILES_IN_A_ROW: u32 = 5;
/// More energy than this is given as a number too.
const MOST_GEMS: u32 = 45;

pub fn draw_instruments(
    mut canvas: EguiCanvas,
    projector: Projector,
    shown: Shown<(&Session, &Target)>,
    viewpoint: Single<&Viewpoint>,
    settings: Res<Settings>,
) {
    let (session, target) = *shown;
    if !is_shown(session, &projector) {
        return;
    }
    let ctx = canvas.context();
    let painter = crate::painter(&ctx);
    let player = session.player();

    if !viewpoint.is_aloft && !viewpoint.is_surrounding && player.status == Status::Playing {
        let middle = ctx.viewport_rect().center();
        draw_sights(&painter, middle, target);
        layout::take(&ctx, egui::Rect::from_center_size(middle, SIGHTS));
    }

    let colour = if player.energy < GEMS_IN_A_PILE { DANGER } else { ENERGY };
    let mut area = draw_gems(&painter, within_margins(&ctx).left_top(), player.energy, colour);
    if settings.figures || player.energy > MOST_GEMS {
        area = area.union(draw_number(&painter, area.left_bottom(), player.energy, colour));
    }
    layout::take(&ctx, area);
}

/// A ring, which lights up and gains a dot over a square that can be used.
fn draw_sights(painter: &Painter, middle: Pos2, target: &Target) {
    const RADIUS: f32 = 5.0;
    let is_usable = target.square.is_ok();
    let colour = if is_usable { ENERGY } else { PAPER };
    painter.circle_stroke(middle, RADIUS, (3.0, NIGHT.gamma_multiply(0.5)));
    painter.circle_stroke(middle, RADIUS, (1.5, colour));
    if is_usable {
        painter.circle_filled(middle, 1.5, colour);
    }
}

/// A gem for each unit, and hollow ones for what the next robot lacks. Gives the area that they cover.
fn draw_gems(painter: &Painter, corner: Pos2, energy: u32, colour: Color32) -> egui::Rect {
    let mut area = egui::Rect::from_min_size(corner, egui::Vec2::ZERO);
    for unit in 0..energy.clamp(1, MOST_GEMS).next_multiple_of(GEMS_IN_A_PILE) {
        let pile = unit / GEMS_IN_A_PILE;
        let column_and_row = vec2((pile % PILES_IN_A_ROW) as f32, (pile / PILES_IN_A_ROW) as f32);
        let middle = corner + column_and_row * PILE_SIZE + PLACES_IN_A_PILE[(unit % GEMS_IN_A_PILE) as usize];
        if unit < energy {
            draw_gem(painter, middle, colour);
        } else {
            let edge = Stroke::new(1.0, colour.gamma_multiply(0.45));
            painter.add(Shape::convex_polygon(gem_corners(middle).into(), NIGHT.gamma_multiply(0.6), edge));
        }
        area.extend_with(middle + vec2(8.0, 10.0));
    }
    area
}

fn gem_corners(middle: Pos2) -> [Pos2; 4] {
    [vec2(-7.0, 0.0), vec2(0.0, -10.0), vec2(7.0, 0.0), vec2(0.0, 10.0)].map(|offset| middle + offset)
}

fn draw_gem(painter: &Painter, middle: Pos2, colour: Color32) {
    let [left, top, right, bottom] = gem_corners(middle);
    painter.add(Shape::convex_polygon(vec![left, top, right, bottom], colour, (1.0, NIGHT)));
    let shaded_side = vec![top + vec2(0.0, 1.0), right - vec2(1.0, 0.0), bottom - vec2(0.0, 1.0)];
    painter.add(Shape::convex_polygon(shaded_side, colour.lerp_to_gamma(NIGHT, 0.22), Stroke::NONE));
}

/// Gives the area that the number covers.
fn draw_number(painter: &Painter, corner: Pos2, energy: u32, colour: Color32) -> egui::Rect {
    const PADDING: egui::Vec2 = vec2(6.0, 1.0);
    let number = painter.layout_no_wrap(energy.to_string(), theme::text(20.0), colour);
    let plate = egui::Rect::from_min_size(corner, number.size() + 2.0 * PADDING);
    painter.rect_filled(plate, 3.0, plate_fill());
    painter.galley(plate.min + PADDING, number, colour);
    plate
}
