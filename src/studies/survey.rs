//! Games on one set of curves, each kept so that it can be played again and watched.

use std::collections::BTreeMap;

use meridian_core::difficulty::{Curves, Level};
use meridian_solver::Skill;

use super::batch::{GAMES_PER_PROOF, JobKind};
use super::{Answer, Batch, BatchJob, Study, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub level: Level,
    pub seed: u64,
    pub attempt: u32,
    pub answer: Answer,
}

#[derive(Clone)]
pub struct Survey {
    pub curves: Curves,
    pub skill: Skill,
    pub games: Vec<Played>,
    pub tallies: BTreeMap<Level, Tally>,
    pub planned: usize,
    proofs_planned: usize,
    proofs_done: usize,
    waiting: Vec<BatchJob>,
}

impl Survey {
    pub const SEEDS: u64 = 100;
    pub const ENDLESS_TRIES: u32 = 10;
    pub const LANDSCAPE_TRIES: u32 = 60;

    fn new(curves: &Curves, skill: Skill, waiting: Vec<BatchJob>) -> Self {
        Self {
            curves: curves.clone(),
            skill,
            games: Vec::new(),
            tallies: BTreeMap::new(),
            planned: waiting.len(),
            proofs_planned: waiting.iter().filter(|job| job.kind == JobKind::Prove).count(),
            proofs_done: 0,
            waiting,
        }
    }

    /// Every level on one seed before any on the next, so that a plot sharpens all along together.
    pub fn of_every_tenth_level(curves: &Curves, skill: Skill) -> Self {
        let jobs =
            (0..Self::SEEDS).flat_map(|seed| Level::every_tenth().map(move |level| BatchJob::play(0, level, seed, 1)));
        Self::new(curves, skill, jobs.collect())
    }

    pub fn of_landscape(curves: &Curves, skill: Skill, level: Level, seed: u64) -> Self {
        Self::new(
            curves,
            skill,
            (1..=Self::LANDSCAPE_TRIES).map(|attempt| BatchJob::play(0, level, seed, attempt)).collect(),
        )
    }

    /// The one seed that Endless plays at each level: a preset's, one that was chosen, or the first that is proved.
    pub fn of_endless(curves: &Curves, skill: Skill, chosen: Option<&[u64]>) -> Self {
        let jobs = Level::all().enumerate().flat_map(|(index, level)| {
            let known = curves
                .preset()
                .map(|preset| preset.endless_seed(level))
                .or(chosen.and_then(|seeds| seeds.get(index).copied()));
            known
                .map_or_else(|| vec![BatchJob::prove(level, JobKind::Prove)], |seed| Self::tries(level, seed).collect())
        });
        let planned = Level::all().count() * Self::ENDLESS_TRIES as usize;
        Self { planned, ..Self::new(curves, skill, jobs.collect()) }
    }

    /// Not the tries by which a seed is chosen, which would flatter the choice.
    fn tries(level: Level, seed: u64) -> impl Iterator<Item = BatchJob> {
        (1..=Self::ENDLESS_TRIES).map(move |attempt| BatchJob::play(0, level, seed, attempt))
    }

    pub fn games_at(&self, level: Level) -> Vec<Played> {
        let mut games: Vec<_> = self.games.iter().filter(|game| game.level == level).copied().collect();
        games.sort_unstable_by_key(|game| (game.seed, game.attempt));
        games
    }
}

impl Study for Survey {
    fn next_batch(&mut self) -> Option<Batch> {
        let jobs = Some(std::mem::take(&mut self.waiting)).filter(|jobs| !jobs.is_empty())?;
        Some(Batch::on_curves(self.skill, [self.curves.clone()], jobs))
    }

    fn take(&mut self, BatchJob { level, seed, kind, .. }: BatchJob, answer: Answer) {
        match (kind, answer) {
            (_, Answer::Proved(seed)) => {
                self.proofs_done += 1;
                // With none proved, the campaign offers seed 0.
                self.waiting.extend(Self::tries(level, seed.unwrap_or_default()));
            }
            (JobKind::Play { attempt }, _) => {
                self.games.push(Played { level, seed, attempt, answer });
                self.tallies.entry(level).or_default().add(answer);
            }
            (JobKind::Prove | JobKind::ProveAny | JobKind::ProveForPlayer | JobKind::Solve | JobKind::CheckWork, _) => {
            }
        }
    }

    fn progress(&self) -> f32 {
        let done = self.games.len() + GAMES_PER_PROOF * self.proofs_done;
        done as f32 / (self.planned + GAMES_PER_PROOF * self.proofs_planned) as f32
    }
}
