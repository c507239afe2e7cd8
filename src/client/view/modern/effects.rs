//! Everything that glows: eyes, beams and motes of energy. They are made anew in each frame as one
//! mesh, and each is a pure function of its age, so there is nothing to simulate.

use std::f32::consts::{PI, TAU};

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::glow::Glows;
use super::material::Part;
use super::mesh::MeshDraft;
use super::{Figure, Figures, Model, SceneAssets, SceneInputs, SquareMarks};
use crate::client::app::Scripted;
use crate::client::game::{GameEvent, GameMode, Shown, ViewReset};
use crate::client::storage::Settings;
use crate::client::view::camera::Viewpoint;
use crate::client::view::coordinates::{self, ease, scatter};
use crate::rules::{Event, Kind, LockStage, Object};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.register_required_components::<GameMode, Bursts>();
    app.add_observer(|reset: On<ViewReset>, mut games: Query<&mut Bursts>| {
        games.get_mut(reset.entity).into_iter().for_each(|mut bursts| bursts.0.clear());
    });
    let world = app.world_mut();
    let look =
        (Mesh3d(world.add_asset(MeshDraft::default().finish())), world.resource::<SceneAssets>().material(Part::Glow));
    world.spawn((Name::new("Glows"), GlowMesh, look, NoFrustumCulling));
}

const ENERGY: Vec3 = vec3(1.0, 0.72, 0.25);
const MIND: Vec3 = vec3(0.45, 0.85, 1.0);
const SAP: Vec3 = vec3(0.45, 1.0, 0.5);

#[derive(Component)]
pub(super) struct GlowMesh;

#[derive(Clone, Copy)]
enum Shape {
    /// Motes that fly from one place to another.
    Stream { to: Vec3, motes: u32 },
    /// A ring along the ground and motes that spiral up.
    Fountain { reach: f32 },
}

struct Burst {
    shape: Shape,
    at: Vec3,
    colour: Vec3,
    seconds: f32,
    age: f32,
}

#[derive(Component, Default)]
pub(super) struct Bursts(Vec<Burst>);

fn heart(object: Object) -> Vec3 {
    coordinates::on(object.square, object.feet) + Vec3::Y * Model::of(object.kind).height * 0.55
}

pub(super) fn start_bursts(
    shown: Shown<(Entity, &Session, &SceneInputs, &mut Bursts)>,
    (time, scripted): (Res<Time>, Option<Res<Scripted>>),
    mut events: MessageReader<GameEvent>,
) {
    let (game, session, scene, mut bursts) = shown.into_inner();
    bursts.0.retain_mut(|burst| {
        burst.age += time.delta_secs();
        burst.age < burst.seconds
    });
    let (you, danger) = (session.robot().map_or(Vec3::ZERO, heart), scene.palette.danger.0);
    let stream = |at, to, units: u32, colour| Burst {
        shape: Shape::Stream { to, motes: 8 + 8 * units },
        at,
        colour,
        seconds: 0.9,
        age: 0.0,
    };
    let fountain = |object: Object, reach: f32, colour| {
        let at = coordinates::on(object.square, object.feet);
        Burst { shape: Shape::Fountain { reach }, at, colour, seconds: 0.9 + reach.sqrt() * 0.5, age: 0.0 }
    };
    for event in GameEvent::of(game, &mut events) {
        bursts.0.extend(match event {
            Event::Absorbed { object, .. } if object.kind == Kind::Sentinel => {
                vec![stream(heart(object), you, 8, ENERGY), fountain(object, 20.0, danger)]
            }
            Event::Absorbed { object, .. } => vec![stream(heart(object), you, object.kind.energy(), ENERGY)],
            Event::Created { object, .. } => vec![stream(you, heart(object), object.kind.energy(), ENERGY)],
            Event::Drained { scanner, object, .. } => {
                vec![stream(heart(object), coordinates::place(scanner.eye()), 1, ENERGY)]
            }
            Event::Transferred { from, .. } => vec![fountain(from, 0.8, MIND)],
            Event::Hyperspaced { from, to, .. } => vec![fountain(from, 2.0, MIND), fountain(to, 4.0, MIND)],
            Event::Planted { tree } => vec![fountain(tree, 0.8, SAP)],
            Event::MeanieMade { scanner, tree } => {
                vec![stream(coordinates::place(scanner.eye()), heart(tree), 3, danger), fountain(tree, 2.5, danger)]
            }
            Event::Won { .. } => session.robot().map(|robot| fountain(robot, 40.0, ENERGY)).into_iter().collect(),
            Event::Lost { culprit, .. } => vec![stream(you, coordinates::place(culprit.eye()), 8, MIND)],
            _ => continue,
        });
    }
    // A script's pictures should not depend on how quickly its frames came.
    if scripted.is_some() {
        bursts.0.clear();
    }
}

pub(super) fn draw_glows(
    shown: Shown<(&Session, &Figures, &Bursts, &SceneInputs, &SquareMarks)>,
    (viewpoint, mesh): (Single<&Viewpoint>, Single<&Mesh3d, With<GlowMesh>>),
    (settings, time): (Res<Settings>, Res<Time>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (session, figures, bursts, scene, marks) = *shown;
    let (game, danger) = (session.game(), scene.palette.danger.0);
    let seconds = if settings.reduce_motion { 0.0 } else { time.elapsed_secs_wrapped() };
    let mut glows = Glows { draft: default(), camera: viewpoint.pose.eye };
    let watchers =
        figures.0.iter().filter(|figure| figure.object.kind.is_scanner() || figure.object.kind == Kind::Meanie);
    for figure in watchers {
        draw_eye(&mut glows, figure, danger, game.is_watching(), viewpoint.pose.aloft);
    }

    for threat in game.threats().into_iter().filter(|_| !game.is_over()) {
        let Some(prey) = game.top(threat.square) else { continue };
        let (radius, strength) = match threat.stage {
            LockStage::Draining => (0.11, 0.8 + 0.2 * (seconds * 23.0).sin()),
            LockStage::LockedOn => (0.04, 0.55),
            LockStage::HalfSeen | LockStage::Hunted { .. } => (0.025, 0.3),
        };
        let (eye, colour) = (coordinates::place(threat.scanner.eye()), danger.extend(strength));
        glows.beam((eye, radius * 0.7, colour), (heart(prey), radius, colour));
        glows.spot(eye, 0.35 + radius * 5.0, colour);
    }
    if let Some(square) = marks.beacon
        && let Some(platform) = game.board().platform(square)
    {
        let foot = coordinates::on(square, platform);
        glows.beam((foot, 0.3, MIND.extend(0.5)), (foot + Vec3::Y * 5.0, 0.3, MIND.extend(0.0)));
    }
    for burst in &bursts.0 {
        draw_burst(&mut glows, burst);
    }
    meshes.insert(&mesh.0, glows.draft.finish()).ok();
}

/// A shaft of light shows which way it faces, and the eye flares as it comes round to the camera.
fn draw_eye(glows: &mut Glows, figure: &Figure, danger: Vec3, is_awake: bool, aloft: f32) {
    let (eye, facing) =
        (figure.feet + (figure.eye() - figure.feet) * (1.0 + 0.7 * aloft), figure.transform().forward());
    let to_camera = glows.camera - eye;
    let stare = ease((to_camera.with_y(0.0).normalize_or_zero().dot(*facing) - 0.2) / 0.8).powi(3);
    let strength = figure.presence * if is_awake { 1.0 } else { 0.6 };
    glows.spot(eye, 0.12 + stare * (0.15 + to_camera.length() * 0.018), danger.extend(strength * 0.9));
    let tip = eye + facing * (3.0 + 2.0 * aloft) - Vec3::Y * 0.3;
    glows.beam((eye, 0.06, danger.extend(0.55 * strength)), (tip, 0.5, danger.extend(0.0)));
}

fn draw_burst(glows: &mut Glows, &Burst { shape, at, colour, seconds, age }: &Burst) {
    let (share, seed) = (age / seconds, at.x.to_bits() ^ at.z.to_bits().rotate_left(9));
    let luck = |mote: u32, purpose: u32| scatter(seed.wrapping_add(mote * 4 + purpose));
    let mut mote = |place: Vec3, life: f32| {
        let distance = place.distance(glows.camera);
        let strength = (life * PI).sin().max(0.0).sqrt() * ease(distance - 0.25);
        glows.spot(place, 0.02 + distance.min(14.0) * 0.009, (colour * 1.5).extend(strength));
    };
    match shape {
        Shape::Stream { to, motes } => {
            for number in 0..motes {
                let life = ((share - luck(number, 0) * 0.4) / 0.6).clamp(0.0, 1.0);
                let astray = vec3(luck(number, 1), luck(number, 2), luck(number, 3)) - 0.5;
                mote(at.lerp(to, ease(life)) + astray * (0.5 + (life * PI).sin() * 1.2) * (1.0 - life * 0.7), life);
            }
        }
        Shape::Fountain { reach } => {
            for number in 0..(16.0 * reach.sqrt()) as u32 {
                let life = ((share - luck(number, 0) * 0.4) / 0.6).clamp(0.0, 1.0);
                let round = Vec2::from_angle(luck(number, 1) * TAU + life * 4.0) * (0.3 + life * 0.25 * reach.sqrt());
                mote(at + vec3(round.x, life * (1.0 + luck(number, 2)) * reach.sqrt(), round.y), life);
            }
            let spread = 1.0 - (1.0 - share).powi(2);
            glows.ring(at + Vec3::Y * 0.05, reach * spread, 0.1 + 0.03 * reach * spread, colour.extend(1.0 - share));
        }
    }
}
