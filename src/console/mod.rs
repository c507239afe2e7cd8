//! Text commands. Those that need a window go back to the caller as values.

mod command;
mod manual;
#[cfg(not(target_arch = "wasm32"))]
mod script;
mod session;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use command::{ConsoleCommand, ViewMode, WindowCommand};
pub use manual::{completions, help};
#[cfg(not(target_arch = "wasm32"))]
pub use script::Script;
pub use session::{Reply, Session};
pub use state::state_json;
