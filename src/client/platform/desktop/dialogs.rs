//! Files that the player picks, drops or is given.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use directories::UserDirs;
use meridian_core::files::{self, FileError};
use meridian_words::{Catalogue, InWords, tr};
use rfd::AsyncFileDialog;

use super::downloads::{self, FilesListed};
use crate::{FileKind, FileOpened, PlatformNotice, Waker};

/// The library answers alike when a dialog is cancelled and when there is none to show, but nobody
/// cancels one this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

enum Outcome {
    Picked(PathBuf),
    Listed(FilesListed),
    Notice(String),
}

/// File dialogs, which run beside the game and answer in a later frame.
#[derive(Resource)]
pub struct Dialogs {
    outcomes: Arc<Mutex<Vec<Outcome>>>,
    waker: Waker,
    /// A gamepad cannot work a dialog, so files then go to the downloads and come from there.
    pub is_on_pad: bool,
    pub downloads: PathBuf,
}

impl FromWorld for Dialogs {
    fn from_world(world: &mut World) -> Self {
        Self {
            outcomes: default(),
            waker: Waker::of(world),
            is_on_pad: false,
            downloads: downloads::downloads_folder(),
        }
    }
}

impl Dialogs {
    /// The file arrives as a [`FileOpened`].
    pub fn pick(&self, kind: FileKind) {
        if self.is_on_pad {
            return self.report(Outcome::Listed(downloads::list(&self.downloads, kind)));
        }
        self.await_outcome(async move {
            let file = dialog(kind).pick_file().await?;
            Some(Outcome::Picked(file.path().into()))
        });
    }

    /// `contents` is given what the chosen file holds now.
    pub fn offer(&self, kind: FileKind, name: &str, contents: impl FnOnce(&str) -> String + Send + 'static) {
        if self.is_on_pad {
            return self.report(Outcome::Notice(save_over(&downloads::new_file(&self.downloads, name), contents)));
        }
        let dialog = dialog(kind).set_file_name(name);
        // The answer comes on another thread, which has no language of its own.
        let catalogue = Catalogue::in_use();
        self.await_outcome(async move {
            let file = dialog.save_file().await?;
            let notice = catalogue.speaking(|| save_over(file.path(), contents));
            Some(Outcome::Notice(notice))
        });
    }

    fn report(&self, outcome: Outcome) {
        self.outcomes.lock().unwrap_or_else(PoisonError::into_inner).push(outcome);
    }

    /// The dialog must be opened inside the future. On macOS opening it waits for the main thread,
    /// which is itself waiting for the system that called.
    fn await_outcome(&self, dialog: impl Future<Output = Option<Outcome>> + Send + 'static) {
        let outcomes = self.outcomes.clone();
        let waker = self.waker.clone();
        // A test has no event loop, and must not open dialogs on whatever desktop it runs under.
        let has_window = waker.0.is_some();
        let no_dialog = tr!("shell-no-dialog");
        let wait = async move {
            let opened = Instant::now();
            let mut outcome = if has_window { dialog.await } else { None };
            if outcome.is_none() && opened.elapsed() < QUICKEST_CANCEL {
                outcome = Some(Outcome::Notice(no_dialog.into()));
            }
            if let Some(outcome) = outcome {
                outcomes.lock().unwrap_or_else(PoisonError::into_inner).push(outcome);
            }
            waker.wake();
        };
        IoTaskPool::get().spawn(wait).detach();
    }
}

fn dialog(kind: FileKind) -> AsyncFileDialog {
    let name = match kind {
        FileKind::Curves => tr!("shell-file-curves"),
        FileKind::Landscape => tr!("shell-file-landscape"),
        FileKind::Campaign => tr!("shell-file-campaign"),
        FileKind::Record => tr!("shell-file-record"),
        FileKind::Export => tr!("shell-file-export"),
        FileKind::Report => tr!("shell-file-report"),
    };
    AsyncFileDialog::new().add_filter(name, &[kind.extension()])
}

/// Wayland's windows take no dropped files.
pub fn takes_dropped_files() -> bool {
    !cfg!(target_os = "linux") || std::env::var_os("WAYLAND_DISPLAY").is_none_or(|name| name.is_empty())
}

pub fn open(path: &Path) -> FileOpened {
    let name = path.display().to_string();
    FileOpened { text: files::read_text(path, FileOpened::limit(&name)).map_err(Into::into), name }
}

/// Says where the file went, or why it did not.
pub fn save_over(path: &Path, contents: impl FnOnce(&str) -> String) -> String {
    let old_text = open(path).text.unwrap_or_default();
    let new_text = contents(&old_text);
    deliver(path, new_text.as_bytes()).unwrap_or_else(|error| error.in_words())
}

pub fn receive_files(
    dialogs: Res<Dialogs>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opened: MessageWriter<FileOpened>,
    mut lists: MessageWriter<FilesListed>,
    mut notices: MessageWriter<PlatformNotice>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opened.write(open(path_buf));
        }
    }
    for outcome in dialogs.outcomes.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        match outcome {
            Outcome::Picked(path) => {
                opened.write(open(&path));
            }
            Outcome::Listed(files) => {
                lists.write(files);
            }
            Outcome::Notice(text) => {
                notices.write(PlatformNotice(text));
            }
        }
    }
}

/// Writes a file for the player, and says where it went.
pub fn deliver(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    files::write(path, bytes)?;
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    Ok(tr!("shell-saved", path = path.display().to_string()))
}

/// A name for a picture that no file has yet.
pub fn new_picture(stem: &str, extension: &str) -> PathBuf {
    let folder = UserDirs::new().and_then(|dirs| dirs.picture_dir().filter(|at| at.is_dir()).map(Path::to_path_buf));
    let folder = folder.unwrap_or_default();
    let named = |number: u32| folder.join(format!("{stem}-{number:03}.{extension}"));
    (1..).map(named).find(|path| !path.exists()).unwrap_or_default()
}
