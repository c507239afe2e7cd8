//! The short form of a [`LandscapeId`](super::LandscapeId), such as `level-12-seed-7-brutal`. It
//! names save files and keys best results, so its spelling must never change.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::difficulty::Preset;
use crate::rules::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LandscapeKey {
    pub origin: Origin,
    pub curves: CurvesKey,
    pub variant: Option<Variant>,
}

/// Other rules on the same land, with best results of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Variant {
    #[strum(to_string = "1986 rules")]
    Rules1986,
    #[strum(to_string = "assisted")]
    Assisted,
    /// Each start is two bytes.
    #[strum(to_string = "race")]
    Race { starts: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CurvesKey {
    /// Only a level has any.
    None,
    Preset(Preset),
    /// By their fingerprint.
    Edited(u64),
    /// By the digest of the start, or 0 if that is lost too.
    Unknown(u64),
    /// A made landscape has none, and is told from others by the digest of its start.
    Made(u64),
}

#[derive(Debug, thiserror::Error)]
#[error("`{}` names no landscape", .0.escape_debug())]
pub struct NoSuchKey(String);

/// With the dash that joins it to what comes before.
impl fmt::Display for CurvesKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Preset(preset) => write!(f, "-{}", preset.name()),
            Self::Edited(hash) => write!(f, "-curves-{hash:016x}"),
            Self::Unknown(hash) => write!(f, "-unknown-{hash:016x}"),
            Self::Made(hash) => write!(f, "-land-{hash:016x}"),
        }
    }
}

impl fmt::Display for LandscapeKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.origin {
            _ if let Some(Variant::Race { starts }) = self.variant => {
                write!(f, "race-{starts:x}-{}", Self { variant: None, ..*self })
            }
            Origin::Level { level, seed } => write!(f, "level-{level}-seed-{seed}{}", self.curves),
            Origin::Classic(number) if self.variant.is_some() => write!(f, "classic-{number}-1986"),
            Origin::Classic(number) => write!(f, "classic-{number}{}", self.curves),
            Origin::Lesson(number) => write!(f, "lesson-{number}{}", self.curves),
            Origin::Ascent(stage) if self.variant.is_some() => write!(f, "ascent-{stage}-assisted"),
            Origin::Ascent(stage) => write!(f, "ascent-{stage}{}", self.curves),
            Origin::Made { dice, world } => write!(f, "made-{world}-{}", Self { origin: dice.into(), ..*self }),
        }
    }
}

impl LandscapeKey {
    fn from_parts(parts: &[&str]) -> Option<Self> {
        let (origin, rest) = match *parts {
            ["level", level, "seed", seed, ref rest @ ..] => {
                (Origin::Level { level: level.parse().ok()?, seed: seed.parse().ok()? }, rest)
            }
            ["classic", number, ref rest @ ..] => (Origin::Classic(number.parse().ok()?), rest),
            ["lesson", number, ref rest @ ..] => (Origin::Lesson(number.parse().ok()?), rest),
            ["ascent", stage, ref rest @ ..] => (Origin::Ascent(stage.parse().ok()?), rest),
            ["race", starts, ref rest @ ..] if !rest.contains(&"race") => {
                let variant = Some(Variant::Race { starts: u64::from_str_radix(starts, 16).ok()? });
                return Self::from_parts(rest).map(|land| Self { variant, ..land });
            }
            ["made", world, ref rest @ ..] if !rest.contains(&"made") => {
                let source = Self::from_parts(rest)?;
                let origin = Origin::Made { dice: source.origin.source(), world: world.parse().ok()? };
                return Some(Self { origin, ..source });
            }
            _ => return None,
        };
        let (variant, rest) = match (origin, rest) {
            (Origin::Classic(_), ["1986"]) => (Some(Variant::Rules1986), &[][..]),
            (Origin::Ascent(_), ["assisted"]) => (Some(Variant::Assisted), &[][..]),
            _ => (None, rest),
        };
        let curves = match *rest {
            [] => CurvesKey::None,
            [preset] => CurvesKey::Preset(preset.parse().ok()?),
            ["curves", hash] => CurvesKey::Edited(u64::from_str_radix(hash, 16).ok()?),
            ["land", hash] => CurvesKey::Made(u64::from_str_radix(hash, 16).ok()?),
            ["unknown", hash] => CurvesKey::Unknown(u64::from_str_radix(hash, 16).ok()?),
            _ => return None,
        };
        Some(Self { origin, curves, variant })
    }
}

impl FromStr for LandscapeKey {
    type Err = NoSuchKey;

    fn from_str(text: &str) -> Result<Self, NoSuchKey> {
        Self::from_parts(&text.split('-').collect::<Vec<_>>()).ok_or_else(|| NoSuchKey(text.into()))
    }
}

impl TryFrom<String> for LandscapeKey {
    type Error = NoSuchKey;

    fn try_from(text: String) -> Result<Self, NoSuchKey> {
        text.parse()
    }
}

impl From<LandscapeKey> for String {
    fn from(key: LandscapeKey) -> Self {
        key.to_string()
    }
}
