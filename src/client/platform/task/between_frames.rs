//! Background work with no thread of its own, done a little at a time as its results are asked for.

use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::platform::time::Instant;

use super::{TaskFailed, step};
use crate::repeatable::is_repeatable;

const STEPS_IN_A_TEST: usize = 100;
const SHORTEST_TURN: Duration = Duration::from_millis(2);
/// Sounds, a hint and the editor's solver may each have a turn in one frame.
const LONGEST_TURN: Duration = Duration::from_millis(4);

pub struct BetweenFrames<R> {
    work: SyncCell<Box<dyn Iterator<Item = Option<R>> + Send>>,
    rested_since: Instant,
}

impl<R: Send + 'static> BetweenFrames<R> {
    pub fn new(work: impl Iterator<Item = Option<R>> + Send + 'static) -> Self {
        Self { work: SyncCell::new(Box::new(work.fuse())), rested_since: Instant::now() }
    }

    /// Works for a sixth of the time since the last call: under 3 ms of a smooth frame, while a slow
    /// machine, whose frames are few, still gets through it.
    pub fn take(&mut self) -> Result<Vec<R>, TaskFailed> {
        let turn = (self.rested_since.elapsed() / 6).clamp(SHORTEST_TURN, LONGEST_TURN);
        let until = Instant::now() + turn;
        let has_time = |steps: &usize| if is_repeatable() { *steps < STEPS_IN_A_TEST } else { Instant::now() < until };
        let mut results = Vec::new();
        for _ in (0..).take_while(has_time) {
            match step(self.work.get())? {
                Some(Some(result)) => results.push(result),
                Some(None) => {}
                None => break,
            }
        }
        self.rested_since = Instant::now();
        Ok(results)
    }
}
