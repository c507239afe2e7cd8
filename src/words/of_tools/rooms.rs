//! Why some text leads to no room, and why a guest is not in one.

use meridian_race::{
    AddressError, CODE_LENGTH, DEFAULT_PORT, Denial, Ending, IDLE_MINUTES, MOST_WATCHERS, RelayAddress,
};

use crate::{InWords, tr};

impl InWords for AddressError {
    fn in_words(&self) -> String {
        match self {
            Self::Code => tr!("room-bad-code", count = CODE_LENGTH),
            Self::TooLong => tr!("room-address-too-long", count = RelayAddress::LONGEST),
            Self::Malformed => tr!("room-address-malformed", port = DEFAULT_PORT.to_string()),
            Self::Port => tr!("room-bad-port").into(),
            Self::Scheme => tr!("room-bad-scheme").into(),
            Self::Paste(cause) => cause.in_words(),
        }
    }
}

impl InWords for Denial {
    fn in_words(&self) -> String {
        match self {
            Self::NoSuchRoom => tr!("room-no-such-room").into(),
            Self::ClosedAsIdle => tr!("room-closed-as-idle", count = IDLE_MINUTES as u32),
            Self::ClosedAsCostly => tr!("room-closed-as-costly").into(),
            Self::TooManyWatchers => tr!("room-too-many-watchers", count = MOST_WATCHERS),
            Self::RushOfWatchers => tr!("room-rush-of-watchers").into(),
            Self::Full => tr!("room-full").into(),
            Self::Racing => tr!("room-racing").into(),
            Self::SeatGoneAndFull => tr!("room-seat-gone-and-full").into(),
            Self::SeatGoneAndRacing => tr!("room-seat-gone-and-racing").into(),
            Self::SeatInUse => tr!("room-seat-in-use").into(),
            Self::TakenUpElsewhere => tr!("room-taken-up-elsewhere").into(),
            Self::SeatFreed => tr!("room-seat-freed").into(),
            Self::RelayStopping => tr!("room-relay-stopping").into(),
            Self::TooMuchWork => tr!("room-too-much-work").into(),
        }
    }
}

/// It is what `Contact::Ended` holds.
impl InWords for Ending {
    fn in_words(&self) -> String {
        match self {
            Self::Denied(denial) => denial.in_words(),
            Self::Refused(words) => words.clone(),
            Self::TooLarge => tr!("room-landscape-too-large").into(),
            Self::Unreached(cause) => tr!("room-relay-unreached", reason = cause),
            Self::Unanswered => tr!("room-relay-unanswered").into(),
            Self::NotReachedAgain => tr!("room-relay-not-reached-again").into(),
            Self::MissedTheEnd => tr!("room-missed-the-end").into(),
            Self::BadRace(cause) => tr!("room-bad-race", reason = cause),
        }
    }
}
