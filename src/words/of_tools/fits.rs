//! What a fit is doing, and what came of it.

use meridian_studies::{CampaignVerdict, Fit, FitStep, FitVerdict, LEAST_WIN_RATE, Measure, StageFit};

use crate::{InWords, decimal, tr};

/// It is what `Fit::doing` gives.
impl InWords for FitStep {
    fn in_words(&self) -> String {
        match self {
            Self::Fitting => tr!("study-fitting").into(),
            Self::Checking => tr!("study-checking").into(),
            Self::Proving => tr!("study-proving").into(),
        }
    }
}

impl InWords for FitVerdict {
    fn in_words(&self) -> String {
        let mut sentences = vec![whether_reached(self), how_far_off(self)];
        if let Some(level) = self.too_hard() {
            sentences.push(tr!(
                "study-level-too-hard",
                level = level.to_string(),
                percent = decimal(LEAST_WIN_RATE, 0)
            ));
        }
        if let Some(level) = self.unproved {
            sentences.push(tr!("study-level-unproved", level = level.to_string()));
        }
        sentences.join(" ")
    }
}

fn whether_reached(verdict: &FitVerdict) -> String {
    let levels: Vec<_> = verdict.out_of_reach().map(|level| level.to_string()).collect();
    if verdict.is_met() || levels.is_empty() {
        return whether_met(verdict.is_met());
    }
    tr!("study-out-of-reach", count = levels.len(), levels = levels.join(", "))
}

fn whether_met(is_met: bool) -> String {
    if is_met { tr!("study-target-met").into() } else { tr!("study-target-missed").into() }
}

fn how_far_off(verdict: &FitVerdict) -> String {
    let seeds = Fit::UNSEEN_SEEDS as u32;
    let mean = decimal(verdict.mean_miss(), 1);
    let (level, worst) = verdict.worst_miss();
    let (level, worst) = (level.to_string(), decimal(worst, 1));
    match verdict.target.measure {
        Measure::WinRate => tr!("study-off-points", seeds = seeds, mean = mean, worst = worst, level = level),
        Measure::Minutes => tr!("study-off-minutes", seeds = seeds, mean = mean, worst = worst, level = level),
        Measure::CloseCalls => tr!("study-off-close-calls", seeds = seeds, mean = mean, worst = worst, level = level),
    }
}

impl InWords for CampaignVerdict {
    fn in_words(&self) -> String {
        let mean = decimal(self.mean_miss(), 1);
        let (stage, worst) = self.worst_miss();
        let off = tr!("study-stages-off", tries = Self::TRIES, mean = mean, worst = decimal(worst, 1), stage = stage);
        let mut sentences = vec![whether_met(self.is_met()), off];
        sentences.extend(self.unproved().map(|stage| tr!("study-stage-unproved", stage = stage)));
        sentences.join(" ")
    }
}

/// What came of a stage's fit, in a sentence.
pub fn stage_fit_outcome(fit: &StageFit) -> String {
    let percent = decimal(fit.win_rate(), 0);
    if fit.is_near_target() {
        return tr!("study-stage-near", percent = percent);
    }
    tr!("study-stage-far", target = decimal(fit.target(), 0), percent = percent)
}
