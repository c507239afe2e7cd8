//! Landscapes that people make: as data, as a file and a link, and the brushes that change them.

mod adjustments;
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

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde_with::{DeserializeFromStr, SerializeDisplay};

pub use self::brush::{Brush, Mirror, Tool};
pub use self::faults::{Fault, Flaw, Objection, name_of};
pub use self::placing::StrokeError;
pub use self::reading::{DesignError, Opened};
pub use self::settings::DesignSettings;
use crate::difficulty::{Level, Parameters};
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

    /// Level ground, high enough to be dug into.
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

    /// The text must be that of one of the Ascent's stages.
    pub(crate) fn built_in(text: &str) -> Self {
        Self::parse("the Ascent", text).expect("a test reads every stage").design
    }

    /// A design that plays exactly as this landscape does.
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

    /// The landscape that it describes, less whatever stands where it cannot.
    pub fn landscape(&self) -> Landscape {
        let mut pieces = self.pieces.clone();
        for place in self.faults().iter().rev().filter_map(|fault| fault.piece) {
            pieces.remove(place);
        }
        let Parameters { scanners, rules, .. } = self.settings.parameters();
        Landscape { origin: self.origin(), terrain: self.terrain.clone(), pieces, scanners, rules }
    }

    /// The design as one that can be played, or else its first fault.
    pub fn playable(&self) -> Result<Playable, Fault> {
        if let Some(fault) = self.faults().into_iter().next() {
            return Err(fault);
        }
        let start = Snapshot::at_start(&self.landscape());
        Ok(Playable(Arc::new(Checked { design: self.clone(), digest: start.digest(), start })))
    }
}

/// A design that has no fault. It is cheap to copy, and its serde form is its file.
#[derive(Clone, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Playable(Arc<Checked>);

#[derive(Debug, PartialEq)]
struct Checked {
    design: Design,
    digest: Digest,
    start: Snapshot,
}

impl Playable {
    pub fn design(&self) -> &Design {
        &self.0.design
    }

    /// The digest of its start, in which the name has no part.
    pub fn digest(&self) -> Digest {
        self.0.digest
    }

    pub fn start(&self) -> &Snapshot {
        &self.0.start
    }
}

/// Writes its file, in the short form.
impl fmt::Display for Playable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.design().to_short_toml())
    }
}

impl FromStr for Playable {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Self, DesignError> {
        Design::parse("its landscape", text)?.playable
    }
}
