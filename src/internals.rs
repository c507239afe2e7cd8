//! For the benchmarks and the fuzzers.

#[cfg(feature = "client")]
pub use crate::client::dev::{
    frames::run as benchmark_frames,
    fuzzed::{check_link, check_stored},
};
pub use crate::console::{ConsoleCommand, Script, Session, completions};
pub use crate::dice::Dice;
pub use crate::difficulty::{Curves, Level};
pub use crate::generate::Generator;
pub use crate::geometry::{Aim, Cover, Exposure, Height, Square};
pub use crate::record::Record;
pub use crate::rules::{Action, Cheat, ClassicNumber, Command, Game, Landscape, Origin, PlayerId, Role};
pub use crate::solver::Task;
pub use crate::tick::Tick;
