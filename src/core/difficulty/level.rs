//! The number of a level.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// From 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Level(u8);

#[derive(Clone, Debug, thiserror::Error)]
#[error("a level is a whole number from 1 to 100, not `{0}`")]
pub struct NoSuchLevel(pub String);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(100);

    /// The level nearest to this number.
    pub fn clamped(number: u32) -> Self {
        Self(number.clamp(1, 100) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=100).map(Self)
    }

    /// Levels 1, 10, 20 and so on to 100.
    pub fn every_tenth() -> impl Iterator<Item = Self> + Clone {
        (0..=10).map(|tens| Self::clamped(tens * 10))
    }

    pub fn number(self) -> u32 {
        self.0.into()
    }

    /// From 0 at the first level to 1 at the last.
    pub fn difficulty(self) -> f64 {
        f64::from(self.0 - 1) / 99.0
    }

    /// The level that a win opens: every ten units of energy left skip one.
    pub fn after_win(self, energy: u32) -> Self {
        Self::clamped(self.number() + 1 + energy / 10)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u32> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u32) -> Result<Self, NoSuchLevel> {
        let level = Self::clamped(number);
        if level.number() == number { Ok(level) } else { Err(NoSuchLevel(number.to_string())) }
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Self, NoSuchLevel> {
        text.parse::<u32>().map_err(|_| NoSuchLevel(text.into()))?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
