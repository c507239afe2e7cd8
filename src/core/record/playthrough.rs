//! A game that remembers how it came to be as it is, and can be put at any moment of that.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::history::{Checkpoint, History, Moment};
use super::{Aid, Divergence, HistoryCheck, Record};
use crate::generate::LandscapeId;
use crate::geometry::Aim;
use crate::rules::{self, Action, Command, Effect, Event, Game, Intent, PlayerId, Refusal, Snapshot};
use crate::task::Task;
use crate::text::name::clean_name;
use crate::tick::Tick;

/// A step is a command, or a tick on which timers end. This many take some tens of milliseconds at
/// most, and ten days of play keep a few thousand snapshots.
const STEPS_PER_CHECKPOINT: u32 = 2000;

pub struct Playthrough {
    landscape: LandscapeId,
    pub(super) game: Game,
    pub(super) history: History,
    /// How many of its commands have been carried out: all of them, unless it is being replayed.
    done: usize,
    steps_since_checkpoint: u32,
    past: Past,
    rewound: bool,
    pub is_trial: bool,
    /// No rewind takes these back.
    pub aids: BTreeSet<Aid>,
    /// The names of a race's players, by seat.
    pub names: Vec<String>,
    /// What the commands take of [`Self::MOST_COMMANDS`].
    room_used: usize,
    has_dropped_history: bool,
}

/// What is known of the part of the history that was read from a file.
#[derive(Clone)]
enum Past {
    Sound,
    Unchecked,
    Unsound(Divergence),
}

/// A retuning is written three times as long as any other command.
fn room_for(commands: &[Command]) -> usize {
    commands.iter().map(|command| if matches!(command.action, Action::Retune(_)) { 3 } else { 1 }).sum()
}

impl Playthrough {
    /// What a frame may give to [`Self::seek`]. It is more than lie between two checkpoints, so only a seek into
    /// unvisited time takes several frames.
    pub const STEPS_PER_FRAME: u32 = STEPS_PER_CHECKPOINT + 500;
    /// A [`Task`]'s slice ends after this many steps, or sooner once they have taken [`Self::WORK_PER_SLICE`].
    pub const STEPS_PER_SLICE: u32 = 16;
    pub const WORK_PER_SLICE: u64 = 20_000;
    /// Days of play. The older half is then dropped, or its record would grow too large to be opened.
    pub const MOST_COMMANDS: usize = 100_000;
    pub const HISTORY_DROPPED: &str =
        "this game has more moves than a record can hold, so the older half can no longer be rewound or replayed";

    fn at_earliest(landscape: LandscapeId, history: History, past: Past, rewound: bool) -> Self {
        let Checkpoint { snapshot, done } = history.earliest();
        let game = Game::from_snapshot(snapshot);
        game.count_copy_of(snapshot);
        let done = *done;
        let room_used = room_for(&history.commands);
        let steps_since_checkpoint = 0;
        let has_dropped_history = false;
        let is_trial = false;
        Self {
            landscape,
            game,
            history,
            done,
            steps_since_checkpoint,
            past,
            rewound,
            is_trial,
            aids: BTreeSet::new(),
            names: Vec::new(),
            room_used,
            has_dropped_history,
        }
    }

    /// At this start, with these commands yet to be carried out as their ticks come.
    pub fn new(landscape: LandscapeId, first: impl Into<Arc<Snapshot>>, commands: Vec<Command>) -> Self {
        Self::at_earliest(landscape, History::starting_at(first.into(), commands), Past::Sound, false)
    }

    /// Goes on from the record's last snapshot, which needs no replay and so always works.
    pub fn resume(record: Record, landscape: LandscapeId) -> Self {
        // Other rules would take the same commands somewhere else, so history starts again here.
        if !record.is_replayable() {
            return Self {
                rewound: record.rewound,
                is_trial: record.trial,
                aids: record.aids,
                ..Self::new(landscape, record.last, Vec::new())
            };
        }
        let end = Checkpoint { snapshot: record.last.into(), done: record.commands.len() };
        let history = History::new(record.first.into(), record.commands, end);
        Self {
            is_trial: record.trial,
            aids: record.aids,
            names: record.names.iter().map(|name| clean_name(name)).collect(),
            ..Self::at_earliest(landscape, history, Past::Unchecked, record.rewound)
        }
    }

    /// Another game at the same moment of the same history.
    pub fn duplicate(&self) -> Self {
        let copy = Self::at_earliest(self.landscape.clone(), self.history.clone(), self.past.clone(), self.rewound);
        Self {
            game: Game::from_snapshot(&self.game.snapshot()),
            done: self.done,
            is_trial: self.is_trial,
            aids: self.aids.clone(),
            names: self.names.clone(),
            ..copy
        }
    }

    /// Becomes the same as another playthrough of its landscape. That is far quicker than making a new game.
    pub fn roll_back_to(&mut self, other: &Self) {
        self.game.restore(&other.game.snapshot());
        self.history = other.history.clone();
        self.past = other.past.clone();
        self.done = other.done;
        self.room_used = other.room_used;
        self.steps_since_checkpoint = other.steps_since_checkpoint;
    }

    /// How long this player must wait for an action not to come too soon after their last.
    pub fn time_to_next_action(&self, player: PlayerId) -> Tick {
        let now = self.game.now();
        let mut recent = self.commands().iter().rev().take_while(|command| command.time_to_next_action(now) > Tick(0));
        recent.find(|command| command.player == player).map_or(Tick(0), |last| last.time_to_next_action(now))
    }

    pub fn landscape(&self) -> &LandscapeId {
        &self.landscape
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The commands that have been carried out.
    pub fn commands(&self) -> &[Command] {
        &self.history.commands[..self.done]
    }

    /// The commands that are still to come in a replay.
    pub fn future_commands(&self) -> &[Command] {
        &self.history.commands[self.done..]
    }

    pub fn is_rewound(&self) -> bool {
        self.rewound
    }

    /// The earliest tick that it can go back to, until any [`Self::history_check`] has passed.
    pub fn earliest(&self) -> Tick {
        self.history.earliest().snapshot.now()
    }

    pub(super) fn moment(&self) -> Moment {
        Moment { tick: self.game.now(), done: self.done }
    }

    /// The game at that moment.
    pub fn earliest_snapshot(&self) -> &Snapshot {
        &self.history.earliest().snapshot
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.game.take_events()
    }

    /// Whether old history has been dropped since the last call, which the player should be told.
    pub fn take_history_dropped(&mut self) -> bool {
        std::mem::take(&mut self.has_dropped_history)
    }

    /// Carries out a new command, in place of any that were to come.
    pub fn submit(&mut self, command: Command) -> Result<Effect, Refusal> {
        self.forget_future();
        self.advance(command.tick - self.game.now());
        let effect = self.game.submit(command)?;
        self.history.commands.push(command);
        self.done += 1;
        self.room_used += room_for(&[command]);
        self.count_step();
        if self.room_used > Self::MOST_COMMANDS {
            self.history.extend_checkpoints(self.moment(), || self.game.snapshot());
            self.done -= self.history.forget_first(self.done / 2);
            self.room_used = room_for(self.commands());
            self.past = Past::Sound;
            self.has_dropped_history = true;
        }
        Ok(effect)
    }

    /// Carries out what a player meant, now. It is refused as busy if it comes too soon after their last action.
    pub fn submit_intent(&mut self, player: PlayerId, intent: Intent) -> Result<Command, Refusal> {
        if self.game.is_over() {
            return Err(Refusal::GameOver);
        } else if self.time_to_next_action(player) > Tick(0) {
            return Err(Refusal::Busy);
        }
        let command =
            Command { tick: self.game.now(), player, aim: self.game.aim_for(player, intent)?, action: intent.action };
        self.submit(command).map(|_| command)
    }

    pub fn advance(&mut self, by: Tick) {
        let goal = self.history.moment_at(self.game.now() + by);
        while self.step_toward(goal) {}
    }

    /// Lets time pass toward that tick for at most so many steps. Says whether it has got there.
    pub fn advance_some(&mut self, tick: Tick, steps: u32) -> bool {
        let goal = self.history.moment_at(tick);
        !(0..steps).all(|_| self.step_toward(goal))
    }

    /// As [`Self::advance_some`], for one slice of a [`Task`].
    pub fn advance_a_slice(&mut self, tick: Tick) -> bool {
        let goal = self.history.moment_at(tick);
        let enough = self.game.work_done() + Self::WORK_PER_SLICE;
        for _ in 0..Self::STEPS_PER_SLICE {
            if !self.step_toward(goal) {
                return true;
            }
            if self.game.work_done() >= enough {
                break;
            }
        }
        false
    }

    /// As [`Self::advance_some`], but in either direction and by way of the checkpoints, with no events.
    pub fn seek(&mut self, tick: Tick, steps: u32) -> bool {
        let tick = tick.max(self.earliest());
        self.jump_near(self.history.moment_at(tick));
        let has_arrived = self.advance_some(tick, steps);
        self.game.take_events();
        has_arrived
    }

    /// Of the commands on the tick that it reaches, those that take no time stay done, and one that
    /// takes time is undone with it. Further back than the start undoes all.
    fn moment_before(&self, by: Tick) -> Moment {
        let now = self.game.now();
        let start = self.history.first.now();
        let commands = self.commands();
        let tick = (now - by).max(start);
        // A fade that had begun by then is under way again, but not one that only began then.
        let begun = commands.partition_point(|command| command.tick < tick);
        let instant = commands[begun..]
            .iter()
            .take_while(|command| command.tick + command.action.duration(self.game.rules()) <= tick);
        Moment { tick, done: if by > now - start { 0 } else { begun + instant.count() } }
    }

    /// Whether that is no further back than where it was loaded, or the rest has been checked.
    pub fn can_rewind_at_once(&self, by: Tick) -> bool {
        self.history.earliest().moment().is_no_later_than(self.moment_before(by))
    }

    /// Whether its history leads to where it was loaded. It is replayed now if that is not yet known.
    pub fn check_past(&mut self) -> Result<(), Divergence> {
        if let Some(mut check) = self.history_check() {
            self.accept_check(check.finish());
        }
        self.divergence().cloned().map_or(Ok(()), Err)
    }

    /// Undoes this much time.
    pub fn rewind(&mut self, by: Tick) -> Result<(), Divergence> {
        if !self.can_rewind_at_once(by) {
            self.check_past()?;
        }
        let goal = self.moment_before(by);
        self.jump_near(goal);
        while self.step_toward(goal) {}
        self.game.take_events();
        self.play_on_from_here();
        Ok(())
    }

    /// Ends a rewind that was made by [`Self::seek`].
    pub fn play_on_from_here(&mut self) {
        self.room_used -= room_for(self.future_commands());
        self.rewound = true;
        self.history.forget_after(self.moment());
    }

    fn forget_future(&mut self) {
        if !self.future_commands().is_empty() {
            self.play_on_from_here();
        }
    }

    fn jump_near(&mut self, goal: Moment) {
        let checkpoint = self.history.checkpoint_for(goal);
        let here = self.moment();
        if !(checkpoint.moment().is_no_later_than(here) && here.is_no_later_than(goal)) {
            self.game.restore(&checkpoint.snapshot);
            self.done = checkpoint.done;
            self.steps_since_checkpoint = 0;
        }
    }

    /// Says whether there was a step to take.
    fn step_toward(&mut self, goal: Moment) -> bool {
        let next = self.history.commands[..goal.done].get(self.done).copied();
        if !self.game.step_toward(next.map_or(goal.tick, |command| command.tick)) {
            let Some(command) = next else { return false };
            // A refusal means that the history was tampered with, which its check will show.
            self.game.submit(command).ok();
            self.done += 1;
        }
        self.count_step();
        true
    }

    fn count_step(&mut self) {
        self.steps_since_checkpoint += 1;
        if self.steps_since_checkpoint >= STEPS_PER_CHECKPOINT {
            self.steps_since_checkpoint = 0;
            self.history.extend_checkpoints(self.moment(), || {
                let snapshot = self.game.snapshot();
                self.game.count_copy_of(&snapshot);
                snapshot
            });
        }
    }

    /// The work that must be done before a loaded game can go back beyond where it was loaded.
    pub fn history_check(&self) -> Option<HistoryCheck> {
        let Checkpoint { snapshot: end, done } = self.history.earliest();
        let commands = || self.history.commands[..*done].to_vec();
        matches!(self.past, Past::Unchecked).then(|| HistoryCheck::new(self.history.first.clone(), commands(), end))
    }

    pub fn accept_check(&mut self, outcome: Result<History, Divergence>) {
        match outcome {
            // Its history may have been dropped while the check ran.
            Ok(checked) if checked.first == self.history.first => {
                self.history.adopt_checkpoints(&checked);
                self.past = Past::Sound;
            }
            Err(divergence) if matches!(self.past, Past::Unchecked) => self.past = Past::Unsound(divergence),
            Ok(_) | Err(_) => {}
        }
    }

    /// Why it cannot go back beyond where it was loaded, once a check has found that out.
    pub fn divergence(&self) -> Option<&Divergence> {
        if let Past::Unsound(divergence) = &self.past { Some(divergence) } else { None }
    }

    pub fn record(&self, gaze: Aim) -> Record {
        Record {
            version: Record::VERSION,
            rules: rules::VERSION,
            landscape: Some(self.landscape.clone()).filter(|id| !id.is_unknown()),
            gaze,
            rewound: self.rewound,
            trial: self.is_trial,
            aids: self.aids.clone(),
            sender: None,
            names: self.names.clone(),
            first: Snapshot::clone(&self.history.first),
            commands: self.commands().to_vec(),
            last: self.game.snapshot(),
        }
    }
}
