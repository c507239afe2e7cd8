//! The rules, on small made games.

mod actions;
mod chain;
mod options;
mod properties;
mod race;

use super::*;
use crate::difficulty::{Level, PlayRules, Sampling};
use crate::geometry::{Angle, Height, Square};
use crate::testing::{Scene, Verbs, at};
use crate::tick::Tick;

impl Game {
    /// What stands on a square, from the ground up.
    pub fn stack(&self, square: Square) -> Vec<Kind> {
        self.squares().stack(square).iter().map(|&id| self.object(id).unwrap().kind).collect()
    }
}

/// The ticks of the events that match a pattern.
macro_rules! ticks_of {
    ($events:expr, $pattern:pat) => {
        $events.iter().filter(|(_, event)| matches!(event, $pattern)).map(|&(tick, _)| tick).collect::<Vec<_>>()
    };
}
pub(crate) use ticks_of;
