//! A hint is the first action of a win that the search finds.
//!
//! The search's first game is the bot's, which does not know the dice. So a hint rests on them
//! only when the bot's own choice would have lost.

use std::task::Poll;

use super::{Pace, Search, Task};
use crate::geometry::{Aim, Square};
use crate::rules::{Action, Game, PlayerId, Snapshot};
use crate::tick::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// How long to do nothing first, while a scanner's gaze passes or a fade ends.
    pub wait: Tick,
    pub action: Action,
    /// The square to act on, unless the action needs none.
    pub square: Option<Square>,
    /// A gaze that selects that square.
    pub aim: Aim,
}

/// Its answer is `None` if it found no win, or if the game is over.
pub struct Hinter {
    start: Snapshot,
    search: Search,
}

impl Hinter {
    /// For a player who goes on at this pace.
    pub fn new(start: &Snapshot, pace: Pace) -> Self {
        Self { start: start.clone(), search: Search::new(start, pace, Search::QUICK) }
    }

    pub fn progress(&self) -> f32 {
        self.search.progress()
    }
}

impl Task for Hinter {
    type Answer = Option<Hint>;

    fn slice(&mut self) -> Poll<Option<Hint>> {
        self.search.slice().map(|win| {
            let command = *win?.commands.first()?;
            let mut game = Game::from_snapshot(&self.start);
            game.advance_to(command.tick);
            let body = game.object(game.player(PlayerId::FIRST)?.robot)?;
            let square = game.select(body, command.aim).ok().filter(|_| command.action.needs_sights());
            Some(Hint { wait: command.tick - self.start.now(), action: command.action, square, aim: command.aim })
        })
    }
}
