//! The complete form of a [`LandscapeId`], which records and a race's messages carry.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::design::Playable;
use crate::difficulty::{Curves, CurvesError, Level, Stage};
use crate::generate::{Land, LandscapeId, LevelCurves, NoSuchRace, Variant};
use crate::geometry::Square;
use crate::rules::{ClassicNumber, Origin};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredId {
    /// A daily is stored as the level that it is.
    Level {
        generator: GeneratorVersion,
        level: Level,
        #[serde(with = "crate::text::large_number")]
        seed: u64,
        curves: LevelCurves,
    },
    Classic(ClassicNumber),
    #[serde(rename = "classic_1986")]
    Classic1986(ClassicNumber),
    Lesson(u8),
    Ascent(Stage),
    AscentAssisted(Stage),
    Made(Playable),
    MadeAssisted(Playable),
    Race {
        land: LandscapeId,
        starts: Vec<Square>,
    },
}

/// A released generator never changes. One that made other land would be a new version beside it.
#[derive(Serialize, Deserialize)]
enum GeneratorVersion {
    #[serde(rename = "1")]
    First,
}

impl StoredId {
    /// An unknown landscape has no stored form, since its record's start is all that is known of it.
    fn of(id: &LandscapeId) -> Option<Self> {
        Some(match (id.land(), id.variant()) {
            (Land::Unknown(..), _) => return None,
            (_, Variant::Race(starts)) => Self::Race { land: id.with_standard_rules(), starts: starts.to_vec() },
            (Land::Level { level, seed, curves }, _) => Self::level(*level, *seed, curves.clone()),
            (Land::Daily(day, preset), _) => Self::level(day.level(), id.origin().seed(), LevelCurves::Preset(*preset)),
            (Land::Stage(stage), Variant::Assisted) => Self::AscentAssisted(*stage),
            (Land::Stage(stage), _) => Self::Ascent(*stage),
            (Land::Classic(number), Variant::Rules1986) => Self::Classic1986(*number),
            (Land::Classic(number), _) => Self::Classic(*number),
            (Land::Made(made), Variant::Assisted) => Self::MadeAssisted(made.clone()),
            (Land::Made(made), _) => Self::Made(made.clone()),
            (Land::Retired(lesson), _) => Self::Lesson(*lesson),
        })
    }

    fn level(level: Level, seed: u64, curves: LevelCurves) -> Self {
        Self::Level { generator: GeneratorVersion::First, level, seed, curves }
    }

    fn into_id(self) -> Result<LandscapeId, NoSuchRace> {
        Ok(match self {
            Self::Level { generator: GeneratorVersion::First, level, seed, curves } => {
                LandscapeId::new(Origin::Level { level, seed }, curves)
            }
            Self::Classic(number) => LandscapeId::classic(number, false),
            Self::Classic1986(number) => LandscapeId::classic(number, true),
            Self::Lesson(number) => LandscapeId::new(Origin::Lesson(number), LevelCurves::STANDARD),
            Self::Ascent(stage) => LandscapeId::stage(stage, false),
            Self::AscentAssisted(stage) => LandscapeId::stage(stage, true),
            Self::Made(made) => LandscapeId::made(made),
            Self::MadeAssisted(made) => LandscapeId::made_assisted(made),
            Self::Race { land, starts } => LandscapeId::race(land, starts)?,
        })
    }
}

impl Serialize for LandscapeId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(stored) = StoredId::of(self) else {
            return Err(ser::Error::custom("an unknown landscape has no stored form"));
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LandscapeId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredId::deserialize(deserializer)?.into_id().map_err(de::Error::custom)
    }
}

/// Writes a preset's name, or a curves file of those that differ from the defaults.
impl fmt::Display for LevelCurves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Preset(preset) => f.write_str(&preset.name()),
            Self::Edited(curves) => f.write_str(&curves.to_short_toml()),
        }
    }
}

impl FromStr for LevelCurves {
    type Err = CurvesError;

    fn from_str(text: &str) -> Result<Self, CurvesError> {
        if let Ok(preset) = text.parse() {
            return Ok(Self::Preset(preset));
        }
        Ok(Self::from(&Curves::parse("its curves", text)?))
    }
}
