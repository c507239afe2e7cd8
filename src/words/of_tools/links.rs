//! Why a link cannot be made or opened, and why the win in it is refused.

use meridian_challenge::{LinkError, Mismatch, PasteError, Proof, ProofError};
use meridian_core::text::packing::{LONGEST_LINK, UnpackError};

use crate::{InWords, tr};

impl InWords for PasteError {
    fn in_words(&self) -> String {
        match self {
            Self::NoQuery => tr!("link-no-query").into(),
            Self::NoLink => tr!("link-no-landscape").into(),
            Self::TooLong => tr!("link-too-long", count = LONGEST_LINK),
            Self::Several => tr!("link-several").into(),
            Self::Shortened => tr!("link-shortened").into(),
            Self::UnclearEnd => tr!("link-unclear-end").into(),
            Self::UnclearSeed => tr!("link-unclear-seed").into(),
        }
    }
}

impl InWords for LinkError {
    fn in_words(&self) -> String {
        match self {
            Self::TooLong => tr!("link-too-long", count = LONGEST_LINK),
            Self::CutShort => tr!("link-cut-short").into(),
            Self::EscapedInSeed => tr!("link-escaped-in-seed").into(),
            Self::NoLandscape => tr!("link-no-landscape").into(),
            Self::CannotBeNamed => tr!("link-cannot-be-named").into(),
            Self::MoreThanAStage => tr!("link-more-than-a-stage").into(),
            Self::MoreThanAClassic => tr!("link-more-than-a-classic").into(),
            Self::MoreThanMadeOrDaily => tr!("link-more-than-made-or-daily").into(),
            Self::MoreThanACampaign => tr!("link-more-than-a-campaign").into(),
            Self::DamagedCurves => tr!("link-curves-damaged").into(),
            Self::LargeCurves(UnpackError::Damaged) => tr!("link-curves-file-damaged").into(),
            Self::LargeCurves(UnpackError::TooLarge(bytes)) => tr!("link-curves-file-too-large", count = bytes),
            Self::Paste(cause) => cause.in_words(),
            Self::Curves(cause) => cause.in_words(),
            Self::Design(cause) => cause.in_words(),
            Self::Campaign(cause) => cause.in_words(),
            Self::Level(cause) => cause.in_words(),
            Self::Seed(cause) => cause.in_words(),
            Self::Classic(cause) => cause.in_words(),
            Self::Stage(cause) => cause.in_words(),
            Self::Date(cause) => cause.in_words(),
            Self::Proof(cause) => cause.in_words(),
        }
    }
}

impl InWords for ProofError {
    fn in_words(&self) -> String {
        match self {
            Self::Unpack(UnpackError::Damaged) => tr!("link-win-damaged").into(),
            Self::Unpack(UnpackError::TooLarge(bytes)) => tr!("link-win-too-large", count = bytes),
            Self::TooLong => tr!("link-win-too-long", moves = Proof::MOST_MOVES, hours = Proof::MOST_HOURS),
            Self::Newer => tr!("link-win-newer").into(),
        }
    }
}

impl InWords for Mismatch {
    fn in_words(&self) -> String {
        match self {
            Self::Refused(number, refusal) => tr!("link-move-refused", number = number, reason = refusal.in_words()),
            Self::OtherEnd => tr!("link-other-end").into(),
            Self::Race => tr!("link-win-is-a-race").into(),
        }
    }
}
