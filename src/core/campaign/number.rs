//! The number of a stage within its campaign.

use std::fmt;
use std::str::FromStr;

use super::Campaign;
use crate::difficulty::Stage;

/// From 1 to [`Campaign::MOST_STAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StageNumber(u8);

#[derive(Clone, Debug, thiserror::Error)]
#[error("a stage is a whole number from 1 to {most}, not `{:.100}`", .0, most = Campaign::MOST_STAGES)]
pub struct NoSuchStageNumber(String);

impl StageNumber {
    pub const FIRST: Self = Self(1);

    /// The nearest to a place that is counted from 0.
    pub fn from_index(index: usize) -> Self {
        Self(index.min(Campaign::MOST_STAGES - 1) as u8 + 1)
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn get(self) -> u32 {
        self.0.into()
    }

    pub fn previous(self) -> Option<Self> {
        self.index().checked_sub(1).map(Self::from_index)
    }
}

impl From<Stage> for StageNumber {
    fn from(stage: Stage) -> Self {
        Self::from_index(stage.number() as usize - 1)
    }
}

impl FromStr for StageNumber {
    type Err = NoSuchStageNumber;

    fn from_str(text: &str) -> Result<Self, NoSuchStageNumber> {
        let number = text.parse().ok().filter(|&number| (1..=Campaign::MOST_STAGES).contains(&usize::from(number)));
        number.map(Self).ok_or_else(|| NoSuchStageNumber(text.into()))
    }
}

impl fmt::Display for StageNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
