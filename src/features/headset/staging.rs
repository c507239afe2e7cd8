//! Where the room is in the world. It never glides: it stays as it is, or is put somewhere else behind a fade.

use std::f32::consts::FRAC_PI_6;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use meridian_app::{Policy, Presentation, ReturnStack, Screen};
use meridian_core::geometry::Point;
use meridian_core::rules::Event;
use meridian_core::session::Session;
use meridian_game::{GameEvent, Shown, ViewOptions};
use meridian_storage::Settings;
use meridian_view::camera::{Orbit, PictureArea, Pose, Viewpoint};
use meridian_view::coordinates::{self, ease};
use meridian_view::modern::{Facets, LandMesh, SceneInputs};

use crate::Tracking;
use crate::panes::Panel;
use crate::round_sea::RoundSea;

pub fn plugin(app: &mut App) {
    app.add_observer(snap).add_observer(recentre);
}

/// A robot's eye is then 1.75 m above its feet, and a boulder is a metre high.
const METRES_IN_A_SQUARE: f32 = 2.0;
const FADE_SECONDS: f32 = 0.35;
const SNAP: f32 = FRAC_PI_6;
/// The middle of the table's sea, from the head, and that sea's radius.
const TABLE_PLACE: Vec3 = vec3(0.0, -0.55, -1.1);
pub const TABLE_RADIUS: f32 = 0.75;

/// What the player finds around them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Venue {
    /// The land at its full size, from far out over the sea.
    #[default]
    Vista,
    Robot,
    /// The land is a model.
    Table,
    /// All that the window would show is on a screen.
    Television,
    /// The whole of the 1986 picture is around them.
    Panorama,
}

impl Venue {
    /// Whether the HUD must do without a screen to lie on.
    pub fn is_surrounding(self) -> bool {
        matches!(self, Self::Robot | Self::Table | Self::Panorama)
    }

    pub fn is_at_the_eye(self) -> bool {
        matches!(self, Self::Robot | Self::Panorama)
    }

    pub fn has_modern_picture(self) -> bool {
        matches!(self, Self::Vista | Self::Robot | Self::Table)
    }
}

#[derive(Component, Default)]
pub struct Staging {
    pub venue: Venue,
    /// The level head at the last cut. Furniture stands round it.
    pub seat: Transform,
    pub world_from_room: Transform,
    /// How far the vista's camera looks up.
    pub pitch: f32,
    /// What the land stands in, on the table.
    pub(crate) sea: Option<Facets>,
    pub seconds_since_cut: f32,
    /// In the world. Snapping turns about it.
    pivot: Vec3,
    standpoint: Option<Standpoint>,
}

/// A change in any of this takes a cut.
#[derive(PartialEq)]
struct Standpoint {
    game: Entity,
    venue: Venue,
    eye: Option<Point>,
    is_in_scanner: bool,
}

/// Turns the player one step to the right, or for -1 to the left.
#[derive(Event)]
pub struct Snap(pub f32);

/// Brings everything round to where the head now is.
#[derive(Event)]
pub struct Recentre;

impl Staging {
    /// From 1 at a cut down to 0.
    pub fn darkness(&self) -> f32 {
        1.0 - ease(self.seconds_since_cut / FADE_SECONDS)
    }

    pub fn in_world(&self, ray: Ray3d) -> Ray3d {
        Ray3d::new(self.world_from_room * ray.origin, self.world_from_room.rotation * ray.direction)
    }

    pub fn in_room(&self, place: Vec3) -> Vec3 {
        self.world_from_room.compute_affine().inverse().transform_point3(place)
    }

    pub fn table_middle(&self) -> Vec3 {
        self.seat * TABLE_PLACE
    }

    /// Puts a point of the room at one of the world, with the seat facing along a yaw.
    fn place(&mut self, in_room: Vec3, in_world: Vec3, yaw: f32, squares_in_a_metre: f32) {
        let rotation = (coordinates::rotation(yaw, 0.0) * self.seat.rotation.inverse()).normalize();
        let translation = in_world - rotation * in_room * squares_in_a_metre;
        self.world_from_room = Transform { translation, rotation, scale: Vec3::splat(squares_in_a_metre) };
        self.pivot = in_world;
    }

    fn stand_at(&mut self, eye: Vec3, yaw: f32) {
        self.place(self.seat.translation, eye, yaw, METRES_IN_A_SQUARE.recip());
    }

    fn lay_table(&mut self, land: &LandMesh, sea_level: f32, yaw: f32) {
        let sea = RoundSea::round(land, sea_level);
        self.place(self.table_middle(), sea.middle, yaw, sea.radius / TABLE_RADIUS);
        self.sea = Some(sea.mesh());
    }

    /// The land then lies behind the menus as it does in the window, so that marks on them stay over their islands.
    fn look_on(&mut self, goal: Pose, middle: Vec3, area: &PictureArea) {
        let forward = coordinates::rotation(goal.yaw, goal.pitch) * Vec3::NEG_Z;
        let distance = (middle - goal.eye).dot(forward);
        let further = distance * ((goal.field / 2.0).tan() / Panel::USUAL_SLOPE - 1.0);
        self.pitch = goal.pitch;
        self.stand_at(goal.eye - forward * further, goal.yaw - Panel::yaw_of(area.0.center().x));
    }
}

#[derive(QueryData)]
pub struct StagedGame {
    entity: Entity,
    session: &'static Session,
    policy: &'static Policy,
    view: &'static ViewOptions,
    scene: Option<(&'static SceneInputs, &'static LandMesh)>,
}

fn venue_of(game: &StagedGameItem, viewpoint: &Viewpoint, stack: &ReturnStack, settings: &Settings) -> Venue {
    let is_full_circle = Some(&settings.retro_width) == Settings::RETRO_WIDTHS.last();
    let is_original = game.policy.presentation == Presentation::Original;
    match (game.view.retro, viewpoint.is_aloft) {
        _ if stack.screen().is_workshop() => Venue::Television,
        (true, false) if is_full_circle && !is_original => Venue::Panorama,
        (true, _) => Venue::Television,
        (false, _) if stack.screen() == Screen::TITLE => Venue::Vista,
        (false, true) => Venue::Table,
        (false, false) => Venue::Robot,
    }
}

pub fn choose_venue(
    game: Shown<StagedGame>,
    stack: Res<ReturnStack>,
    settings: Res<Settings>,
    time: Res<Time>,
    camera: Single<(&Viewpoint, &Orbit, &PictureArea)>,
    headset: Single<(&Tracking, &mut Staging)>,
    mut events: MessageReader<GameEvent>,
) {
    let (viewpoint, orbit, area) = *camera;
    let (tracking, mut staging) = headset.into_inner();
    let venue = venue_of(&game, viewpoint, &stack, &settings);
    let events = GameEvent::of_player(game.entity, game.session, &mut events);
    let has_turned = venue.is_at_the_eye() && events.iter().any(|event| matches!(event, Event::UTurned { .. }));
    let standpoint = Some(Standpoint {
        game: if venue == Venue::Television { Entity::PLACEHOLDER } else { game.entity },
        venue,
        eye: game.session.robot().filter(|_| venue.is_at_the_eye()).map(|robot| robot.eye()),
        is_in_scanner: venue.is_at_the_eye() && viewpoint.is_in_scanner,
    });
    if standpoint == staging.standpoint && !has_turned {
        staging.seconds_since_cut += time.delta_secs();
        return;
    }

    // The title's menus stay where they are as the land behind them changes.
    let keeps_seat = staging.standpoint.is_some() && staging.venue == venue && venue == Venue::Vista;
    let seat = if keeps_seat { staging.seat } else { tracking.level_head() };
    *staging = Staging { venue, seat, standpoint, ..default() };
    let goal = viewpoint.goal();
    match (venue, game.scene) {
        (Venue::Robot | Venue::Panorama, _) => staging.stand_at(goal.eye, goal.yaw),
        (Venue::Vista, _) => staging.look_on(goal, Orbit::middle(game.session.game().board().terrain()), area),
        (Venue::Table, Some((scene, land))) => staging.lay_table(land, scene.sea_level, orbit.yaw),
        // A game that has just been shown has its scene in the next frame.
        (Venue::Table, None) => staging.standpoint = None,
        (Venue::Television, _) => {}
    }
}

/// The picture's glows face the head, and its sounds and the game's gaze turn with it.
pub fn follow_head(
    headset: Single<(&Tracking, &Staging)>,
    mut viewpoint: Single<&mut Viewpoint>,
    mut session: Shown<&mut Session>,
) {
    let (tracking, staging) = *headset;
    viewpoint.is_surrounding = staging.venue.is_surrounding();
    if staging.venue == Venue::Television {
        return;
    }
    let head = staging.in_world(Ray3d::new(tracking.head.translation, tracking.head.forward()));
    let (yaw, pitch) = coordinates::bearing(*head.direction);
    let aloft = if staging.venue.is_at_the_eye() { 0.0 } else { 1.0 };
    let pose = Pose { eye: head.origin, yaw, pitch, aloft, ..viewpoint.pose };
    viewpoint.hold(pose);
    if staging.venue.is_at_the_eye() {
        session.gaze = coordinates::aim(*head.direction);
    }
}

fn snap(snap: On<Snap>, mut staging: Single<&mut Staging>) {
    let pivot = staging.pivot;
    if staging.venue.is_surrounding() {
        staging.world_from_room.rotate_around(pivot, coordinates::rotation(snap.0 * SNAP, 0.0));
    }
}

fn recentre(_: On<Recentre>, mut staging: Single<&mut Staging>) {
    staging.standpoint = None;
}
