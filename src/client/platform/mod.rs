//! All that differs between the desktop and a page. Both halves offer the same functions.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod here;
pub mod solver_task;
pub mod task;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub use self::here::*;

pub fn plugin(app: &mut App) {
    app.add_message::<FileOpened>().init_resource::<Dialogs>().add_systems(PreUpdate, receive_files);
}

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Curves,
    Record,
}

impl FileKind {
    fn extension(self) -> &'static str {
        match self {
            Self::Curves => "toml",
            Self::Record => "json",
        }
    }

    /// A dropped file comes with no word of what it is meant as.
    fn of(name: &str) -> Self {
        if name.to_lowercase().ends_with(".json") { Self::Record } else { Self::Curves }
    }

    fn limit(self) -> u64 {
        match self {
            Self::Curves => crate::difficulty::Curves::LARGEST_FILE,
            Self::Record => crate::record::Record::LARGEST_FILE,
        }
    }
}

/// A file that the player picked or dropped on the window.
#[derive(Message, Clone, Debug)]
pub struct FileOpened {
    pub kind: FileKind,
    pub name: String,
    /// Or why it could not be read.
    pub text: Result<String, String>,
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

/// Whether the mouse turns the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerLock {
    Free,
    Held,
    /// It was asked for and not given.
    Refused,
}
