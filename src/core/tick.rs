//! Game time, which is counted in whole ticks so that it is the same at any frame rate.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A moment of game time, or a length of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    pub const PER_SECOND: u32 = 50;
    /// A game ends after ten days of play, which bounds the work of any replay.
    pub const LAST: Self = Self(10 * 24 * 3600 * Self::PER_SECOND);

    /// The nearest whole number of ticks.
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * f64::from(Self::PER_SECOND)).round() as u32)
    }

    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    /// Minutes and seconds.
    pub fn as_clock(self) -> String {
        let seconds = self.0 / Self::PER_SECOND;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_SECOND)
    }
}

impl Add for Tick {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Tick {
    type Output = Self;

    /// Stops at zero: no time has passed since a moment that is yet to come.
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
