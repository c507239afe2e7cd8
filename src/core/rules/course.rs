//! What sets the kinds of scanner apart: where each turns next, the pace of its timers, and how far it sees.

use serde::{Deserialize, Serialize};

use super::{Kind, Rotation};
use crate::difficulty::{Sampling, ScannerParameters};
use crate::geometry::{Angle, Square};
use crate::tick::Tick;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    #[default]
    Round,
    /// It goes back when it has no turns left.
    ToAndFro { turns_left: u8 },
    /// The bearing of the last transfer. Until there is one it goes round.
    Toward(Option<Angle>),
}

impl Course {
    /// From one end of a sweeper's arc to the other.
    pub const TURNS_IN_AN_ARC: u8 = 4;

    pub(super) fn of(kind: Kind) -> Self {
        match kind {
            Kind::Sweeper => Self::ToAndFro { turns_left: Self::TURNS_IN_AN_ARC },
            Kind::Tracker => Self::Toward(None),
            _ => Self::Round,
        }
    }

    pub fn is_round(&self) -> bool {
        *self == Self::Round
    }

    /// Takes the next turn of a scanner that faces `yaw`, and gives its change of yaw. The rules and every
    /// forecast of them call this, so they cannot disagree.
    pub fn turn(&mut self, rotation: &mut Rotation, yaw: Angle, most: Angle) -> i64 {
        match self {
            Self::Round | Self::Toward(None) => {}
            Self::ToAndFro { turns_left: turns_left @ 0 } => {
                (*turns_left, *rotation) = (Self::TURNS_IN_AN_ARC - 1, rotation.reversed());
            }
            Self::ToAndFro { turns_left } => *turns_left -= 1,
            Self::Toward(Some(bearing)) => {
                return i64::from((*bearing - yaw).signed()).clamp(-i64::from(most.0), most.0.into());
            }
        }
        rotation.signed(most)
    }
}

impl Kind {
    /// How a scanner of this kind behaves, in a game whose sentries behave so.
    pub fn parameters(self, sentries: ScannerParameters) -> ScannerParameters {
        if self != Self::Warden {
            return sentries;
        }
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

    /// How many squares away it can see, if there is a limit.
    pub fn range(self) -> Option<u32> {
        (self == Self::Warden).then_some(7)
    }

    #[inline]
    pub fn can_see_as_far(self, from: Square, to: Square) -> bool {
        self.range().is_none_or(|range| from.distance_squared(to) <= range * range)
    }
}
