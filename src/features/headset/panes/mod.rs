//! The interface in the room. egui draws into the window's texture as ever, and rectangles of that stand in the room.

mod hud;
mod panel;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use meridian_app::ReturnStack;
use meridian_storage::Settings;
use meridian_widgets::{EguiCanvas, layout};

use self::hud::{Boxes, Placing};
pub use self::panel::{Panel, television_screen};
use crate::gestures::OpenRing;
use crate::pointing::Pointer;
use crate::{Staging, Tracking, Venue};

/// How large the HUD looks. Its smallest type is then about a degree high.
pub const POINTS_IN_A_DEGREE: f32 = 14.0;

#[derive(Clone, Copy)]
pub struct Pane {
    /// Its middle. It is read from its back, as Bevy names a transform's sides.
    pub placed: Transform,
    /// In metres.
    pub size: Vec2,
    /// What it shows, in egui's points.
    pub area: egui::Rect,
    pub opacity: f32,
}

#[derive(Component)]
pub struct Panes {
    /// Those that stand in the room, which the model on the table can hide.
    pub far: Vec<Pane>,
    /// Those that go with a hand, or with something in the world.
    pub near: Vec<Pane>,
    /// The whole of egui's screen.
    pub canvas: egui::Rect,
    /// The level head as the far panes were last put before it.
    reader: Transform,
    was_playing: bool,
    /// What has been given a place of its own in this frame.
    pinned: Vec<Pane>,
    /// How many boxes the HUD drew in this frame. Any after those are notices.
    hud_boxes: usize,
}

impl Default for Panes {
    fn default() -> Self {
        let canvas = egui::Rect::from_min_size(Pos2::ZERO, egui::Vec2::ONE);
        Self { far: vec![], near: vec![], canvas, reader: default(), was_playing: false, pinned: vec![], hud_boxes: 0 }
    }
}

impl Pane {
    /// It looks the usual size from the head, however far off it is.
    pub(crate) fn facing(head: Vec3, at: Vec3, area: egui::Rect) -> Self {
        let metres_in_a_point = head.distance(at) * POINTS_IN_A_DEGREE.recip().to_radians();
        let placed = Transform::from_translation(at).looking_to(at - head, Vec3::Y);
        Self { placed, size: vec2(area.width(), area.height()) * metres_in_a_point, area, opacity: 1.0 }
    }

    /// Where a point of egui's screen is in the room.
    pub fn place_of(&self, at: Pos2) -> Vec3 {
        let share = (at - self.area.center()) / self.area.size();
        self.placed * (vec2(share.x, -share.y) * self.size).extend(0.0)
    }

    fn hit(&self, ray: Ray3d) -> Option<(f32, Pos2)> {
        let distance = ray.intersect_plane(self.placed.translation, InfinitePlane3d { normal: self.placed.back() })?;
        let share =
            (self.placed.rotation.inverse() * (ray.get_point(distance) - self.placed.translation)).xy() / self.size;
        // The hair's breadth closes the seams between a panel's strips.
        let is_within = share.abs().max_element() < 0.501;
        is_within.then(|| (distance, self.area.center() + egui::vec2(share.x, -share.y) * self.area.size()))
    }
}

impl Panes {
    /// How far along a ray a menu or the television is, and where on egui's screen.
    pub(crate) fn hit(&self, ray: Ray3d) -> Option<(f32, Pos2)> {
        self.far.iter().find_map(|pane| pane.hit(ray))
    }

    pub(crate) fn pin(&mut self, pane: Pane) {
        self.pinned.push(pane);
    }

    /// A menu stays where it opened. The HUD's board is put before the head again once that has turned well away.
    fn follow(&mut self, head: Transform, staging: &Staging, is_playing: bool) {
        const FURTHEST_TURN: f32 = 0.6;
        const FURTHEST_STEP: f32 = 0.6;
        let has_left = head.rotation.angle_between(self.reader.rotation) > FURTHEST_TURN
            || head.translation.distance(self.reader.translation) > FURTHEST_STEP;
        if staging.seconds_since_cut == 0.0 || !staging.venue.is_surrounding() {
            self.reader = staging.seat;
        } else if is_playing && has_left || is_playing != self.was_playing {
            self.reader = head;
        }
        self.was_playing = is_playing;
    }
}

pub fn note_hud(mut canvas: EguiCanvas, mut panes: Single<&mut Panes>) {
    panes.hud_boxes = layout::taken(&canvas.context()).len();
}

pub fn place_panes(
    mut canvas: EguiCanvas,
    stack: Res<ReturnStack>,
    settings: Res<Settings>,
    headset: Single<(&Tracking, &Staging, &Pointer, &OpenRing, &mut Panes)>,
) {
    let (tracking, staging, pointer, ring, panes) = headset.into_inner();
    let panes = panes.into_inner();
    let ctx = canvas.context();
    panes.canvas = ctx.viewport_rect();
    panes.follow(tracking.level_head(), staging, stack.is_playing());
    let pinned = std::mem::take(&mut panes.pinned);
    (panes.far, panes.near) = if staging.venue == Venue::Television {
        (vec![television_screen(staging.seat, panes.canvas)], vec![])
    } else if stack.is_playing() {
        let boxes = Boxes::sort(layout::taken(&ctx), panes.hud_boxes, &pinned, panes.canvas);
        let (venue, has_ring, scale) = (staging.venue, ring.shown().is_some(), settings.interface_scale);
        Placing { tracking, pointer, venue, reader: panes.reader, has_ring, scale }.place(boxes)
    } else {
        (Panel::new(panes.reader, staging, stack.screen(), panes.canvas).strips().collect(), vec![])
    };
    panes.near.extend(pinned);
}
