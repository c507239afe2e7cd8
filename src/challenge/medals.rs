//! What earns a medal on each stage of the Ascent and each level that Endless plays on a preset.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use meridian_core::generate::{LandscapeKey, Variant};
use meridian_core::record::Aid;
use meridian_core::rules::Status;
use meridian_core::tick::Tick;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Recap;

static TARGETS: LazyLock<BTreeMap<String, MedalTargets>> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../assets/medals.toml")).expect("a test reads the medals")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Time,
    Energy,
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct MedalTargets {
    /// The clock shows whole seconds, and a win that shows this many earns it.
    pub seconds: u32,
    pub energy: u32,
    /// A win was found in which the player was never seen.
    pub unseen: bool,
}

impl MedalTargets {
    /// Gives nothing unless the landscape is one of the game's own.
    pub fn of(landscape: LandscapeKey) -> Option<Self> {
        TARGETS.get(&landscape.to_string()).copied()
    }

    pub fn offered(self) -> impl Iterator<Item = Medal> {
        Medal::VARIANTS.iter().copied().filter(move |&medal| medal != Medal::Unseen || self.unseen)
    }

    pub fn earned_by(self, recap: &Recap) -> impl Iterator<Item = Medal> {
        let is_fair = recap.record.last.status() == Status::Won && why_no_medals(recap).is_none();
        self.offered().filter(move |medal| {
            is_fair
                && match medal {
                    Medal::Time => recap.time().0 / Tick::PER_SECOND <= self.seconds,
                    Medal::Energy => recap.energy >= self.energy,
                    Medal::Unseen => !recap.was_seen,
                }
        })
    }
}

/// What was so of a win that earns no medals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMedals {
    Assisted,
    NotByHand,
    Rewound,
    Aided(Aid),
}

pub fn why_no_medals(recap: &Recap) -> Option<NoMedals> {
    if *recap.landscape.variant() == Variant::Assisted {
        return Some(NoMedals::Assisted);
    }
    if !recap.record.is_by_hand() {
        return Some(NoMedals::NotByHand);
    }
    if recap.record.rewound {
        return Some(NoMedals::Rewound);
    }
    recap.record.aids.first().copied().map(NoMedals::Aided)
}
