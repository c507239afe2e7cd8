//! The scanners' light: their eyes, the shafts of their gaze, the Sentinel's halo, and the grip of a drain.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use meridian_app::Scripted;
use meridian_core::geometry::Aim;
use meridian_core::rules::{Game, Kind, LockStage, Threat};
use meridian_core::session::Session;
use meridian_game::Shown;
use meridian_storage::{Quality, Settings};

use super::forecast::NextTurn;
use super::glow::{ENERGY, Glows};
use super::{Figure, Figures, Forecast, Overlay, SceneInputs};
use crate::camera::Viewpoint;
use crate::coordinates::{self, ease, scatter};

/// What the drawing of one scanner depends on.
struct Watcher<'a> {
    figure: &'a Figure,
    eye: Vec3,
    danger: Vec3,
    /// From 0 to 1.
    strength: f32,
    aloft: f32,
}

pub(super) fn draw_gazes(
    shown: Shown<(&Session, &Figures, &Forecast, &SceneInputs, &Overlay)>,
    (viewpoint, mut glows): (Single<&Viewpoint>, Single<&mut Glows>),
    (settings, time, scripted): (Res<Settings>, Res<Time>, Option<Res<Scripted>>),
) {
    let ((session, figures, forecast, scene, overlay), aloft) = (*shown, viewpoint.pose.aloft);
    let (game, danger) = (session.game(), scene.look.light.danger.0);
    let seconds = if settings.reduce_motion || scripted.is_some() { 0.0 } else { time.elapsed_secs_wrapped() };
    let threats: Vec<_> = game.threats().into_iter().filter(|_| !game.is_over()).collect();
    glows.camera = viewpoint.pose.eye;
    for figure in
        figures.0.iter().filter(|figure| figure.object.kind.is_scanner() || figure.object.kind == Kind::Meanie)
    {
        let strength = figure.presence * if game.is_watching() { 1.0 } else { 0.6 };
        let watcher = Watcher { figure, eye: figure.eye(scene, aloft), danger, strength, aloft };
        let threat = threats.iter().find(|threat| threat.scanner.id == figure.object.id);
        if figure.object.kind == Kind::Sentinel {
            watcher.halo(&mut glows);
        }
        if figure.object.kind.is_scanner() && scene.quality != Quality::Low && !overlay.hides_sweeps {
            watcher.shaft(&mut glows, game);
        }
        watcher.eye(&mut glows, threat.is_some_and(|threat| threat.robot.is_some()));
        match (figure.object.kind.range(), forecast.of(figure.object.id)) {
            (Some(range), _) => watcher.limit_of_sight(&mut glows, scene, range as f32),
            (None, Some(turn)) => watcher.turn_sign(&mut glows, turn),
            (None, None) => {}
        }
        threat.into_iter().for_each(|threat| watcher.grip(&mut glows, game, scene, threat, seconds));
    }
}

impl Watcher<'_> {
    /// It flares as it comes round to the camera, and most when it has found a robot.
    fn eye(&self, glows: &mut Glows, has_prey: bool) {
        let (facing, to_camera) = (self.figure.transform().forward(), glows.camera - self.eye);
        let stare = ease((to_camera.with_y(0.0).normalize_or_zero().dot(*facing) - 0.2) / 0.8).powi(3);
        let flare =
            stare * (0.15 + to_camera.length() * 0.016) * if has_prey { 2.2 } else { 1.0 } * (1.0 - 0.75 * self.aloft);
        let colour = |strength: f32| self.danger.extend(strength * self.strength);
        glows.spot(self.eye, 0.12 + flare, colour(0.9));
        let tip = self.eye + facing * (3.0 + 2.0 * self.aloft) - Vec3::Y * 0.3;
        glows.beam((self.eye, 0.06, colour(0.55)), (tip, 0.5, colour(0.0)));
        let (across, middle) =
            (to_camera.cross(Vec3::Y).normalize_or_zero(), self.eye + to_camera.normalize_or_zero() * 0.6);
        let streak = [(-1.0, 0.0), (-0.25, 0.35), (0.0, 1.0), (0.25, 0.35), (1.0, 0.0)];
        glows.ribbon(
            streak.map(|(out, strength)| (middle + across * out * flare * 6.0, flare * 0.14, colour(strength * stare))),
        );
    }

    /// A ring of light behind it, against which it is a silhouette, and a thread up to the sky that shows over any hill.
    fn halo(&self, glows: &mut Glows) {
        let away = (self.eye - glows.camera).normalize_or(Vec3::Z);
        let (distance, right) = (self.eye.distance(glows.camera), away.cross(Vec3::Y).normalize_or(Vec3::X));
        let (middle, radius) =
            (self.figure.feet.with_y(self.eye.y + 0.25) + away * 0.9, 0.95 + 0.008 * distance + 0.2 * self.aloft);
        let (presence, pale) = (self.figure.presence, self.danger.lerp(Vec3::ONE, 0.3));
        glows.spot(middle + away * 0.4, radius * 1.9, pale.extend(0.3 * presence));
        let round = (0..=40).map(|step| Vec2::from_angle(step as f32 / 40.0 * TAU) * radius);
        let width = 0.035 + 0.002 * distance;
        glows.ribbon(
            round.map(|at| {
                (middle + right * at.x + right.cross(away) * at.y, width, self.danger.extend(0.9 * presence))
            }),
        );
        let thread = [(radius, 0.0), (radius + 0.6, 0.6), (9.0, 0.4), (60.0, 0.0)];
        glows.ribbon(thread.map(|(up, strength)| {
            (middle + Vec3::Y * up, width * (1.0 + up * 0.08), self.danger.extend(strength * presence))
        }));
    }

    /// A cone of lit mist, which ends where the land cuts off its gaze, so that cover can be seen to be cover.
    fn shaft(&self, glows: &mut Glows, game: &Game) {
        const PITCH: f32 = -0.24;
        let (kind, size) = (self.figure.object.kind, f32::from(game.board().terrain().size()));
        let sector = kind.parameters(game.parameters()).sector.degrees().to_radians() as f32;
        let (longest, brightness) = if kind == Kind::Sentinel { (size * 0.7, 0.34) } else { (size * 0.33, 0.22) };
        let longest = kind.range().map_or(longest, |range| range as f32 * 0.8);
        let aim = |aside: f32, down: f32| Aim {
            yaw: coordinates::angle(self.figure.yaw + aside * sector),
            pitch: coordinates::angle(PITCH * down),
        };
        let reaches = [(-0.3, 1.0), (0.0, 0.5), (0.0, 1.0), (0.0, 1.5), (0.3, 1.0)].map(|(aside, down)| {
            let hit = game.board().gaze(self.figure.object.eye(), aim(aside, down));
            hit.map_or(longest, |hit| {
                (coordinates::on(hit.square, default()).xz().distance(self.eye.xz()) * 1.3 + 1.0).min(longest)
            })
        });
        let (length, spread) = (reaches.iter().sum::<f32>() / reaches.len() as f32, (sector * 0.5).min(0.36));
        let profile =
            [(0.0, 2.4), (0.04, 2.0), (0.1, 1.5), (0.2, 1.1), (0.35, 0.8), (0.55, 0.5), (0.78, 0.22), (1.0, 0.0)];
        glows.shaft(profile.map(|(share, strength)| {
            let colour = self.danger.extend(strength * brightness * self.strength);
            (self.eye + coordinates::direction(aim(0.0, 1.0)) * length * share, 0.05 + spread * length * share, colour)
        }));
    }

    /// A line over the land, outside which it is blind.
    fn limit_of_sight(&self, glows: &mut Glows, scene: &SceneInputs, range: f32) {
        let (camera, middle) = (glows.camera, self.figure.feet.xz());
        glows.ribbon((0..=120).map(|step| {
            let place =
                scene.on_the_ground(middle + Vec2::from_angle(step as f32 / 120.0 * TAU) * range) + Vec3::Y * 0.15;
            (place, 0.02 + 0.0022 * place.distance(camera), self.danger.extend(0.6 * self.strength))
        }));
    }

    /// An arrow that grows round it the way that it will turn, and is whole as the turn begins.
    fn turn_sign(&self, glows: &mut Glows, turn: NextTurn) {
        let (distance, feet) = (self.eye.distance(glows.camera), self.figure.feet);
        let (radius, width) = (0.75 + 0.9 * self.aloft, 0.025 + 0.0016 * distance);
        let at = |share: f32, out: f32| {
            feet.with_y(feet.y + 0.45)
                + coordinates::rotation(self.figure.yaw + turn.way * (share - 1.0) * 1.6 * PI, 0.0) * Vec3::NEG_Z * out
        };
        let arc = |end: f32, strength: f32| {
            (0..=20).map(move |step| {
                (at(end * step as f32 / 20.0, radius), width, self.danger.extend(strength * self.strength))
            })
        };
        glows.ribbon(arc(1.0, 0.2));
        glows.ribbon(arc(turn.nearness, 0.9));
        let (head, colour) = (at(turn.nearness, radius), self.danger.extend(self.strength));
        let onward = (at(turn.nearness + 0.01, radius) - head).normalize_or_zero();
        glows.beam((head, width * 5.0, colour), (head + onward * width * 9.0, 0.0, colour));
    }

    /// A thread while it warns. While it drains, tendrils, and energy streaming back along them.
    fn grip(&self, glows: &mut Glows, game: &Game, scene: &SceneInputs, threat: &Threat, seconds: f32) {
        let Some(prey) = game.top(threat.square) else { return };
        let heart = coordinates::on(prey.square, prey.feet) + Vec3::Y * scene.model(prey.kind).height * 0.55;
        let (radius, strength) = match threat.stage {
            LockStage::Draining => (0.07, 0.7),
            LockStage::LockedOn => (0.035, 0.55),
            LockStage::HalfSeen | LockStage::Hunted { .. } => (0.025, 0.3),
        };
        // It narrows and fades near the camera, which it would otherwise blind.
        let camera = glows.camera;
        let thread = [1.0, 0.5, 0.25, 0.12, 0.05, 0.0].map(|share| heart.lerp(self.eye, share));
        let nearness = |place: Vec3| (place.distance(camera) / 5.0).min(1.0);
        glows.ribbon(
            thread
                .map(|place| (place, radius * nearness(place), self.danger.extend(strength * nearness(place).sqrt()))),
        );
        if threat.stage != LockStage::Draining {
            return;
        }
        let (right, up) = (self.eye - heart).normalize_or(Vec3::Y).any_orthonormal_pair();
        let along = |share: f32, turn: f32| {
            let out = Vec2::from_angle(turn + share.sqrt() * 3.0 - seconds * 1.2)
                * (0.16 + (share.sqrt() * PI).sin() * 0.75)
                * (1.0 - share);
            heart.lerp(self.eye, share) + right * out.x + up * out.y
        };
        for tendril in 0..7 {
            // Each is an arc that jumps a dozen times a second, and they do not jump together.
            let moment = (seconds * 12.0 + scatter(tendril)) as u32;
            let points = (0..=56).map(|step| {
                let (share, luck) = ((step as f32 / 56.0).powi(2), |axis| {
                    scatter(moment * 4096 + tendril * 256 + step * 3 + axis) - 0.5
                });
                let place = along(share, tendril as f32 * TAU / 7.0)
                    + (right * luck(0) + up * luck(1)) * (0.02 + 0.7 * share) * (1.0 - share);
                (
                    place,
                    0.001 + 0.0035 * place.distance(camera),
                    self.danger.extend(0.35 + 0.6 * share.sqrt() + 0.5 * luck(2)),
                )
            });
            glows.ribbon(points);
        }
        for mote in 0..48 {
            let share = (scatter(mote) + seconds * 0.45).fract();
            let streak = [(0.0, 0.0), (0.03, 0.75), (0.04, 0.0)].map(|(ahead, strength)| {
                let place = along((share + ahead).min(1.0).powi(2), scatter(mote + 99) * TAU);
                (place, 0.006 * place.distance(camera).min(8.0), ENERGY.extend(strength))
            });
            glows.ribbon(streak);
        }
    }
}
