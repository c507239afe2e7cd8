//! Paused or in the background, the game draws only when something happens.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::EguiContext;
use meridian_platform::FileOpened;

use super::{Menu, ReturnStack, Screen};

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

/// What an event sets going (a fade, a tooltip, the drone dying away) is over after this long, and
/// on a slow machine after this many frames.
const SETTLING: (Duration, u32) = (Duration::from_secs(2), 8);

/// Neither a gamepad's buttons nor a change to the curves' file wakes the event loop, so they have to be asked.
const PAD_POLL: Duration = Duration::from_millis(100);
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
    (mut window, mut pads, mut files): (
        MessageReader<WindowEvent>,
        MessageReader<GamepadEvent>,
        MessageReader<FileOpened>,
    ),
    mut quiet: ResMut<Quiet>,
) {
    let events = window.read().count() + pads.read().count() + files.read().count();
    *quiet = match events > 0 || stack.is_changed() {
        true => default(),
        false => Quiet { time: quiet.time + time.delta(), frames: quiet.frames.saturating_add(1) },
    };
}

fn choose_pace(
    stack: Res<ReturnStack>,
    quiet: Res<Quiet>,
    pads: Query<(), With<Gamepad>>,
    mut winit: ResMut<WinitSettings>,
) {
    let has_settled = quiet.time >= SETTLING.0 && quiet.frames >= SETTLING.1;
    let pace = |is_still: bool, rest| match is_still && has_settled {
        true => UpdateMode::reactive_low_power(rest),
        false => UpdateMode::Continuous,
    };
    let is_paused = stack.screen() == Screen::Game
        && matches!(stack.menu(), Menu::Pause | Menu::Settings | Menu::Controls | Menu::Console | Menu::InProgress);
    *winit = WinitSettings {
        focused_mode: pace(is_paused, if pads.is_empty() { LONG_REST } else { PAD_POLL }),
        unfocused_mode: pace(!stack.is_playing(), if stack.screen().is_workshop() { FILE_POLL } else { LONG_REST }),
    };
}

fn ignore_redraw_requests(mut requests: ResMut<Messages<RequestRedraw>>) {
    requests.clear();
}

fn ignore_repaint_calls(mut context: Single<&mut EguiContext>) {
    context.get_mut().set_request_repaint_callback(|_| {});
}
