//! Which landscape is this? Links, records, saves and best results all ask [`LandscapeId`].

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{CurvesKey, Generator, LandscapeKey, RaceLandscape, Unplayable, Variant, lessons};
use crate::design::{Design, Playable};
use crate::difficulty::{Curves, Level, Preset, Stage};
use crate::rules::{ClassicNumber, Landscape, Origin, Snapshot};
use crate::tick::Tick;

/// All that is needed to make a landscape again, and nothing about who is playing. Its serde form is
/// the complete one that records carry, and [`LandscapeId::key`] is the short one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LandscapeId {
    Level {
        generator: GeneratorVersion,
        level: Level,
        #[serde(with = "crate::text::large_number")]
        seed: u64,
        curves: LevelCurves,
    },
    Classic(ClassicNumber),
    /// The same land and scanners, played as slowly as the original was and with none of our help.
    #[serde(rename = "classic_1986")]
    Classic1986(ClassicNumber),
    Lesson(u8),
    Ascent(Stage),
    /// The same stage, on which a drain never kills.
    AscentAssisted(Stage),
    Made(Playable),
    Race(Arc<RaceLandscape>),
    /// Of a record whose curves cannot be told, so that its own start is all there is to go by.
    #[serde(skip)]
    Unknown(Arc<Snapshot>),
}

/// A released generator never changes. One that made other land would be a new version beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GeneratorVersion {
    #[serde(rename = "1")]
    First,
}

/// Cheap to copy and to compare.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum LevelCurves {
    Preset(Preset),
    /// Never equal to a preset's.
    Edited(Arc<Curves>),
}

impl LevelCurves {
    pub const STANDARD: Self = Self::Preset(Preset::Standard);

    pub fn get(&self) -> &Curves {
        match self {
            Self::Preset(preset) => preset.curves(),
            Self::Edited(curves) => curves,
        }
    }

    pub fn key(&self) -> CurvesKey {
        match self {
            Self::Preset(preset) => CurvesKey::Preset(*preset),
            Self::Edited(curves) => CurvesKey::Edited(curves.fingerprint()),
        }
    }
}

impl From<&Curves> for LevelCurves {
    fn from(curves: &Curves) -> Self {
        curves.preset().map_or_else(|| Self::Edited(curves.clone().into()), Self::Preset)
    }
}

/// A preset's name, or a curves file of those that differ from the defaults.
impl From<LevelCurves> for String {
    fn from(curves: LevelCurves) -> Self {
        match curves {
            LevelCurves::Preset(preset) => preset.name(),
            LevelCurves::Edited(curves) => curves.to_short_toml(),
        }
    }
}

impl TryFrom<String> for LevelCurves {
    type Error = crate::difficulty::CurvesError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self::Preset).or_else(|_| Ok((&Curves::parse("its curves", &text)?).into()))
    }
}

impl LandscapeId {
    /// Only a level has a use for the curves. A made landscape cannot be had from its origin, and gives its source.
    pub fn new(origin: Origin, curves: impl Into<LevelCurves>) -> Self {
        match origin {
            Origin::Level { level, seed } => {
                Self::Level { generator: GeneratorVersion::First, level, seed, curves: curves.into() }
            }
            Origin::Classic(number) => Self::Classic(number),
            Origin::Lesson(number) => Self::Lesson(number),
            Origin::Ascent(stage) => Self::Ascent(stage),
            Origin::Made { dice, .. } => Self::new(dice.into(), curves),
        }
    }

    /// The landscape that begins so: on a preset, or on one of these other curves.
    pub fn with_start(start: &Snapshot, other_curves: &[LevelCurves]) -> Self {
        let (mut generator, presets) =
            (Generator::default(), Preset::VARIANTS.iter().copied().map(LevelCurves::Preset));
        let candidates = [LevelCurves::STANDARD].into_iter().chain(presets).chain(other_curves.iter().cloned());
        let mut candidates = candidates.map(|curves| Self::new(start.origin(), curves));
        let found = candidates.find(|id| generator.start(id).is_ok_and(|made| made == *start));
        found.unwrap_or_else(|| Self::Unknown(start.clone().into()))
    }

    pub fn origin(&self) -> Origin {
        match *self {
            Self::Level { level, seed, .. } => Origin::Level { level, seed },
            Self::Classic(number) | Self::Classic1986(number) => Origin::Classic(number),
            Self::Lesson(number) => Origin::Lesson(number),
            Self::Ascent(stage) | Self::AscentAssisted(stage) => Origin::Ascent(stage),
            Self::Made(ref made) => made.design().origin(),
            Self::Race(ref race) => race.land().origin(),
            Self::Unknown(ref start) => start.origin(),
        }
    }

    pub fn classic(number: ClassicNumber, has_1986_rules: bool) -> Self {
        if has_1986_rules { Self::Classic1986(number) } else { Self::Classic(number) }
    }

    pub fn stage(stage: Stage, is_assisted: bool) -> Self {
        if is_assisted { Self::AscentAssisted(stage) } else { Self::Ascent(stage) }
    }

    pub fn has_1986_rules(&self) -> bool {
        matches!(self, Self::Classic1986(_))
    }

    /// The least time from one action to the next. The original took about this long to draw each.
    pub fn time_for_an_action(&self) -> Tick {
        Tick(if self.has_1986_rules() { 3 * Tick::PER_SECOND / 2 } else { 0 })
    }

    pub fn curves(&self) -> Option<&LevelCurves> {
        if let Self::Level { curves, .. } = self { Some(curves) } else { None }
    }

    /// What a race is on, or else itself.
    pub fn land(&self) -> &Self {
        if let Self::Race(race) = self { race.land() } else { self }
    }

    pub fn key(&self) -> LandscapeKey {
        if let Self::Race(race) = self {
            let starts =
                race.starts().iter().fold(0, |all, start| all << 16 | u64::from(start.x) << 8 | u64::from(start.z));
            return LandscapeKey { variant: Some(Variant::Race { starts }), ..race.land().key() };
        }
        let curves = match self {
            Self::Level { curves, .. } => curves.key(),
            Self::Unknown(start) => CurvesKey::Unknown(start.digest().0),
            Self::Made(made) => CurvesKey::Made(made.digest().0),
            _ => CurvesKey::None,
        };
        let variant = match self {
            Self::Classic1986(_) => Some(Variant::Rules1986),
            Self::AscentAssisted(_) => Some(Variant::Assisted),
            _ => None,
        };
        LandscapeKey { origin: self.origin(), curves, variant }
    }
}

impl Generator {
    /// The start, and where edited curves asked more of the landscape than it could give.
    pub fn start_with_warnings(&mut self, id: &LandscapeId) -> Result<(Snapshot, Vec<String>), Unplayable> {
        let LandscapeId::Level { level, seed, curves: LevelCurves::Edited(curves), generator: GeneratorVersion::First } =
            id
        else {
            return Ok((self.start(id)?, Vec::new()));
        };
        let made = self.level(curves, *level, *seed)?;
        let warnings =
            made.shortfalls().into_iter().map(|shortfall| format!("on level {level} with seed {seed}, {shortfall}"));
        Ok((Snapshot::at_start(&made.landscape), warnings.collect()))
    }

    /// The game before anything has happened in it.
    pub fn start(&mut self, id: &LandscapeId) -> Result<Snapshot, Unplayable> {
        match id {
            LandscapeId::Made(made) => Ok(made.start().clone()),
            LandscapeId::Unknown(start) => Ok(Snapshot::clone(start)),
            _ => Ok(Snapshot::at_start(&self.landscape(id)?)),
        }
    }

    /// A copy that can be edited.
    pub fn design(&mut self, id: &LandscapeId) -> Result<Design, Unplayable> {
        Ok(match id.land() {
            LandscapeId::Made(made) => made.design().clone(),
            land => Design::copy_of(&self.landscape(land)?),
        })
    }

    pub(super) fn landscape(&mut self, id: &LandscapeId) -> Result<Landscape, Unplayable> {
        Ok(match *id {
            LandscapeId::Level { generator: GeneratorVersion::First, level, seed, ref curves } => {
                self.level(curves.get(), level, seed)?.landscape
            }
            LandscapeId::Classic(number) | LandscapeId::Classic1986(number) => self.classic(number).landscape,
            LandscapeId::Lesson(number) => lessons::landscape(number),
            LandscapeId::Ascent(stage) => self.stage(stage)?.landscape,
            LandscapeId::AscentAssisted(stage) => {
                let mut landscape = self.stage(stage)?.landscape;
                landscape.rules.is_assisted = true;
                landscape
            }
            LandscapeId::Made(ref made) => made.design().landscape(),
            LandscapeId::Race(ref race) => self.race(race)?,
            LandscapeId::Unknown(ref start) => start.as_landscape(),
        })
    }
}
