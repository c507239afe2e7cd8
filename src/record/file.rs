//! The record as JSON. What is read is checked, so that the rules never meet an impossible game.

use std::num::NonZeroU32;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files::{self, FileError, MEGABYTE, without_bom};
use crate::generate::{Generator, LandscapeId, LevelCurves};
use crate::geometry::Aim;
use crate::rules::{self, Command, Digest, InvalidState, Snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) version: u32,
    pub(super) rules: u32,
    /// Only a claim, which [`Record::identify`] checks. Version 1 made none.
    #[serde(default)]
    pub(super) landscape: Option<LandscapeId>,
    /// Looking is no command, so the last snapshot does not know where the player looked.
    pub gaze: Aim,
    pub rewound: bool,
    /// It was begun from the tuning panel, and so unlocks nothing.
    #[serde(default)]
    pub trial: bool,
    pub first: Snapshot,
    pub commands: Vec<Command>,
    pub last: Snapshot,
}

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0} is not a Meridian record: {1}")]
    Malformed(String, serde_json::Error),
    #[error("{0} is a version {1} record and needs a newer Meridian; this one reads up to version {now}", now = Record::VERSION)]
    Newer(String, u32),
    #[error("{0} holds an impossible game: {1}")]
    InvalidState(String, InvalidState),
}

/// Why a replay did not reach its stored state.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Divergence {
    #[error("it was played under version {0} of the rules, and these are version {now}", now = rules::VERSION)]
    OtherRules(u32),
    #[error("its commands lead to state {reached}, not to the stored {stored}")]
    OtherState { reached: Digest, stored: Digest },
}

impl Record {
    pub const VERSION: u32 = 2;
    /// Room for the most commands that a playthrough keeps.
    pub const LARGEST_FILE: u64 = 16 * MEGABYTE;

    pub fn open(path: &Path) -> Result<Self, RecordError> {
        Self::parse(&path.display().to_string(), &files::read_text(path, Self::LARGEST_FILE)?)
    }

    /// `file` names the text in any error.
    pub fn parse(file: &str, text: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Header {
            version: NonZeroU32,
        }

        if text.len() as u64 > Self::LARGEST_FILE {
            return Err(FileError::TooLarge(file.into(), Self::LARGEST_FILE).into());
        }
        let (text, malformed) = (without_bom(text), |error| RecordError::Malformed(file.into(), error));
        let version = serde_json::from_str::<Header>(text).map_err(malformed)?.version.get();
        if version > Self::VERSION {
            return Err(RecordError::Newer(file.into(), version));
        }
        let record: Self = serde_json::from_str(text).map_err(malformed)?;
        record.validate().map_err(|cause| RecordError::InvalidState(file.into(), cause))?;
        Ok(record)
    }

    pub fn validate(&self) -> Result<(), InvalidState> {
        self.first.validate()?;
        self.last.validate()?;
        let ticks = self.commands.iter().map(|command| command.tick);
        let cause = if ![self.first.now()].into_iter().chain(ticks).chain([self.last.now()]).is_sorted() {
            "its ticks are out of order"
        } else if !self.first.has_same_land(&self.last) {
            "it ends on another landscape than it began on"
        } else if self.gaze != self.gaze.clamped() {
            "its gaze is too far up or down"
        } else {
            return Ok(());
        };
        Err(InvalidState(cause.into()))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("plain data cannot fail to serialise") + "\n"
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        files::write(path, self.to_json().as_bytes())
    }

    /// Whether these rules would take its commands where they went.
    pub fn is_replayable(&self) -> bool {
        self.rules == rules::VERSION
    }

    /// The landscape that it was played on. If it does not say, or not truly, then its start is
    /// compared with those of the presets and of these other curves.
    pub fn identify(&self, other_curves: &[LevelCurves]) -> LandscapeId {
        // A history that was cut short begins later, on the same land.
        let is_ours =
            |start: Snapshot| start == self.first || self.first.now() > start.now() && start.has_same_land(&self.first);
        let claim = self.landscape.clone().filter(|id| Generator::default().start(id).is_ok_and(is_ours));
        claim.unwrap_or_else(|| LandscapeId::with_start(&self.first, other_curves))
    }
}
