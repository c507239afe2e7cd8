//! Why the record of a game cannot be opened, replayed or believed.

use meridian_core::record::{Divergence, NotGenuine, Record, RecordError};
use meridian_core::rules::{self, InvalidState, TooMuchWork, WorkLimit};

use crate::{InWords, tr};

impl InWords for RecordError {
    fn in_words(&self) -> String {
        match self {
            Self::File(error) => error.in_words(),
            Self::Malformed(file, error) => tr!("cause-record-malformed", file = file, detail = error.to_string()),
            Self::Newer(file, version) => {
                tr!("cause-record-newer", file = file, version = version, known = Record::VERSION)
            }
            Self::InvalidState(file, state) => tr!("cause-record-impossible", file = file, detail = state.0),
            Self::PastLimit(detail) => tr!("cause-record-past-limit", detail = detail),
        }
    }
}

/// It says which part of a file has been damaged or edited, and stays English as a mistake of syntax does.
impl InWords for InvalidState {
    fn in_words(&self) -> String {
        self.to_string()
    }
}

impl InWords for Divergence {
    fn in_words(&self) -> String {
        match self {
            Self::OtherRules(version) => tr!("cause-other-rules", version = version, current = rules::VERSION),
            Self::OtherState { reached, stored } => {
                tr!("cause-other-state", reached = reached.to_string(), stored = stored.to_string())
            }
        }
    }
}

impl InWords for NotGenuine {
    fn in_words(&self) -> String {
        match self {
            Self::Diverges(divergence) => divergence.in_words(),
            Self::Cheated => tr!("cause-not-genuine-cheated").into(),
            Self::Retuned => tr!("cause-not-genuine-retuned").into(),
            Self::TooQuick => tr!("cause-not-genuine-too-quick").into(),
            Self::TooQuickForRace => tr!("cause-not-genuine-too-quick-for-race").into(),
            Self::NotWon => tr!("cause-not-genuine-not-won").into(),
            Self::OtherStart => tr!("cause-not-genuine-other-start").into(),
            Self::UnknownCurves => tr!("cause-not-genuine-unknown-curves").into(),
        }
    }
}

impl InWords for TooMuchWork {
    fn in_words(&self) -> String {
        let limit = millions(WorkLimit::UNITS);
        match *self {
            Self::Replay => tr!("cause-work-replay", limit = limit),
            Self::Landscape { per_minute } => tr!("cause-work-landscape", work = millions(per_minute), limit = limit),
        }
    }
}

fn millions(units: u64) -> u32 {
    units.div_ceil(1_000_000).try_into().unwrap_or(u32::MAX)
}
