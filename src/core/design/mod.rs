//! Landscapes that people make: as data, as a file and a link, and the brushes that change them.

mod brush;
mod faults;
mod placing;
mod reading;
mod rewriting;
mod settings;
mod shaping;
#[cfg(test)]
mod tests;
mod writing;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::brush::{Brush, Mirror, Tool};
pub use self::faults::{Fault, name_of};
pub use self::reading::{DesignError, Opened};
pub use self::settings::DesignSettings;
use crate::difficulty::Level;
use crate::files::MEGABYTE;
use crate::geometry::{Height, Terrain};
use crate::rules::{DiceSource, Digest, Landscape, Origin, Piece, Snapshot};
use crate::world::WorldName;

/// A landscape as it is being made, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub name: String,
    pub author: String,
    pub world: WorldName,
    pub dice: DiceSource,
    pub terrain: Arc<Terrain>,
    /// Oldest first, as in a [`Landscape`]. They may stand where they cannot.
    pub pieces: Vec<Piece>,
    pub settings: DesignSettings,
}

impl Design {
    const VERSION: u32 = 1;
    pub const LARGEST_FILE: u64 = MEGABYTE;
    pub const SIZES: std::ops::RangeInclusive<u8> = 8..=Terrain::LARGEST;
    pub const MOST_PIECES: usize = 4000;
    pub const TALLEST_STACK: usize = 30;
    /// In characters, of the name and of the author.
    pub const LONGEST_NAME: usize = 60;

    /// High enough to be dug into.
    pub fn plain(size: u8) -> Self {
        Self {
            name: "Untitled".into(),
            author: String::new(),
            world: WorldName::Chalk,
            dice: DiceSource::Level { level: Level::FIRST, seed: 0 },
            terrain: Terrain::from_fn(size, |_, _| Height::whole(3)).into(),
            pieces: Vec::new(),
            settings: DesignSettings::default(),
        }
    }

    /// One that plays exactly as this does.
    pub fn copy_of(landscape: &Landscape) -> Self {
        Self {
            name: match landscape.origin {
                Origin::Ascent(stage) => stage.plan().name.clone(),
                Origin::Level { level, .. } => format!("Level {level}"),
                Origin::Classic(number) => format!("Classic {number}"),
                Origin::Lesson(_) | Origin::Made { .. } => "Untitled".into(),
            },
            author: String::new(),
            world: WorldName::of(landscape.origin),
            dice: landscape.origin.source(),
            terrain: landscape.terrain.clone(),
            pieces: landscape.pieces.clone(),
            settings: DesignSettings::of(&landscape.scanners, &landscape.rules),
        }
    }

    pub fn origin(&self) -> Origin {
        Origin::Made { dice: self.dice, world: self.world as u8 }
    }

    /// Without whatever stands where it cannot.
    pub fn landscape(&self) -> Landscape {
        let (mut pieces, parameters) = (self.pieces.clone(), self.settings.parameters());
        self.faults().iter().rev().filter_map(|fault| fault.piece).for_each(|place| _ = pieces.remove(place));
        let (origin, terrain) = (self.origin(), self.terrain.clone());
        Landscape { origin, terrain, pieces, scanners: parameters.scanners, rules: parameters.rules }
    }

    /// Or its first fault.
    pub fn playable(&self) -> Result<Playable, Fault> {
        if let Some(fault) = self.faults().into_iter().next() {
            return Err(fault);
        }
        let start = Snapshot::at_start(&self.landscape());
        Ok(Playable(Arc::new((self.clone(), start.digest(), start))))
    }
}

/// A design that has no fault. It is cheap to copy, and its serde form is its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Playable(Arc<(Design, Digest, Snapshot)>);

impl Playable {
    pub fn design(&self) -> &Design {
        &self.0.0
    }

    /// Of its start, so the name has no part in it.
    pub fn digest(&self) -> Digest {
        self.0.1
    }

    pub fn start(&self) -> &Snapshot {
        &self.0.2
    }
}

impl From<Playable> for String {
    fn from(playable: Playable) -> Self {
        playable.design().to_short_toml()
    }
}

impl TryFrom<String> for Playable {
    type Error = DesignError;

    fn try_from(text: String) -> Result<Self, DesignError> {
        Design::parse("its landscape", &text)?.playable
    }
}
