//! For the benchmarks, the fuzzers and the programs that choose stages and set medals.

pub use crate::challenge::{Challenge, Link, Recap, RecapTask};
#[cfg(feature = "client")]
pub use crate::client::dev::{
    frames::run as benchmark_frames,
    fuzzed::{check_export, check_stored},
};
pub use crate::console::{ConsoleCommand, Script, TestConsole, completions};
pub use crate::design::{Design, Opened};
pub use crate::dice::Dice;
pub use crate::difficulty::{Ascent, Curves, Level, Preset, Stage};
pub use crate::generate::{Generator, LandscapeId, LevelCurves, RaceLandscape};
pub use crate::geometry::{Aim, Cover, Exposure, Height, Square};
pub use crate::packing::pack;
pub use crate::race::{FairStarts, Hello, Phase, Plan, Referee, Room, RoomCode, Starts, ToGuest, ToRelay, Token, Wish};
pub use crate::record::{Playthrough, Record};
pub use crate::rules::{
    Action, Cheat, ClassicNumber, Command, Effect, Event, Game, Intent, Landscape, Origin, PlayerId, Role, Snapshot,
};
pub use crate::session::Session;
pub use crate::solver::{Bot, Model, ModelPlayer, Outcome, Pace, Search, Skill, Verdict, review};
pub use crate::task::Task;
pub use crate::tick::Tick;
