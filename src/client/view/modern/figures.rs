//! The game's objects as they are to be drawn in this frame, which falls between two ticks. Both views draw these.

use bevy::prelude::*;
use meridian_core::rules::{Event, Fade, Game, Kind, Object, PlayerId};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{GameEvent, Pictured, Shown, TickFraction, ViewReset};

use super::SceneInputs;
use crate::camera::Viewpoint;
use crate::coordinates;

pub fn plugin(app: &mut App) {
    app.add_observer(forget_former_objects);
}

/// A figure whose eye is this near the camera would fill the picture.
const TOO_NEAR: f32 = 0.6;
/// The eye of a model in which nothing glows.
const USUAL_EYE: Vec3 = vec3(0.0, 0.875, 0.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub object: Object,
    pub feet: Vec3,
    pub yaw: f32,
    /// From 0, not there, to 1, whole.
    pub presence: f32,
    /// The camera is inside it.
    pub is_hidden: bool,
    /// In a race, who is in it.
    pub seat: Option<PlayerId>,
}

#[derive(Component, Default, PartialEq, Deref)]
#[require(FormerObjects)]
pub struct Figures(pub Vec<Figure>);

/// The rules change a drained object's kind at once. Here what it was fades out as what it is fades in.
#[derive(Component, Default, Deref, DerefMut)]
pub(super) struct FormerObjects(Vec<FormerObject>);

pub(super) struct FormerObject {
    object: Object,
    changed_at: Tick,
}

impl FormerObject {
    /// From 0 as it changes to 1 when it has gone.
    fn faded(&self, game: &Game, fraction: f32) -> f32 {
        share_of(Fade::LENGTH, game.now() - self.changed_at, fraction)
    }
}

impl Figure {
    pub fn transform(&self) -> Transform {
        Transform::from_translation(self.feet).with_rotation(coordinates::rotation(self.yaw, 0.0))
    }

    /// Its size in the modern view. From aloft a true-sized scanner would be a speck, and the map is for seeing which
    /// way it faces.
    pub(super) fn scale(&self, aloft: f32) -> Vec3 {
        if self.object.kind == Kind::Tree {
            // No two trees are quite alike.
            return vec3(1.0, 0.92 + 0.16 * coordinates::scatter(self.object.id.0), 1.0);
        }
        Vec3::splat(1.0 + growth_aloft(self.object.kind) * aloft)
    }

    pub(super) fn enlarged(&self, aloft: f32) -> Transform {
        self.transform().with_scale(self.scale(aloft))
    }

    pub fn eye(&self, scene: &SceneInputs, aloft: f32) -> Vec3 {
        self.enlarged(aloft) * scene.model(self.object.kind).eye.unwrap_or(USUAL_EYE)
    }
}

fn growth_aloft(kind: Kind) -> f32 {
    if kind == Kind::Sentinel {
        0.35
    } else if kind.is_scanner() || kind == Kind::Robot {
        0.7
    } else {
        0.0
    }
}

fn share_of(length: Tick, elapsed: Tick, fraction: f32) -> f32 {
    ((elapsed.0 as f32 + fraction) / length.0 as f32).min(1.0)
}

/// How far an object's fade has gone, at this fraction of a tick past now.
pub(super) fn presence(game: &Game, object: Object, fraction: f32) -> f32 {
    match object.fade {
        Some(Fade::Out { since }) => 1.0 - share_of(Fade::LENGTH, game.now() - since, fraction),
        Some(Fade::In { since }) => share_of(object.kind.time_to_appear(game.rules()), game.now() - since, fraction),
        None => 1.0,
    }
}

fn forget_former_objects(reset: On<ViewReset>, mut games: Query<&mut FormerObjects>) {
    if let Ok(mut former_objects) = games.get_mut(reset.entity) {
        former_objects.clear();
    }
}

/// A script's time passes in jumps, after which nothing should still be fading.
pub(super) fn note_former_objects(
    shown: Shown<(Entity, &Session, &TickFraction, &mut FormerObjects)>,
    mut events: MessageReader<GameEvent>,
) {
    let (entity, session, &TickFraction(fraction), mut former_objects) = shown.into_inner();
    let game = session.game();
    for event in GameEvent::of(entity, &mut events) {
        if let Some(object) = vanished_in(event, game) {
            former_objects.push(FormerObject { object, changed_at: game.now() });
        }
    }
    former_objects.retain(|former| former.faded(game, fraction) < 1.0);
}

/// The object that the rules took away or changed with no fade of their own.
fn vanished_in(event: Event, game: &Game) -> Option<Object> {
    match event {
        Event::Drained { object, player: None, .. }
        | Event::MeanieMade { tree: object, .. }
        | Event::MeanieGaveUp { meanie: object } => Some(object),
        // Of a stack that is absorbed at once, the rules let only the lowest fade.
        Event::Absorbed { object, .. } if game.object(object.id).is_none() && game.rules().absorb_depth > 1 => {
            Some(object)
        }
        _ => None,
    }
}

pub(super) fn pose_figures(
    shown: Shown<(Pictured, &TickFraction, &FormerObjects, &mut Figures)>,
    viewpoint: Single<&Viewpoint>,
) {
    let (pictured, &TickFraction(fraction), former_objects, mut figures) = shown.into_inner();
    let game = pictured.game();
    // What was fading at the end of the game had not begun to in a frozen moment.
    let former_objects = if pictured.frozen.is_some() { &[][..] } else { former_objects };
    let is_looked_through = |object: Object| pictured.frozen.is_some_and(|frozen| frozen.scanner.id == object.id);
    let pose = |object: Object, presence: f32| Figure {
        object,
        feet: coordinates::on(object.square, object.feet),
        yaw: yaw_between_ticks(game, object, fraction),
        presence,
        is_hidden: (object.kind == Kind::Robot || is_looked_through(object)) && holds_camera(object, &viewpoint),
        seat: seat_in(game, object),
    };
    let mut posed = Vec::new();
    for object in game.objects() {
        let presence = match former_objects.iter().rfind(|former| former.object.id == object.id) {
            Some(former) if object.is_solid() => former.faded(game, fraction),
            _ => presence(game, object, fraction),
        };
        posed.push(pose(object, presence));
    }
    for former in former_objects {
        posed.push(pose(former.object, 1.0 - former.faded(game, fraction)));
    }
    figures.set_if_neq(Figures(posed));
}

fn yaw_between_ticks(game: &Game, object: Object, fraction: f32) -> f32 {
    let step = if game.is_watching() { Tick(1) } else { Tick(0) };
    let from = coordinates::radians(object.yaw_at(game.watch_time()));
    let to = coordinates::radians(object.yaw_at(game.watch_time() + step));
    from + coordinates::turn_between(from, to) * fraction
}

fn holds_camera(object: Object, viewpoint: &Viewpoint) -> bool {
    coordinates::place(object.eye()).distance(viewpoint.pose.eye) < TOO_NEAR
}

fn seat_in(game: &Game, object: Object) -> Option<PlayerId> {
    if object.kind != Kind::Robot || !game.has_several_players() {
        return None;
    }
    game.players().find(|player| player.occupies(object.id)).map(|player| player.id)
}
