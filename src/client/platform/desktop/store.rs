//! Where things are kept between runs: a folder in the user's data.

use std::fs::{self, File};
use std::path::PathBuf;

use directories::ProjectDirs;
use meridian_core::files;

pub struct Store(pub PathBuf);

impl Default for Store {
    fn default() -> Self {
        Self(
            ProjectDirs::from("", "", "Meridian").map_or_else(|| "meridian-data".into(), |dirs| dirs.data_dir().into()),
        )
    }
}

impl Store {
    pub fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    pub fn read(&self, name: &str, limit: u64) -> Result<String, String> {
        files::read_text(&self.0.join(name), limit).map_err(|error| error.to_string())
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        // If the folder cannot be made, the write fails too and says why.
        fs::create_dir_all(&self.0).ok();
        files::write(&self.0.join(name), text.as_bytes()).map_err(|error| error.to_string())
    }

    pub fn rename(&self, from: &str, to: &str) -> bool {
        fs::rename(self.0.join(from), self.0.join(to)).is_ok()
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.0.join(name)).ok();
    }

    /// Keeps other copies of the game waiting until the result is dropped.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.0).ok()?;
        File::create(self.0.join("lock")).ok().filter(|file| file.lock().is_ok())
    }
}
