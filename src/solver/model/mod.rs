//! Model players, who see, think and aim as people do. Their win rates measure difficulty for people.
//!
//! They weigh a hop as the bot does, but only one hop ahead and only from what they have seen.
//! `docs/model-players.md` is the tour.

mod cause;
mod choice;
mod habits;
mod hands;
mod memory;
mod mind;
mod player;
mod skill;
#[cfg(test)]
mod tests;

pub(super) use cause::Witness;
pub use cause::{Cause, Loss};
pub use habits::Habits;
pub use mind::Mind;
pub use player::ModelPlayer;
pub use skill::{Model, Skill};
