//! Runs the game for someone who has no terminal, and finds words for how it failed.
//!
//! It is a process of its own because a game cannot report its own death: the commonest crash is inside a graphics
//! driver, where no panic hook runs. On Windows it also lets the game stay a console program, whose command line
//! prints, with no console behind its window.

mod folders;
mod watching;

pub use self::folders::{data_folder, log_folder};
pub use self::watching::{game_beside, play};
