//! The kinds of object, and one table of all that differs between them.
//!
//! A new kind of scanner is a variant of [`Kind`] and an entry in [`Kind::traits`]. The rules, the solver and
//! landscape files then know it. For the generator to place it, it also needs a curve: see [`CurveKey::OTHER_SCANNERS`].

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Course, Fade};
use crate::difficulty::{CurveKey, PlayRules, Sampling, ScannerParameters};
use crate::geometry::{Angle, Height, Square};
use crate::tick::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Tree,
    Boulder,
    Robot,
    Sentry,
    #[strum(to_string = "Sentinel")]
    Sentinel,
    Meanie,
    Tower,
    Sweeper,
    Tracker,
    Warden,
}

/// A row of the table. The method of [`Kind`] that gives each field says what it means.
struct Traits {
    with_article: &'static str,
    energy: u32,
    lift: Option<Height>,
    is_building: bool,
    has_facing: bool,
    scanner: Option<ScannerTraits>,
}

struct ScannerTraits {
    course: Course,
    range: Option<u32>,
    turns_to_noise: bool,
    /// Gives its parameters from those of the game's sentries.
    parameters: fn(ScannerParameters) -> ScannerParameters,
    count_curve: Option<CurveKey>,
}

/// What the rows of things that only stand there have in common.
const INERT: Traits =
    Traits { with_article: "", energy: 0, lift: None, is_building: false, has_facing: false, scanner: None };

/// The other scanners' rows say how they differ from a sentry's.
const SENTRY: Traits =
    Traits { with_article: "a sentry", energy: 3, has_facing: true, scanner: Some(SENTRY_SCANNING), ..INERT };

const SENTRY_SCANNING: ScannerTraits = ScannerTraits {
    course: Course::Round,
    range: None,
    turns_to_noise: true,
    parameters: std::convert::identity,
    count_curve: None,
};

impl Kind {
    #[inline]
    const fn traits(self) -> &'static Traits {
        match self {
            Self::Tree => &Traits { with_article: "a tree", energy: 1, ..INERT },
            Self::Boulder => &Traits {
                with_article: "a boulder",
                energy: 2,
                lift: Some(Height::BOULDER),
                is_building: true,
                ..INERT
            },
            Self::Robot => &Traits { with_article: "a robot", energy: 3, is_building: true, has_facing: true, ..INERT },
            Self::Meanie => &Traits { with_article: "a meanie", energy: 1, has_facing: true, ..INERT },
            Self::Tower => &Traits { with_article: "the tower", lift: Some(Height::TOWER), ..INERT },
            Self::Sentry => &SENTRY,
            Self::Sentinel => &Traits { with_article: "the Sentinel", energy: 4, ..SENTRY },
            Self::Sweeper => &Traits {
                with_article: "a sweeper",
                scanner: Some(ScannerTraits {
                    course: Course::ToAndFro { turns_left: Course::TURNS_IN_AN_ARC },
                    // It never leaves its arc.
                    turns_to_noise: false,
                    count_curve: Some(CurveKey::SweeperCount),
                    ..SENTRY_SCANNING
                }),
                ..SENTRY
            },
            Self::Tracker => &Traits {
                with_article: "a tracker",
                scanner: Some(ScannerTraits {
                    course: Course::Toward(None),
                    count_curve: Some(CurveKey::TrackerCount),
                    ..SENTRY_SCANNING
                }),
                ..SENTRY
            },
            Self::Warden => &Traits {
                with_article: "a warden",
                has_facing: false,
                scanner: Some(ScannerTraits {
                    range: Some(7),
                    // It would be round in a moment anyway.
                    turns_to_noise: false,
                    parameters: looking_all_round,
                    count_curve: Some(CurveKey::WardenCount),
                    ..SENTRY_SCANNING
                }),
                ..SENTRY
            },
        }
    }

    #[inline]
    fn scanner(self) -> Option<&'static ScannerTraits> {
        self.traits().scanner.as_ref()
    }

    /// Its name within a sentence: "the Sentinel", "a sentry".
    pub fn with_article(self) -> &'static str {
        self.traits().with_article
    }

    /// What it costs to create, and pays when absorbed.
    #[inline]
    pub const fn energy(self) -> u32 {
        self.traits().energy
    }

    /// How far it raises what stands on it, if it can carry anything.
    #[inline]
    pub fn lift(self) -> Option<Height> {
        self.traits().lift
    }

    /// Whether it is a part of a player's stack: a boulder or a robot.
    #[inline]
    pub fn is_building(self) -> bool {
        self.traits().is_building
    }

    pub fn time_to_appear(self, rules: &PlayRules) -> Tick {
        if self.is_building() { rules.build } else { Fade::LENGTH }
    }

    /// Whether the way that it faces is worth showing to a player.
    pub fn has_facing(self) -> bool {
        self.traits().has_facing
    }

    #[inline]
    pub fn is_scanner(self) -> bool {
        self.scanner().is_some()
    }

    /// The course that a scanner of this kind begins on.
    pub fn course(self) -> Course {
        self.scanner().map_or(Course::Round, |scanner| scanner.course)
    }

    /// Whether a scanner of this kind turns to look at a player who is heard.
    pub fn turns_to_noise(self) -> bool {
        self.scanner().is_some_and(|scanner| scanner.turns_to_noise)
    }

    /// How a scanner of this kind behaves, in a game whose sentries behave so.
    pub fn parameters(self, sentries: ScannerParameters) -> ScannerParameters {
        self.scanner().map_or(sentries, |scanner| (scanner.parameters)(sentries))
    }

    /// How many squares away it can see, if there is a limit.
    #[inline]
    pub fn range(self) -> Option<u32> {
        self.scanner()?.range
    }

    #[inline]
    pub fn can_see_as_far(self, from: Square, to: Square) -> bool {
        self.range().is_none_or(|range| from.distance_squared(to) <= range * range)
    }

    /// The curve that says how many of this kind a level has, if it has one to itself.
    pub fn count_curve(self) -> Option<CurveKey> {
        self.scanner()?.count_curve
    }
}

/// A third of a circle every two seconds.
fn looking_all_round(sentries: ScannerParameters) -> ScannerParameters {
    ScannerParameters {
        sector: Angle(u32::MAX / 3),
        turn_angle: Angle(u32::MAX / 3),
        turn: Tick(30),
        wait: Tick(20),
        scans_per_stop: 5,
        scan: Tick(10),
        sampling: Sampling::Trials { coverage_permille: 1000 },
        ..sentries
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_words_of_its_own() {
        for kind in Kind::VARIANTS {
            assert!(kind.with_article().ends_with(&format!(" {kind}")), "{kind}");
        }
    }

    #[test]
    fn each_curve_that_counts_scanners_counts_one_kind() {
        let curves: Vec<_> = Kind::VARIANTS.iter().filter_map(|kind| kind.count_curve()).collect();
        assert_eq!(curves, CurveKey::OTHER_SCANNERS);
    }
}
