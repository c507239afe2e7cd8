//! Why a saved race cannot be played on.

use meridian_race::{PlanError, ResumeError, SavedRace};

use crate::{InWords, tr};

impl InWords for ResumeError {
    fn in_words(&self) -> String {
        match self {
            Self::OtherVersion(version) => {
                tr!("room-saved-other-version", version = version, known = SavedRace::VERSION)
            }
            Self::Impossible(cause) => tr!("room-saved-impossible", reason = cause.in_words()),
            Self::Diverges(cause) => cause.in_words(),
            Self::NoLocalRace => tr!("room-saved-not-local").into(),
            Self::Plan(cause) => cause.in_words(),
        }
    }
}

impl InWords for PlanError {
    fn in_words(&self) -> String {
        match self {
            Self::NoSuchRace(cause) => cause.in_words(),
            Self::NoSeatForMaker => tr!("room-no-seat-for-maker").into(),
            Self::NoOtherSeeds => tr!("room-no-other-seeds").into(),
        }
    }
}
