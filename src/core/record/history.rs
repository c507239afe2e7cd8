//! A start, the commands since, and snapshots along the way so that any moment is quickly reached.

use std::sync::Arc;

use crate::rules::{Command, Snapshot};
use crate::tick::Tick;

/// A point of a history. Commands can share a tick, so the tick alone is not enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub tick: Tick,
    /// How many commands have been carried out.
    pub done: usize,
}

impl Moment {
    pub fn is_no_later_than(self, other: Self) -> bool {
        self.tick <= other.tick && self.done <= other.done
    }
}

#[derive(Clone)]
pub struct Checkpoint {
    pub snapshot: Arc<Snapshot>,
    pub done: usize,
}

impl Checkpoint {
    pub fn moment(&self) -> Moment {
        Moment { tick: self.snapshot.now(), done: self.done }
    }
}

#[derive(Clone)]
pub struct History {
    pub first: Arc<Snapshot>,
    /// Only those that were carried out, since a refused command changes nothing.
    pub commands: Vec<Command>,
    /// In order, and never empty. The first is the earliest moment that can be gone back to.
    checkpoints: Vec<Checkpoint>,
}

impl History {
    pub fn new(first: Arc<Snapshot>, commands: Vec<Command>, earliest: Checkpoint) -> Self {
        Self { first, commands, checkpoints: vec![earliest] }
    }

    pub fn starting_at(first: Arc<Snapshot>, commands: Vec<Command>) -> Self {
        Self::new(first.clone(), commands, Checkpoint { snapshot: first, done: 0 })
    }

    pub fn earliest(&self) -> &Checkpoint {
        &self.checkpoints[0]
    }

    /// When the clock shows this tick, and every command stamped with it has been carried out.
    pub fn moment_at(&self, tick: Tick) -> Moment {
        Moment { tick, done: self.commands.partition_point(|command| command.tick <= tick) }
    }

    fn checkpoints_by(&self, moment: Moment) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint.moment().is_no_later_than(moment))
    }

    /// The latest from which this moment can be reached, or else the earliest.
    pub fn checkpoint_for(&self, moment: Moment) -> &Checkpoint {
        &self.checkpoints[self.checkpoints_by(moment).saturating_sub(1)]
    }

    /// `snapshot` is called only if the history has no checkpoint so late.
    pub fn extend_checkpoints(&mut self, moment: Moment, snapshot: impl FnOnce() -> Snapshot) {
        if self.checkpoints_by(moment) == self.checkpoints.len() {
            self.checkpoints.push(Checkpoint { snapshot: snapshot().into(), done: moment.done });
        }
    }

    /// Takes those of another run through the same commands, in place of its own up to there.
    pub fn adopt_checkpoints(&mut self, other: &Self) {
        let covered = other.checkpoints.last().map_or(0, |last| self.checkpoints_by(last.moment()));
        self.checkpoints.splice(..covered, other.checkpoints.iter().cloned());
    }

    pub fn forget_after(&mut self, moment: Moment) {
        self.commands.truncate(moment.done);
        self.checkpoints.truncate(self.checkpoints_by(moment).max(1));
    }

    /// Begins at the first checkpoint after at least this many commands. Gives how many it dropped.
    pub fn forget_first(&mut self, commands: usize) -> usize {
        let skipped = self.checkpoints.partition_point(|checkpoint| checkpoint.done < commands);
        self.checkpoints.drain(..skipped.min(self.checkpoints.len() - 1));
        let Checkpoint { snapshot, done: dropped } = self.earliest().clone();
        self.first = snapshot;
        self.commands.drain(..dropped);
        self.checkpoints.iter_mut().for_each(|checkpoint| checkpoint.done -= dropped);
        dropped
    }
}
