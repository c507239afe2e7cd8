//! Meridian: a first-person game of energy and line of sight, after *The Sentinel* (1986).
//!
//! The modules are listed so that each uses only those above it; `docs/architecture.md` is the tour.

// Without the window, the parts of the core that only it calls are unused.
#![cfg_attr(not(feature = "client"), allow(dead_code, unused_imports))]
// And in a page, those that only the command line calls.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod dice;
mod files;
mod json;
mod large_number;
mod name;
mod packing;
#[cfg(not(target_arch = "wasm32"))]
mod progress_bar;
mod spelling;
mod task;
#[cfg(test)]
mod testing;
mod tick;
mod toml_reading;

mod geometry;

mod difficulty;

mod rules;

mod world;

mod design;

mod generate;

mod record;

mod solver;

mod challenge;

mod tuning;

mod session;

mod race;

#[cfg(not(target_arch = "wasm32"))]
mod relay;

mod console;

mod sound;

#[cfg(feature = "client")]
mod client;

#[cfg(feature = "internals")]
pub mod internals;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
#[cfg(all(target_arch = "wasm32", feature = "client"))]
pub use client::run_in_page as run;
