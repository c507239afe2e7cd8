//! The HUD in the room. Its boxes are sorted by where the window would have them, so a feature's find a place too.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use meridian_view::coordinates;

use super::Pane;
use crate::pointing::Pointer;
use crate::{Tracking, Venue};

/// In shares of the window's height: where the boxes along its top end, and those round the sights.
const TOP_ENDS: f32 = 0.28;
const SIGHTS_REACH: f32 = 0.27;
/// In points.
const GAP: f32 = 6.0;
/// In metres.
const BOARD_DISTANCE: f32 = 2.2;
const POINT_ON_WRIST: f32 = 0.0005;
/// From a hand to the foot of what is over its wrist.
const WRIST: Vec3 = vec3(0.0, 0.035, 0.09);

#[derive(Default)]
pub struct Boxes {
    /// Energy, danger, and a race's standings.
    status: Vec<Rect>,
    /// What is said of the target.
    sights: Vec<Rect>,
    /// Cards, keys, captions and notices.
    reading: Vec<Rect>,
}

impl Boxes {
    pub fn sort(taken: Vec<Rect>, hud_boxes: usize, pinned: &[Pane], canvas: Rect) -> Self {
        let mut boxes = Self::default();
        for (index, area) in
            taken.into_iter().enumerate().filter(|(_, area)| pinned.iter().all(|pane| pane.area != *area))
        {
            let below_sights = (area.center().y - canvas.center().y) / canvas.height();
            let group = match below_sights {
                _ if index >= hud_boxes => &mut boxes.reading,
                _ if area.top() < canvas.height() * TOP_ENDS => &mut boxes.status,
                -0.06..SIGHTS_REACH => &mut boxes.sights,
                _ => &mut boxes.reading,
            };
            group.push(area);
        }
        boxes
    }

    /// Gives the far panes and the near ones. With no hands it is all on the board.
    pub fn place(
        self,
        tracking: &Tracking,
        venue: Venue,
        pointer: &Pointer,
        has_ring: bool,
        reader: Transform,
    ) -> (Vec<Pane>, Vec<Pane>) {
        let head = tracking.head.translation;
        let Self { status, sights, reading } = self;
        let Some(wrist) = pointer.hand.and_then(|side| tracking.hand(side.other()).or(tracking.hand(side))) else {
            return (board(&[status, reading, sights].concat(), venue, pointer, reader), vec![]);
        };
        let foot = wrist.aim * WRIST;
        let facing = Transform::from_translation(foot).looking_to(foot - head, Vec3::Y);
        let mut near = column(&status, facing, POINT_ON_WRIST, Growth::Up);
        if has_ring {
            return (vec![], near);
        }
        near.extend(hanging(&sights, head, pointer.beside_spot(Vec2::ZERO), 50.0));
        (board(&reading, venue, pointer, reader), near)
    }
}

/// It hangs below the level of the eyes, or over the table. It thins out while the pointer looks through it.
fn board(boxes: &[Rect], venue: Venue, pointer: &Pointer, reader: Transform) -> Vec<Pane> {
    let pitch = if venue == Venue::Table { 0.16 } else { -0.3 };
    let top = reader * (coordinates::rotation(0.0, pitch) * Vec3::NEG_Z * BOARD_DISTANCE);
    let mut panes = hanging(boxes, reader.translation, top, 0.0);
    for pane in panes.iter_mut().filter(|pane| pointer.hand.is_some() && pane.hit(pointer.aim).is_some()) {
        pane.opacity = 0.35;
    }
    panes
}

/// A column that looks the usual size from the head, and begins so many points below a place.
fn hanging(boxes: &[Rect], head: Vec3, place: Vec3, drop: f32) -> Vec<Pane> {
    let one_point = Pane::facing(head, place, Rect::from_min_size(default(), [1.0, 1.0].into()));
    let top = one_point.placed * Transform::from_xyz(0.0, -drop * one_point.size.y, 0.0);
    column(boxes, top, one_point.size.y, Growth::Down)
}

#[derive(Clone, Copy, PartialEq)]
enum Growth {
    Up,
    Down,
}

fn column(boxes: &[Rect], start: Transform, metres_in_a_point: f32, growth: Growth) -> Vec<Pane> {
    let way = if growth == Growth::Up { metres_in_a_point } else { -metres_in_a_point };
    let mut filled = 0.0;
    let place = |&area: &Rect| {
        let placed = start * Transform::from_xyz(0.0, (filled + area.height() / 2.0) * way, 0.0);
        filled += area.height() + GAP;
        Pane { placed, size: vec2(area.width(), area.height()) * metres_in_a_point, area, opacity: 1.0 }
    };
    boxes.iter().map(place).collect()
}
