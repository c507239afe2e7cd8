//! Old versions of what is stored, and the names that they gave their files. The rest of the game
//! sees only today's.

mod version_1;
mod version_2;

use meridian_core::files::MEGABYTE;
use meridian_words::tr;
use serde::Serialize;

use self::version_1::ProgressVersion1;
pub(crate) use self::version_1::{Version1Label, difficulty_of};
use crate::{Progress, Storage, Stored, Unreadable, from_json, to_json, version_of};

pub(crate) const PROGRESS_VERSION: u32 = 3;

/// Whether an export of any release holds this file. It stays in today's even if no feature claims it.
pub(crate) fn has_always_been_exported(name: &str) -> bool {
    name.ends_with(".toml") || name == "workbench.json"
}

/// The file of progress, in whichever version it was written.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum ProgressFile {
    Version1(ProgressVersion1),
    Version2(Box<Progress>),
    Current(Box<Progress>),
}

impl ProgressFile {
    pub(crate) fn version(&self) -> u32 {
        match self {
            Self::Version1(_) => 1,
            Self::Version2(_) => 2,
            Self::Current(_) => PROGRESS_VERSION,
        }
    }

    /// An old version is brought up to date from the records that are stored beside it.
    pub(crate) fn into_progress(self, storage: &mut Storage) -> Progress {
        match self {
            Self::Version1(old) => old.migrate(storage),
            Self::Version2(old) => version_2::migrate(*old, storage),
            Self::Current(progress) => *progress,
        }
    }

    /// There were no exports before version 2.
    pub(crate) fn decode_exported(text: &str) -> Result<Progress, Unreadable> {
        match Self::decode(text)? {
            Self::Version1(_) => Err(Unreadable::damaged(tr!("storage-progress-too-old"))),
            Self::Version2(progress) | Self::Current(progress) => Ok(*progress),
        }
    }
}

impl Stored for ProgressFile {
    /// Room for a quarter of a million wins.
    const LARGEST: u64 = 64 * MEGABYTE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        match version_of(text, PROGRESS_VERSION)? {
            ..=1 => from_json(text).map(Self::Version1),
            2 => from_json(text).map(Self::Version2),
            _ => from_json(text).map(Self::Current),
        }
    }

    fn encode(&self) -> String {
        to_json(self)
    }
}
