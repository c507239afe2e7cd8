//! The spelling of a [`LandscapeKey`], such as `level-12-seed-7-brutal`. It names save files and keys best results.

use std::fmt;
use std::str::FromStr;

use crate::difficulty::{Edition, Stage};
use crate::generate::{CurvesKey, LandscapeKey, VariantKey};
use crate::rules::Origin;

#[derive(Debug, thiserror::Error)]
#[error("`{}` names no landscape", .0.escape_debug())]
pub struct NoSuchKey(String);

/// It begins with the dash that joins it to the rest of a key.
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
        if let Some(VariantKey::Race { starts }) = self.variant {
            return write!(f, "race-{starts:x}-{}", Self::new(self.origin, self.curves));
        }
        match self.origin {
            Origin::Level { level, seed } => write!(f, "level-{level}-seed-{seed}{}", self.curves),
            Origin::Classic(number) if self.variant.is_some() => write!(f, "classic-{number}-1986"),
            Origin::Classic(number) => write!(f, "classic-{number}{}", self.curves),
            Origin::Lesson(number) => write!(f, "lesson-{number}{}", self.curves),
            Origin::Ascent(stage) if self.variant.is_some() => write!(f, "{}-{stage}-assisted", word_for(stage)),
            Origin::Ascent(stage) => write!(f, "{}-{stage}{}", word_for(stage), self.curves),
            Origin::Made { .. } if self.variant.is_some() => {
                write!(f, "{}-assisted", Self::new(self.origin, self.curves))
            }
            Origin::Made { dice, world } => write!(f, "made-{world}-{}", Self::new(dice.into(), self.curves)),
        }
    }
}

fn word_for(stage: Stage) -> &'static str {
    match stage.edition() {
        Edition::First => "ascent",
        Edition::Second => "ascent2",
    }
}

impl FromStr for LandscapeKey {
    type Err = NoSuchKey;

    fn from_str(text: &str) -> Result<Self, NoSuchKey> {
        let parts: Vec<_> = text.split('-').collect();
        read_key(&parts).ok_or_else(|| NoSuchKey(text.into()))
    }
}

fn read_key(parts: &[&str]) -> Option<LandscapeKey> {
    let (origin, rest) = match *parts {
        ["level", level, "seed", seed, ref rest @ ..] => {
            (Origin::Level { level: level.parse().ok()?, seed: seed.parse().ok()? }, rest)
        }
        ["classic", number, ref rest @ ..] => (Origin::Classic(number.parse().ok()?), rest),
        ["lesson", number, ref rest @ ..] => (Origin::Lesson(number.parse().ok()?), rest),
        [word @ ("ascent" | "ascent2"), stage, ref rest @ ..] => {
            let mut editions = stage.parse::<Stage>().ok()?.in_every_edition();
            (Origin::Ascent(editions.find(|&stage| word_for(stage) == word)?), rest)
        }
        ["race", starts, ref rest @ ..] if !rest.contains(&"race") => {
            let variant = Some(VariantKey::Race { starts: hexadecimal(starts)? });
            return Some(LandscapeKey { variant, ..read_key(rest)? });
        }
        ["made", .., "land", _, "assisted"] => {
            let unassisted = read_key(&parts[..parts.len() - 1])?;
            return Some(LandscapeKey { variant: Some(VariantKey::Assisted), ..unassisted });
        }
        ["made", world, ref rest @ ..] if !rest.contains(&"made") => {
            let source = read_key(rest)?;
            let origin = Origin::Made { dice: source.origin.source(), world: world.parse().ok()? };
            return Some(LandscapeKey { origin, ..source });
        }
        _ => return None,
    };
    let variant = match (origin, rest) {
        (Origin::Classic(_), ["1986"]) => VariantKey::Rules1986,
        (Origin::Ascent(_), ["assisted"]) => VariantKey::Assisted,
        _ => return Some(LandscapeKey::new(origin, read_curves(rest)?)),
    };
    Some(LandscapeKey { origin, curves: CurvesKey::None, variant: Some(variant) })
}

fn read_curves(parts: &[&str]) -> Option<CurvesKey> {
    Some(match *parts {
        [] => CurvesKey::None,
        [preset] => CurvesKey::Preset(preset.parse().ok()?),
        ["curves", hash] => CurvesKey::Edited(hexadecimal(hash)?),
        ["land", hash] => CurvesKey::Made(hexadecimal(hash)?),
        ["unknown", hash] => CurvesKey::Unknown(hexadecimal(hash)?),
        _ => return None,
    })
}

fn hexadecimal(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok()
}
