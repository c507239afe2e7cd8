//! The whole of egui's screen at once: curved round the player for a menu, or flat on the television.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::Screen;
use meridian_view::coordinates;

use super::Pane;
use crate::{Staging, Venue};

const STRIPS: u8 = 16;
/// In metres.
const RADIUS: f32 = 2.2;
/// The radians that it spans, and how far right its middle is. Menus are at its left, and so come nearly ahead.
const SPAN: f32 = 1.4;
const ASIDE: f32 = 0.26;
/// No window's shape makes it taller than this many metres.
const TALLEST: f32 = 2.2;

pub struct Panel {
    /// On its axis, level with its middle.
    axis: Transform,
    canvas: egui::Rect,
}

impl Panel {
    /// Half its height over its distance, in a window of the usual shape.
    pub const USUAL_SLOPE: f32 = SPAN * 9.0 / 16.0 / 2.0;

    pub fn new(reader: Transform, staging: &Staging, screen: Screen, canvas: egui::Rect) -> Self {
        let rise = match staging.venue {
            Venue::Vista => RADIUS * staging.pitch.tan(),
            Venue::Table => 0.2,
            _ => -0.15,
        };
        // A replay's bar is as wide as the panel.
        let turn = coordinates::rotation(if screen == Screen::REPLAY { -ASIDE } else { 0.0 }, 0.0);
        Self { axis: reader * Transform::from_xyz(0.0, rise, 0.0).with_rotation(turn), canvas }
    }

    /// The radians to the right of the reader at which this share of its width is.
    pub fn yaw_of(share: f32) -> f32 {
        ASIDE + (share - 0.5) * SPAN
    }

    pub fn strips(&self) -> impl Iterator<Item = Pane> {
        let canvas = self.canvas;
        let narrowing = (TALLEST * canvas.aspect_ratio() / (RADIUS * SPAN)).min(1.0);
        let step = SPAN * narrowing / f32::from(STRIPS);
        let size = vec2(2.0 * RADIUS * (step / 2.0).tan(), RADIUS * SPAN * narrowing / canvas.aspect_ratio());
        (0..STRIPS).map(move |strip| {
            let [left, right] = [strip, strip + 1].map(|edge| f32::from(edge) / f32::from(STRIPS));
            let turned = self.axis
                * Transform::from_rotation(coordinates::rotation(Self::yaw_of(left.midpoint(right)) * narrowing, 0.0));
            let area = egui::Rect::from_x_y_ranges(canvas.width() * left..=canvas.width() * right, canvas.y_range());
            Pane { placed: turned * Transform::from_xyz(0.0, 0.0, -RADIUS), size, area, opacity: 1.0 }
        })
    }
}

pub fn television_screen(seat: Transform, canvas: egui::Rect) -> Pane {
    const PLACE: Vec3 = vec3(0.0, -0.05, -2.4);
    const LARGEST: Vec2 = vec2(3.0, 1.7);
    let shape = vec2(canvas.width(), canvas.height());
    let size = shape * (LARGEST / shape).min_element();
    Pane { placed: seat * Transform::from_translation(PLACE), size, area: canvas, opacity: 1.0 }
}
