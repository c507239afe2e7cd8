//! The vantage point over the map.

use bevy::prelude::*;
use meridian_app::{ReturnStack, Screen};
use meridian_core::geometry::{Height, Square, Terrain};
use meridian_core::session::Session;
use meridian_game::{Shown, ViewOptions};
use meridian_input::Controls;

use super::{Flight, Pose, Turning};
use crate::animation::AnimationClock;
use crate::coordinates;

const FIELD: f32 = 0.62;
/// It turns by this many radians a second while nobody steers.
const DRIFT: f32 = 0.05;

/// A game that has this is seen from one place, along its z axis.
#[derive(Component, Clone, Copy)]
pub struct Vantage {
    pub pitch: f32,
    pub field: f32,
    pub zoom: f32,
}

#[derive(Component, Clone)]
pub struct Orbit {
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
    /// Radians from the top of the picture to the bottom.
    field: f32,
    /// Where it looks, measured from the middle of the land.
    pan: Vec3,
    /// The lowest and highest land to keep in view, where following the real land would shift it under a brush.
    heights: Option<(Height, Height)>,
    is_steered: bool,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { yaw: 0.6, pitch: -0.46, zoom: 1.0, field: FIELD, pan: Vec3::ZERO, heights: None, is_steered: false }
    }
}

impl Orbit {
    /// Steep and still, with room for the land to grow.
    pub fn for_editing(terrain: &Terrain) -> Self {
        let (low, high) = terrain.range();
        Self {
            yaw: 0.35,
            pitch: -0.75,
            heights: Some((low, high.max(low + Height::whole(4)))),
            is_steered: true,
            ..default()
        }
    }

    /// Moves it over the map, by shares of the picture's height: right and away.
    pub fn slide(&mut self, by: Vec2, terrain: &Terrain) {
        let size = f32::from(terrain.size());
        let along = coordinates::rotation(self.yaw, 0.0) * vec3(by.x, 0.0, -by.y);
        self.pan = (self.pan + along * 1.4 * size / self.zoom).clamp(Vec3::splat(-size / 2.0), Vec3::splat(size / 2.0));
    }

    /// Turns it by radians right and up, and zooms it by the logarithm of a magnification.
    pub fn steer(&mut self, by: Vec2, zoom: f32) {
        self.is_steered |= by != Vec2::ZERO;
        self.yaw = (self.yaw + by.x).rem_euclid(std::f32::consts::TAU);
        self.pitch = (self.pitch + by.y).clamp(-1.5, -0.12);
        self.zoom = (self.zoom * zoom.exp()).clamp(0.7, if self.heights.is_some() { 9.0 } else { 3.0 });
    }

    pub fn middle(terrain: &Terrain) -> Vec3 {
        Self::middle_between(terrain, terrain.range())
    }

    fn middle_between(terrain: &Terrain, (low, high): (Height, Height)) -> Vec3 {
        let half = f32::from(terrain.size()) / 2.0;
        coordinates::mirror(Vec3::new(half, (low.squares() * 0.8 + high.squares() * 0.2) as f32, half))
    }

    /// Far enough off for the land to fit a picture whose sides are these shares of the window's height.
    pub(super) fn pose(&self, terrain: &Terrain, room: Vec2) -> Pose {
        let size = if self.heights.is_some() { terrain.size().into() } else { apparent_size(terrain) };
        let (low, high) = self.heights.unwrap_or_else(|| dry_range(terrain));
        // The tower and the Sentinel stand above the highest land.
        let relief = (high - low).squares() as f32 + 5.0;
        let extent = Vec2::new(size * 0.72, (size * 0.57).max(relief * 1.2));
        let distance = (extent / room).max_element() / (self.field / 2.0).tan() / self.zoom;
        // The near edge looms larger than the far one, so the middle of the land sits above the picture's.
        let eye = Self::middle_between(terrain, (low, high)) + self.pan - Vec3::Y * size * 0.05
            + coordinates::rotation(self.yaw, self.pitch) * Vec3::Z * distance;
        Pose { eye, yaw: self.yaw, pitch: self.pitch, field: self.field, aloft: 1.0 }
    }
}

/// The bed of a sea is out of sight.
fn dry_range(terrain: &Terrain) -> (Height, Height) {
    let (low, high) = terrain.range();
    (if terrain.has_inland_sea() { Terrain::LOWEST_ISLAND.min(high) } else { low }, high)
}

/// An island is framed as the square land that would reach as far from the middle.
fn apparent_size(terrain: &Terrain) -> f32 {
    /// For its shore, and for crags.
    const MARGIN: f32 = 6.0;
    let size = terrain.size();
    let middle = Square::new(size / 2, size / 2);
    let furthest = terrain.flat_squares().map(|(square, _)| square.distance_squared(middle)).max();
    furthest.map_or(f32::INFINITY, |squared| (2.0 * squared as f32).sqrt() + MARGIN).min(size.into())
}

fn shows_preview(stack: &ReturnStack) -> bool {
    stack.screen() == Screen::TITLE || stack.screen().is_workshop()
}

/// Until the map is opened, the orbit keeps behind where the player stands, or where their flight ends, so that they
/// keep their bearings as the camera draws back.
pub(super) fn place_orbit(
    shown: Shown<(Entity, &Session, Option<&Flight>)>,
    view: Shown<&ViewOptions>,
    stack: Res<ReturnStack>,
    mut orbit: Single<&mut Orbit>,
    mut mapped_game: Local<Option<Entity>>,
) {
    let (game, session, flight) = *shown;
    if shows_preview(&stack) {
        *mapped_game = None;
        return;
    }
    if *mapped_game != Some(game) {
        let eye = session.robot().map_or(Vec3::ZERO, |robot| coordinates::place(robot.eye()));
        let from = flight.map_or(eye, Flight::end);
        let (yaw, _) = coordinates::bearing(Orbit::middle(session.game().board().terrain()) - from);
        **orbit = Orbit { yaw, ..default() };
    }
    *mapped_game = view.map.then_some(game);
}

pub(super) fn steer_orbit(
    shown: Shown<(&ViewOptions, Option<&Vantage>)>,
    stack: Res<ReturnStack>,
    controls: Res<Controls>,
    clock: AnimationClock,
    camera: Single<(&mut Orbit, &Turning)>,
) {
    let (mut orbit, turning) = camera.into_inner();
    let (view, vantage) = *shown;
    if let Some(&Vantage { pitch, field, zoom }) = vantage {
        *orbit = Orbit { yaw: 0.0, pitch, field, zoom, ..default() };
        return;
    }
    if stack.screen() == Screen::TITLE {
        *orbit = Orbit { yaw: orbit.yaw, pitch: -0.17, zoom: 0.95, ..default() };
    } else if stack.is_playing() && view.map {
        orbit.steer(turning.smooth + turning.keys, controls.zoom);
    }
    let is_watched = shows_preview(&stack) || stack.is_playing();
    if is_watched && !orbit.is_steered && !clock.is_still() {
        orbit.yaw += DRIFT * clock.frame_seconds();
    }
}
