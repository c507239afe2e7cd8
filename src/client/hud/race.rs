//! A race's part of the HUD, in both views: the standings, a mark over each player, and the countdown.

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Rect, vec2};
use meridian_core::rules::PlayerId;
use meridian_core::session::Session;
use meridian_game::{Racing, RoomVisit, Shown};
use meridian_input::Prompts;
use meridian_race::Contact;
use meridian_view::camera::Viewpoint;
use meridian_view::modern::{Figure, Figures};
use meridian_widgets::EguiCanvas;
use meridian_widgets::badge::{badge, colour_of};
use meridian_widgets::layout::{self, Plate};
use meridian_widgets::standings::{Standing, standings};
use meridian_widgets::theme::{self, DIM, ENERGY, NIGHT, PAPER, SLATE};

use super::{HudText, Projector, draw_eye};

const GOAL: &str =
    "Climb until you look down on the tower. Absorb the Sentinel, and be the first to hyperspace from its place";

/// It runs after the words of a game for one have been chosen, and puts its own in their place.
pub fn describe(
    shown: Shown<(&Session, Option<&Racing>, &mut HudText)>,
    (visit, prompts): (Option<Single<&RoomVisit>>, Prompts),
) {
    let (session, racing, mut words) = shown.into_inner();
    let (game, own) = (session.game(), session.player());
    if !game.is_race() {
        return;
    }
    let guest = visit.as_ref().filter(|_| racing.is_some()).map(|visit| &visit.guest);
    words.standings = standings(session, guest.and_then(|guest| guest.room.as_ref()).map_or(&[], |room| &room.seats));
    let is_playing = racing.is_some_and(|racing| !racing.is_watcher);
    let is_on_tower = session.robot().is_some_and(|robot| game.board().pile(robot.square).tower);
    let card = |heading: &str, text: &str| Some([heading.into(), prompts.fill(text)]);
    let returns_in = own.racer.and_then(|racer| racer.returns_at).map(|at| (at - game.now()).seconds().ceil());
    words.card = match (game.winner(), game.claim().map(|(seat, left)| (seat, left.seconds().ceil()))) {
        _ if guest.is_some_and(|guest| matches!(guest.contact, Contact::Broken(_))) => {
            card("No connection", "Your seat is kept, and what you do is sent when it comes back")
        }
        (Some(winner), _) if winner == own.id && is_playing => card("", "You have won the race"),
        (Some(winner), _) => card(&session.name_of(winner), "has won the race"),
        _ if game.is_over() => card("", "Time is up"),
        _ if is_playing && let Some(seconds) = returns_in => {
            card("You are out", &format!("Back at your start in [{seconds} s]"))
        }
        (_, Some((seat, seconds))) if seat == own.id && is_playing => {
            let next = if is_on_tower {
                "Hyperspace with {Hyperspace} to win"
            } else {
                "Build a robot on it, transfer, and hyperspace with {Hyperspace}"
            };
            card(&format!("The tower is yours for {seconds} s"), next)
        }
        (_, Some((seat, seconds))) => {
            card(&session.name_of(seat), &format!("has the tower for [{seconds} s], and then the Sentinel returns"))
        }
        _ if is_playing && racing.is_some_and(|racing| racing.seconds < 1.0) => card("Race", GOAL),
        _ if is_playing => words.card.take(),
        _ => None,
    };
    if racing.is_some_and(|racing| racing.is_watcher) {
        (words.target, words.keys) =
            (default(), Some(prompts.fill("{Transfer} follow a player    {Map} map    {Pause} menu")));
    } else if racing.is_some_and(|racing| !racing.takes_actions()) || returns_in.is_some() {
        (words.target, words.refusal) = default();
    }
}

/// On one line, cut short if need be.
fn name_job(name: &str, font: FontId, colour: Color32, widest: f32) -> LayoutJob {
    LayoutJob {
        wrap: TextWrapping::truncate_at_width(widest),
        ..LayoutJob::simple_singleline(name.into(), font, colour)
    }
}

/// A row for each player, with a bar that reaches its end on the tower.
pub(super) fn draw_standings(
    painter: &Painter,
    rows: &[Standing],
    own: PlayerId,
    corner: egui::Pos2,
    is_retro: bool,
    spared: &[Rect],
) {
    let is_small = painter.ctx().viewport_rect().size().min_elem() < 500.0;
    let (row, size) = if is_small { (vec2(146.0, 23.0), 12.0) } else { (vec2(200.0, 31.0), 15.0) };
    let font = if is_retro { FontId::monospace(size - 1.0) } else { theme::text(size) };
    let wanted = Align2::RIGHT_TOP.anchor_size(corner, vec2(row.x, row.y * rows.len() as f32 + 6.0));
    let Some(area) = (!rows.is_empty()).then(|| layout::find_room(painter.ctx(), wanted, spared)).flatten() else {
        return;
    };
    painter.rect_filled(area, 3.0, if is_retro { Color32::BLACK } else { NIGHT.gamma_multiply(0.86) });
    for (standing, place) in rows.iter().zip(0_u8..) {
        let line = Rect::from_min_size(area.min + vec2(0.0, 3.0 + row.y * f32::from(place)), row);
        if standing.seat == own {
            painter.rect(line.shrink2(vec2(2.0, 0.0)), 2.0, SLATE, (1.0, colour_of(own)), egui::StrokeKind::Inside);
        }
        badge(painter, line.left_center() + vec2(row.y * 0.55, 0.0), row.y * 0.25, standing.seat, !standing.is_out);
        let text =
            line.with_min_x(line.left() + row.y * 1.1).with_max_x(line.right() - 9.0).with_max_y(line.bottom() - 7.0);
        let ink = if standing.is_ahead { ENERGY } else { DIM };
        let mut right =
            painter.text(text.right_center(), Align2::RIGHT_CENTER, &standing.remark, font.clone(), ink).left() - 3.0;
        if let Some(stage) = standing.lock {
            draw_eye(painter, egui::pos2(right - size * 0.7, text.center().y), size / 24.0, stage);
            right -= size * 1.7;
        }
        let name = painter.layout_job(name_job(&standing.name, font.clone(), PAPER, right - text.left()));
        painter.galley(text.left_center() - vec2(0.0, name.size().y / 2.0), name, PAPER);
        let (y, reached) = (line.bottom() - 5.0, text.left() + 2.0 + (text.width() - 2.0) * standing.climbed);
        painter.hline(text.x_range(), y, (3.0, DIM.gamma_multiply(0.25)));
        painter.hline(text.left()..=reached, y, (3.0, colour_of(standing.seat)));
    }
}

/// A mark shows through the land, so that nobody is lost sight of. It has a name on the map, and when it is looked at.
pub fn draw_marks(
    (mut canvas, projector): (EguiCanvas, Projector),
    shown: Shown<(&Session, &Figures, &HudText, Option<&Racing>)>,
    viewpoint: Single<&Viewpoint>,
) {
    let (ctx, (session, figures, words, racing)) = (canvas.context(), *shown);
    let (painter, is_retro) = (super::painter(&ctx), projector.letterbox.placement.is_some());
    let font = |size: f32| if is_retro { FontId::monospace(size) } else { theme::text(size) };
    let plate = |at, anchor| Plate {
        at,
        anchor,
        widest: 160.0,
        fill: if is_retro { Color32::BLACK } else { NIGHT.gamma_multiply(0.86) },
        spared: &[],
    };
    if let Some(count) = racing.and_then(Racing::count) {
        let text = if count == 0 { "GO".into() } else { count.to_string() };
        let above_sights = ctx.viewport_rect().center() - vec2(0.0, 40.0);
        plate(above_sights, Align2::CENTER_BOTTOM)
            .show(&painter, |scale| LayoutJob::simple_singleline(format!(" {text} "), font(64.0 * scale), ENERGY));
    }
    let (boxes, mut named) = (layout::taken(&ctx), Vec::new());
    for standing in &words.standings {
        let is_own = standing.seat == session.player().id;
        let is_theirs = |figure: &&Figure| figure.seat == Some(standing.seat);
        let Some(figure) = figures.0.iter().find(is_theirs).filter(|_| !is_own || viewpoint.pose.aloft > 0.9) else {
            continue;
        };
        let head = figure.feet + Vec3::Y * (1.1 + if is_retro { 0.0 } else { 0.7 * viewpoint.pose.aloft });
        let middle = projector.locate(&ctx, head).map(|at| at - vec2(0.0, 11.0));
        let is_covered =
            |at: &egui::Pos2| boxes.iter().any(|area| area.size() != super::SIGHTS && area.expand(8.0).contains(*at));
        let Some(middle) = middle.filter(|at| !is_covered(at)) else { continue };
        badge(&painter, middle, 8.0, standing.seat, true);
        standing.lock.into_iter().for_each(|stage| draw_eye(&painter, middle + vec2(24.0, 0.0), 0.65, stage));
        if viewpoint.is_aloft || (middle.x - ctx.viewport_rect().center().x).abs() < 90.0 {
            let name = if is_own && racing.is_some_and(|racing| !racing.is_watcher) { "You" } else { &standing.name };
            named.push((name, standing.seat, middle));
        }
    }
    // A name may cover no mark.
    let spared: Vec<_> = named.iter().map(|&(.., middle)| Rect::from_center_size(middle, vec2(16.0, 16.0))).collect();
    for (name, seat, middle) in named {
        let ink = colour_of(seat).lerp_to_gamma(PAPER, 0.4);
        Plate { spared: &spared, ..plate(middle - vec2(0.0, 13.0), Align2::CENTER_BOTTOM) }
            .show(&painter, |scale| name_job(name, font(14.0 * scale), ink, 140.0));
    }
}
