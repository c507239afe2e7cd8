//! A game with its history, and the file that holds both: every save is also a replay.

mod file;
mod playthrough;
#[cfg(test)]
mod tests;

pub use file::{Record, RecordError};
pub use playthrough::Playthrough;
