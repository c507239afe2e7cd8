//! Reading and writing users' files, with errors that name the file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub const MEGABYTE: u64 = 1 << 20;

pub const NOT_UTF_8: &str = "it is not UTF-8 text";

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    #[error("{} is larger than the limit of {} MB", .0.display(), .1 / MEGABYTE)]
    TooLarge(PathBuf, u64),
}

/// Reads UTF-8 text of at most `limit` bytes, and never reads further to find out.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    let failed = |error| FileError::Read(path.into(), error);
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(failed)?;
    if bytes.len() as u64 > limit {
        return Err(FileError::TooLarge(path.into(), limit));
    }
    text_of(path, bytes)
}

/// `path` names the bytes in any error.
pub fn text_of(path: &Path, bytes: Vec<u8>) -> Result<String, FileError> {
    String::from_utf8(bytes).map_err(|_| FileError::Read(path.into(), io::Error::other(NOT_UTF_8)))
}

/// Replaces the file in one step, so that a crash leaves either the old contents or the new.
#[cfg(not(target_arch = "wasm32"))]
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    use std::io::Write;

    let replace = || {
        // Replacing a link would leave the file that it points to behind.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            return std::fs::write(&path, bytes);
        }
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(bytes)?;
        // On macOS `sync_all` also empties the drive's own cache, which takes several frames.
        #[cfg(unix)]
        rustix::fs::fsync(draft.as_file())?;
        #[cfg(not(unix))]
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    };
    replace().map_err(|error| FileError::Write(path.into(), error))
}

/// A page has no files to write; the client offers downloads instead.
#[cfg(target_arch = "wasm32")]
pub fn write(path: &Path, _: &[u8]) -> Result<(), FileError> {
    Err(FileError::Write(path.into(), io::ErrorKind::Unsupported.into()))
}

/// Text without the byte-order mark that Windows editors put before it.
pub fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
