//! Where a game starts: land, and what stands on it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ClassicNumber, InvalidState, Kind};
use crate::dice::Dice;
use crate::difficulty::{Edition, Level, PlayRules, ScannerParameters, Stage};
use crate::geometry::{Angle, Square, Terrain};
use crate::tick::Tick;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedLandscape")]
pub struct Landscape {
    pub origin: Origin,
    pub terrain: Arc<Terrain>,
    /// Oldest first. Each stands on whatever came before it on its square, which must be flat.
    pub pieces: Vec<Piece>,
    pub scanners: ScannerParameters,
    #[serde(skip_serializing_if = "PlayRules::is_default")]
    pub rules: PlayRules,
}

#[derive(Deserialize)]
struct UncheckedLandscape {
    origin: Origin,
    terrain: Arc<Terrain>,
    pieces: Vec<Piece>,
    scanners: ScannerParameters,
    #[serde(default)]
    rules: PlayRules,
}

impl TryFrom<UncheckedLandscape> for Landscape {
    type Error = InvalidState;

    fn try_from(
        UncheckedLandscape { origin, terrain, pieces, scanners, rules }: UncheckedLandscape,
    ) -> Result<Self, InvalidState> {
        let landscape = Self { origin, terrain, pieces, scanners, rules };
        landscape.validate().map(|()| landscape)
    }
}

/// What a landscape is called. It gives a game its name and its dice, and has no other effect. It
/// leaves out a level's curves, so it is `LandscapeId` that tells one landscape from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Level {
        level: Level,
        #[serde(with = "crate::text::large_number")]
        seed: u64,
    },
    /// One of the original's.
    Classic(ClassicNumber),
    /// One of the first release's three lessons, which its records may still name.
    Lesson(u8),
    Ascent(Stage),
    /// From the editor or a file. It has another landscape's dice, so that a copy plays as its source does.
    Made {
        dice: DiceSource,
        /// Which of the five it is shown in.
        world: u8,
    },
}

/// A landscape that has dice of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiceSource {
    Level {
        level: Level,
        #[serde(with = "crate::text::large_number")]
        seed: u64,
    },
    Classic(ClassicNumber),
    Lesson(u8),
    /// Only the first edition's stages have dice of their own.
    Ascent(Stage),
}

impl From<DiceSource> for Origin {
    fn from(source: DiceSource) -> Self {
        match source {
            DiceSource::Level { level, seed } => Self::Level { level, seed },
            DiceSource::Classic(number) => Self::Classic(number),
            DiceSource::Lesson(number) => Self::Lesson(number),
            DiceSource::Ascent(stage) => Self::Ascent(stage),
        }
    }
}

impl Origin {
    pub fn source(self) -> DiceSource {
        match self {
            Self::Level { level, seed } => DiceSource::Level { level, seed },
            Self::Classic(number) => DiceSource::Classic(number),
            Self::Lesson(number) => DiceSource::Lesson(number),
            Self::Ascent(stage) if stage.edition() == Edition::First => DiceSource::Ascent(stage),
            Self::Ascent(stage) => DiceSource::Level { level: stage.level_alike(), seed: 0 },
            Self::Made { dice, .. } => dice,
        }
    }

    pub fn seed(self) -> u64 {
        match self.source() {
            DiceSource::Level { seed, .. } => seed,
            DiceSource::Ascent(stage) => stage.plan().seed,
            DiceSource::Classic(_) | DiceSource::Lesson(_) => 0,
        }
    }

    pub fn dice(self, purpose: &str) -> Dice {
        let number = match self.source() {
            DiceSource::Level { level, .. } => level.number(),
            DiceSource::Classic(number) => 10_000 + u32::from(number.value()),
            DiceSource::Lesson(number) => 1000 + u32::from(number),
            // So a stage plays exactly as level 1 of its curves and seed does, in the tuning panel too.
            DiceSource::Ascent(_) => Level::FIRST.number(),
        };
        Dice::new(self.seed(), number, purpose)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level { level, .. } => write!(f, "level {level}"),
            Self::Classic(number) => write!(f, "classic {number}"),
            Self::Lesson(number) => write!(f, "lesson {number}"),
            Self::Ascent(stage) => write!(f, "ascent {stage}"),
            Self::Made { .. } => f.write_str("made landscape"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    pub square: Square,
    pub yaw: Angle,
    pub role: Role,
}

impl Piece {
    /// One that only stands there.
    pub fn inert(kind: Kind, square: Square, yaw: Angle) -> Self {
        Self { kind, square, yaw, role: Role::Inert }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Inert,
    Player,
    Scanner {
        rotation: Rotation,
        /// From the player's first action to the scanner's.
        first_delay: Tick,
        /// Whether that is a scan, rather than a turn.
        looks_first: bool,
    },
}

/// Seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rotation {
    Clockwise,
    Anticlockwise,
}

impl Rotation {
    pub fn reversed(self) -> Self {
        if self == Self::Clockwise { Self::Anticlockwise } else { Self::Clockwise }
    }

    /// The change of yaw that a turn of this size makes.
    #[inline]
    pub fn signed(self, angle: Angle) -> i64 {
        match self {
            Self::Clockwise => i64::from(angle.0),
            Self::Anticlockwise => -i64::from(angle.0),
        }
    }
}
