//! The core, for the benchmarks and the fuzzers.

pub use crate::console::{Order, Script, Session, completions};
pub use crate::dice::Dice;
pub use crate::difficulty::{Curves, Level};
pub use crate::generate::Generator;
pub use crate::geometry::{Aim, Cover, Exposure, Height, Square};
pub use crate::record::Record;
pub use crate::rules::{Action, Cheat, ClassicNumber, Command, Game, Landscape, Origin, PlayerId, Role};
pub use crate::tick::Tick;
