//! Stands in for `window.rs` in a build without the `client` feature.

use std::path::PathBuf;

use super::args::Window;
use super::exit::ExitReason;

pub fn open(_: Window) -> Result<(), ExitReason> {
    refuse()
}

pub fn open_for_desktop(_: Option<PathBuf>) -> Result<(), ExitReason> {
    refuse()
}

pub fn doctor(_no_timing: bool) -> Result<(), ExitReason> {
    refuse()
}

fn refuse() -> Result<(), ExitReason> {
    Err(ExitReason::BadInput("this build has no window: build it with the `client` feature, or see --help".into()))
}
