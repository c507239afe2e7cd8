//! The desktop: files, dialogs, the terminal and the pointer.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::app::{TerminalCtrlCHandlerPlugin, ctrlc};
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy::window::{CursorGrabMode, CursorOptions, WindowMode};
use directories::{ProjectDirs, UserDirs};
use rfd::AsyncFileDialog;

use super::{FileKind, FileOpened, PointerLock, Waker};
use crate::client::app::notices::Notices;
use crate::files::{self, FileError};

/// Where things are kept between runs.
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

enum Outcome {
    Picked(FileKind, PathBuf),
    Saved(Result<String, FileError>),
}

/// File dialogs, which run beside the game and answer in a later frame.
#[derive(Resource)]
pub struct Dialogs {
    outcomes: Arc<Mutex<Vec<Outcome>>>,
    waker: Waker,
}

impl FromWorld for Dialogs {
    fn from_world(world: &mut World) -> Self {
        Self { outcomes: default(), waker: Waker::of(world) }
    }
}

impl Dialogs {
    /// The file arrives as an [`FileOpened`].
    pub fn pick(&self, kind: FileKind) {
        let chosen = dialog(kind).pick_file();
        self.await_outcome(async move { Some(Outcome::Picked(kind, chosen.await?.path().into())) });
    }

    /// `contents` is given what the chosen file holds now.
    pub fn offer(&self, kind: FileKind, name: &str, contents: impl FnOnce(&str) -> String + Send + 'static) {
        let chosen = dialog(kind).set_file_name(name).save_file();
        self.await_outcome(async move { Some(Outcome::Saved(save_over(kind, chosen.await?.path(), contents))) });
    }

    fn await_outcome(&self, dialog: impl Future<Output = Option<Outcome>> + Send + 'static) {
        let (outcomes, waker) = (self.outcomes.clone(), self.waker.clone());
        let wait = async move {
            let outcome = dialog.await;
            outcomes.lock().unwrap_or_else(PoisonError::into_inner).extend(outcome);
            waker.wake();
        };
        IoTaskPool::get().spawn(wait).detach();
    }
}

fn dialog(kind: FileKind) -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter(format!("{kind:?}"), &[kind.extension()])
}

pub fn open(kind: FileKind, path: &Path) -> FileOpened {
    let text = files::read_text(path, kind.limit()).map_err(|error| error.to_string());
    FileOpened { kind, name: path.display().to_string(), text }
}

pub fn save_over(kind: FileKind, path: &Path, contents: impl FnOnce(&str) -> String) -> Result<String, FileError> {
    deliver(path, contents(&open(kind, path).text.unwrap_or_default()).as_bytes())
}

pub(super) fn receive_files(
    dialogs: Res<Dialogs>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opened: MessageWriter<FileOpened>,
    mut notices: ResMut<Notices>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opened.write(open(FileKind::of(&path_buf.to_string_lossy()), path_buf));
        }
    }
    for outcome in dialogs.outcomes.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        match outcome {
            Outcome::Picked(kind, path) => {
                opened.write(open(kind, &path));
            }
            Outcome::Saved(result) => notices.say(result.unwrap_or_else(|error| error.to_string())),
        }
    }
}

/// Writes a file for the player, and says where it went.
pub fn deliver(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    files::write(path, bytes)?;
    Ok(format!("Saved {}", std::path::absolute(path).unwrap_or_else(|_| path.into()).display()))
}

/// A name for a picture that no file has yet.
pub fn new_picture(stem: &str) -> PathBuf {
    let folder = UserDirs::new().and_then(|dirs| dirs.picture_dir().filter(|at| at.is_dir()).map(Path::to_path_buf));
    let named = |number: u32| folder.clone().unwrap_or_default().join(format!("{stem}-{number:03}.png"));
    (1..).map(named).find(|path| !path.exists()).unwrap_or_default()
}

pub fn set_lock(cursor: &mut Mut<CursorOptions>, wanted: bool) {
    cursor.grab_mode = if wanted { CursorGrabMode::Locked } else { CursorGrabMode::None };
    cursor.visible = !wanted;
}

/// Bevy puts the mode back if the grab fails.
pub fn lock(cursor: &CursorOptions) -> PointerLock {
    match (cursor.grab_mode, cursor.visible) {
        (CursorGrabMode::None, true) => PointerLock::Free,
        (CursorGrabMode::None, false) => PointerLock::Refused,
        _ => PointerLock::Held,
    }
}

pub fn set_fullscreen(window: &mut Window, wanted: bool) {
    window.mode =
        if wanted { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
}

/// A desktop window loses the focus before it can be hidden.
pub fn was_hidden() -> bool {
    false
}

/// Stands in for Bevy's own handler of Ctrl+C, which a game that has stopped drawing would not notice.
pub fn exit_on_interrupt(app: &mut App) {
    let waker = Waker::of(app.world());
    let interrupt = move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.wake();
    };
    // It fails where interrupts are already handled or ignored, as in a shell's background job.
    ctrlc::try_set_handler(interrupt).ok();
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}

/// A result, for whoever started the game. If they have gone there is nobody to tell.
pub fn print(line: impl Display) {
    writeln!(io::stdout(), "{line}").ok();
}

pub fn complain(line: impl Display) {
    writeln!(io::stderr(), "meridian: {line}").ok();
}

/// Bevy has no way but a panic to say that it found no display or no adapter, and neither can be
/// tried beforehand: a process may open its event loop only once.
pub fn explain_failures() {
    const CAUSES: [(&str, &str); 3] = [
        (
            "Failed to build event loop",
            "there is no display to open a window on; `meridian --help` lists what works without one",
        ),
        (
            "Unable to find a GPU",
            "no graphics adapter was found; install a Vulkan driver (on Debian, mesa-vulkan-drivers)",
        ),
        ("libxkbcommon", "the keyboard library is missing; install it (on Debian, libxkbcommon-x11-0)"),
    ];
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, cause)) = CAUSES.iter().find(|(sign, _)| message.contains(sign)) else { return usual(panic) };
        complain(cause);
        std::process::exit(2);
    }));
}
