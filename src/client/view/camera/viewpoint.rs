//! Chooses the camera's pose in each frame, and glides to it after a change of place.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use meridian_app::{Policy, Role};
use meridian_core::rules::{Event, Kind, Object, Status};
use meridian_core::session::Session;
use meridian_game::{FrozenMoment, GameEvent, Shown, ShownGame, ViewOptions, ViewReset};
use meridian_storage::Settings;

use super::look::Zoom;
use super::{Flight, Orbit, PictureArea};
use crate::animation::AnimationClock;
use crate::coordinates;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub eye: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    /// Radians from the top of the picture to the bottom.
    pub field: f32,
    /// From 0 in a robot to 1 over the map.
    pub aloft: f32,
}

impl Pose {
    pub(super) fn toward(self, to: Self, share: f32) -> Self {
        Self {
            eye: self.eye.lerp(to.eye, share),
            yaw: self.yaw + coordinates::turn_between(self.yaw, to.yaw) * share,
            pitch: self.pitch.lerp(to.pitch, share),
            field: self.field.lerp(to.field, share),
            aloft: self.aloft.lerp(to.aloft, share),
        }
    }
}

#[derive(Component, Default)]
pub struct Viewpoint {
    pub pose: Pose,
    /// Whether it is over the map or on its way there.
    pub is_aloft: bool,
    /// Whether it is at the eye of the scanner that ended the game, or on its way there.
    pub is_in_scanner: bool,
    /// The picture is all round the player, as in a headset. Nothing is then drawn at its edges or laid over things in
    /// it, and whoever set this finds the [`Target`](meridian_game::Target).
    pub is_surrounding: bool,
    goal: Pose,
    glide: Option<Glide>,
    /// The next change of place is a cut.
    is_reset: bool,
}

struct Glide {
    from: Pose,
    seconds: f32,
    elapsed: f32,
}

impl Viewpoint {
    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    /// Where it would be if it did not glide.
    pub fn goal(&self) -> Pose {
        self.goal
    }

    /// Puts it here for this frame, and ends any glide.
    pub fn hold(&mut self, pose: Pose) {
        self.pose = pose;
        self.glide = None;
    }

    fn begin_glide(&mut self, from: Pose, seconds: f32) {
        self.glide = Some(Glide { from, seconds, elapsed: 0.0 });
    }
}

impl Glide {
    fn pose(&self, goal: Pose) -> Pose {
        let share = coordinates::ease(self.elapsed / self.seconds);
        let mut pose = self.from.toward(goal, share);
        // It arcs upward, so as not to pass through the land between.
        pose.eye.y += self.from.eye.distance(goal.eye) * share * (1.0 - share) * 0.3;
        pose
    }
}

pub(super) fn cut_on_reset(
    reset: On<ViewReset>,
    shown: Query<(), With<ShownGame>>,
    mut viewpoint: Single<&mut Viewpoint>,
) {
    if shown.contains(reset.entity) {
        viewpoint.is_reset = true;
    }
}

#[derive(QueryData)]
pub(super) struct ViewedGame {
    session: &'static Session,
    policy: &'static Policy,
    view: &'static ViewOptions,
    zoom: &'static Zoom,
    flight: Option<&'static Flight>,
    frozen: Option<&'static FrozenMoment>,
}

pub(super) fn choose_goal(
    shown: Shown<ViewedGame>,
    settings: Res<Settings>,
    clock: AnimationClock,
    window: Single<&Window>,
    camera: Single<(&mut Viewpoint, &Orbit, &PictureArea)>,
) {
    let ViewedGameItem { session, policy, view, zoom, flight, frozen } = shown.into_inner();
    let (mut viewpoint, orbit, PictureArea(area)) = camera.into_inner();
    let last = viewpoint.pose;
    // Someone who loses alone stays on the land, to see what killed them.
    let is_over_for_all = session.game().has_several_players() && session.game().is_over();
    let has_ended = session.player().status == Status::Won || is_over_for_all;
    let is_aloft = view.map || has_ended && !clock.is_scripted() || policy.role == Role::Previewed;
    if is_aloft != viewpoint.is_aloft {
        viewpoint.is_aloft = is_aloft;
        viewpoint.begin_glide(last, 1.1);
    }

    // The picture's sides, as shares of the window's height.
    let room = (window.size() * area.size()).max(Vec2::ONE) / window.height().max(1.0);
    if is_aloft {
        let over_map = orbit.pose(session.game().board().terrain(), room);
        viewpoint.goal = match flight {
            Some(flight) if !view.map => flight.pose(over_map),
            _ => over_map,
        };
        return;
    }

    if frozen.is_some() != viewpoint.is_in_scanner {
        viewpoint.is_in_scanner = frozen.is_some();
        viewpoint.begin_glide(last, 1.2);
    }
    if let Some(frozen) = frozen {
        viewpoint.goal = from_scanner(frozen, room);
        return;
    }

    let field = settings.field_of_view.to_radians() / zoom.now;
    // On an upright phone the setting measures the width, or the view would be a slit.
    let field = 2.0 * ((field / 2.0).tan() / room.x.clamp(0.6, 1.0)).atan();
    let along_gaze = Pose {
        eye: session.robot().map_or(last.eye, |robot| coordinates::place(robot.eye())),
        yaw: coordinates::radians(session.gaze.yaw),
        pitch: coordinates::radians(session.gaze.pitch),
        field,
        aloft: 0.0,
    };
    viewpoint.goal = match culprit(session) {
        Some(culprit) if !clock.is_scripted() => facing(culprit, along_gaze),
        _ => along_gaze,
    };
}

/// From just beside the scanner's eye, since from the eye itself the line of sight would be a point.
fn from_scanner(frozen: &FrozenMoment, room: Vec2) -> Pose {
    /// How many squares the picture's shorter side spans, at the robot.
    const SPAN: f32 = 7.0;
    let scanner = coordinates::place(frozen.scanner.eye());
    let robot = coordinates::place(frozen.robot.eye()) - Vec3::Y * 0.4;
    let right = (robot - scanner).cross(Vec3::Y).normalize_or(Vec3::X);
    let eye = scanner - right * 0.3 + Vec3::Y * 0.25;
    let (yaw, pitch) = coordinates::bearing(robot - eye);
    let field = 2.0 * (SPAN / 2.0 / eye.distance(robot) / room.min_element()).atan();
    Pose { eye, yaw, pitch, field: field.min(1.4), aloft: 0.0 }
}

/// What ended a lost game, if it can be looked at.
fn culprit(session: &Session) -> Option<Object> {
    let culprit = session.game().object(session.player().culprit?)?;
    (culprit.kind != Kind::Robot).then_some(culprit)
}

/// The pose turned to an object, and zoomed in on it.
fn facing(object: Object, pose: Pose) -> Pose {
    let to_face = coordinates::place(object.eye()) - pose.eye;
    let (yaw, pitch) = coordinates::bearing(to_face);
    Pose { yaw, pitch, field: (5.0 / to_face.length()).min(pose.field), ..pose }
}

pub(super) fn begin_glides(
    shown: Shown<(Entity, &Session)>,
    mut events: MessageReader<GameEvent>,
    mut viewpoint: Single<&mut Viewpoint>,
) {
    /// A jump through hyperspace ends with the picture closing in from this wide a field.
    const WARPED_FIELD: f32 = 2.7;
    let (game, session) = *shown;
    let is_in_robot = !viewpoint.is_aloft;
    let mut from = viewpoint.pose;
    for event in GameEvent::of_player(game, session, &mut events) {
        let seconds = match event {
            Event::Transferred { .. } if is_in_robot => 0.55,
            Event::UTurned { .. } if is_in_robot => 0.25,
            Event::Hyperspaced { .. } | Event::Returned { .. } if is_in_robot => {
                from = Pose { field: WARPED_FIELD, ..viewpoint.goal };
                0.7
            }
            Event::Lost { .. } => 1.3,
            Event::Won { .. } => 1.6,
            _ => continue,
        };
        viewpoint.begin_glide(from, seconds);
    }
}

pub(super) fn glide(view: Shown<&ViewOptions>, clock: AnimationClock, mut viewpoint: Single<&mut Viewpoint>) {
    if viewpoint.is_reset || clock.is_still() || view.retro {
        viewpoint.glide = None;
        viewpoint.is_reset = false;
    }
    if let Some(glide) = &mut viewpoint.glide {
        glide.elapsed += clock.frame_seconds();
        if glide.elapsed >= glide.seconds {
            viewpoint.glide = None;
        }
    }
    viewpoint.pose = match &viewpoint.glide {
        Some(glide) => glide.pose(viewpoint.goal),
        None => viewpoint.goal,
    };
}
