//! How a made campaign did on tries that had no part in choosing its stages.

use std::fmt;

use crate::Tally;

pub struct CampaignVerdict {
    pub stages: Vec<StageResult>,
}

pub struct StageResult {
    /// In percent.
    pub target: f64,
    pub tally: Tally,
    /// Whether the search won it at a person's pace.
    pub is_proved: bool,
}

impl StageResult {
    fn miss(&self) -> f64 {
        (self.tally.win_rate() - self.target).abs()
    }
}

impl CampaignVerdict {
    pub const TRIES: u32 = 250;
    /// In points.
    pub const MOST_MEAN_MISS: f64 = 6.0;
    const MOST_MISS: f64 = 15.0;

    pub fn is_met(&self) -> bool {
        let is_sound = |stage: &StageResult| stage.is_proved && stage.miss() <= Self::MOST_MISS;
        self.mean_miss() <= Self::MOST_MEAN_MISS && self.stages.iter().all(is_sound)
    }

    /// The number of the stage that is furthest off, and how far off it is.
    pub fn worst_miss(&self) -> (usize, f64) {
        let misses = (1..).zip(self.stages.iter().map(StageResult::miss));
        misses.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or((1, 0.0))
    }

    /// The number of the first stage that the search did not win.
    pub fn unproved(&self) -> Option<usize> {
        self.stages.iter().position(|stage| !stage.is_proved).map(|place| place + 1)
    }

    pub fn mean_miss(&self) -> f64 {
        self.stages.iter().map(StageResult::miss).sum::<f64>() / self.stages.len().max(1) as f64
    }
}

impl fmt::Display for CampaignVerdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (worst_stage, worst) = self.worst_miss();
        write!(
            f,
            "The target is {}. On {} unseen tries a stage it is {:.1} points off on average, and {worst:.1} at stage \
             {worst_stage}.",
            if self.is_met() { "met" } else { "missed" },
            Self::TRIES,
            self.mean_miss(),
        )?;
        match self.unproved() {
            Some(stage) => write!(f, " The solver did not win stage {stage}."),
            None => Ok(()),
        }
    }
}
