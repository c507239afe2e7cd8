//! Carries out a command that [`Game::check`](super::Game::check) has allowed.

use bevy_ecs::prelude::*;

use super::objects::Objects;
use super::scanner::Scanner;
use super::snapshot::GameParameters;
use super::{Cheat, Command, Effect, Event, Jump, Kind, Object, ObjectId, Player, Status, meanie, race};
use crate::difficulty::ScannerParameters;
use crate::geometry::{Aim, Angle, Height, Square};
use crate::tick::Tick;

/// A new robot looks a little down, about 2.6°, as the original's does.
const NEW_ROBOT_PITCH: Angle = Angle((-31_000_000_i32) as u32);

pub(super) fn apply(
    In((command, effect)): In<(Command, Effect)>,
    mut objects: Objects,
    mut players: Query<&mut Player>,
    mut game_parameters: ResMut<GameParameters>,
    mut scanner_parameters: Query<(&Scanner, &mut ScannerParameters)>,
    scanners: Query<&Scanner>,
) {
    let Some(mut player) = players.iter_mut().find(|player| player.id == command.player) else {
        return;
    };
    let about_face = command.aim.yaw + Angle::HALF;
    objects.change(player.robot, |robot| robot.aim = command.aim);
    let Some(robot) = objects.get(player.robot) else { return };
    if !matches!(effect, Effect::Cheat(_) | Effect::Retune(_)) {
        objects.timers.clock.awake = true;
    }

    match effect {
        Effect::Absorb(object) => {
            if object.kind == Kind::Sentinel {
                objects.flags.sentinel_absorbed = true;
                race::claim_tower(&objects, &mut player);
            }
            stop_activity(&mut objects, &scanners, object.id);
            absorb(&mut objects, &mut player, object.square);
        }
        Effect::Create { kind, square, .. } => {
            player.energy -= kind.energy();
            let is_robot = kind == Kind::Robot;
            let aim = if is_robot { Aim { yaw: about_face, pitch: NEW_ROBOT_PITCH } } else { objects.random_aim() };
            let object = objects.appear(kind, square, aim);
            objects.report(Event::Created { player: player.id, object });
        }
        Effect::Transfer(to) => {
            player.robot = to.id;
            if objects.fixed.rules.transfer > Tick(0) {
                player.arrives_at = command.tick + objects.fixed.rules.transfer;
            }
            objects.report(Event::Transferred { player: player.id, from: robot, to });
        }
        Effect::Hyperspace(jump) => hyperspace(&mut objects, &mut player, robot, jump, None),
        Effect::UTurn => {
            objects.change(robot.id, |robot| robot.aim.yaw = about_face);
            objects.report(Event::UTurned { player: player.id });
        }
        Effect::Cheat(cheat) => {
            objects.flags.cheated = true;
            match cheat {
                Cheat::Energy(energy) => player.energy = energy,
                Cheat::Freeze => objects.timers.clock.frozen ^= true,
                Cheat::Teleport { square, boulders } => {
                    teleport(&mut objects, &scanners, robot, square, boulders);
                    objects.report(Event::Teleported { player: player.id });
                }
            }
        }
        Effect::Retune(new) => {
            objects.flags.retuned = true;
            game_parameters.0 = new;
            for (scanner, mut parameters) in &mut scanner_parameters {
                *parameters = objects.get(scanner.id).map_or(new, |body| body.kind.parameters(new));
            }
        }
    }
}

/// Nothing may stand on what is fading, so of several objects only the lowest fades.
fn absorb(objects: &mut Objects, player: &mut Player, square: Square) {
    let ids = objects.squares.absorbable(square, objects.fixed.rules.absorb_depth);
    let taken: Vec<_> = ids.filter_map(|id| objects.get(id)).collect();
    for (count, &object) in (1..).zip(&taken) {
        player.energy += object.energy();
        if count == taken.len() {
            objects.vanish(object.id)
        } else {
            objects.remove(object.id)
        }
        objects.report(Event::Absorbed { player: player.id, object });
    }
}

pub(super) fn hyperspace(objects: &mut Objects, player: &mut Player, from: Object, jump: Jump, meanie: Option<Object>) {
    match jump {
        Jump::Death => lose(objects, player, meanie.unwrap_or(from)),
        Jump::Win => {
            player.energy -= Kind::Robot.energy();
            player.status = Status::Won;
            objects.report(Event::Won { player: player.id });
        }
        Jump::Elsewhere => {
            let below = from.feet + Height::EYE;
            let Some(square) = race::landing(objects, player, below).or_else(|| objects.landing(below)) else { return };
            let aim = Aim { pitch: NEW_ROBOT_PITCH, ..objects.random_aim() };
            let to = objects.place(Kind::Robot, square, aim, None);
            player.energy -= Kind::Robot.energy();
            player.robot = to.id;
            let meanie = meanie.map(|meanie| meanie.id);
            objects.report(Event::Hyperspaced { player: player.id, from, to, meanie });
        }
    }
}

pub(super) fn lose(objects: &mut Objects, player: &mut Player, culprit: Object) {
    player.status = Status::Lost;
    player.culprit = Some(culprit.id);
    race::knock_out(objects, player);
    objects.report(Event::Lost { player: player.id, culprit });
}

/// Ends whatever an object was doing: its timers and, for a scanner, its lock and its meanie.
fn stop_activity(objects: &mut Objects, scanners: &Query<&Scanner>, id: ObjectId) {
    objects.timers.cancel(id);
    if let Some((entity, scanner)) = objects.entity(id).and_then(|at| Some((at, scanners.get(at).ok()?))) {
        if let Some(meanie) = scanner.meanie() {
            meanie::revert(objects, meanie);
        }
        objects.commands.entity(entity).remove::<Scanner>();
    }
}

fn teleport(objects: &mut Objects, scanners: &Query<&Scanner>, robot: Object, square: Square, boulders: u16) {
    objects.squares.remove(&robot);
    while let Some(top) = objects.squares.top(square) {
        stop_activity(objects, scanners, top);
        objects.remove(top);
    }
    for _ in 0..boulders {
        objects.place(Kind::Boulder, square, Aim::default(), None);
    }
    let feet = objects.squares.board().platform(square).unwrap_or_default();
    let moved = Object { square, feet, ..robot };
    objects.change(robot.id, |robot| *robot = moved);
    objects.squares.push(&moved);
}
