//! The desktop's store: a folder in the user's data.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use meridian_core::files::{self, FileError};
use meridian_words::InWords;

use crate::{Store, StoreError, StoreLock};

pub struct Folder(pub PathBuf);

pub fn usual_store() -> Box<dyn Store> {
    Box::new(Folder(meridian_launcher::data_folder()))
}

/// Nothing but the player clears a desktop's folder.
pub fn may_storage_be_cleared() -> bool {
    false
}

impl From<FileError> for StoreError {
    fn from(error: FileError) -> Self {
        match &error {
            FileError::TooLarge(..) | FileError::NotText(_) => Self::NotOurs(error.in_words()),
            FileError::Read(..) | FileError::Write(..) | FileError::Protected(..) => Self::Refused(error.in_words()),
        }
    }
}

impl Store for Folder {
    fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    fn names(&self) -> Vec<String> {
        let Ok(entries) = fs::read_dir(&self.0) else { return Vec::new() };
        entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn read(&self, name: &str, limit: u64) -> Result<String, StoreError> {
        Ok(files::read_text(&self.0.join(name), limit)?)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        // If the folder cannot be made, the write fails too and says why.
        fs::create_dir_all(&self.0).ok();
        Ok(files::write(&self.0.join(name), text.as_bytes())?)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        let to = self.0.join(to);
        Ok(fs::rename(self.0.join(from), &to).map_err(|error| FileError::Write(to, error))?)
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.0.join(name)).ok();
    }

    fn lock(&self) -> StoreLock {
        StoreLock { _file: self.open_locked().ok() }
    }
}

impl Folder {
    fn open_locked(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join("lock"))?;
        file.lock()?;
        Ok(file)
    }
}
