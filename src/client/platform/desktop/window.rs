//! The pointer, the full screen and the icon.

use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions, WindowMode};

use crate::PointerLock;

pub fn set_lock(window: &mut Mut<Window>, cursor: &mut Mut<CursorOptions>, wanted: bool) {
    // On Windows and macOS the lock pins the pointer wherever it is, and a click outside would go to another program.
    if wanted && cfg!(any(target_os = "windows", target_os = "macos")) {
        let middle = window.size() / 2.0;
        window.set_cursor_position(Some(middle));
    }
    cursor.grab_mode = if wanted { CursorGrabMode::Locked } else { CursorGrabMode::None };
    cursor.visible = !wanted;
}

/// Bevy puts the mode back if the grab fails, and the pointer must then be shown again.
pub fn lock(cursor: &mut Mut<CursorOptions>) -> PointerLock {
    match (cursor.grab_mode, cursor.visible) {
        (CursorGrabMode::None, true) => PointerLock::Free,
        (CursorGrabMode::None, false) => {
            cursor.visible = true;
            PointerLock::Refused
        }
        _ => PointerLock::Held,
    }
}

/// How far a locked mouse has moved in this frame, given what the window library made of it.
pub fn mouse_motion(reported: Vec2) -> Vec2 {
    reported
}

pub fn set_fullscreen(window: &mut Window, wanted: bool) {
    window.mode =
        if wanted { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
}

/// Only a browser ends a full screen by itself.
pub fn take_left_fullscreen() -> bool {
    false
}

/// A desktop window loses the focus before it can be hidden.
pub fn was_hidden() -> bool {
    false
}

/// A desktop is taken to have no touch screen until a finger shows otherwise.
pub fn is_touch_screen() -> bool {
    false
}

/// Steam tells its games so.
pub fn is_steam_deck() -> bool {
    std::env::var_os("SteamDeck").is_some_and(|value| value == "1")
}

/// The Sentinel's eye over a chessboard. Bevy has no setting for it, so it goes to winit directly.
pub(super) fn set_icon(_main_thread: bevy::ecs::system::NonSendMarker) {
    let Ok(picture) = image::load_from_memory(include_bytes!("../../../../assets/icon.png")) else { return };
    let icon = winit::window::Icon::from_rgba(picture.to_rgba8().into_raw(), picture.width(), picture.height()).ok();
    bevy::winit::WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
