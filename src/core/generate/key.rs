//! The short form of a [`LandscapeId`](super::LandscapeId), which tells landscapes apart but cannot make one.

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Daily;
use crate::difficulty::{Edition, Preset};
use crate::rules::Origin;

/// Its `Display` form is the stored spelling, such as `level-12-seed-7-brutal`. People are shown [`Self::name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct LandscapeKey {
    pub origin: Origin,
    pub curves: CurvesKey,
    /// The standard rules have none.
    pub variant: Option<VariantKey>,
}

/// The short form of a [`Variant`](super::Variant). Each has best results of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantKey {
    Rules1986,
    Assisted,
    /// Each start is two bytes.
    Race {
        starts: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CurvesKey {
    /// Only a level has curves.
    None,
    Preset(Preset),
    /// Edited curves are told apart by their fingerprint.
    Edited(u64),
    /// An unknown landscape is told by the digest of its start, which is 0 if that is lost too.
    Unknown(u64),
    /// A made landscape has no curves, and is told from others by the digest of its start.
    Made(u64),
}

impl LandscapeKey {
    /// The key of a land under the standard rules.
    pub fn new(origin: Origin, curves: CurvesKey) -> Self {
        Self { origin, curves, variant: None }
    }

    /// The day whose land this is, whatever the rules.
    pub fn daily(self) -> Option<Daily> {
        Daily::of(self.origin, self.curves).map(|(day, _)| day)
    }

    /// What the screen calls it: "level 12", "daily 2027-01-04", or a stage's number and name.
    pub fn name(self) -> String {
        match self.origin {
            Origin::Ascent(stage) if stage.edition() == Edition::First => {
                format!("{stage} · {}, first edition", stage.plan().name)
            }
            Origin::Ascent(stage) => format!("{stage} · {}", stage.plan().name),
            _ => self.short_name(),
        }
    }

    /// What the command line calls it, in the words of the argument that asks for it: "ascent 7", "daily 2027-01-04".
    pub fn short_name(self) -> String {
        match self.daily() {
            Some(day) => format!("daily {day}"),
            None => self.origin.to_string(),
        }
    }

    /// A level's seed. A daily's only spells its date, which is in its name already.
    pub fn seed_to_show(self) -> Option<u64> {
        match self.origin {
            Origin::Level { seed, .. } if self.daily().is_none() => Some(seed),
            _ => None,
        }
    }

    /// What its rules are called, unless they are the standard ones.
    pub fn rules_name(self) -> Option<&'static str> {
        Some(match self.variant? {
            VariantKey::Rules1986 => "1986 rules",
            VariantKey::Assisted => "assisted",
            VariantKey::Race { .. } => "race",
        })
    }

    /// Whether the two differ in nothing but their rules.
    pub fn is_same_land(self, other: Self) -> bool {
        self.origin == other.origin && self.curves == other.curves
    }
}
