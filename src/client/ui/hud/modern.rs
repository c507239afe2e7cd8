//! The modern view's HUD: a few quiet shapes at the edges, and a word under the sights.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Pos2, Shape, Stroke, vec2};

use super::{HudText, Projector, SIGHTS};
use crate::client::game::{Shown, Target, ViewOptions};
use crate::client::input::{Controls, Device};
use crate::client::ui::layout::{self, Plate};
use crate::client::ui::theme::{self, DANGER, DIM, ENERGY, MIND, NIGHT, PAPER};
use crate::client::ui::{EguiCanvas, append_keyed, keyed};
use crate::client::view::camera::Viewpoint;
use crate::client::view::modern::SquareMarks;
use crate::rules::{LockStage, Status};
use crate::session::Session;

/// The most pressing thing is placed first, since a small window may have no room for the last.
pub fn draw(
    (mut canvas, projector): (EguiCanvas, Projector),
    shown: Shown<(&Session, &HudText, &Target, &ViewOptions, &SquareMarks)>,
    (viewpoint, controls): (Single<&Viewpoint>, Res<Controls>),
) {
    let (ctx, (session, words, target, view, marks)) = (canvas.context(), *shown);
    if view.retro || session.player().status != Status::Playing {
        return;
    }
    let (painter, window) = (super::painter(&ctx), ctx.viewport_rect());
    let line = |text: &str, size, colour| {
        let mut job = keyed(text, theme::text(size), colour, ENERGY, f32::INFINITY);
        job.halign = egui::Align::Center;
        job
    };
    let (top, is_small) = (window.center_top() + vec2(0.0, 18.0), window.size().min_elem() < 500.0);
    let plate =
        Plate { at: top, anchor: Align2::CENTER_TOP, widest: 660.0, fill: NIGHT.gamma_multiply(0.86), spared: &[] };

    if !viewpoint.is_aloft {
        let colour = if target.square.is_ok() { ENERGY } else { PAPER };
        painter.circle_stroke(window.center(), 5.0, (3.0, NIGHT.gamma_multiply(0.5)));
        painter.circle_stroke(window.center(), 5.0, (1.5, colour));
        painter.circle_filled(window.center(), if target.square.is_ok() { 1.5 } else { 0.0 }, colour);
        layout::take(&ctx, egui::Rect::from_center_size(window.center(), SIGHTS));
    }
    let margin = if is_small { vec2(8.0, 8.0) } else { vec2(16.0, 14.0) };
    layout::take(&ctx, draw_energy(&painter, window.left_top() + margin, session.player().energy));
    let corner = Plate { at: window.right_top() + margin * vec2(-1.0, 1.0), anchor: Align2::RIGHT_TOP, ..plate };
    Plate { widest: window.width() * 0.48, ..corner }.show(&painter, |scale| {
        let mut place = keyed(&words.place[0], theme::text(17.0 * scale), PAPER, PAPER, f32::INFINITY);
        place.append(&format!("\n{}", words.place[1]), 0.0, egui::TextFormat::simple(theme::text(13.0 * scale), DIM));
        place.halign = egui::Align::RIGHT;
        place
    });

    if let Some((warning, threat)) = words.warning.as_ref().zip(session.threats().first()) {
        let area = Plate { fill: NIGHT.lerp_to_gamma(DANGER, 0.4), ..plate }.show(&painter, |scale| {
            let mut job = line(warning, if is_small { 16.0 } else { 19.0 } * scale, PAPER);
            job.halign = egui::Align::LEFT;
            job.sections.first_mut().into_iter().for_each(|first| first.leading_space = 42.0);
            job
        });
        area.into_iter().for_each(|area| draw_eye(&painter, area.left_top() + vec2(27.0, 14.0), threat.stage));
    }

    // Thumbs and their buttons cover the bottom of a phone, so there the card goes at the top.
    let foot = Plate { at: window.center_bottom() - vec2(0.0, 12.0), anchor: Align2::CENTER_BOTTOM, ..plate };
    let spared = Vec::from_iter(projector.beacon_area(&ctx, session, marks));
    let above_keys = Plate { at: foot.at - vec2(0.0, if words.keys.is_some() { 32.0 } else { 0.0 }), ..foot };
    let cards = Plate { spared: &spared, ..if controls.device == Device::Touch { plate } else { above_keys } };
    if let Some([heading, text]) = &words.card {
        Plate { fill: NIGHT.gamma_multiply(0.95), ..cards }.show(&painter, |scale| {
            let size = if is_small { 15.0 } else { 19.0 } * scale;
            let mut job = line("", size, PAPER);
            if !heading.is_empty() {
                let style = egui::TextFormat::simple(theme::text(13.0 * scale), MIND);
                let style = egui::TextFormat { extra_letter_spacing: 2.0, line_height: Some(size + 3.0), ..style };
                job.append(&format!("{}\n", heading.to_uppercase()), 0.0, style);
            }
            append_keyed(&mut job, text, theme::text(size), PAPER, ENERGY);
            job
        });
    }
    let furthest = if controls.device == Device::Touch { 50.0 } else { 130.0 };
    let below = Plate { at: window.center() + vec2(0.0, (window.height() * 0.18).min(furthest)), ..plate };
    if let Some((why, _)) = &words.refusal {
        let refusal = Plate { at: below.at + vec2(0.0, 48.0), fill: NIGHT.lerp_to_gamma(DANGER, 0.35), ..below };
        refusal.show(&painter, |scale| line(why, if is_small { 15.0 } else { 17.0 } * scale, PAPER));
    }
    if let Some(text) = words.target_text("\n").filter(|_| !viewpoint.is_gliding()) {
        below.show(&painter, |scale| line(&text, 15.0 * scale, if target.square.is_ok() { PAPER } else { DIM }));
    }
    if let Some(keys) = &words.keys {
        Plate { widest: window.width(), ..foot }.show(&painter, |scale| line(keys, 14.0 * scale, PAPER));
    }
    for caption in &words.captions {
        cards.show(&painter, |scale| line(caption, 15.0 * scale, MIND));
    }
}

/// The number, and a diamond for each unit, in threes since that is what a robot costs.
fn draw_energy(painter: &Painter, corner: Pos2, energy: u32) -> egui::Rect {
    let (shown, colour) = (energy.min(30), if energy < 3 { DANGER } else { ENERGY });
    let number = painter.layout_no_wrap(energy.to_string(), theme::text(32.0), colour);
    let start = number.size().x + 26.0;
    let size = vec2(start + (shown.div_ceil(3) as f32 * 10.0).max(52.0) + 4.0, 46.0);
    painter.rect_filled(egui::Rect::from_min_size(corner, size), 3.0, NIGHT.gamma_multiply(0.86));
    painter.galley(corner + vec2(12.0, 5.0), number, colour);
    painter.text(corner + vec2(start - 4.0, 42.0), Align2::LEFT_BOTTOM, "ENERGY", theme::text(11.0), DIM);
    for unit in 0..shown {
        let middle = corner + vec2(start + (unit / 3) as f32 * 10.0, 25.0 - (unit % 3) as f32 * 8.0);
        let corners = [vec2(-3.5, 0.0), vec2(0.0, -3.5), vec2(3.5, 0.0), vec2(0.0, 3.5)].map(|offset| middle + offset);
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
    egui::Rect::from_min_size(corner, size)
}

/// Half shut when half seen, open when locked on, and filled while draining.
fn draw_eye(painter: &Painter, middle: Pos2, stage: LockStage) {
    let is_open = matches!(stage, LockStage::LockedOn | LockStage::Draining);
    let lid = |rise: f32| {
        (-6..6).map(move |step| vec2(step as f32 * 2.8 * rise.signum(), -rise * (1.0 - (step as f32 / 6.0).powi(2))))
    };
    let outline = lid(if is_open { 9.0 } else { 2.0 }).chain(lid(-9.0)).map(|offset| middle + offset).collect();
    let (white, pupil) = if stage == LockStage::Draining { (DANGER, NIGHT) } else { (NIGHT, DANGER) };
    painter.add(Shape::convex_polygon(outline, white, (2.0, DANGER)));
    painter.circle_filled(middle + vec2(0.0, if is_open { 0.0 } else { 3.0 }), 4.5, pupil);
}
