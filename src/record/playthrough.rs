//! A game that remembers how it came to be as it is.

use super::Record;
use crate::geometry::Aim;
use crate::rules::{self, Action, Command, Effect, Event, Game, Landscape, PlayerId, Refusal, Snapshot};
use crate::tick::Tick;

pub struct Playthrough {
    game: Game,
    first: Snapshot,
    /// Only those that were carried out, since a refused command changes nothing.
    commands: Vec<Command>,
    rewound: bool,
}

impl Playthrough {
    /// Days of play. History then starts again, or its record would grow too large to be opened.
    pub const MOST_COMMANDS: usize = 100_000;

    pub fn new(landscape: &Landscape) -> Self {
        Self::starting_at(Snapshot::at_start(landscape))
    }

    pub fn starting_at(first: Snapshot) -> Self {
        Self { game: Game::from_snapshot(&first), first, commands: Vec::new(), rewound: false }
    }

    /// Goes on from the record's last snapshot, which needs no replay and so always works.
    pub fn resume(record: Record) -> Self {
        let game = Game::from_snapshot(&record.last);
        // Other rules would take the same commands somewhere else, so history starts again here.
        let (first, commands) =
            if record.is_replayable() { (record.first, record.commands) } else { (record.last, Vec::new()) };
        Self { game, first, commands, rewound: record.rewound }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn first(&self) -> &Snapshot {
        &self.first
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn is_rewound(&self) -> bool {
        self.rewound
    }

    /// The first player acts, now.
    pub fn act(&mut self, aim: Aim, action: Action) -> Result<Effect, Refusal> {
        self.submit(Command { tick: self.game.now(), player: PlayerId::FIRST, aim, action })
    }

    pub fn submit(&mut self, command: Command) -> Result<Effect, Refusal> {
        if self.commands.len() >= Self::MOST_COMMANDS {
            (self.first, self.commands) = (self.game.snapshot(), Vec::new());
        }
        let effect = self.game.submit(command)?;
        self.commands.push(command);
        Ok(effect)
    }

    pub fn advance(&mut self, by: Tick) {
        self.game.advance_to(self.game.now() + by);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.game.take_events()
    }

    /// Undoes this much time. Of the commands on the tick that it reaches, those that take no time
    /// stay done, and one that takes time is undone with it. Further back than the start undoes all.
    pub fn rewind(&mut self, by: Tick) {
        let (now, start) = (self.game.now(), self.first.now());
        let target = (now - by).max(start);
        let is_done = |command: &&Command| command.tick + command.action.duration() <= target;
        let kept = if by > now - start { 0 } else { self.commands.iter().take_while(is_done).count() };
        // A fade that had begun by then is under way again, but not one that only began then.
        let begun = self.commands.partition_point(|command| command.tick < target);
        self.commands.truncate(kept.max(begun));
        self.game.replay(&self.first, &self.commands, target);
        // A history that was tampered with may end the game before its last command.
        self.commands.retain(|command| command.tick <= self.game.now());
        self.game.take_events();
        self.rewound = true;
    }

    pub fn record(&self, gaze: Aim) -> Record {
        Record {
            version: Record::VERSION,
            rules: rules::VERSION,
            gaze,
            rewound: self.rewound,
            first: self.first.clone(),
            commands: self.commands.clone(),
            last: self.game.snapshot(),
        }
    }
}
