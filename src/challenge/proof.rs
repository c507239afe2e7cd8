//! A win as the text of a link's `win`. It holds moves and no results, so it can only be believed by replaying it.

use meridian_core::generate::{Generator, LandscapeId, Unplayable};
use meridian_core::record::Aid;
use meridian_core::rules::{Action, Buildable, Digest};
use meridian_core::text::packing::{UnpackError, pack, unpack};
use meridian_core::tick::Tick;
use serde::{Deserialize, Serialize};

use super::recap::{Gaze, Move};
use super::{Challenge, RecapTask};

/// A move names its action by its place here.
const ACTIONS: [Action; 7] = [
    Action::Absorb,
    Action::Create(Buildable::Tree),
    Action::Create(Buildable::Boulder),
    Action::Create(Buildable::Robot),
    Action::Transfer,
    Action::Hyperspace,
    Action::UTurn,
];

/// Version 1 is these fields in Postcard's encoding, so neither they nor their order may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub name: String,
    /// Only the sender's word, as the next is.
    is_rewound: bool,
    aids: Vec<Aid>,
    digest: [u8; 8],
    end: u32,
    /// The ticks since the one before, the action and the gaze.
    moves: Vec<(u32, u8, Gaze)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProofError {
    #[error("its win {0}")]
    Unpack(#[from] UnpackError),
    #[error("its win is longer than a link's limit of {} moves or {} hours", Proof::MOST_MOVES, Proof::MOST_HOURS)]
    TooLong,
    #[error("its win is of a kind that needs a newer Meridian")]
    Newer,
}

impl Proof {
    pub const VERSION: u32 = 1;
    const LARGEST_UNPACKED: usize = 64 * 1024;
    pub const MOST_MOVES: usize = 2000;
    pub const MOST_HOURS: u32 = 2;

    pub fn of(challenge: &Challenge) -> Result<Self, ProofError> {
        let recap = &challenge.recap;
        let mut last = Tick(0);
        let moves = recap.moves.iter().filter_map(|&Move { tick, action, gaze }| {
            let action = ACTIONS.iter().position(|&known| known == action)? as u8;
            Some(((tick - std::mem::replace(&mut last, tick)).0, action, gaze))
        });
        Self {
            name: challenge.name.clone(),
            is_rewound: recap.record.rewound,
            aids: recap.record.aids.iter().copied().collect(),
            digest: recap.record.last.digest().0.to_be_bytes(),
            end: recap.time().0,
            moves: moves.collect(),
        }
        .checked()
    }

    pub fn packed(&self) -> String {
        pack(&postcard::to_allocvec(self).expect("plain data cannot fail to serialise"))
    }

    pub fn unpack(text: &str) -> Result<Self, ProofError> {
        postcard::from_bytes::<Self>(&unpack(text, Self::LARGEST_UNPACKED)?)
            .map_err(|_| UnpackError::Damaged)?
            .checked()
    }

    fn checked(self) -> Result<Self, ProofError> {
        let played: u64 = self.moves.iter().map(|step| u64::from(step.0)).sum();
        if self.moves.len() > Self::MOST_MOVES || self.end > Self::MOST_HOURS * 3600 * Tick::PER_SECOND {
            Err(ProofError::TooLong)
        } else if played > self.end.into() || self.moves.iter().any(|step| usize::from(step.1) >= ACTIONS.len()) {
            Err(UnpackError::Damaged.into())
        } else {
            Ok(self)
        }
    }

    pub fn replay_on(&self, landscape: &LandscapeId) -> Result<RecapTask, Unplayable> {
        let mut tick = Tick(0);
        let moves = self.moves.iter().map(|&(after, action, gaze)| {
            tick = tick + Tick(after);
            Move { tick, action: ACTIONS[usize::from(action)], gaze }
        });
        let end = (Tick(self.end), Some(Digest(u64::from_be_bytes(self.digest))));
        let task = RecapTask::new(landscape.clone(), Generator::default().start(landscape)?, moves.collect(), end);
        Ok(task.helped(self.is_rewound, self.aids.iter().copied()))
    }
}
