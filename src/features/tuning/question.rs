//! What model players can be asked about a set of curves, and the study that answers each question.

use meridian_core::difficulty::{CurveKey, Curves, Level};
use meridian_solver::Skill;
use meridian_studies::{Effects, Fit, HeatMap, SeedChoice, Study, Survey, Target};

#[derive(Clone, PartialEq)]
pub struct Question {
    pub topic: Topic,
    pub skill: Skill,
    pub curves: Curves,
}

#[derive(Clone, PartialEq)]
pub enum Topic {
    /// How hard is every tenth level, over many seeds?
    Average,
    /// How hard is each level on the seed that Endless plays?
    Endless { chosen_seeds: Option<Vec<u64>> },
    /// How do games on this one landscape end?
    Landscape { level: Level, seed: u64 },
    /// How far does each curve move the win rate?
    Effects { level: Level },
    /// What is the win rate over the values of two curves?
    HeatMap { level: Level, pair: CurvePair },
    /// What curves would meet the target?
    Fit { target: Target, locked: Vec<CurveKey> },
    /// Which seed of each level is nearest to the target?
    Seeds { target: Target },
}

/// The curves on a heat map's two axes.
#[derive(Clone, Copy, PartialEq)]
pub struct CurvePair {
    pub across: CurveKey,
    pub up: CurveKey,
}

/// How hard a set of curves is on average, and on the campaign's own seeds.
#[derive(Clone)]
pub struct DifficultyQuestions {
    pub average: Question,
    pub campaign: Question,
}

/// A study, with all that its games have shown so far.
pub enum StudyResults {
    Survey(Survey),
    Effects(Effects),
    HeatMap(HeatMap),
    Fit(Fit),
    Seeds(SeedChoice),
}

impl StudyResults {
    pub(crate) fn new(question: &Question) -> Self {
        let curves = &question.curves;
        let skill = question.skill;
        match &question.topic {
            Topic::Average => Self::Survey(Survey::of_every_tenth_level(curves, skill)),
            Topic::Endless { chosen_seeds } => Self::Survey(Survey::of_endless(curves, skill, chosen_seeds.as_deref())),
            Topic::Landscape { level, seed } => Self::Survey(Survey::of_landscape(curves, skill, *level, *seed)),
            Topic::Effects { level } => Self::Effects(Effects::new(curves, skill, *level, Effects::SEEDS)),
            Topic::HeatMap { level, pair } => {
                Self::HeatMap(HeatMap::new(curves, skill, *level, [pair.across, pair.up]))
            }
            Topic::Fit { target, locked } => Self::Fit(Fit::new(curves, skill, target, locked)),
            Topic::Seeds { target } => Self::Seeds(SeedChoice::new(curves, skill, target)),
        }
    }

    pub(crate) fn study(&mut self) -> &mut dyn Study {
        match self {
            Self::Survey(study) => study,
            Self::Effects(study) => study,
            Self::HeatMap(study) => study,
            Self::Fit(study) => study,
            Self::Seeds(study) => study,
        }
    }

    pub(crate) fn as_fit(&self) -> Option<&Fit> {
        match self {
            Self::Fit(fit) => Some(fit),
            _ => None,
        }
    }
}
