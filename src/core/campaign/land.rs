//! What a stage is played on.

use std::sync::Arc;

use strum::VariantArray;

use super::Campaign;
use crate::design::{Design, DesignSettings, Fault};
use crate::difficulty::{CurveKey, CurveValues, Level, Stage};
use crate::generate::{Generator, Unplayable};
use crate::rules::{ClassicNumber, DiceSource};

#[derive(Clone, Debug, PartialEq)]
pub enum StageLand {
    /// It is level 1 of these values, on this seed.
    Generated {
        values: CurveValues,
        seed: u64,
    },
    Classic(ClassicNumber),
    /// It may still be unfinished. Its name, author and world count for nothing, since the campaign has its own.
    Made(Arc<Design>),
}

/// Why a stage cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StageFault {
    #[error("{}", .0.advice)]
    Unplayable(#[from] Unplayable),
    #[error(transparent)]
    Unfinished(#[from] Fault),
}

impl StageLand {
    /// The design is stripped of what would make two stages that play alike seem to differ.
    pub fn made(design: Design) -> Self {
        let blank = Design::plain(1);
        Self::Made(Design { name: blank.name, author: blank.author, world: blank.world, ..design }.into())
    }

    /// A copy that plays exactly as it does.
    pub fn design(&self, generator: &mut Generator) -> Result<Design, Unplayable> {
        Ok(match self {
            Self::Generated { values, seed } => {
                Design::copy_of(&generator.level(&values.as_curves(), Level::FIRST, *seed)?.landscape)
            }
            Self::Classic(number) => Design::copy_of(&generator.classic(*number).landscape),
            Self::Made(design) => Design::clone(design),
        })
    }

    /// It is known without making the land, so it is a quick first test of whether a game is of this stage.
    pub fn dice(&self) -> DiceSource {
        match self {
            Self::Generated { seed, .. } => DiceSource::Level { level: Level::FIRST, seed: *seed },
            Self::Classic(number) => DiceSource::Classic(*number),
            Self::Made(design) => design.dice,
        }
    }

    /// Whether that stage of the Ascent has this very land and these rules.
    pub fn is_that_of(&self, stage: Stage) -> bool {
        *self == Campaign::of_edition(stage.edition()).stage(stage.into()).land
    }

    /// The curves that have a value here. Land that is not generated obeys only some.
    pub fn keys(&self) -> &'static [CurveKey] {
        if matches!(self, Self::Generated { .. }) { CurveKey::VARIANTS } else { &DesignSettings::KEYS }
    }

    pub fn value(&self, key: CurveKey) -> f64 {
        match self {
            Self::Generated { values, .. } => values.get(key),
            Self::Classic(_) => DesignSettings::of_a_classic().get(key),
            Self::Made(design) => design.settings.get(key),
        }
    }

    /// Takes the nearest whole step of the curve. A classic with other rules is no classic, so it becomes a copy.
    pub fn set_value(&mut self, key: CurveKey, value: f64) {
        match self {
            Self::Generated { values, .. } => values.set_rounded(key, value),
            Self::Classic(number) => {
                *self = Self::made(Design::copy_of(&Generator::default().classic(*number).landscape));
                self.set_value(key, value);
            }
            Self::Made(design) => Arc::make_mut(design).settings.set(key, key.rounded(value)),
        }
    }
}
