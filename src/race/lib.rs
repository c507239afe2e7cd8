//! Races, with no network and no clock of their own: whoever calls says what time it is and carries the messages.
//!
//! ```text
//! Session <- Prediction <- Guest <-- Connection --> Room -> Referee -> Playthrough
//! ```
//!
//! A [`Room`] is the same in the relay and in a race against model players. `docs/race-internals.md` is the tour.

mod address;
mod clock;
mod denial;
mod guest;
mod local;
mod offer;
mod prediction;
mod protocol;
mod referee;
mod room;
mod round;
mod saved;
mod seating;
mod stand_in;
mod starts;
#[cfg(test)]
mod tests;

pub use address::{AddressError, CODE_LENGTH, DEFAULT_PORT, Invite, RelayAddress, RoomCode, Token};
pub use denial::Denial;
pub use guest::{Connection, Contact, Ending, Guest, SeatHold};
pub use local::{LocalRoom, Work};
pub use offer::{Offer, Plan, PlanError};
pub use protocol::{Hello, MessageError, Occupant, Phase, RoomView, SPEEDS, ToGuest, ToRelay, Wish};
pub use referee::Referee;
pub use room::{Closure, Dispatch, IDLE_MINUTES, Recipient, Room};
pub use saved::{ResumeError, SavedRace};
pub use seating::MOST_WATCHERS;
pub use stand_in::StandIn;
pub use starts::{FairStarts, Starts, StartsError};
