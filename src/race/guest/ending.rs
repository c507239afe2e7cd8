//! Why a guest's contact with its room has ended for good.

use crate::Denial;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error(transparent)]
    Denied(Denial),
    /// The relay's own words, which this version does not know.
    #[error("{0}")]
    Refused(String),
    #[error("the landscape is too large for this relay; try a smaller one, or fewer objects")]
    TooLarge,
    /// It has the connection's words for why.
    #[error("no relay could be reached there: {0}")]
    Unreached(String),
    #[error("no relay could be reached there: it does not answer")]
    Unanswered,
    #[error("the relay could not be reached again")]
    NotReachedAgain,
    #[error("the race ended while the connection was broken")]
    MissedTheEnd,
    #[error("the relay's race cannot be played: {0}")]
    BadRace(String),
}
