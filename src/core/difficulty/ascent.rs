//! The names by which records, links and `--ascent` know the Ascent's stages, and the land that each stands for.
//! It reads from each edition's file only what a game's start depends on. The rest is a campaign like any other.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{CurveKey, CurveValues, Level};

/// A released edition never changes, since records name its stages by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Edition {
    First = 1,
    Second = 2,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("an edition of the Ascent is 1 or 2, not `{:.100}`", .0)]
pub struct NoSuchEdition(String);

/// A stage of one edition. A bare number stands for the edition that is offered, except in what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "StoredStage", into = "StoredStage")]
pub struct Stage {
    edition: Edition,
    /// From 1 to 30.
    number: u8,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("a stage of the Ascent is a whole number from 1 to 30, not `{:.100}`", .0)]
pub struct NoSuchStage(pub String);

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a stage of the Ascent must be a number, or an `edition` and a `stage`")]
enum StoredStage {
    OfFirstEdition(u32),
    Later { edition: u32, stage: u32 },
}

pub struct StagePlan {
    pub name: String,
    pub seed: u64,
    pub land: PlannedLand,
}

pub enum PlannedLand {
    /// It is level 1 of these values, on the stage's seed.
    Generated(CurveValues),
    /// The text of a landscape file.
    Made(String),
}

type NamedValues = BTreeMap<String, f64>;

#[derive(Deserialize)]
struct AscentFile {
    #[serde(default)]
    curves: NamedValues,
    world: Vec<WorldEntry>,
}

#[derive(Deserialize)]
struct WorldEntry {
    #[serde(default)]
    curves: NamedValues,
    stage: Vec<StageEntry>,
}

#[derive(Deserialize)]
struct StageEntry {
    name: String,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    curves: NamedValues,
    landscape: Option<String>,
}

fn read_plans(edition: Edition) -> Option<Vec<StagePlan>> {
    let file: AscentFile = toml_edit::de::from_str(edition.campaign_file()).ok()?;
    let mut plans = Vec::new();
    for world in file.world {
        for StageEntry { name, seed, curves, landscape } in world.stage {
            let mut values = CurveValues::default();
            for (key, &value) in file.curves.iter().chain(&world.curves).chain(&curves) {
                values.set(CurveKey::named(key).ok()?, value);
            }
            let land = landscape.map_or(PlannedLand::Generated(values), PlannedLand::Made);
            plans.push(StagePlan { name, seed, land });
        }
    }
    Some(plans)
}

impl Edition {
    /// The one that the menus lead to.
    pub const OFFERED: Self = Self::Second;

    pub fn number(self) -> u32 {
        self as u32
    }

    pub fn campaign_file(self) -> &'static str {
        match self {
            Self::First => include_str!("../../../assets/ascent-1.toml"),
            Self::Second => include_str!("../../../assets/ascent.toml"),
        }
    }

    fn plans(self) -> &'static [StagePlan] {
        const READ: &str = "a test reads every stage";
        static FIRST: LazyLock<Vec<StagePlan>> = LazyLock::new(|| read_plans(Edition::First).expect(READ));
        static SECOND: LazyLock<Vec<StagePlan>> = LazyLock::new(|| read_plans(Edition::Second).expect(READ));
        match self {
            Self::First => &FIRST,
            Self::Second => &SECOND,
        }
    }
}

impl FromStr for Edition {
    type Err = NoSuchEdition;

    fn from_str(text: &str) -> Result<Self, NoSuchEdition> {
        let named = Self::VARIANTS.iter().find(|edition| text.parse() == Ok(edition.number()));
        named.copied().ok_or_else(|| NoSuchEdition(text.into()))
    }
}

impl Stage {
    pub const FIRST: Self = Self::offered(1);
    pub const LAST: Self = Self::offered(30);
    const IN_A_WORLD: usize = 6;

    const fn offered(number: u8) -> Self {
        Self { edition: Edition::OFFERED, number }
    }

    /// Those of the edition that is offered.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::LAST.number).map(Self::offered)
    }

    /// The stage of the same number there.
    pub const fn in_edition(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    /// The stages of this number, the oldest first.
    pub fn in_every_edition(self) -> impl Iterator<Item = Self> {
        Edition::VARIANTS.iter().map(move |&edition| self.in_edition(edition))
    }

    pub fn edition(self) -> Edition {
        self.edition
    }

    pub fn number(self) -> u32 {
        self.number.into()
    }

    /// Counted from 0.
    pub fn world(self) -> usize {
        usize::from(self.number - 1) / Self::IN_A_WORLD
    }

    /// The level whose sun it has. A made stage has that level's dice too.
    pub fn level_alike(self) -> Level {
        Level::clamped(1 + (self.number() - 1) * 3)
    }

    pub fn plan(self) -> &'static StagePlan {
        &self.edition.plans()[usize::from(self.number - 1)]
    }
}

impl TryFrom<u32> for Stage {
    type Error = NoSuchStage;

    fn try_from(number: u32) -> Result<Self, NoSuchStage> {
        Self::all().find(|stage| stage.number() == number).ok_or_else(|| NoSuchStage(number.to_string()))
    }
}

impl FromStr for Stage {
    type Err = NoSuchStage;

    fn from_str(text: &str) -> Result<Self, NoSuchStage> {
        text.parse::<u32>().map_err(|_| NoSuchStage(text.into()))?.try_into()
    }
}

impl From<Stage> for StoredStage {
    fn from(stage: Stage) -> Self {
        match stage.edition {
            Edition::First => Self::OfFirstEdition(stage.number()),
            later => Self::Later { edition: later.number(), stage: stage.number() },
        }
    }
}

impl TryFrom<StoredStage> for Stage {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: StoredStage) -> Result<Self, Self::Error> {
        Ok(match stored {
            StoredStage::OfFirstEdition(stage) => Self::try_from(stage)?.in_edition(Edition::First),
            StoredStage::Later { edition, stage } => Self::try_from(stage)?.in_edition(edition.to_string().parse()?),
        })
    }
}

/// Writes its number alone.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number.fmt(f)
    }
}
