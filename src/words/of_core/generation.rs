//! Why a landscape cannot be made as it was asked for.

use meridian_core::campaign::StageFault;
use meridian_core::generate::{Lack, NoSuchRace, Obstacle, Shortfall, Unplayable};
use meridian_core::rules::SEATS;

use crate::{InWords, tr};

impl InWords for Unplayable {
    fn in_words(&self) -> String {
        let seed = self.origin.seed().to_string();
        tr!("cause-unplayable", landscape = self.origin.in_words(), seed = seed, advice = self.obstacle.in_words())
    }
}

/// Stands for `Unplayable::advice`.
impl InWords for Obstacle {
    fn in_words(&self) -> String {
        match *self {
            Self::Scanners(count) => tr!("cause-obstacle-scanners", count = count),
            Self::Terraces { steps, size } => tr!("cause-obstacle-terraces", steps = steps, size = size),
            Self::Roughness => tr!("cause-obstacle-roughness").into(),
            Self::StepHeight => tr!("cause-obstacle-step-height").into(),
            Self::Start(square) => tr!("cause-obstacle-start", square = square.to_string()),
        }
    }
}

/// `Generated::each_shortfall` gives these, where `Generated::shortfalls` gives English.
impl InWords for Shortfall {
    fn in_words(&self) -> String {
        let Self { placed, wanted, lack } = *self;
        match lack {
            Lack::HighSquares => tr!("cause-shortfall-high-squares", wanted = wanted, placed = placed),
            Lack::Spacing => tr!("cause-shortfall-spacing", wanted = wanted, placed = placed),
            Lack::FlatSquares => tr!("cause-shortfall-flat-squares", wanted = wanted, placed = placed),
        }
    }
}

impl InWords for StageFault {
    fn in_words(&self) -> String {
        match self {
            Self::Unplayable(unplayable) => unplayable.obstacle.in_words(),
            Self::Unfinished(fault) => fault.in_words(),
        }
    }
}

impl InWords for NoSuchRace {
    fn in_words(&self) -> String {
        match self {
            Self::Seats(seats) => tr!("cause-race-seats", most = SEATS.end(), least = SEATS.start(), seats = seats),
            Self::Land => tr!("cause-race-land").into(),
        }
    }
}
