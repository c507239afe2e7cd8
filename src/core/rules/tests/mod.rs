//! Small made games, and the few verbs that tests play them with.

mod actions;
mod chain;
mod options;
mod properties;
mod race;

use std::sync::Arc;

use super::*;
use crate::difficulty::{AfterDrain, Eyesight, Level, PlayRules, Sampling, ScannerParameters};
use crate::geometry::{Aim, Angle, Height, Square, Terrain};
use crate::tick::Tick;

pub const fn at(x: u8, z: u8) -> Square {
    Square::new(x, z)
}

/// A landscape of 31 squares a side that is being laid out.
pub struct Scene(pub Landscape);

impl Scene {
    /// Every scan tries every square of the sector, so whatever stands in the open is noticed at once.
    pub const KEEN: ScannerParameters = ScannerParameters {
        sector: Angle::units(20),
        turn_angle: Angle::units(20),
        turn: Tick(50),
        wait: Tick(100),
        scans_per_stop: 4,
        scan: Tick(10),
        lock_on: Tick(200),
        drain: Tick(60),
        meanie_range: 0,
        sampling: Sampling::Trials { coverage_permille: 8000 },
        eyesight: Eyesight::Exposure,
        after_drain: AfterDrain::RemainingScans,
    };

    /// `height` gives each corner (x, z), in whole squares.
    pub fn on(height: impl Fn(u8, u8) -> i16) -> Self {
        let terrain = Arc::new(Terrain::from_fn(31, |x, z| Height::whole(height(x, z))));
        let origin = Origin::Level { level: Level::FIRST, seed: 0 };
        Self(Landscape { origin, terrain, pieces: Vec::new(), scanners: Self::KEEN, rules: PlayRules::default() })
    }

    pub fn with(mut self, square: Square, kinds: &[Kind]) -> Self {
        self.0.pieces.extend(kinds.iter().map(|&kind| Piece::inert(kind, square, Angle(0))));
        self
    }

    pub fn player(mut self, square: Square) -> Self {
        self.0.pieces.push(Piece { kind: Kind::Robot, square, yaw: Angle(0), role: Role::Player });
        self
    }

    /// It faces +z, turns clockwise, and makes its first scan 10 ticks after waking.
    pub fn scanner(mut self, kind: Kind, square: Square) -> Self {
        let role = Role::Scanner { rotation: Rotation::Clockwise, first_delay: Tick(10), looks_first: true };
        self.0.pieces.push(Piece { kind, square, yaw: Angle(0), role });
        self
    }

    pub fn tuned(mut self, change: impl FnOnce(&mut ScannerParameters)) -> Self {
        change(&mut self.0.scanners);
        self
    }

    pub fn playthrough(&self) -> crate::record::Playthrough {
        let start = Arc::new(Snapshot::at_start(&self.0));
        crate::record::Playthrough::new(crate::generate::LandscapeId::Unknown(start.clone()), start, Vec::new())
    }

    pub fn play(&self) -> Game {
        Game::new(&self.0)
    }
}

impl Game {
    pub fn me(&self) -> Player {
        self.player(PlayerId::FIRST).unwrap()
    }

    pub fn body(&self) -> Object {
        self.object(self.me().robot).unwrap()
    }

    pub fn with_energy(mut self, energy: u32) -> Self {
        self.act(Action::Cheat(Cheat::Energy(energy))).unwrap();
        self
    }

    /// Wakes the scanners with a U-turn.
    pub fn woken(mut self) -> Self {
        self.act(Action::UTurn).unwrap();
        self
    }

    /// Acts along this gaze, and waits for any fade.
    pub fn act_along(&mut self, aim: Aim, action: Action) -> Result<Effect, Refusal> {
        let effect = self.submit(Command { tick: self.now(), player: PlayerId::FIRST, aim, action })?;
        self.advance_to(self.now() + action.duration(self.rules()));
        Ok(effect)
    }

    pub fn act(&mut self, action: Action) -> Result<Effect, Refusal> {
        self.act_along(self.body().aim, action)
    }

    pub fn act_on(&mut self, square: Square, action: Action) -> Result<Effect, Refusal> {
        self.act_along(self.aim_at(self.body(), square)?, action)
    }

    /// What stands on a square, from the ground up.
    pub fn stack(&self, square: Square) -> Vec<Kind> {
        self.squares().stack(square).iter().map(|&id| self.object(id).unwrap().kind).collect()
    }

    /// The players', the objects' and what is held.
    pub fn total_energy(&self) -> u32 {
        let in_hand: u32 = self.players().map(|player| player.energy).sum();
        in_hand + self.objects().map(|object| object.energy()).sum::<u32>() + self.held_energy()
    }

    /// Plays on to that tick, and gives each event with the tick on which it happened.
    pub fn events_until(&mut self, tick: u32) -> Vec<(u32, Event)> {
        self.take_events();
        let mut events = Vec::new();
        for now in self.now().0 + 1..=tick {
            self.advance_to(Tick(now));
            events.extend(self.take_events().into_iter().map(|event| (now, event)));
        }
        events
    }
}

/// The ticks of the events that match a pattern.
macro_rules! ticks_of {
    ($events:expr, $pattern:pat) => {
        $events.iter().filter(|(_, event)| matches!(event, $pattern)).map(|&(tick, _)| tick).collect::<Vec<_>>()
    };
}
pub(crate) use ticks_of;
