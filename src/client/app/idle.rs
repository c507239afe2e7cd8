//! Paused or in the background, the game draws only when something happens.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::EguiContext;
use meridian_platform::FileOpened;

use super::{ReturnStack, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>().init_resource::<Quiet>();
    app.add_observer(|_: On<StayAwake>, mut quiet: ResMut<Quiet>| *quiet = default());
    app.add_systems(Last, (notice_input, choose_pace).chain());
    // `bevy_egui` reports the modifier keys in every frame, which egui takes for input. So it always
    // asks for another frame, and in two ways.
    app.add_systems(Last, (ignore_redraw_requests, ignore_repaint_calls.run_if(run_once)));
}

/// To be triggered in each frame by whatever is waiting for work to end.
#[derive(Event)]
pub struct StayAwake;

/// While this is present something else sets the pace, as a headset does, and frames must not wait for the window.
#[derive(Resource)]
pub struct OutsidePace;

/// What an event sets going (a fade, a tooltip, the drone dying away) is over after this long, and
/// on a slow machine after this many frames.
const SETTLING: Quiet = Quiet { time: Duration::from_secs(2), frames: 8 };

/// Gamepads, screen readers and changes to the curves' file do not wake the event loop, so they have to be asked.
const DEVICE_POLL: Duration = Duration::from_millis(100);
const FILE_POLL: Duration = Duration::from_secs(1);
const LONG_REST: Duration = Duration::from_secs(60);

/// How long it is since anything happened.
#[derive(Resource, Default)]
struct Quiet {
    time: Duration,
    frames: u32,
}

fn notice_input(
    stack: Res<ReturnStack>,
    time: Res<Time<Real>>,
    mut window: MessageReader<WindowEvent>,
    mut pads: MessageReader<GamepadEvent>,
    mut files: MessageReader<FileOpened>,
    mut quiet: ResMut<Quiet>,
) {
    let events = window.read().count() + pads.read().count() + files.read().count();
    if events > 0 || stack.is_changed() {
        *quiet = default();
    } else {
        quiet.time += time.delta();
        quiet.frames = quiet.frames.saturating_add(1);
    }
}

fn choose_pace(
    stack: Res<ReturnStack>,
    quiet: Res<Quiet>,
    pads: Query<(), With<Gamepad>>,
    screen_reader: Res<AccessibilityRequested>,
    mut winit: ResMut<WinitSettings>,
) {
    *winit = WinitSettings { focused_mode: UpdateMode::Continuous, unfocused_mode: UpdateMode::Continuous };
    if quiet.time < SETTLING.time || quiet.frames < SETTLING.frames {
        return;
    }
    if stack.screen() == Screen::GAME && stack.menu().is_still() {
        let rest = if pads.is_empty() && !screen_reader.get() { LONG_REST } else { DEVICE_POLL };
        winit.focused_mode = UpdateMode::reactive_low_power(rest);
    }
    if !stack.is_playing() {
        let rest = if stack.screen().is_workshop() || screen_reader.get() { FILE_POLL } else { LONG_REST };
        winit.unfocused_mode = UpdateMode::reactive_low_power(rest);
    }
}

fn ignore_redraw_requests(mut requests: ResMut<Messages<RequestRedraw>>) {
    requests.clear();
}

fn ignore_repaint_calls(mut context: Single<&mut EguiContext>) {
    context.get_mut().set_request_repaint_callback(|_| {});
}
