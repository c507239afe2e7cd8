//! Mirrors the game's objects: first as plain [`Figures`], which both views draw, and then as entities.

use bevy::mesh::MeshTag;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use strum::VariantArray;

use super::light::BakedLight;
use super::material::{Materials, Part};
use super::mesh::MeshDraft;
use super::{Model, SceneSystems};
use crate::client::game::{Exhibit, GameEvent, Shown, Target, ViewOptions, ViewReset};
use crate::client::view::camera::Viewpoint;
use crate::client::view::coordinates;
use crate::rules::{Event, Fade, Kind, Object, ObjectId};
use crate::tick::Tick;

pub fn plugin(app: &mut App) {
    app.init_resource::<Figures>().init_resource::<ModelMeshes>();
    app.add_systems(Update, (pose_figures.in_set(SceneSystems::Figures), mirror_figures.in_set(SceneSystems::Meshes)));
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
}

#[derive(Resource, Default, PartialEq)]
pub struct Figures(pub Vec<Figure>);

impl Figure {
    pub fn transform(&self) -> Transform {
        Transform::from_translation(self.feet).with_rotation(coordinates::rotation(self.yaw, 0.0))
    }

    pub fn eye(&self) -> Vec3 {
        self.transform() * Model::of(self.object.kind).eye.unwrap_or(Vec3::Y * 0.875)
    }
}

/// The rules change a drained object's kind at once. Here what it was fades out as what it is fades in.
fn pose_figures(
    shown: Shown,
    viewpoint: Res<Viewpoint>,
    (mut happened, mut cuts): (MessageReader<GameEvent>, MessageReader<ViewReset>),
    mut figures: ResMut<Figures>,
    mut former: Local<Vec<(Object, Tick)>>,
) {
    let (game, now) = (shown.game(), shown.game().now());
    let share_since = |since: Tick| ((now - since).0 as f32 / Fade::LENGTH.0 as f32).min(1.0);
    for GameEvent(event) in happened.read() {
        if let Event::Drained { object, player: None, .. }
        | Event::MeanieMade { tree: object, .. }
        | Event::MeanieGaveUp { meanie: object } = *event
        {
            former.push((object, now));
        }
    }
    // Under a script a whole `wait` passes in a frame, and is a cut too.
    let is_cut = cuts.read().count() > 0;
    former.retain(|&(_, since)| !is_cut && share_since(since) < 1.0);

    let pose = |object: Object, presence| {
        let (feet, yaw) =
            (coordinates::on(object.square, object.feet), coordinates::radians(object.yaw_at(game.watch_time())));
        let is_hidden =
            object.kind == Kind::Robot && coordinates::place(object.eye()).distance(viewpoint.pose.eye) < 0.6;
        Figure { object, feet, yaw, presence, is_hidden }
    };
    let present = game.objects().map(|object| {
        let changed = former.iter().rfind(|(was, _)| was.id == object.id).map(|&(_, since)| since);
        pose(
            object,
            match (object.fade, changed) {
                (Some(Fade::Out { since }), _) => 1.0 - share_since(since),
                (Some(Fade::In { since }), _) | (None, Some(since)) => share_since(since),
                (None, None) => 1.0,
            },
        )
    });
    let fading = former.iter().map(|&(object, since)| pose(object, 1.0 - share_since(since)));
    figures.set_if_neq(Figures(present.chain(fading).collect()));
}

/// In the order of [`Kind`].
#[derive(Resource)]
struct ModelMeshes(Vec<Handle<Mesh>>);

impl FromWorld for ModelMeshes {
    fn from_world(world: &mut World) -> Self {
        let mesh = |&kind: &Kind| {
            let (model, mut draft) = (Model::of(kind), MeshDraft::default());
            for triangle in &model.triangles {
                // Things are built from the ground up, roughly.
                let order = 0.6 * triangle.face_middle.y / model.height + 0.4 * coordinates::scatter(triangle.face);
                let (colour, facet) = (triangle.colour.extend(triangle.glow), triangle.face_middle.extend(order));
                draft.triangle(triangle.corners, [colour; 3], [facet; 3]);
            }
            world.add_asset(draft.finish())
        };
        Self(Kind::VARIANTS.iter().map(mesh).collect())
    }
}

#[derive(Component)]
struct Mirror(ObjectId, Kind);

fn mirror_figures(
    mut commands: Commands,
    (figures, light, target): (Res<Figures>, Res<BakedLight>, Res<Target>),
    (view, exhibit, viewpoint): (Res<ViewOptions>, Res<Exhibit>, Res<Viewpoint>),
    (meshes, materials): (Res<ModelMeshes>, Res<Materials>),
    mut mirrors: Query<(Entity, &Mirror, &mut Transform, &mut MeshTag)>,
) {
    let is_aiming = !view.raw && exhibit.0.is_none() && !viewpoint.is_aloft;
    let place = |figure: &Figure| {
        // From aloft a true-sized scanner is a speck, and which way it faces is what the map is for.
        let is_enlarged = figure.object.kind.is_scanner() || figure.object.kind == Kind::Robot;
        let scale = if is_enlarged { 1.0 + 0.7 * viewpoint.pose.aloft } else { 1.0 };
        figure.transform().with_scale(Vec3::splat(scale))
    };
    // As the shader unpacks it.
    let tag = |figure: &Figure| {
        let is_lit_up = is_aiming && target.square == Ok(figure.object.square);
        let shade = (light.shade_at(figure.feet) - figure.feet.y + 1.0) / 4.0;
        let bytes = [1.0 - figure.presence, shade, f32::from(is_lit_up), 0.0].map(|share| (share * 255.0) as u8);
        MeshTag(u32::from_le_bytes(bytes))
    };
    let seen = figures.0.iter().filter(|figure| !figure.is_hidden);
    let mut unmirrored: HashMap<_, _> = seen.map(|figure| ((figure.object.id, figure.object.kind), figure)).collect();
    for (entity, &Mirror(id, kind), mut transform, mut old_tag) in &mut mirrors {
        match unmirrored.remove(&(id, kind)) {
            Some(figure) => {
                transform.set_if_neq(place(figure));
                old_tag.set_if_neq(tag(figure));
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for ((id, kind), figure) in unmirrored {
        let look = (Mesh3d(meshes.0[kind as usize].clone()), materials.of(Part::Object), tag(figure));
        commands.spawn((Name::new(kind.to_string()), Mirror(id, kind), look, place(figure)));
    }
}
