//! The sounds that the game can make.

use meridian_core::rules::Kind;
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

/// In the order of synthesis: what a player can hear soonest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    Click,
    Refusal,
    /// These four tell how a robot under the sights would fare.
    AimHidden,
    AimSoonSeen,
    AimHalfSeen,
    AimSeen,
    /// The sights have come to higher ground that can be used.
    Ledge,
    Absorb,
    CreateBoulder,
    CreateRobot,
    CreateTree,
    UTurn,
    Transfer,
    Wind,
    /// A scanner turning.
    Creak,
    /// Counts the last seconds before a scanner finds the player.
    GazeNears,
    LockOn,
    Drain,
    /// One beat, both halves of it.
    Heartbeat,
    TreePlanted,
    Hyperspace,
    DroneCalm,
    DroneUnease,
    DroneDread,
    DronePanic,
    HalfSeen,
    MeanieMade,
    MeanieTurn,
    SweeperTurn,
    TrackerTurn,
    WardenTurn,
    /// One more action would be heard.
    NoiseFull,
    /// The player's haste has turned the scanners.
    Heard,
    MistCloses,
    MistLifts,
    Death,
    Victory,
}

impl Sound {
    /// A kind of object creaks as it turns, unless there is a sound named after it, such as `warden_turn`.
    pub fn of_turning(kind: Kind) -> Self {
        format!("{kind}_turn").to_lowercase().parse().unwrap_or(Self::Creak)
    }

    /// Whether it comes from somewhere on the land. The rest are in the player's head, or all around.
    pub fn is_placed(self) -> bool {
        use Sound::*;
        let by_player = matches!(self, Absorb | CreateBoulder | CreateRobot | CreateTree);
        let by_turning = matches!(self, Creak | SweeperTurn | TrackerTurn | WardenTurn | MeanieTurn);
        by_player || by_turning || matches!(self, GazeNears | LockOn | Drain | TreePlanted | HalfSeen | MeanieMade)
    }

    /// Whether its end runs into its start without a seam.
    pub fn is_loop(self) -> bool {
        matches!(self, Self::Wind | Self::DroneCalm | Self::DroneUnease | Self::DroneDread | Self::DronePanic)
    }
}
