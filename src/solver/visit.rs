//! A stay in one robot: what can be absorbed from there, and what it costs to linger.

use std::cmp::Reverse;

use super::atlas::{Atlas, Shows, Stance};
use super::forecast::{Gaze, Tempo, Time, Watcher};
use super::position::{MEANIE_DELAY, Position, Stack};
use crate::geometry::{Height, Square};
use crate::rules::Kind;

/// Trees are left standing by a player with this much energy more than the next step takes.
const PLENTY: i32 = 24;

/// One absorb.
#[derive(Clone, Copy, Debug)]
pub struct Chore {
    pub square: Square,
    pub gain: i32,
}

/// A scanner that will notice the player, or has.
#[derive(Clone, Copy, Debug)]
pub struct Menace {
    /// Its place among the watchers.
    pub watcher: usize,
    pub gaze: Gaze,
    pub first_drain: Time,
    /// A half-seen robot is in danger from a meanie, but what it leaves behind is safe.
    pub is_half_seen: bool,
}

#[derive(Clone)]
pub struct Visit {
    /// As it will be once the scanners and meanies in sight are absorbed, which always comes first.
    pub position: Position,
    pub enemies: Vec<Square>,
    /// Best first. Those of one square are together.
    pub chores: Vec<Chore>,
    pub menaces: Vec<Menace>,
    /// Squares that the map says can be selected, but that something stands in front of.
    hidden: Vec<Square>,
}

impl Menace {
    /// The first time after a moment that a watcher would notice a robot, if it is before `horizon`.
    pub fn foresee(
        atlas: &mut Atlas,
        tempo: &Tempo,
        (watcher, scanner): (usize, &Watcher),
        stance: Stance,
        [after, horizon]: [Time; 2],
    ) -> Option<Self> {
        let gaze = scanner.next_gaze(atlas.bearing(scanner.square, stance.square), after, tempo);
        let warned = gaze.first_scan + tempo.lock_on;
        let (first_drain, is_half_seen) =
            match (gaze.first_scan < horizon).then(|| atlas.shows(scanner.square, stance))? {
                Shows::Feet | Shows::Corner => (warned, false),
                Shows::Head if tempo.scanners.meanie_range > 0 => (warned + MEANIE_DELAY, true),
                Shows::Head | Shows::Nothing => return None,
            };
        Some(Self { watcher, gaze, first_drain, is_half_seen })
    }
}

impl Visit {
    pub fn new(position: Position, hidden: &[Square], atlas: &mut Atlas, tempo: &Tempo) -> Self {
        let mut visit =
            Self { position, enemies: Vec::new(), chores: Vec::new(), menaces: Vec::new(), hidden: hidden.to_vec() };
        if visit.position.can_absorb {
            visit.absorb_enemies(atlas, tempo);
            visit.list_chores(atlas);
        }
        visit.foresee_menaces(atlas, tempo);
        visit
    }

    pub fn selects(&self, atlas: &mut Atlas, platform: Stance) -> bool {
        !self.hidden.contains(&platform.square) && atlas.selects(self.position.stance, platform)
    }

    fn absorb_enemies(&mut self, atlas: &mut Atlas, tempo: &Tempo) {
        let is_enemy = |stack: &&Stack| matches!(stack.top, Some(Kind::Sentry | Kind::Meanie));
        let enemies = self.position.stacks.iter().filter(is_enemy).copied();
        let mut enemies: Vec<_> = enemies.filter(|stack| self.selects(atlas, stack.platform())).collect();
        let position = &mut self.position;
        enemies.sort_by_cached_key(|enemy| {
            let lock = position.locks.iter().find(|&&(scanner, _)| scanner == enemy.square);
            let watcher = position.watchers.iter().find(|watcher| watcher.square == enemy.square);
            let bearing = atlas.bearing(enemy.square, position.stance.square);
            (lock.is_none(), watcher.map(|watcher| watcher.next_gaze(bearing, position.time, tempo).first_scan))
        });
        for enemy in enemies {
            position.time += tempo.pace;
            position.energy += enemy.energy() - enemy.lowered().energy();
            position.watchers.retain(|watcher| watcher.square != enemy.square);
            position.put(enemy.lowered());
            self.enemies.push(enemy.square);
        }
    }

    fn list_chores(&mut self, atlas: &mut Atlas) {
        let Position { ref stacks, stance, energy, .. } = self.position;
        let mut built: Vec<_> = stacks.iter().copied().filter(|stack| stack.is_built()).collect();
        built.sort_by_key(|stack| Reverse((stack.is_doomed, stack.energy())));
        let trees = stacks.iter().copied().filter(|stack| stack.boulders == 0 && stack.top == Some(Kind::Tree));

        let next_terrace = atlas.terrace_above(atlas.floor(stance.square) + Height(1));
        let step = next_terrace.map_or(0, |floor| atlas.boulders_to_overlook(stance.square, floor));
        let mut wanted = PLENTY + 2 * i32::from(step) - energy;
        for mut stack in built.into_iter().chain(trees) {
            if wanted <= 0 && !stack.is_built() {
                break;
            }
            while !stack.is_empty() && self.selects(atlas, stack.platform()) {
                let gain = stack.energy() - stack.lowered().energy();
                self.chores.push(Chore { square: stack.square, gain });
                (wanted, stack) = (wanted - gain, stack.lowered());
            }
        }
    }

    fn foresee_menaces(&mut self, atlas: &mut Atlas, tempo: &Tempo) {
        let Position { ref watchers, ref locks, stance, exposed_since, .. } = self.position;
        for (index, watcher) in watchers.iter().enumerate() {
            self.menaces.extend(match locks.iter().find(|&&(scanner, _)| scanner == watcher.square) {
                Some(&(_, first_drain)) => Some(Menace {
                    watcher: index,
                    gaze: watcher.gaze(),
                    first_drain,
                    is_half_seen: atlas.shows(watcher.square, stance) <= Shows::Head,
                }),
                None => Menace::foresee(atlas, tempo, (index, watcher), stance, [exposed_since, Time::MAX]),
            });
        }
    }

    /// When the first unit will be drained, if ever.
    pub fn deadline(&self) -> Option<Time> {
        self.menaces.iter().map(|menace| menace.first_drain).min()
    }

    /// The energy that is drained from a player who stays until then.
    pub fn loss(&self, until: Time, tempo: &Tempo) -> i32 {
        self.menaces.iter().map(|menace| tempo.drained(menace.first_drain, until)).sum()
    }

    /// The energy that is drained from the robot and its boulders, if they are left at one moment and
    /// absorbed as fast as may be.
    pub fn loss_behind(&self, left: Time, tempo: &Tempo) -> i32 {
        let shell_gone = left + tempo.pace;
        let all_gone = shell_gone + tempo.actions(self.position.stance.boulders);
        let losses = self.menaces.iter().filter(|menace| !menace.is_half_seen).map(|menace| {
            // Only a robot gets a warning.
            let noticed = menace.gaze.first_scan;
            let first = if noticed < shell_gone { menace.first_drain } else { noticed.min(menace.first_drain) };
            tempo.drained(first, all_gone) - tempo.drained(first, left)
        });
        losses.sum()
    }
}
