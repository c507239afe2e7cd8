//! Which landscape is this? Links, records, saves and best results all ask [`LandscapeId`].

use std::sync::Arc;

use super::{CurvesKey, Daily, LandscapeKey, LevelCurves, VariantKey};
use crate::design::Playable;
use crate::difficulty::{Level, Preset, Stage};
use crate::geometry::Square;
use crate::rules::{ClassicNumber, Digest, Origin, SEATS, Snapshot};
use crate::tick::Tick;

/// All that is needed to make a landscape again, and nothing about who is playing: a land, and the rules that it is
/// played by. The fields are private, so that a land is only ever paired with a variant that it can have.
///
/// Its serde form is the complete one that records carry, and [`LandscapeId::key`] is the short one.
#[derive(Clone, Debug, PartialEq)]
pub struct LandscapeId {
    land: Land,
    variant: Variant,
}

/// The ground and what stands on it.
#[derive(Clone, Debug, PartialEq)]
pub enum Land {
    /// A level that is some day's is never this, but [`Land::Daily`].
    Level {
        level: Level,
        seed: u64,
        curves: LevelCurves,
    },
    Daily(Daily, Preset),
    /// A stage of the Ascent.
    Stage(Stage),
    /// One of the original's landscapes.
    Classic(ClassicNumber),
    /// One from the editor or a file.
    Made(Playable),
    /// Land of which there is only a start to go by, such as that of a record whose curves cannot be told. The start's
    /// digest is kept, since the key is asked for in every frame.
    Unknown(Arc<Snapshot>, Digest),
    /// A lesson of the first release, by its number. Only old records lead to one.
    Retired(u8),
}

/// The rules that a land is played by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    Standard,
    /// A drain never kills. Only a stage or a made landscape can be assisted.
    Assisted,
    /// Play is as slow as the original's, and has none of our help. Only a classic can have these rules.
    Rules1986,
    /// Each seat starts on its square here, and the land's own start is taken away.
    Race(Arc<[Square]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSuchRace {
    #[error("a race has from {least} to {most} players, not {0}", least = SEATS.start(), most = SEATS.end())]
    Seats(usize),
    #[error("a race is on a plain level, stage, classic or made landscape")]
    Land,
}

impl LandscapeId {
    /// Only a level has a use for the curves. A made landscape cannot be had from its origin, and gives its source.
    pub fn new(origin: Origin, curves: impl Into<LevelCurves>) -> Self {
        Self::standard(match origin {
            Origin::Level { level, seed } => {
                let curves = curves.into();
                match Daily::of(origin, curves.key()) {
                    Some((day, preset)) => Land::Daily(day, preset),
                    None => Land::Level { level, seed, curves },
                }
            }
            Origin::Classic(number) => Land::Classic(number),
            Origin::Lesson(number) => Land::Retired(number),
            Origin::Ascent(stage) => Land::Stage(stage),
            Origin::Made { dice, .. } => return Self::new(dice.into(), curves),
        })
    }

    fn standard(land: Land) -> Self {
        Self { land, variant: Variant::Standard }
    }

    pub fn classic(number: ClassicNumber, has_1986_rules: bool) -> Self {
        let variant = if has_1986_rules { Variant::Rules1986 } else { Variant::Standard };
        Self { land: Land::Classic(number), variant }
    }

    pub fn stage(stage: Stage, is_assisted: bool) -> Self {
        let variant = if is_assisted { Variant::Assisted } else { Variant::Standard };
        Self { land: Land::Stage(stage), variant }
    }

    pub fn made(made: Playable) -> Self {
        Self::standard(Land::Made(made))
    }

    pub fn made_assisted(made: Playable) -> Self {
        Self { land: Land::Made(made), variant: Variant::Assisted }
    }

    /// A landscape of which nothing is known but its start.
    pub fn unknown(start: impl Into<Arc<Snapshot>>) -> Self {
        let start = start.into();
        let digest = start.digest();
        Self::standard(Land::Unknown(start, digest))
    }

    /// A race on that landscape. Whether its starts are free squares is found out when it is generated.
    pub fn race(on: Self, starts: Vec<Square>) -> Result<Self, NoSuchRace> {
        on.check_race(starts.len())?;
        Ok(Self { land: on.land, variant: Variant::Race(starts.into()) })
    }

    /// Whether so many players can race on it.
    pub fn check_race(&self, seats: usize) -> Result<(), NoSuchRace> {
        if !SEATS.contains(&seats) {
            return Err(NoSuchRace::Seats(seats));
        }
        if self.variant != Variant::Standard || self.is_unknown() {
            return Err(NoSuchRace::Land);
        }
        Ok(())
    }

    pub fn land(&self) -> &Land {
        &self.land
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The same land for one player, with no assist and no 1986 rules.
    pub fn with_standard_rules(&self) -> Self {
        Self::standard(self.land.clone())
    }

    /// The same land with the assist, if it can have it.
    pub fn with_assist(&self) -> Option<Self> {
        let can_be_assisted = matches!(self.land, Land::Stage(_) | Land::Made(_));
        can_be_assisted.then(|| Self { land: self.land.clone(), variant: Variant::Assisted })
    }

    /// The day whose land this is, whatever the rules.
    pub fn daily(&self) -> Option<Daily> {
        if let Land::Daily(day, _) = self.land { Some(day) } else { None }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.land, Land::Unknown(..))
    }

    /// Whether it is one of the first release's lessons, which no menu offers any more.
    pub fn is_retired(&self) -> bool {
        matches!(self.land, Land::Retired(_))
    }

    /// What the screen calls it. A made landscape's own name is anybody's text, so it must never be read for markup.
    pub fn name(&self) -> String {
        match &self.land {
            Land::Made(made) if !made.design().name.trim().is_empty() => made.design().name.clone(),
            _ => self.key().name(),
        }
    }

    pub fn origin(&self) -> Origin {
        match self.land {
            Land::Level { level, seed, .. } => Origin::Level { level, seed },
            Land::Daily(day, preset) => day.origin(preset),
            Land::Stage(stage) => Origin::Ascent(stage),
            Land::Classic(number) => Origin::Classic(number),
            Land::Made(ref made) => made.design().origin(),
            Land::Unknown(ref start, _) => start.origin(),
            Land::Retired(lesson) => Origin::Lesson(lesson),
        }
    }

    /// The least time from one action to the next. The original took about this long to draw each.
    pub fn time_for_an_action(&self) -> Tick {
        if self.variant == Variant::Rules1986 { Tick(3 * Tick::PER_SECOND / 2) } else { Tick(0) }
    }

    /// The curves of a level or a daily. A race gives none, since they alone would not make it again.
    pub fn curves(&self) -> Option<LevelCurves> {
        match (&self.land, &self.variant) {
            (Land::Level { curves, .. }, Variant::Standard) => Some(curves.clone()),
            (Land::Daily(_, preset), Variant::Standard) => Some(LevelCurves::Preset(*preset)),
            _ => None,
        }
    }

    pub fn key(&self) -> LandscapeKey {
        LandscapeKey { origin: self.origin(), curves: self.land.curves_key(), variant: self.variant.key() }
    }
}

impl Land {
    fn curves_key(&self) -> CurvesKey {
        match self {
            Self::Level { curves, .. } => curves.key(),
            Self::Daily(_, preset) => CurvesKey::Preset(*preset),
            Self::Made(made) => CurvesKey::Made(made.digest().0),
            Self::Unknown(_, digest) => CurvesKey::Unknown(digest.0),
            Self::Stage(_) | Self::Classic(_) | Self::Retired(_) => CurvesKey::None,
        }
    }
}

impl Variant {
    fn key(&self) -> Option<VariantKey> {
        match self {
            Self::Standard => None,
            Self::Assisted => Some(VariantKey::Assisted),
            Self::Rules1986 => Some(VariantKey::Rules1986),
            Self::Race(starts) => {
                let append = |packed: u64, start: &Square| packed << 16 | u64::from(start.x) << 8 | u64::from(start.z);
                Some(VariantKey::Race { starts: starts.iter().fold(0, append) })
            }
        }
    }
}
