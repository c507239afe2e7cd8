//! How quickly a player acts.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use meridian_core::rules::Fade;
use meridian_core::text::spelling::decimal_point;
use meridian_core::tick::Tick;

/// The least time from one action to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(Tick);

#[derive(Debug, thiserror::Error)]
#[error("a pace is from {} to {} seconds an action, not `{}`{}", Pace::SECONDS.start(), Pace::SECONDS.end(), .0, decimal_point(.0))]
pub struct NoSuchPace(String);

impl Pace {
    /// What it takes a person to find a square, aim and act.
    pub const HUMAN: Self = Self(Tick(3 * Tick::PER_SECOND));
    /// Nothing can be stacked or absorbed faster than it fades.
    pub const SECONDS: RangeInclusive<f64> = Fade::LENGTH.0 as f64 / Tick::PER_SECOND as f64..=60.0;

    /// The pace nearest to this many seconds an action.
    pub fn clamped(seconds: f64) -> Self {
        Self(Tick::from_seconds(seconds.min(*Self::SECONDS.end())).max(Fade::LENGTH))
    }

    pub fn ticks(self) -> Tick {
        self.0
    }
}

impl FromStr for Pace {
    type Err = NoSuchPace;

    fn from_str(text: &str) -> Result<Self, NoSuchPace> {
        let seconds = text.parse().ok().filter(|seconds| Self::SECONDS.contains(seconds));
        seconds.map(Self::clamped).ok_or_else(|| NoSuchPace(text.into()))
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.seconds().fmt(f)
    }
}
