//! No unfair level: finds a seed whose landscape is proved winnable at a person's pace.

use std::task::Poll;

use meridian_core::difficulty::{Curves, Level};
use meridian_core::generate::Generator;
use meridian_core::rules::Snapshot;

use super::{Pace, Search, Task};

/// Its answer is the first of [`Self::SEEDS`] seeds that the search wins, or `None`.
pub struct FairSeed {
    curves: Curves,
    level: Level,
    first: u64,
    pace: Pace,
    rejected: u8,
    generator: Generator,
    search: Option<Search>,
}

impl FairSeed {
    pub const SEEDS: u8 = 20;

    pub fn new(curves: &Curves, level: Level, first: u64) -> Self {
        Self {
            curves: curves.clone(),
            level,
            first,
            pace: Pace::HUMAN,
            rejected: 0,
            generator: Generator::default(),
            search: None,
        }
    }

    pub fn at_pace(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }
}

impl Task for FairSeed {
    type Answer = Option<u64>;

    fn slice(&mut self) -> Poll<Option<u64>> {
        if self.rejected == Self::SEEDS {
            return Poll::Ready(None);
        }
        let seed = self.first.wrapping_add(self.rejected.into());
        match self.search.as_mut().map(Search::slice) {
            Some(Poll::Pending) => {}
            Some(Poll::Ready(Some(_))) => return Poll::Ready(Some(seed)),
            Some(Poll::Ready(None)) => (self.search, self.rejected) = (None, self.rejected + 1),
            None => match self.generator.level(&self.curves, self.level, seed) {
                Ok(made) => {
                    self.search = Some(Search::new(&Snapshot::at_start(&made.landscape), self.pace, Search::QUICK));
                }
                Err(_) => self.rejected += 1,
            },
        }
        Poll::Pending
    }

    /// It reaches 1 only if every seed fails.
    fn progress(&self) -> f32 {
        (f32::from(self.rejected) + self.search.as_ref().map_or(0.0, Search::progress)) / f32::from(Self::SEEDS)
    }
}
