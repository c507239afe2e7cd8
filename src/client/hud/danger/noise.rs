//! The meter of the player's noise, under the sights. The 1986 view has its own, in the strip above the picture.

use bevy_egui::egui::{self, Align2, Painter, Rect, vec2};
use meridian_core::rules::{Noise, Status};
use meridian_widgets::{layout, theme};
use meridian_words::tr;

use super::{Marking, Style};

const HEIGHT: f32 = 22.0;
const BAR_PITCH: f32 = 11.0;
const PADDING: f32 = 9.0;

/// It has a rising bar for each action that can go unheard, and reddens when there is no room for another.
pub fn draw(mut marking: Marking) {
    let player = marking.session.player();
    let Some(noise) = marking.session.game().noise(player) else { return };
    if marking.projector.is_retro() || player.status != Status::Playing {
        return;
    }
    let style = marking.style();
    let painter = marking.painter();
    let colour = if noise.is_full { style.alarm } else { style.ink };
    let label = if noise.is_full { tr!("hud-noise-full") } else { tr!("hud-noise") };
    let label = painter.layout_no_wrap(label.into(), theme::text(theme::SMALLEST), colour);

    let size = vec2(label.size().x + Noise::UNHEARD as f32 * BAR_PITCH + 3.0 * PADDING, HEIGHT);
    let wanted = Align2::CENTER_TOP.anchor_size(painter.ctx().viewport_rect().center() + vec2(0.0, 22.0), size);
    let Some(area) = layout::find_room(painter.ctx(), wanted, &[]) else { return };
    let edge = if noise.is_full { egui::Stroke::new(1.5, colour) } else { egui::Stroke::NONE };
    painter.rect(area, style.rounding, style.ground, edge, egui::StrokeKind::Inside);
    let first_bar = area.left_bottom() + vec2(label.size().x + 2.0 * PADDING, -4.0);
    painter.galley(area.left_center() + vec2(PADDING, -label.size().y / 2.0), label, colour);
    draw_bars(&painter, &style, first_bar, noise);
}

fn draw_bars(painter: &Painter, style: &Style, bottom_left: egui::Pos2, noise: Noise) {
    let colour = if noise.is_full { style.alarm } else { style.wary };
    for bar in (0..Noise::UNHEARD).map(|bar| bar as f32) {
        let foot = bottom_left + vec2(bar * BAR_PITCH, 0.0);
        let size = vec2(BAR_PITCH - 3.0, -6.0 - 2.0 * bar);
        painter.rect_filled(Rect::from_two_pos(foot, foot + size), 1.0, style.ink.gamma_multiply(0.4));
        let filled = (noise.actions - bar).clamp(0.0, 1.0);
        painter.rect_filled(Rect::from_two_pos(foot, foot + size * vec2(filled, 1.0)), 1.0, colour);
    }
}
