//! The modern view's HUD: the sights, energy as shapes, and words only when there is something to say.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Painter, Pos2, Shape, Stroke, vec2};
use meridian_core::rules::{Noise, Status};
use meridian_core::session::Session;
use meridian_game::{GameMode, Shown, Target, ViewOptions};
use meridian_input::{Controls, Device};
use meridian_storage::Settings;
use meridian_view::camera::Viewpoint;
use meridian_view::modern::SquareMarks;
use meridian_widgets::layout::{self, Plate};
use meridian_widgets::theme::{self, DANGER, DIM, ENERGY, MIND, NIGHT, PAPER};
use meridian_widgets::{EguiCanvas, append_keyed, keyed};

use super::race::draw_standings;
use super::{HudText, Projector, SIGHTS, draw_eye};

/// The most pressing thing is placed first, since a small window may have no room for the last.
pub fn draw(
    (mut canvas, projector): (EguiCanvas, Projector),
    shown: Shown<(&Session, &GameMode, &HudText, &Target, &ViewOptions, &SquareMarks)>,
    (viewpoint, controls, settings): (Single<&Viewpoint>, Res<Controls>, Res<Settings>),
) {
    let (ctx, (session, &mode, words, target, view, marks)) = (canvas.context(), *shown);
    let is_playing = session.player().status == Status::Playing;
    if view.retro || !is_playing && !session.game().is_race() {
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

    if !viewpoint.is_aloft && is_playing {
        let colour = if target.square.is_ok() { ENERGY } else { PAPER };
        painter.circle_stroke(window.center(), 5.0, (3.0, NIGHT.gamma_multiply(0.5)));
        painter.circle_stroke(window.center(), 5.0, (1.5, colour));
        painter.circle_filled(window.center(), if target.square.is_ok() { 1.5 } else { 0.0 }, colour);
        layout::take(&ctx, egui::Rect::from_center_size(window.center(), SIGHTS));
        if let Some(noise) = session.game().noise(session.player()) {
            draw_noise(&painter, window.center(), noise);
        }
    }
    let margin = if is_small { vec2(8.0, 8.0) } else { vec2(16.0, 14.0) };
    layout::take(&ctx, draw_energy(&painter, window.left_top() + margin, session.player().energy, settings.figures));
    let corner = Plate { at: window.right_top() + margin * vec2(-1.0, 1.0), anchor: Align2::RIGHT_TOP, ..plate };
    draw_standings(&painter, &words.standings, session.player().id, corner.at, false, &[]);
    let is_unusual = matches!(mode, GameMode::Trial | GameMode::Replay) || session.game().is_retuned();
    if settings.figures || viewpoint.is_aloft || is_unusual {
        Plate { widest: window.width() * 0.48, ..corner }.show(&painter, |scale| {
            let mut place = LayoutJob::simple(words.place[0].clone(), theme::text(17.0 * scale), PAPER, f32::INFINITY);
            place.append(
                format!("\n{}", words.place[1]).trim_end(),
                0.0,
                egui::TextFormat::simple(theme::text(13.0 * scale), DIM),
            );
            place.halign = egui::Align::RIGHT;
            place
        });
    }
    if let Some((race, is_behind)) = &words.race {
        let (widest, colour) = (window.width() * 0.48, if *is_behind { PAPER } else { ENERGY });
        Plate { widest, ..corner }
            .show(&painter, |scale| LayoutJob::simple(race.clone(), theme::text(16.0 * scale), colour, widest));
    }

    if let Some((warning, threat)) = words.warning.as_ref().zip(session.threats().first()) {
        let area = Plate { fill: NIGHT.lerp_to_gamma(DANGER, 0.4), ..plate }.show(&painter, |scale| {
            let mut job = line(warning, if is_small { 16.0 } else { 19.0 } * scale, PAPER);
            job.halign = egui::Align::LEFT;
            job.sections.first_mut().into_iter().for_each(|first| first.leading_space = 42.0);
            job
        });
        area.into_iter().for_each(|area| draw_eye(&painter, area.left_top() + vec2(27.0, 14.0), 1.0, threat.stage));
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
        let mut faded = painter.clone();
        faded.set_opacity(words.target_opacity);
        below.show(&faded, |scale| line(&text, 15.0 * scale, if target.square.is_ok() { PAPER } else { DIM }));
    }
    if let Some(keys) = &words.keys {
        Plate { widest: window.width(), ..foot }.show(&painter, |scale| line(keys, 14.0 * scale, PAPER));
    }
    for caption in &words.captions {
        cards.show(&painter, |scale| line(caption, 15.0 * scale, MIND));
    }
}

/// A gem for each unit, in threes since that is what a robot costs. Hollow ones show what the next robot lacks.
fn draw_energy(painter: &Painter, corner: Pos2, energy: u32, has_figures: bool) -> egui::Rect {
    const MOST_SHOWN: u32 = 45;
    const IN_A_ROW: u32 = 5;
    let (colour, mut area) =
        (if energy < 3 { DANGER } else { ENERGY }, egui::Rect::from_min_size(corner, egui::Vec2::ZERO));
    for unit in 0..energy.clamp(1, MOST_SHOWN).next_multiple_of(3) {
        let (robot, within) = (unit / 3, [vec2(7.0, 21.0), vec2(23.0, 21.0), vec2(15.0, 9.0)][unit as usize % 3]);
        let middle = corner + vec2((robot % IN_A_ROW) as f32 * 38.0, (robot / IN_A_ROW) as f32 * 34.0) + within;
        let [left, top, right, bottom] =
            [vec2(-7.0, 0.0), vec2(0.0, -10.0), vec2(7.0, 0.0), vec2(0.0, 10.0)].map(|offset| middle + offset);
        let gem =
            |fill, stroke: Stroke| painter.add(Shape::convex_polygon(vec![left, top, right, bottom], fill, stroke));
        if unit < energy {
            gem(colour, Stroke::new(1.0, NIGHT));
            let shaded = vec![top + vec2(0.0, 1.0), right - vec2(1.0, 0.0), bottom - vec2(0.0, 1.0)];
            painter.add(Shape::convex_polygon(shaded, colour.lerp_to_gamma(NIGHT, 0.22), Stroke::NONE));
        } else {
            gem(NIGHT.gamma_multiply(0.6), Stroke::new(1.0, colour.gamma_multiply(0.45)));
        }
        area.extend_with(middle + vec2(8.0, 10.0));
    }
    if has_figures || energy > MOST_SHOWN {
        let number = painter.layout_no_wrap(energy.to_string(), theme::text(20.0), colour);
        let plate = egui::Rect::from_min_size(area.left_bottom(), number.size() + vec2(12.0, 2.0));
        painter.rect_filled(plate, 3.0, NIGHT.gamma_multiply(0.86));
        painter.galley(plate.min + vec2(6.0, 1.0), number, colour);
        area = area.union(plate);
    }
    area
}

/// A ring round the sights with a part for each action that can go unheard. It reddens when there is no room for another.
fn draw_noise(painter: &Painter, middle: Pos2, noise: Noise) {
    let colour = if noise.is_full { DANGER } else { PAPER };
    for part in (0..Noise::UNHEARD).map(|part| part as f32) {
        let arc = |share: f32| {
            let angle = |step: u8| {
                (part + 0.1 + 0.8 * share * f32::from(step) / 6.0) / Noise::UNHEARD as f32 * std::f32::consts::TAU
            };
            (0..=6).map(angle).map(|angle| middle + vec2(angle.sin(), -angle.cos()) * 15.0).collect::<Vec<_>>()
        };
        // In silence it is only a trace.
        painter.add(Shape::line(arc(1.0), (4.5, NIGHT.gamma_multiply(0.15 + 0.35 * noise.actions.min(1.0)))));
        if noise.actions > part {
            painter.add(Shape::line(arc((noise.actions - part).min(1.0)), (2.5, colour)));
        }
    }
}
