//! A game that is watched rather than played: a start and its commands, wound to any tick.

use crate::client::view::coordinates;
use crate::geometry::{Aim, Angle};
use crate::record::Record;
use crate::rules::{Command, Event, Game, PlayerId, Snapshot};
use crate::tick::Tick;

/// The longest that the head takes to turn to the next action's aim, and its rest before acting.
const TURN: Tick = Tick(90);
const SETTLE: Tick = Tick(12);

pub struct Playback {
    game: Game,
    first: Snapshot,
    commands: Vec<Command>,
    /// How many of them have been carried out.
    done: usize,
    end: Tick,
}

impl Playback {
    pub fn new(first: Snapshot, commands: Vec<Command>, end: Tick) -> Self {
        Self { game: Game::from_snapshot(&first), end: end.max(first.now()), first, commands, done: 0 }
    }

    pub fn still(snapshot: Snapshot) -> Self {
        Self::new(snapshot, Vec::new(), Tick(0))
    }

    /// Of a record from other rules, only the end can be shown.
    pub fn of(record: &Record) -> Self {
        if !record.is_replayable() {
            return Self::still(record.last.clone());
        }
        Self::new(record.first.clone(), record.commands.clone(), record.last.now())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn span(&self) -> (Tick, Tick) {
        (self.first.now(), self.end)
    }

    pub fn is_at_end(&self) -> bool {
        self.game.now() >= self.end || self.game.is_over()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.game.take_events()
    }

    /// Leaves the game as playing to that tick would, its commands included.
    pub fn wind_to(&mut self, tick: Tick) {
        let tick = tick.clamp(self.first.now(), self.end);
        if tick < self.game.now() {
            self.game.restore(&self.first);
            self.done = 0;
        }
        while let Some(&command) = self.commands.get(self.done).filter(|command| command.tick <= tick) {
            // Only a record that was tampered with holds a refusal, and it shows what really follows.
            self.game.submit(command).ok();
            self.done += 1;
        }
        self.game.advance_to(tick);
    }

    /// A record holds no looking round, so the head turns from each action's aim to the next.
    pub fn gaze(&self) -> Aim {
        let from = super::robot(&self.game).map_or_else(Aim::default, |robot| robot.aim);
        let (past, future) = self.commands.split_at(self.done);
        let is_ours = |command: &&Command| command.player == PlayerId::FIRST;
        let Some(next) = future.iter().find(is_ours) else { return from };
        let free = past.iter().rfind(is_ours).map_or(self.first.now(), |last| last.tick);
        let rest = SETTLE.min(Tick((next.tick - free).0 / 5));
        let (start, end) = ((free + rest).max(next.tick - TURN), next.tick - rest);
        let share = f64::from(coordinates::ease((self.game.now() - start).0 as f32 / (end - start).0.max(1) as f32));
        let between = |a: Angle, b: Angle| a + Angle((f64::from((b - a).signed()) * share) as i32 as u32);
        Aim { yaw: between(from.yaw, next.aim.yaw), pitch: between(from.pitch, next.aim.pitch) }.clamped()
    }
}
