//! The short motions of light that follow each event, and the trail of a climb that has been won.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use meridian_app::Scripted;
use meridian_core::rules::{Event, Kind, Object};
use meridian_core::session::Session;
use meridian_game::{GameEvent, GameMode, Shown, ViewReset};
use meridian_storage::Settings;

use super::glow::{ENERGY, Glows, MIND};
use super::{Model, SceneInputs};
use crate::camera::Flight;
use crate::coordinates::{self, ease, scatter};

pub fn plugin(app: &mut App) {
    app.register_required_components::<GameMode, Bursts>();
    app.add_observer(|reset: On<ViewReset>, mut games: Query<&mut Bursts>| {
        games.get_mut(reset.entity).into_iter().for_each(|mut bursts| bursts.0.clear());
    });
}

const SAP: Vec3 = vec3(0.45, 1.0, 0.5);

#[derive(Clone, Copy)]
enum Shape {
    /// Motes that fly from one place to another.
    Stream { to: Vec3, motes: u32 },
    /// A ring along the ground and motes that spiral up.
    Fountain { reach: f32 },
    /// Streaks of light that rush past on the way to a place.
    Tunnel { to: Vec3 },
    /// A column that shoots up to the sky, through rings.
    Pillar,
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
    (time, settings, scripted): (Res<Time>, Res<Settings>, Option<Res<Scripted>>),
    mut events: MessageReader<GameEvent>,
) {
    let (game, session, scene, mut bursts) = shown.into_inner();
    bursts.0.retain_mut(|burst| {
        burst.age += time.delta_secs();
        burst.age < burst.seconds
    });
    let danger = scene.look.light.danger.0;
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
        let doer = event.player().and_then(|player| session.game().object(session.game().player(player)?.robot));
        let you = doer.map_or(Vec3::ZERO, heart);
        bursts.0.extend(match event {
            Event::Absorbed { object, .. } if object.kind == Kind::Sentinel => {
                vec![stream(heart(object), you, 8, ENERGY), fountain(object, 20.0, danger)]
            }
            Event::Absorbed { object, .. } => vec![stream(heart(object), you, object.kind.energy(), ENERGY)],
            Event::Created { object, .. } => {
                vec![stream(you, heart(object), object.kind.energy(), ENERGY), fountain(object, 0.7, ENERGY)]
            }
            Event::Drained { scanner, object, .. } => {
                vec![stream(heart(object), coordinates::place(scanner.eye()), 1, ENERGY)]
            }
            Event::Transferred { from, to, .. } => {
                let [at, to] = [from, to].map(|robot| coordinates::place(robot.eye()));
                vec![
                    fountain(from, 0.8, MIND),
                    Burst { shape: Shape::Tunnel { to }, at, colour: MIND, seconds: 0.65, age: 0.0 },
                ]
            }
            Event::Hyperspaced { from, to, .. } => vec![fountain(from, 2.0, MIND), fountain(to, 4.0, MIND)],
            Event::Planted { tree } => vec![fountain(tree, 0.8, SAP)],
            Event::MeanieMade { scanner, tree } => {
                vec![stream(coordinates::place(scanner.eye()), heart(tree), 3, danger), fountain(tree, 2.5, danger)]
            }
            Event::Returned { robot, .. } => vec![fountain(robot, 4.0, MIND)],
            Event::SentinelReturned { sentinel } => vec![fountain(sentinel, 20.0, danger)],
            Event::Won { .. } if let Some(robot) = doer => {
                vec![
                    fountain(robot, 40.0, ENERGY),
                    Burst { shape: Shape::Pillar, seconds: 9.0, ..fountain(robot, 0.0, ENERGY) },
                ]
            }
            Event::Lost { culprit, .. } if doer.is_some() => {
                vec![stream(you, coordinates::place(culprit.eye()), 8, MIND)]
            }
            _ => continue,
        });
    }
    // A script's pictures should not depend on how quickly its frames came.
    if scripted.is_some() || settings.reduce_motion {
        bursts.0.clear();
    }
}

pub(super) fn draw_bursts(shown: Shown<(&Bursts, Option<&Flight>)>, mut glows: Single<&mut Glows>) {
    let (bursts, flight) = *shown;
    bursts.0.iter().for_each(|burst| draw_burst(&mut glows, burst));
    for (hop, lit) in flight.iter().flat_map(|flight| flight.hops()) {
        let arc =
            |share: f32| hop[1].lerp(hop[0], share) + Vec3::Y * share * (1.0 - share) * hop[0].distance(hop[1]) * 0.35;
        let (camera, colour) = (glows.camera, ENERGY.extend(0.85));
        let width = |place: Vec3| 0.03 + 0.003 * place.distance(camera);
        glows.ribbon((0..=16).map(|step| arc(step as f32 / 16.0 * lit)).map(|place| (place, width(place), colour)));
        glows.spot(arc(lit), width(arc(lit)) * 5.0, colour);
    }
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
        Shape::Tunnel { to } => {
            let (way, length) = ((to - at).normalize_or(Vec3::X), at.distance(to));
            let (right, up) = way.any_orthonormal_pair();
            for number in 0..40 {
                let out = Vec2::from_angle(luck(number, 0) * TAU) * (0.7 + luck(number, 1));
                let head = at + way * (length + 3.0) * luck(number, 2) + right * out.x + up * out.y;
                let streak = [(0.0, 0.0), (0.3, 0.8 * (share * PI).sin()), (1.6, 0.0)];
                glows.ribbon(streak.map(|(back, strength)| (head - way * back, 0.012, colour.extend(strength))));
            }
        }
        Shape::Pillar => {
            let (height, strength) = (90.0 * ease(age / 1.5), ease(age * 3.0) * ease((1.0 - share) * 3.0));
            for (radius, own) in [(0.18, 1.0), (0.9, 0.3)] {
                glows.ribbon(
                    [(0.0, own), (0.3, own), (1.0, 0.0)]
                        .map(|(up, own)| (at + Vec3::Y * up * height, radius, colour.extend(own * strength))),
                );
            }
            for ring in 0..5 {
                let rise = (age * 0.4 + ring as f32 / 5.0).fract();
                glows.ring(at + Vec3::Y * rise * rise * 14.0, 1.6 - rise, 0.06, colour.extend((1.0 - rise) * strength));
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
