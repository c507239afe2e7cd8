//! The desktop: starting up, the terminal, and what wakes a game that has stopped drawing.

mod dialogs;
mod downloads;
mod folder;
mod fonts;
mod pacing;
mod watch;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin, ctrlc};
use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorPolicy;
use bevy::render::settings::{WgpuLimits, WgpuSettings};
pub use meridian_relay::Socket;

pub use self::dialogs::*;
pub use self::downloads::FilesListed;
pub use self::folder::{Folder, may_storage_be_cleared, usual_store};
pub use self::fonts::FontSearch;
pub use self::pacing::set_pace;
pub use self::watch::FileWatch;
pub use self::window::*;
use crate::Waker;
use crate::repeatable::is_repeatable;

/// How long the listener for gamepads rests when it has something to wait for.
const GAMEPAD_PAUSE: Duration = Duration::from_millis(250);
/// The time in the tests, which is on a Wednesday.
const REPEATABLE_UNIX_SECONDS: i64 = 1_798_588_800;

/// Adds Bevy's plugins, or says in plain words why there can be no window and exits with status 2.
pub fn open_window(app: &mut App, plugins: impl FnOnce(WgpuSettings) -> PluginGroupBuilder) {
    let plugins = plugins(graphics_settings());
    // Bevy has no way but a panic to say that it could not open its event loop, and that cannot be
    // tried beforehand: a process may open it only once.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(|panic| {
        let advice = if cfg!(target_os = "linux") { " (on Debian it also needs libxkbcommon-x11-0)" } else { "" };
        give_up(format_args!(
            "there is no display that a window can be opened on{advice}; `meridian --help` lists what works without one\n{}",
            panic.payload_as_str().unwrap_or_default()
        ));
    }));
    app.add_plugins(plugins);
    std::panic::set_hook(usual);

    app.add_plugins(bevy_framepace::FramepacePlugin);
    exit_on_interrupt(app);
    wake_for_gamepads(Waker::of(app.world()));
    app.add_systems(Update, set_icon.run_if(run_once));
}

/// Bevy makes a new device, and everything that was on the old one is sent again.
pub fn start_graphics_again(world: &mut World, cause: &str, notice: &str) -> RenderErrorPolicy {
    complain(format_args!("starting the graphics again after this fault: {cause}"));
    world.write_message(crate::PlatformNotice(notice.into()));
    RenderErrorPolicy::Recover(graphics_settings().into())
}

/// That is over within a frame, and only a page's context can be lost without an error.
pub fn is_starting_again() -> bool {
    false
}

pub fn take_lost_context() -> bool {
    false
}

/// The seconds between the screen's frames. Only a browser slows them to save power.
pub fn screen_interval() -> f32 {
    1.0 / 60.0
}

fn give_up(cause: impl Display) -> ! {
    complain(cause);
    std::process::exit(2)
}

/// The OpenXR package turns on wgpu's OpenGL too, on which the desktop's game has never been run.
fn backends() -> wgpu::Backends {
    WgpuSettings::default().backends.unwrap_or_default() & wgpu::Backends::PRIMARY
}

/// All that the game could draw with.
pub fn graphics_adapters() -> Vec<wgpu::AdapterInfo> {
    let descriptor =
        wgpu::InstanceDescriptor { backends: backends(), ..wgpu::InstanceDescriptor::new_without_display_handle() };
    let adapters = bevy::tasks::block_on(wgpu::Instance::new(descriptor).enumerate_adapters(backends()));
    adapters.iter().map(wgpu::Adapter::get_info).collect()
}

/// With no adapter it says so, and exits with status 2.
pub fn graphics_settings() -> WgpuSettings {
    let adapters = graphics_adapters();
    if adapters.is_empty() {
        let advice = if cfg!(target_os = "linux") {
            "install a Vulkan driver (on Debian, mesa-vulkan-drivers)"
        } else {
            "update the system and its graphics driver"
        };
        give_up(format_args!("no graphics adapter was found; {advice}"));
    }
    // WebGL2's limits spare a software renderer the compute shaders with which Bevy would cull a few
    // hundred objects and cluster no lights. Bevy's own variable overrides that.
    let is_software = adapters.iter().all(|adapter| adapter.device_type == wgpu::DeviceType::Cpu);
    let is_limited = is_software && bevy::render::settings::settings_priority_from_env().is_none();
    let limits = WgpuLimits { max_texture_dimension_2d: u32::MAX, ..WgpuLimits::downlevel_webgl2_defaults() };
    WgpuSettings { backends: Some(backends()), constrained_limits: is_limited.then_some(limits), ..default() }
}

/// Stands in for Bevy's own handler of Ctrl+C, which a game that has stopped drawing would not notice.
fn exit_on_interrupt(app: &mut App) {
    let waker = Waker::of(app.world());
    let interrupt = move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.wake();
    };
    // It fails where interrupts are already handled or ignored, as in a shell's background job.
    ctrlc::try_set_handler(interrupt).ok();
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}

/// Bevy asks for gamepads only during a frame, so a second listener waits for one to be plugged in.
fn wake_for_gamepads(waker: Waker) {
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            match pads.next_event_blocking(None).map(|event| event.event) {
                // By the second call Bevy's own listener has surely heard of it too.
                Some(gilrs::EventType::Connected) => {
                    for _ in 0..2 {
                        std::thread::sleep(GAMEPAD_PAUSE);
                        waker.wake();
                    }
                }
                Some(_) => {}
                None => std::thread::sleep(GAMEPAD_PAUSE),
            }
        }
    });
}

/// Differs from run to run, except in the tests.
pub fn entropy() -> u64 {
    if is_repeatable() { 0 } else { rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).unwrap_or_default() }
}

/// In the tests the time stands still.
pub fn unix_seconds() -> i64 {
    if is_repeatable() {
        return REPEATABLE_UNIX_SECONDS;
    }
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}

/// How many seconds the player's clock is ahead of UTC. In the tests it is not.
pub fn utc_offset() -> i64 {
    if is_repeatable() { 0 } else { chrono::Local::now().offset().local_minus_utc().into() }
}

/// A desktop's game is installed already.
pub fn can_install() -> bool {
    false
}

pub fn install() {}

/// A desktop has no address whose query could follow the game.
pub fn set_query(_query: &str) {}

/// The address of the page that the game is in. A desktop has none.
pub fn address() -> String {
    String::new()
}

/// The page that links lead to unless the player names another. Only a package is built with one.
pub fn page_for_links() -> String {
    option_env!("MERIDIAN_PAGE").unwrap_or_default().into()
}

/// This is the game that a page would hand its link to.
pub fn can_hand_over() -> bool {
    false
}

pub fn hand_over() {}

/// The tags of the system's languages, with the most wanted first. In the tests it has none.
pub fn wanted_languages() -> Vec<String> {
    sys_locale::get_locales().filter(|_| !is_repeatable()).collect()
}

/// A desktop has every language built in.
pub fn fetch_messages(_tag: &str) -> Option<String> {
    None
}

/// Only a page has words of its own.
pub fn note_language(_tag: &str) {}

/// A desktop's screen reader is reached through AccessKit.
pub fn announce(_words: &str) {}

/// What an input method has finished. A desktop's comes as the window's own events.
pub fn take_composed(_is_in_field: bool) -> Option<String> {
    None
}

/// A desktop has no loading screen to take away.
pub fn show_first_picture() {}

/// A result, for whoever started the game. If they have gone there is nobody to tell.
pub fn print(line: impl Display) {
    writeln!(io::stdout(), "{line}").ok();
}

pub fn complain(line: impl Display) {
    writeln!(io::stderr(), "meridian: {line}").ok();
}

/// What the on-screen keyboard has typed. A desktop's comes as ordinary keys.
pub fn on_screen_keyboard(_field: Option<super::TextField>) -> Option<super::Typed> {
    None
}
