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
        let is_loose = |(_, area): &(usize, Rect)| pinned.iter().all(|pane| pane.area != *area);
        for (index, area) in taken.into_iter().enumerate().filter(is_loose) {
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
}

/// All that decides where the boxes go.
pub struct Placing<'a> {
    pub tracking: &'a Tracking,
    pub pointer: &'a Pointer,
    pub venue: Venue,
    /// The board is before it.
    pub reader: Transform,
    /// An open ring has the view to itself.
    pub has_ring: bool,
    /// The player's setting for the size of the interface.
    pub scale: f32,
}

impl Placing<'_> {
    /// Gives the far panes and the near ones. With no hands it is all on the board.
    pub fn place(&self, Boxes { status, sights, reading }: Boxes) -> (Vec<Pane>, Vec<Pane>) {
        const BELOW_SPOT: f32 = 3.5;
        let Self { tracking, pointer, .. } = self;
        let Some(wrist) = pointer.hand.and_then(|side| tracking.hand(side.other()).or(tracking.hand(side))) else {
            return (self.board(&[status, reading, sights].concat()), vec![]);
        };
        let (head, foot) = (tracking.head.translation, wrist.aim * WRIST);
        let facing = Transform::from_translation(foot).looking_to(foot - head, Vec3::Y);
        let mut near = column(&status, facing, POINT_ON_WRIST * self.scale, Growth::Up);
        if self.has_ring {
            return (vec![], near);
        }
        near.extend(self.hanging(&sights, head, pointer.beside_spot(Vec2::NEG_Y * BELOW_SPOT)));
        (self.board(&reading), near)
    }

    /// It hangs below the level of the eyes, or over the table. It thins out while a hand points through it.
    fn board(&self, boxes: &[Rect]) -> Vec<Pane> {
        let pitch = if self.venue == Venue::Table { 0.16 } else { -0.3 };
        let top = self.reader * (coordinates::rotation(0.0, pitch) * Vec3::NEG_Z * BOARD_DISTANCE);
        let mut panes = self.hanging(boxes, self.reader.translation, top);
        for pane in panes.iter_mut().filter(|pane| self.pointer.hand.is_some() && pane.hit(self.pointer.aim).is_some())
        {
            pane.opacity = 0.35;
        }
        panes
    }

    /// A column that looks the usual size from the head.
    fn hanging(&self, boxes: &[Rect], head: Vec3, top: Vec3) -> Vec<Pane> {
        let one_point = Pane::facing(head, top, Rect::from_min_size(default(), [1.0, 1.0].into()));
        column(boxes, one_point.placed, one_point.size.y * self.scale, Growth::Down)
    }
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
