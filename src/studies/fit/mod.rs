//! Moves the curves until a model player's games match a target.
//!
//! A general optimiser would need thousands of noisy evaluations of a hundred numbers, and there are games
//! for ten. So the curves move together, along a [`Dial`] whose direction is known, and each round of games
//! refines a `Response` for each level, from which the dial's next setting is worked out.

mod dial;
mod verdict;

use std::collections::BTreeMap;

use meridian_core::difficulty::{CurveKey, Curves, Level};
use meridian_solver::Skill;

use self::dial::Dial;
pub use self::dial::LEAST_WIN_RATE;
pub use self::verdict::FitVerdict;
use super::batch::{GAMES_PER_PROOF, JobKind};
use super::{Answer, Batch, BatchJob, Study, Tally, Target};

/// The seeds that each level plays in each round: a few while the dials are far out, and many at the end.
const ROUNDS: [u64; 9] = [16, 20, 24, 32, 48, 64, 88, 108, 130];
/// From this round on, curves that are rounded to whole things stay still, and the others do the fine work.
const FINE_ROUND: usize = 5;
/// Far from the seeds that people type, and from each other.
const FIRST_FITTING_SEED: u64 = 1_000_000;
const FIRST_UNSEEN_SEED: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Starting,
    Round(usize),
    Checking,
    /// The search for a seed that can be won, from this level on.
    Proving(Level),
    Done,
}

/// What a fit is doing, as far as whoever waits for it cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FitStep {
    Fitting,
    Checking,
    Proving,
}

pub struct Fit {
    original: Curves,
    curves: Curves,
    skill: Skill,
    target: Target,
    dials: Vec<Dial>,
    stage: Stage,
    /// The results of the batch in hand, and in the end of the unseen seeds.
    tallies: BTreeMap<Level, Tally>,
    last_round: BTreeMap<Level, Tally>,
    unproved: Option<Level>,
    /// In games, of which a proof counts for several.
    work_done: usize,
}

impl Fit {
    pub const UNSEEN_SEEDS: u64 = 200;

    pub fn new(curves: &Curves, skill: Skill, target: &Target, locked: &[CurveKey]) -> Self {
        Self {
            original: curves.clone(),
            curves: curves.clone(),
            skill,
            target: target.clone(),
            dials: Dial::all_for(target, locked),
            stage: Stage::Starting,
            tallies: BTreeMap::new(),
            last_round: BTreeMap::new(),
            unproved: None,
            work_done: 0,
        }
    }

    /// The best so far.
    pub fn curves(&self) -> &Curves {
        &self.curves
    }

    /// The latest round's games, and in the end those on the unseen seeds.
    pub fn latest(&self) -> &BTreeMap<Level, Tally> {
        if matches!(self.stage, Stage::Proving(_) | Stage::Done) { &self.tallies } else { &self.last_round }
    }

    pub fn doing(&self) -> FitStep {
        match self.stage {
            Stage::Starting | Stage::Round(_) => FitStep::Fitting,
            Stage::Checking => FitStep::Checking,
            Stage::Proving(_) | Stage::Done => FitStep::Proving,
        }
    }

    pub fn verdict(&self) -> Option<FitVerdict> {
        let is_stuck = |level| self.dials.first().is_none_or(|dial| dial.is_at_its_end(level));
        (self.stage == Stage::Done).then(|| FitVerdict {
            target: self.target.clone(),
            tallies: self.tallies.clone(),
            stuck: Level::every_tenth().filter(|&level| is_stuck(level)).collect(),
            unproved: self.unproved,
        })
    }

    fn games(&mut self, first_seed: u64, seeds: u64) -> Vec<BatchJob> {
        self.last_round = std::mem::take(&mut self.tallies);
        let on_seed = |seed| Level::every_tenth().map(move |level| BatchJob::play(0, level, seed, 1));
        (first_seed..first_seed + seeds).flat_map(on_seed).collect()
    }

    fn turn_dials(&mut self, next_round: usize) {
        self.curves = self.original.clone();
        for dial in &mut self.dials {
            dial.turn(&self.tallies, next_round >= FINE_ROUND);
            dial.apply(&mut self.curves);
        }
    }
}

impl Study for Fit {
    fn next_batch(&mut self) -> Option<Batch> {
        /// Levels are proved a few at a time, since one that fails is slow and settles the matter.
        const AT_ONCE: u32 = 20;
        if let Stage::Round(round) = self.stage {
            self.turn_dials(round + 1);
        }
        self.stage = match self.stage {
            Stage::Starting if self.dials.iter().any(Dial::is_free) => Stage::Round(0),
            Stage::Round(round) if round + 1 < ROUNDS.len() => Stage::Round(round + 1),
            Stage::Starting | Stage::Round(_) => Stage::Checking,
            Stage::Checking => Stage::Proving(Level::FIRST),
            Stage::Proving(level) if self.unproved.is_none() => {
                Level::try_from(level.number() + AT_ONCE).map_or(Stage::Done, Stage::Proving)
            }
            Stage::Proving(_) | Stage::Done => Stage::Done,
        };
        let jobs = match self.stage {
            Stage::Round(round) => self.games(FIRST_FITTING_SEED + ROUNDS[..round].iter().sum::<u64>(), ROUNDS[round]),
            Stage::Checking => self.games(FIRST_UNSEEN_SEED, Self::UNSEEN_SEEDS),
            Stage::Proving(first) => {
                let levels = Level::all().filter(|&level| level >= first).take(AT_ONCE as usize);
                levels.map(|level| BatchJob::prove(level, JobKind::ProveAny)).collect()
            }
            Stage::Starting | Stage::Done => return None,
        };
        Some(Batch::on_curves(self.skill, [self.curves.clone()], jobs))
    }

    fn take(&mut self, BatchJob { level, .. }: BatchJob, answer: Answer) {
        self.work_done += if matches!(answer, Answer::Proved(_)) { GAMES_PER_PROOF } else { 1 };
        match answer {
            Answer::Proved(Some(_)) | Answer::WorkChecked { .. } => {}
            Answer::Proved(None) => self.unproved = Some(self.unproved.map_or(level, |other| other.min(level))),
            Answer::Played(_) | Answer::NoLandscape => self.tallies.entry(level).or_default().add(answer),
        }
    }

    fn progress(&self) -> f32 {
        let fitting = if self.dials.iter().any(Dial::is_free) { ROUNDS.iter().sum() } else { 0 };
        let games = (fitting + Self::UNSEEN_SEEDS) as usize * Level::every_tenth().count();
        self.work_done as f32 / (games + GAMES_PER_PROOF * Level::all().count()) as f32
    }
}
