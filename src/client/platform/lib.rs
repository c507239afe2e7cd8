//! All that differs between the desktop and a page. Both halves offer the same functions.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
mod here;
#[cfg(target_arch = "wasm32")]
mod page_socket;
mod repeatable;
mod solver_task;
mod store;
mod task;
mod workers;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use meridian_core::campaign::Campaign;
use meridian_core::design::Design;
use meridian_core::files::FileError;

pub use self::here::*;
#[cfg(target_arch = "wasm32")]
pub use self::page_socket::Socket;
pub use self::repeatable::make_repeatable;
pub use self::solver_task::SolverTask;
pub use self::store::{Store, StoreError, StoreLock, TO_BE_MERGED};
pub use self::task::{BackgroundTask, TaskFailed, slices_for_a_frame};
pub use self::workers::*;

pub fn plugin(app: &mut App) {
    app.add_message::<FileOpened>().add_message::<PlatformNotice>().init_resource::<Dialogs>();
    #[cfg(not(target_arch = "wasm32"))]
    app.add_message::<FilesListed>();
    app.add_systems(PreUpdate, receive_files.in_set(PlatformSystems));
}

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlatformSystems;

/// Something to tell the player.
#[derive(Message)]
pub struct PlatformNotice(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileKind {
    Curves,
    Landscape,
    Campaign,
    Record,
    Export,
    Report,
}

impl FileKind {
    fn extension(self) -> &'static str {
        match self {
            Self::Curves | Self::Landscape | Self::Campaign => "toml",
            Self::Record | Self::Export => "json",
            Self::Report => "html",
        }
    }

    /// An extension tells only the format, so any TOML is taken for curves and any JSON for a record.
    fn of(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        [Self::Curves, Self::Record].into_iter().find(|kind| kind.extension().eq_ignore_ascii_case(extension))
    }
}

/// A file that the player picked or dropped on the window.
#[derive(Message, Clone, Debug)]
pub struct FileOpened {
    pub name: String,
    pub text: Result<String, Arc<FileError>>,
}

impl FileOpened {
    /// In bytes, of the largest kind of file, which is an export.
    pub const LARGEST: u64 = 256 * meridian_core::files::MEGABYTE;

    /// Where its name does not tell, it is taken for what the screen in use expects.
    pub fn kind(&self, expected: FileKind) -> FileKind {
        let named = FileKind::of(&self.name);
        if named == Some(FileKind::Record) {
            return FileKind::Record;
        }
        // Curves, landscapes and campaigns are all TOML, and a campaign may hold landscapes.
        if self.text.as_deref().is_ok_and(Campaign::is_meant) {
            return FileKind::Campaign;
        }
        if expected == FileKind::Landscape || self.text.as_deref().is_ok_and(Design::is_meant) {
            return FileKind::Landscape;
        }
        named.unwrap_or(expected)
    }

    /// The most that is read of a file of this name. Each parser checks its own limit again.
    fn limit(name: &str) -> u64 {
        match FileKind::of(name) {
            Some(FileKind::Curves | FileKind::Landscape | FileKind::Campaign) => Campaign::LARGEST_FILE,
            Some(FileKind::Record | FileKind::Export | FileKind::Report) | None => Self::LARGEST,
        }
    }
}

/// Wakes a game that has stopped drawing, for what arrives other than through its window.
#[derive(Clone)]
struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    fn of(world: &World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| EventLoopProxy::clone(proxy)))
    }

    fn wake(&self) {
        if let Some(event_loop) = &self.0 {
            // It fails only if the game has closed.
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}

/// Whether the pointer is locked to the window, so that the mouse can turn the view without end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerLock {
    Free,
    Held,
    /// It was asked for and not given.
    Refused,
}

/// The field that has the focus, for an on-screen keyboard to edit.
#[derive(Clone, Debug, Default)]
pub struct TextField {
    pub id: u64,
    pub name: String,
    pub text: String,
    pub is_number: bool,
}

/// A font's file, and which of the faces in it to use.
pub struct Font {
    pub bytes: Vec<u8>,
    pub index: u32,
}

/// The whole text of that field, as the keyboard has left it.
pub struct Typed {
    pub text: String,
    pub is_entered: bool,
}
