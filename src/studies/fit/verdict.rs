//! How a fit did on seeds that it never saw.

use std::collections::BTreeMap;
use std::fmt;

use meridian_core::difficulty::Level;

use super::Fit;
use super::dial::LEAST_WIN_RATE;
use crate::{Measure, Tally, Target};

#[derive(Clone, Debug, PartialEq)]
pub struct FitVerdict {
    pub target: Target,
    pub tallies: BTreeMap<Level, Tally>,
    /// Where the curves that were free could go no further.
    pub(super) stuck: Vec<Level>,
    /// The first level for which the search could win no seed.
    pub unproved: Option<Level>,
}

impl FitVerdict {
    /// For each level: how far off it is, and the same in tolerances.
    fn misses(&self) -> impl Iterator<Item = (Level, f64, f64)> + Clone {
        self.tallies.iter().map(|(&level, tally)| {
            let miss = (tally.estimate(self.target.measure).map_or(0.0, |got| got.value) - self.target.at(level)).abs();
            (level, miss, miss / self.target.tolerance(level))
        })
    }

    pub fn mean_miss(&self) -> f64 {
        self.misses().map(|miss| miss.1).sum::<f64>() / self.tallies.len().max(1) as f64
    }

    /// The level that is the most tolerances off, and how far off it is.
    pub fn worst_miss(&self) -> (Level, f64) {
        let (level, miss, _) = self.misses().max_by(|a, b| a.2.total_cmp(&b.2)).unwrap_or_default();
        (level, miss)
    }

    /// The levels that are missed, and where the curves could go no further.
    pub fn out_of_reach(&self) -> impl Iterator<Item = Level> {
        self.misses().filter(|(level, _, share)| *share > 1.0 && self.stuck.contains(level)).map(|miss| miss.0)
    }

    /// A level that a target of minutes or close calls has left clearly too hard.
    pub fn too_hard(&self) -> Option<Level> {
        let is_too_hard =
            |tally: &Tally| tally.estimate(Measure::WinRate).is_some_and(|rate| rate.high < LEAST_WIN_RATE);
        let found =
            self.tallies.iter().find(|(_, tally)| self.target.measure != Measure::WinRate && is_too_hard(tally));
        found.map(|(&level, _)| level)
    }

    pub fn is_met(&self) -> bool {
        let shares = self.misses().map(|miss| miss.2);
        let is_near = shares.clone().sum::<f64>() <= self.tallies.len() as f64 && shares.fold(0.0, f64::max) <= 2.0;
        is_near && self.unproved.is_none() && self.too_hard().is_none()
    }
}

impl fmt::Display for FitVerdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (worst_level, worst) = self.worst_miss();
        let mean = self.mean_miss();
        let unit = match self.target.measure {
            Measure::WinRate => "points",
            Measure::Minutes => "minutes",
            Measure::CloseCalls => "close calls",
        };
        let beyond: Vec<_> = self.out_of_reach().map(|level| level.to_string()).collect();
        match (self.is_met(), &beyond[..]) {
            (true, _) => f.write_str("The target is met.")?,
            (false, []) => f.write_str("The target is missed.")?,
            (false, levels) => write!(
                f,
                "The target cannot be reached at level{} {} with the curves that may move.",
                if levels.len() > 1 { "s" } else { "" },
                levels.join(", ")
            )?,
        }
        let seeds = Fit::UNSEEN_SEEDS;
        write!(
            f,
            " On {seeds} unseen seeds a level it is {mean:.1} {unit} off on average, and {worst:.1} at level {worst_level}."
        )?;
        if let Some(level) = self.too_hard() {
            write!(f, " Level {level} is won less than {LEAST_WIN_RATE}% of the time.")?;
        }
        self.unproved.map_or(Ok(()), |level| write!(f, " The solver won no seed of level {level}."))
    }
}
