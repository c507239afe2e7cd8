//! The folder that stands in for a file dialog, which a gamepad cannot work.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use directories::UserDirs;

use crate::FileKind;

/// Files of one kind for the player to choose from, with the newest first.
#[derive(Message, Clone, Debug)]
pub struct FilesListed {
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
}

/// The user's downloads, or else their home.
pub(super) fn downloads_folder() -> PathBuf {
    let Some(folders) = UserDirs::new() else { return PathBuf::new() };
    folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir()).into()
}

pub(super) fn list(folder: &Path, kind: FileKind) -> FilesListed {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_of_kind = |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind.extension()));
    let mut files: Vec<_> = paths.filter(is_of_kind).collect();
    files.sort_by_cached_key(|file| (Reverse(file.metadata().and_then(|about| about.modified()).ok()), file.clone()));
    FilesListed { folder: folder.into(), files }
}

/// Nobody is asked before it is written, so it is numbered if the name is taken.
pub(super) fn new_file(folder: &Path, name: &str) -> PathBuf {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let names = std::iter::once(name.into()).chain((2..).map(|number: u32| format!("{stem}-{number}.{extension}")));
    names.map(|name: String| folder.join(name)).find(|path| !path.exists()).unwrap_or_default()
}
