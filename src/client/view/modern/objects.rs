//! Mirrors the game's objects: first as plain [`Figures`], which both views draw, and then as entities.

use bevy::mesh::MeshTag;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use meridian_core::rules::{Event, Fade, Game, Kind, Object, ObjectId, PlayerId};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{GameEvent, Shown, TickFraction, ViewReset};

use super::light::BakedLight;
use super::material::Part;
use super::mesh::MeshDraft;
use super::{Model, SceneAssets, SceneInputs, SquareMarks};
use crate::camera::Viewpoint;
use crate::coordinates;
use crate::livery::Livery;

pub fn plugin(app: &mut App) {
    app.add_observer(|reset: On<ViewReset>, mut games: Query<&mut FormerObjects>| {
        games.get_mut(reset.entity).into_iter().for_each(|mut former| former.0.clear());
    });
}

/// An object as it is to be drawn in this frame.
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

#[derive(Component, Default, PartialEq)]
#[require(FormerObjects)]
pub struct Figures(pub Vec<Figure>);

/// The rules change a drained object's kind at once. Here what it was fades out as what it is fades in.
#[derive(Component, Default)]
pub(super) struct FormerObjects(Vec<(Object, Tick)>);

impl Figure {
    pub fn transform(&self) -> Transform {
        Transform::from_translation(self.feet).with_rotation(coordinates::rotation(self.yaw, 0.0))
    }

    /// As the modern view places it. From aloft a true-sized scanner is a speck, and which way it faces is what the map is for.
    pub(super) fn enlarged(&self, aloft: f32) -> Transform {
        let growth = match self.object.kind {
            Kind::Sentry | Kind::Sweeper | Kind::Tracker | Kind::Warden | Kind::Robot => 0.7,
            Kind::Sentinel => 0.35,
            Kind::Tree | Kind::Boulder | Kind::Meanie | Kind::Tower => 0.0,
        };
        let placed = self.transform().with_scale(Vec3::splat(1.0 + growth * aloft));
        if self.object.kind != Kind::Tree {
            return placed;
        }
        // No two trees are quite alike.
        let luck = coordinates::scatter(self.object.id.0);
        placed.with_scale(vec3(1.0, 0.92 + 0.16 * luck, 1.0))
    }

    pub fn eye(&self, scene: &SceneInputs, aloft: f32) -> Vec3 {
        self.enlarged(aloft) * scene.model(self.object.kind).eye.unwrap_or(Vec3::Y * 0.875)
    }
}

fn share_of(length: Tick, elapsed: Tick, fraction: f32) -> f32 {
    ((elapsed.0 as f32 + fraction) / length.0 as f32).min(1.0)
}

/// How far its fade has gone, at this fraction of a tick past now.
pub(super) fn presence(game: &Game, object: Object, fraction: f32) -> f32 {
    match object.fade {
        Some(Fade::Out { since }) => 1.0 - share_of(Fade::LENGTH, game.now() - since, fraction),
        Some(Fade::In { since }) => share_of(object.kind.time_to_appear(game.rules()), game.now() - since, fraction),
        None => 1.0,
    }
}

pub(super) fn pose_figures(
    shown: Shown<(Entity, &Session, &TickFraction, &mut Figures, &mut FormerObjects)>,
    viewpoint: Single<&Viewpoint>,
    mut events: MessageReader<GameEvent>,
) {
    let (entity, session, &TickFraction(fraction), mut figures, former) = shown.into_inner();
    let (game, now, former) = (session.game(), session.game().now(), &mut former.into_inner().0);
    let share_since = |since: Tick| share_of(Fade::LENGTH, now - since, fraction);
    for event in GameEvent::of(entity, &mut events) {
        match event {
            Event::Drained { object, player: None, .. }
            | Event::MeanieMade { tree: object, .. }
            | Event::MeanieGaveUp { meanie: object } => former.push((object, now)),
            // Of a stack that is absorbed at once, the rules let only the lowest fade.
            Event::Absorbed { object, .. } if game.object(object.id).is_none() && game.rules().absorb_depth > 1 => {
                former.push((object, now))
            }
            _ => {}
        }
    }
    former.retain(|&(_, since)| share_since(since) < 1.0);

    let pose = |object: Object, presence: f32| {
        let ticks = [Tick(0), Tick(game.is_watching().into())];
        let [from, to] = ticks.map(|later| coordinates::radians(object.yaw_at(game.watch_time() + later)));
        let (feet, yaw) =
            (coordinates::on(object.square, object.feet), from + coordinates::turn_between(from, to) * fraction);
        let is_hidden =
            object.kind == Kind::Robot && coordinates::place(object.eye()).distance(viewpoint.pose.eye) < 0.6;
        let racer =
            (object.kind == Kind::Robot && game.is_race()).then(|| game.players().find(|it| it.occupies(object.id)));
        Figure { object, feet, yaw, presence, is_hidden, seat: racer.flatten().map(|racer| racer.id) }
    };
    let present = game.objects().map(|object| {
        let changed = former.iter().rfind(|(was, _)| was.id == object.id).map(|&(_, since)| since);
        pose(
            object,
            changed.filter(|_| object.is_solid()).map_or_else(|| presence(game, object, fraction), share_since),
        )
    });
    let fading = former.iter().map(|&(object, since)| pose(object, 1.0 - share_since(since)));
    figures.set_if_neq(Figures(present.chain(fading).collect()));
}

pub(super) fn model_mesh(model: &Model) -> Mesh {
    let mut draft = MeshDraft::default();
    for triangle in &model.triangles {
        // Things are built from the ground up, roughly.
        let order = 0.6 * triangle.face_middle.y / model.height + 0.4 * coordinates::scatter(triangle.face);
        let (colour, facet) = (triangle.colour.extend(triangle.glow), triangle.face_middle.extend(order));
        draft.triangle(triangle.corners, [colour; 3], [facet; 3]);
    }
    draft.finish()
}

/// The child of a game that draws one of its figures.
#[derive(Component)]
pub(super) struct FigureOf(ObjectId, Kind);

pub(super) fn mirror_figures(
    mut commands: Commands,
    shown: Shown<(Entity, &Figures, &BakedLight, &SquareMarks)>,
    (viewpoint, assets): (Single<&Viewpoint>, Res<SceneAssets>),
    mut drawn: Query<(Entity, &FigureOf, &ChildOf, &mut Transform, &mut MeshTag)>,
) {
    let (game, figures, light, marks) = *shown;
    let place = |figure: &Figure| figure.enlarged(viewpoint.pose.aloft);
    // As the shader unpacks it.
    let tag = |figure: &Figure| {
        let is_lit_up = marks.target == Some(figure.object.square);
        let shade = (light.shade_at(figure.feet) - figure.feet.y + 1.0) / 4.0;
        let [absence, shade, lit] =
            [1.0 - figure.presence, shade, f32::from(is_lit_up)].map(|share| (share * 255.0) as u8);
        MeshTag(u32::from_le_bytes([absence, shade, lit, figure.seat.map_or(0, |seat| Livery::of(seat).packed())]))
    };
    let seen = figures.0.iter().filter(|figure| !figure.is_hidden);
    let mut unmirrored: HashMap<_, _> = seen.map(|figure| ((figure.object.id, figure.object.kind), figure)).collect();
    for (entity, &FigureOf(id, kind), _, mut transform, mut old_tag) in
        drawn.iter_mut().filter(|at| at.2.parent() == game)
    {
        match unmirrored.remove(&(id, kind)) {
            Some(figure) => {
                transform.set_if_neq(place(figure));
                old_tag.set_if_neq(tag(figure));
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for ((id, kind), figure) in unmirrored {
        let look = (assets.model(kind), assets.material(Part::Object), tag(figure));
        commands.spawn((Name::new(kind.to_string()), FigureOf(id, kind), ChildOf(game), look, place(figure)));
    }
}
