//! How often the window draws.

use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy_framepace::{FramepaceSettings, Limiter};

/// With no cap, frames come as quickly as the screen or the machine allows.
pub fn set_pace(window: &mut Window, commands: &mut Commands, has_vsync: bool, cap: Option<u32>) {
    window.present_mode = if has_vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    let limiter = cap.map_or(Limiter::Off, |frames| Limiter::from_framerate(frames.into()));
    commands.insert_resource(FramepaceSettings { limiter });
}
