//! The bot: one game, with no going back.

use std::task::Poll;

use meridian_core::rules::Snapshot;

use super::attempt::{Attempt, AttemptEvent};
use super::style::SearchStyle;
use super::{Outcome, Pace, Task};

/// It knows the map and the scanners' rhythm, but never the dice or where a hyperspace will land.
pub struct Bot(Attempt);

impl Bot {
    /// Its first command may fall on the snapshot's own tick.
    pub fn new(start: &Snapshot, pace: Pace) -> Self {
        Self(Attempt::new(start, pace, SearchStyle::BOT))
    }
}

impl Task for Bot {
    type Answer = Outcome;

    fn slice(&mut self) -> Poll<Outcome> {
        match self.0.slice() {
            AttemptEvent::Ended => Poll::Ready(self.0.outcome()),
            AttemptEvent::Nothing | AttemptEvent::Arrived(_) => Poll::Pending,
        }
    }
}
