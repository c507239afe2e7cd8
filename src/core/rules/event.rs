//! What happened, for the picture, the sound and the HUD to make something of.

use bevy_ecs::prelude::*;

use super::{LockStage, Object, ObjectId, PlayerId};

/// Objects are given whole, as they were before any change, since they may be gone by now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Created {
        player: PlayerId,
        object: Object,
    },
    Absorbed {
        player: PlayerId,
        object: Object,
    },
    Transferred {
        player: PlayerId,
        from: Object,
        to: Object,
    },
    Hyperspaced {
        player: PlayerId,
        from: Object,
        to: Object,
        meanie: Option<ObjectId>,
    },
    UTurned {
        player: PlayerId,
    },
    Teleported {
        player: PlayerId,
    },
    /// Their haste has turned the scanners toward them.
    Heard {
        player: PlayerId,
    },
    /// A scanner or a meanie began to turn.
    Turned {
        object: Object,
    },
    LockedOn {
        scanner: Object,
        robot: Object,
        stage: LockStage,
    },
    /// `player` is the one who lost the energy, if the object was an occupied robot.
    Drained {
        scanner: Object,
        object: Object,
        player: Option<PlayerId>,
    },
    Planted {
        tree: Object,
    },
    MeanieMade {
        scanner: Object,
        tree: Object,
    },
    MeanieGaveUp {
        meanie: Object,
    },
    Won {
        player: PlayerId,
    },
    Lost {
        player: PlayerId,
        culprit: Object,
    },
    /// In a race, a player who had lost is back.
    Returned {
        player: PlayerId,
        robot: Object,
    },
    /// In a race, whoever absorbed it did not win in time.
    SentinelReturned {
        sentinel: Object,
    },
}

impl Event {
    /// The player who did it, or to whom it was done.
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Created { player, .. }
            | Self::Absorbed { player, .. }
            | Self::Transferred { player, .. }
            | Self::Hyperspaced { player, .. }
            | Self::UTurned { player }
            | Self::Teleported { player }
            | Self::Heard { player }
            | Self::Won { player }
            | Self::Returned { player, .. }
            | Self::Lost { player, .. } => Some(player),
            Self::Drained { player, .. } => player,
            Self::Turned { .. }
            | Self::LockedOn { .. }
            | Self::Planted { .. }
            | Self::MeanieMade { .. }
            | Self::SentinelReturned { .. }
            | Self::MeanieGaveUp { .. } => None,
        }
    }
}

/// The events that nobody has taken yet. A plain list, since nothing ages messages on a bare world.
#[derive(Resource, Default)]
pub(super) struct EventQueue(pub Vec<Event>);
