//! The rules: a [`Game`] that starts from a [`Landscape`], changes only by [`Command`]s and the
//! passing of ticks, and reports what happened as [`Event`]s.
//!
//! They are deterministic, and know nothing of windows, sound or the time on the wall.

mod check;
mod classic_number;
mod command;
mod event;
mod game;
mod landscape;
mod meanie;
mod obey;
mod object;
mod objects;
mod player;
mod scanner;
mod snapshot;
mod squares;
#[cfg(test)]
pub mod tests;
mod timer;
mod validate;
mod view;
mod watch;

pub use check::{Effect, Jump, Refusal};
pub use classic_number::ClassicNumber;
pub use command::{Action, Buildable, Cheat, Command};
pub use event::Event;
pub use game::Game;
pub use landscape::{Landscape, Origin, Piece, Role, Rotation};
pub use object::{Fade, Kind, Object, ObjectId};
pub use player::{Player, PlayerId, Status};
pub use scanner::Stage;
pub use snapshot::{Digest, Snapshot};
pub use validate::Impossible;
pub use view::{Patrol, Threat};

/// Raised whenever the same start and commands could lead to another state than before.
pub const VERSION: u32 = 1;
