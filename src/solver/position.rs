//! The bot's picture of a game: all that it may know, in a form that is cheap to copy and change.

use meridian_core::geometry::Square;
use meridian_core::rules::{Game, Kind, LockStage, Object, Threat};

use super::forecast::{Durations, ScannerForecast, Time, time};
use super::sight_map::{SightMap, Stance};

/// All that stands on one square, but for the tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub square: Square,
    pub boulders: u16,
    pub top: Option<Kind>,
    /// Whether a scanner is locked on to it.
    pub is_doomed: bool,
}

impl Stack {
    pub fn empty(square: Square) -> Self {
        Self { square, boulders: 0, top: None, is_doomed: false }
    }

    /// The robot and boulders that a player leaves behind.
    pub fn shell(Stance { square, boulders }: Stance) -> Self {
        Self { boulders, top: Some(Kind::Robot), ..Self::empty(square) }
    }

    /// Where its top stands, and so what must be seen to act on it.
    pub fn platform(self) -> Stance {
        Stance { square: self.square, boulders: self.boulders }
    }

    pub fn energy(self) -> i32 {
        (u32::from(self.boulders) * Kind::Boulder.energy() + self.top.map_or(0, Kind::energy)) as i32
    }

    pub fn is_empty(self) -> bool {
        self.boulders == 0 && self.top.is_none()
    }

    /// Whether only a player could have made it.
    pub fn is_built(self) -> bool {
        self.boulders > 0 || self.top == Some(Kind::Robot)
    }

    /// What is left after one absorb.
    pub fn lowered(self, durations: &Durations) -> Self {
        let boulders =
            self.boulders.saturating_sub(u16::from(durations.rules.absorb_depth) - u16::from(self.top.is_some()));
        Self { boulders, top: None, ..self }
    }

    /// What is left of a shell's stack after some drains. The last tree is never drained.
    pub fn drained(self, units: i32) -> Self {
        if units == 0 {
            return self;
        }
        let left = (self.energy() - units).max(1);
        Self { boulders: (left / 2) as u16, top: (left % 2 == 1).then_some(Kind::Tree), ..self }
    }
}

/// In the order of their squares. A fade counts as over, since it will be by the time that it matters.
pub fn stacks_where(game: &Game, is_wanted: impl Fn(Square) -> bool) -> Vec<Stack> {
    let is_loose = |object: &Object| !object.is_vanishing() && object.kind != Kind::Tower;
    let mut objects: Vec<_> = game.objects().filter(|object| is_wanted(object.square)).filter(is_loose).collect();
    objects.sort_unstable_by_key(|object| (object.square, object.feet));
    let stacks = objects.chunk_by(|a, b| a.square == b.square).map(|pile| Stack {
        boulders: pile.iter().filter(|object| object.kind == Kind::Boulder).count() as u16,
        top: pile.last().map(|top| top.kind).filter(|&kind| kind != Kind::Boulder),
        ..Stack::empty(pile[0].square)
    });
    stacks.collect()
}

#[derive(Clone, Debug)]
pub struct Position {
    /// When the player can next act.
    pub time: Time,
    pub energy: i32,
    pub stance: Stance,
    /// In the order of their squares, without the player's own.
    pub stacks: Vec<Stack>,
    pub watchers: Vec<ScannerForecast>,
    /// The scanners that are locked on to the player, each with the time of its next drain.
    pub locks: Vec<(Square, Time)>,
    /// When the player's robot came to be there to notice.
    pub exposed_since: Time,
    pub can_absorb: bool,
}

/// About how long a meanie takes to wake and turn.
pub const MEANIE_DELAY: Time = 200;
/// About how many actions a player who is locked on to takes to get away.
const ESCAPE_ACTIONS: i32 = 4;

impl Position {
    pub fn of(game: &Game, body: Object, energy: u32, durations: &Durations) -> Self {
        let now = time(game.now());
        let mut position = Self {
            time: now,
            energy: energy as i32,
            stance: Stance { square: body.square, boulders: game.board().pile(body.square).boulders },
            stacks: stacks_where(game, |square| square != body.square),
            watchers: Vec::new(),
            locks: Vec::new(),
            exposed_since: now,
            can_absorb: game.can_absorb(),
        };
        if !game.is_frozen() {
            position
                .watchers
                .extend(game.patrols().into_iter().map(|patrol| ScannerForecast::new(patrol, now, durations)));
            position.note_locks(game.threats(), durations);
        }
        position
    }

    pub fn note_locks(&mut self, threats: impl IntoIterator<Item = Threat>, durations: &Durations) {
        for threat in threats {
            let due = self.time + time(threat.left);
            let is_draining = matches!(threat.stage, LockStage::LockedOn | LockStage::Draining);
            let lets_go = if threat.square == self.stance.square {
                self.locks.push((threat.scanner.square, if is_draining { due } else { due + MEANIE_DELAY }));
                due.max(self.time + durations.actions(ESCAPE_ACTIONS))
            } else if let Some(index) = self.find(threat.square).filter(|_| is_draining) {
                let stack = &mut self.stacks[index];
                stack.is_doomed = true;
                due + (Time::from(stack.energy() - 1) * durations.drain)
                    .min(durations.actions(durations.absorbs_beneath(stack.boulders) + 1))
            } else {
                due
            };
            for watcher in self.watchers.iter_mut().filter(|watcher| watcher.square == threat.scanner.square) {
                watcher.hold(watcher.gaze(), lets_go, durations);
            }
        }
    }

    fn find(&self, square: Square) -> Option<usize> {
        self.stacks.binary_search_by_key(&square, |stack| stack.square).ok()
    }

    pub fn stack(&self, square: Square) -> Stack {
        self.find(square).map_or(Stack::empty(square), |index| self.stacks[index])
    }

    /// Replaces whatever was on its square.
    pub fn put(&mut self, stack: Stack) {
        match (self.stacks.binary_search_by_key(&stack.square, |stack| stack.square), stack.is_empty()) {
            (Ok(index), true) => drop(self.stacks.remove(index)),
            (Ok(index), false) => self.stacks[index] = stack,
            (Err(index), false) => self.stacks.insert(index, stack),
            (Err(_), true) => {}
        }
    }

    /// Its energy, and that of the robot and the boulders beneath it.
    pub fn wealth(&self) -> i32 {
        self.energy + Stack::shell(self.stance).energy()
    }

    pub fn is_on_tower(&self, sight_map: &SightMap) -> bool {
        Some(self.stance.square) == sight_map.tower
    }
}
