//! Where a game starts: land, and what stands on it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ClassicNumber, InvalidState, Kind};
use crate::dice::Dice;
use crate::difficulty::{Level, ScannerParameters};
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
}

#[derive(Deserialize)]
struct UncheckedLandscape {
    origin: Origin,
    terrain: Arc<Terrain>,
    pieces: Vec<Piece>,
    scanners: ScannerParameters,
}

impl TryFrom<UncheckedLandscape> for Landscape {
    type Error = InvalidState;

    fn try_from(
        UncheckedLandscape { origin, terrain, pieces, scanners }: UncheckedLandscape,
    ) -> Result<Self, InvalidState> {
        let landscape = Self { origin, terrain, pieces, scanners };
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
        #[serde(with = "crate::large_number")]
        seed: u64,
    },
    /// One of the original's.
    Classic(ClassicNumber),
    /// A made landscape of the tutorial, counted from 1.
    Lesson(u8),
}

impl Origin {
    pub fn seed(self) -> u64 {
        match self {
            Self::Level { seed, .. } => seed,
            Self::Classic(_) | Self::Lesson(_) => 0,
        }
    }

    pub fn dice(self, purpose: &str) -> Dice {
        let number = match self {
            Self::Level { level, .. } => level.number(),
            Self::Classic(number) => 10_000 + u32::from(number.value()),
            Self::Lesson(number) => 1000 + u32::from(number),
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
    /// The change of yaw that a turn of this size makes.
    pub fn signed(self, angle: Angle) -> i64 {
        match self {
            Self::Clockwise => i64::from(angle.0),
            Self::Anticlockwise => -i64::from(angle.0),
        }
    }
}
