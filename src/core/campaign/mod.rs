//! Campaigns: stages in order, gathered into worlds. The Ascent is one, and anybody can make another.
//!
//! A campaign holds nothing of any player. Wins are kept by landscape, so they outlast any change to the campaign
//! that leaves their stage's land as it was.

mod arranging;
mod land;
mod number;
mod reading;
#[cfg(test)]
mod tests;
mod unlocking;
mod writing;

use std::sync::{Arc, LazyLock};

use strum::{Display, VariantArray};

pub use self::land::{StageFault, StageLand};
pub use self::number::{NoSuchStageNumber, StageNumber};
pub use self::reading::CampaignError;
use crate::difficulty::{Edition, Stage};
use crate::files::MEGABYTE;
use crate::generate::{Generator, LandscapeId};
use crate::geometry::Square;
use crate::world::WorldName;

/// Its texts are anybody's, so they must never be read for markup. It has at least one world, and each world has at
/// least one stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    pub name: String,
    pub author: String,
    /// The lines that follow its last stage.
    pub ending: Vec<String>,
    /// Whether its stages begin with the assist, until the player puts that down.
    pub is_assisted: bool,
    worlds: Vec<CampaignWorld>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CampaignWorld {
    pub name: String,
    pub look: WorldName,
    stages: Vec<CampaignStage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CampaignStage {
    pub name: String,
    /// What is said as it opens.
    pub line: String,
    pub land: StageLand,
    pub lessons: Vec<Lesson>,
    pub notes: Vec<Note>,
}

/// What a stage explains as it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Lesson {
    /// Every action of a win, one at a time.
    Climb,
    Gaze,
    Noise,
    Sentry,
    Meanie,
    OtherScanners,
    Mist,
}

/// Words that are shown while the player stands on a square or points at it.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub square: Square,
    pub text: String,
}

impl Campaign {
    const VERSION: u32 = 1;
    pub const LARGEST_FILE: u64 = MEGABYTE;
    pub const MOST_STAGES: usize = 100;
    pub const MOST_WORLDS: usize = 20;
    /// On one stage.
    pub const MOST_NOTES: usize = 20;
    pub const MOST_ENDING_LINES: usize = 8;
    /// In characters, of the author and of every name.
    pub const LONGEST_NAME: usize = 40;
    /// In characters, of a stage's line, a note or a line of the ending.
    pub const LONGEST_LINE: usize = 160;

    pub fn ascent() -> &'static Arc<Self> {
        Self::of_edition(Edition::OFFERED)
    }

    pub fn of_edition(edition: Edition) -> &'static Arc<Self> {
        fn read(edition: Edition) -> Arc<Campaign> {
            Campaign::parse("the Ascent", edition.campaign_file()).expect("a test reads it").into()
        }
        static FIRST: LazyLock<Arc<Campaign>> = LazyLock::new(|| read(Edition::First));
        static SECOND: LazyLock<Arc<Campaign>> = LazyLock::new(|| read(Edition::Second));
        match edition {
            Edition::First => &FIRST,
            Edition::Second => &SECOND,
        }
    }

    pub fn new(name: &str, world: &str, look: WorldName, first: CampaignStage) -> Self {
        let worlds = vec![CampaignWorld { name: world.into(), look, stages: vec![first] }];
        Self { name: name.into(), author: String::new(), ending: Vec::new(), is_assisted: false, worlds }
    }

    pub fn worlds(&self) -> &[CampaignWorld] {
        &self.worlds
    }

    pub fn stages(&self) -> impl Iterator<Item = (StageNumber, &CampaignStage)> {
        self.numbers().zip(self.worlds.iter().flat_map(|world| &world.stages))
    }

    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = StageNumber> + ExactSizeIterator + Clone + use<> {
        let count: usize = self.worlds.iter().map(|world| world.stages.len()).sum();
        (0..count).map(StageNumber::from_index)
    }

    pub fn last(&self) -> StageNumber {
        self.numbers().next_back().unwrap_or(StageNumber::FIRST)
    }

    pub fn after(&self, number: StageNumber) -> Option<StageNumber> {
        self.numbers().nth(number.index() + 1)
    }

    /// A number past the end stands for the last stage, here and in every other method.
    pub fn stage(&self, number: StageNumber) -> &CampaignStage {
        let place = self.place_of(number);
        &self.worlds[place.world].stages[place.within]
    }

    pub fn world_of(&self, number: StageNumber) -> &CampaignWorld {
        &self.worlds[self.place_of(number).world]
    }

    pub fn place_of(&self, number: StageNumber) -> StagePlace {
        let mut place = StagePlace { world: 0, within: number.min(self.last()).index() };
        while place.within >= self.worlds[place.world].stages.len() {
            place.within -= self.worlds[place.world].stages.len();
            place.world += 1;
        }
        place
    }

    /// A stage's number and name, as the screen gives them.
    pub fn title_of(&self, number: StageNumber) -> String {
        format!("{number} · {}", self.stage(number).name)
    }

    /// A stage is played as a made landscape, so that its records and challenges need no campaign. Only one that
    /// is a stage of the Ascent in every way has the short name that links and records know it by.
    pub fn landscape(&self, number: StageNumber, generator: &mut Generator) -> Result<LandscapeId, StageFault> {
        let stage = self.stage(number);
        let look = self.world_of(number).look;
        let is_it = |&known: &Stage| {
            stage.land.is_that_of(known) && known.world() == look as usize && known.plan().name == stage.name
        };
        if let Some(known) = Stage::try_from(number.get()).into_iter().flat_map(Stage::in_every_edition).find(is_it) {
            return Ok(LandscapeId::stage(known, false));
        }
        let mut design = stage.land.design(generator)?;
        design.name = self.title_of(number);
        design.author.clone_from(&self.author);
        design.world = look;
        Ok(LandscapeId::made(design.playable()?))
    }
}

/// Both are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StagePlace {
    pub world: usize,
    pub within: usize,
}

impl CampaignStage {
    pub fn new(name: &str, land: StageLand) -> Self {
        Self { name: name.into(), line: String::new(), land, lessons: Vec::new(), notes: Vec::new() }
    }
}
