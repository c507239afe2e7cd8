//! Each thing that the HUD has to say, on a plate of its own.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align, Align2, Color32, Painter, Pos2, vec2};
use meridian_core::rules::LockStage;
use meridian_core::session::Session;
use meridian_game::{Shown, Target};
use meridian_input::{Controls, Device};
use meridian_storage::Settings;
use meridian_view::camera::Viewpoint;
use meridian_view::modern::SquareMarks;
use meridian_widgets::layout::Plate;
use meridian_widgets::theme::{self, DANGER, DIM, ENERGY, MIND, NIGHT, PAPER};
use meridian_widgets::{EguiCanvas, append_keyed, keyed};

use super::{is_shown, plate_fill, within_margins};
use crate::Card;
use crate::{HudText, Projector, draw_eye, is_small_window};

const WIDEST: f32 = 660.0;
/// The share of the window's width that a plate in its corner may have.
const CORNER_SHARE: f32 = 0.48;
/// The height that a card leaves beneath it for the line of keys.
const KEYS_HEIGHT: f32 = 32.0;

#[derive(QueryData)]
pub struct DescribedGame {
    session: &'static Session,
    words: &'static HudText,
    target: &'static Target,
    marks: &'static SquareMarks,
}

/// The most pressing thing is placed first, since a small window may have no room for the last.
pub fn draw_words(
    mut canvas: EguiCanvas,
    projector: Projector,
    game: Shown<DescribedGame>,
    viewpoint: Single<&Viewpoint>,
    controls: Res<Controls>,
    settings: Res<Settings>,
) {
    let DescribedGameItem { session, words, target, marks } = *game;
    if !is_shown(session, &projector) {
        return;
    }
    let ctx = canvas.context();
    let painter = crate::painter(&ctx);
    let beacon = projector.beacon_area(&ctx, session, marks);
    let places = Places::new(&ctx, controls.device, words);
    let card_plate = Plate { spared: beacon.as_slice(), ..places.card };

    if settings.figures || viewpoint.is_aloft || words.is_unusual {
        show_landscape(&painter, places.corner, &words.place, &words.remarks);
    }
    if let Some(status) = &words.status {
        show_status(&painter, places.corner, &status.text, if status.is_good { ENERGY } else { PAPER });
    }
    if let Some(warning) = &words.warning
        && let Some(threat) = session.threats().first()
    {
        show_warning(&painter, places.top, warning, threat.stage);
    }
    if let Some(card) = words.card.get() {
        show_card(&painter, card_plate, card);
    }
    if let Some(refusal) = &words.refusal {
        show_refusal(&painter, places.below_sights, &refusal.text);
    }
    if !viewpoint.is_gliding() {
        show_target(&painter, places.below_sights, words, target);
    }
    if let Some(keys) = words.keys.get() {
        places.foot.show(&painter, |scale| centred(keys, 14.0 * scale, PAPER));
    }
    for caption in &words.captions {
        card_plate.show(&painter, |scale| centred(caption, 15.0 * scale, MIND));
    }
}

/// Where the plates would like to be.
struct Places {
    top: Plate<'static>,
    corner: Plate<'static>,
    below_sights: Plate<'static>,
    card: Plate<'static>,
    foot: Plate<'static>,
}

impl Places {
    fn new(ctx: &egui::Context, device: Device, words: &HudText) -> Self {
        let window = ctx.viewport_rect();
        let plate = |at: Pos2, anchor, widest| Plate { at, anchor, widest, fill: plate_fill(), spared: &[] };
        let top = plate(window.center_top() + vec2(0.0, 18.0), Align2::CENTER_TOP, WIDEST);
        let foot = plate(window.center_bottom() - vec2(0.0, 12.0), Align2::CENTER_BOTTOM, window.width());
        let keys_height = if words.keys.get().is_some() { KEYS_HEIGHT } else { 0.0 };
        let above_keys = plate(foot.at - vec2(0.0, keys_height), Align2::CENTER_BOTTOM, WIDEST);

        // Thumbs and their buttons cover the bottom of a phone, so there the words keep higher.
        let is_touched = device == Device::Touch;
        let drop = (window.height() * 0.18).min(if is_touched { 50.0 } else { 130.0 });
        Self {
            top,
            corner: plate(within_margins(ctx).right_top(), Align2::RIGHT_TOP, window.width() * CORNER_SHARE),
            below_sights: plate(window.center() + vec2(0.0, drop), Align2::CENTER_TOP, WIDEST),
            card: if is_touched { top } else { above_keys },
            foot,
        }
    }
}

/// Centred text in which each `[key]` stands out.
fn centred(text: &str, size: f32, colour: Color32) -> LayoutJob {
    LayoutJob {
        halign: Align::Center,
        ..keyed(text, theme::text(size.max(theme::SMALLEST)), colour, ENERGY, f32::INFINITY)
    }
}

fn show_landscape(painter: &Painter, plate: Plate, name: &str, details: &str) {
    let second_line = format!("\n{details}");
    plate.show(painter, |scale| {
        let mut job = LayoutJob::simple(name.into(), theme::shrunk(17.0, scale), PAPER, f32::INFINITY);
        job.append(second_line.trim_end(), 0.0, TextFormat::simple(theme::text(theme::SMALLEST), DIM));
        job.halign = Align::RIGHT;
        job
    });
}

/// A status may hold anybody's name, so brackets in it are not keys.
fn show_status(painter: &Painter, plate: Plate, status: &str, colour: Color32) {
    plate.show(painter, |scale| LayoutJob::simple(status.into(), theme::shrunk(16.0, scale), colour, plate.widest));
}

fn show_warning(painter: &Painter, plate: Plate, warning: &str, stage: LockStage) {
    const ROOM_FOR_EYE: f32 = 42.0;
    let size = if is_small_window(painter.ctx()) { 16.0 } else { 19.0 };
    let plate = Plate { fill: NIGHT.lerp_to_gamma(DANGER, 0.4), ..plate };
    let shown = plate.show(painter, |scale| {
        let mut job = keyed(warning, theme::shrunk(size, scale), PAPER, ENERGY, f32::INFINITY);
        if let Some(first) = job.sections.first_mut() {
            first.leading_space = ROOM_FOR_EYE;
        }
        job
    });
    if let Some(area) = shown {
        draw_eye(painter, area.left_top() + vec2(27.0, 14.0), 1.0, stage);
    }
}

fn show_card(painter: &Painter, plate: Plate, Card { heading, quotation, text }: &Card) {
    let full_size = if is_small_window(painter.ctx()) { 15.0 } else { 19.0 };
    let plate = Plate { fill: NIGHT.gamma_multiply(0.95), ..plate };
    plate.show(painter, |scale| {
        let size = (full_size * scale).max(theme::SMALLEST);
        let mut job = centred("", size, PAPER);
        if !heading.is_empty() {
            let format = TextFormat {
                extra_letter_spacing: 2.0,
                line_height: Some(size + 3.0),
                ..TextFormat::simple(theme::text(theme::SMALLEST), MIND)
            };
            job.append(&format!("{}\n", heading.to_uppercase()), 0.0, format);
        }
        job.append(quotation, 0.0, TextFormat::simple(theme::text(size), PAPER));
        append_keyed(&mut job, text, theme::text(size), PAPER, ENERGY);
        job
    });
}

/// A refusal leaves room above it for what the sights are on.
fn show_refusal(painter: &Painter, plate: Plate, why: &str) {
    let size = if is_small_window(painter.ctx()) { 15.0 } else { 17.0 };
    let plate = Plate { at: plate.at + vec2(0.0, 48.0), fill: NIGHT.lerp_to_gamma(DANGER, 0.35), ..plate };
    plate.show(painter, |scale| centred(why, size * scale, PAPER));
}

fn show_target(painter: &Painter, plate: Plate, words: &HudText, target: &Target) {
    let Some(text) = words.target_text("\n") else { return };
    let colour = if target.square.is_ok() { PAPER } else { DIM };
    let mut faded = painter.clone();
    faded.set_opacity(words.target_opacity);
    plate.show(&faded, |scale| centred(&text, 15.0 * scale, colour));
}
