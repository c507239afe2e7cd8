//! Where the game keeps things on a desktop.

use std::path::PathBuf;

use directories::ProjectDirs;

/// For settings, progress and all that the player makes.
pub fn data_folder() -> PathBuf {
    ProjectDirs::from("", "", "Meridian").map_or_else(|| "meridian-data".into(), |folders| folders.data_dir().into())
}

/// For the logs of crashes.
pub fn log_folder() -> PathBuf {
    data_folder().join("logs")
}
