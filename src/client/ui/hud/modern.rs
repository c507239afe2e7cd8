//! The modern view's HUD: a few quiet shapes at the edges, and a word under the sights.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Pos2, Shape, Stroke, vec2};

use super::text::HudText;
use crate::client::game::{Shown, Target};
use crate::client::input::Device;
use crate::client::ui::theme::{self, DANGER, DIM, ENERGY, MIND, NIGHT, PAPER};
use crate::client::ui::{EguiCanvas, append_keyed, keyed, plate};
use crate::client::view::camera::Viewpoint;
use crate::rules::{LockStage, Status};

pub fn draw(
    mut canvas: EguiCanvas,
    shown: Shown,
    (words, target): (Res<HudText>, Res<Target>),
    (viewpoint, device): (Res<Viewpoint>, Res<Device>),
) {
    let ctx = canvas.context();
    let (painter, window) = (super::painter(&ctx), ctx.viewport_rect());
    let (backing, width) = (NIGHT.gamma_multiply(0.86), (window.width() - 48.0).min(640.0));
    let line = |text: &str, size, colour, width| {
        let mut job = keyed(text, theme::text(size), colour, ENERGY, width);
        job.halign = egui::Align::Center;
        job
    };
    if shown.status() != Status::Playing {
        return;
    }

    draw_energy(&painter, window.left_top() + vec2(16.0, 14.0), shown.energy());
    let mut place = keyed(&words.place[0], theme::text(17.0), PAPER, PAPER, width);
    place.append(&format!("\n{}", words.place[1]), 0.0, egui::TextFormat::simple(theme::text(13.0), DIM));
    place.halign = egui::Align::RIGHT;
    plate(&painter, window.right_top() + vec2(-16.0, 14.0), Align2::RIGHT_TOP, place, backing);

    let mut top = window.center_top() + vec2(0.0, if window.width() < 900.0 { 70.0 } else { 18.0 });
    if let Some((warning, threat)) = words.warning.as_ref().zip(shown.threats().first()) {
        let area = plate(
            &painter,
            top + vec2(22.0, 0.0),
            Align2::CENTER_TOP,
            line(warning, 19.0, PAPER, width - 50.0),
            NIGHT.lerp_to_gamma(DANGER, 0.4),
        );
        draw_eye(&painter, area.left_center() - vec2(26.0, 0.0), threat.stage);
        top.y = area.bottom() + 8.0;
    }

    if !viewpoint.is_aloft {
        let colour = if target.square.is_ok() { ENERGY } else { PAPER };
        painter.circle_stroke(window.center(), 5.0, (3.0, NIGHT.gamma_multiply(0.5)));
        painter.circle_stroke(window.center(), 5.0, (1.5, colour));
        painter.circle_filled(window.center(), if target.square.is_ok() { 1.5 } else { 0.0 }, colour);
    }
    // Any lower would be under a phone's buttons.
    let furthest = if *device == Device::Touch { 50.0 } else { 130.0 };
    let mut below = window.center() + vec2(0.0, (window.height() * 0.18).min(furthest));
    if words.target.iter().any(|text| !text.is_empty()) && !viewpoint.is_gliding() {
        let text = words.target.iter().filter(|text| !text.is_empty()).cloned().collect::<Vec<_>>().join("\n");
        let colour = if target.square.is_ok() { PAPER } else { DIM };
        below.y = plate(&painter, below, Align2::CENTER_TOP, line(&text, 15.0, colour, width), backing).bottom() + 4.0;
    }
    if let Some((why, _)) = &words.refusal {
        plate(&painter, below, Align2::CENTER_TOP, line(why, 17.0, PAPER, width), NIGHT.lerp_to_gamma(DANGER, 0.35));
    }

    // Thumbs and their buttons cover the bottom of a phone, so there these go at the top.
    let (mut at, anchor, way) = match *device {
        Device::Touch => (Pos2 { y: top.y.max(118.0f32.min(window.height() * 0.16)), ..top }, Align2::CENTER_TOP, 1.0),
        _ => (window.center_bottom() - vec2(0.0, 12.0), Align2::CENTER_BOTTOM, -1.0),
    };
    let mut stack = |job, fill| at.y += way * (plate(&painter, at, anchor, job, fill).height() + 8.0);
    if let Some(keys) = &words.keys {
        stack(line(keys, 14.0, PAPER, window.width() - 48.0), backing);
    }
    if let Some([heading, text]) = &words.card {
        let size = if window.size().min_elem() < 500.0 { 15.0 } else { 19.0 };
        let mut job = line("", size, PAPER, width);
        if !heading.is_empty() {
            let style = egui::TextFormat::simple(theme::text(13.0), MIND);
            let style = egui::TextFormat { extra_letter_spacing: 2.0, line_height: Some(22.0), ..style };
            job.append(&format!("{}\n", heading.to_uppercase()), 0.0, style);
        }
        append_keyed(&mut job, text, theme::text(size), PAPER, ENERGY);
        stack(job, NIGHT.gamma_multiply(0.95));
    }
    for caption in &words.captions {
        stack(line(caption, 15.0, MIND, width), backing);
    }
}

/// The number, and a diamond for each unit, in threes since that is what a robot costs.
fn draw_energy(painter: &Painter, corner: Pos2, energy: u32) {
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
}

/// Half shut when half seen, open when locked on, and filled while draining.
fn draw_eye(painter: &Painter, middle: Pos2, stage: LockStage) {
    let is_open = matches!(stage, LockStage::LockedOn | LockStage::Draining);
    let lid = |rise: f32| {
        (-6..6).map(move |step| vec2(step as f32 * 3.2 * rise.signum(), -rise * (1.0 - (step as f32 / 6.0).powi(2))))
    };
    let outline = lid(if is_open { 11.0 } else { 2.0 }).chain(lid(-11.0)).map(|offset| middle + offset).collect();
    let (white, pupil) = if stage == LockStage::Draining { (DANGER, NIGHT) } else { (NIGHT, DANGER) };
    painter.add(Shape::convex_polygon(outline, white, (2.0, DANGER)));
    painter.circle_filled(middle + vec2(0.0, if is_open { 0.0 } else { 3.0 }), 5.0, pupil);
}
