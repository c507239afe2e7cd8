//! Paused or in the background, the game draws only when something happens.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::client::app::notices::Notices;
use crate::client::app::states::{Flow, Menu, Screen, Scripted};
use crate::client::platform::FileOpened;
use crate::client::ui::EguiCanvas;
use crate::client::ui::console::{AskedHint, Prompt};
use crate::client::ui::tuning::BotSurvey;
use crate::client::view::capture::Capture;

pub fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>().init_resource::<Quiet>();
    app.add_systems(Last, (notice_input, notice_work, choose_pace).chain());
    // `bevy_egui` reports the modifier keys in every frame, which egui takes for input. So it always
    // asks for another frame, and in two ways.
    app.add_systems(Last, (ignore_redraw_requests, ignore_repaint_calls.run_if(run_once)));
}

/// What an event sets going (a fade, a tooltip, the drone dying away) is over after this long, and
/// on a slow machine after this many frames.
const SETTLING: (Duration, u32) = (Duration::from_secs(2), 8);

/// Neither a gamepad nor a change to the curves' file wakes the event loop, so they have to be asked.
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
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    time: Res<Time<Real>>,
    (mut window, mut pads, mut files): (
        MessageReader<WindowEvent>,
        MessageReader<GamepadEvent>,
        MessageReader<FileOpened>,
    ),
    mut quiet: ResMut<Quiet>,
) {
    let events = window.read().count() + pads.read().count() + files.read().count();
    *quiet = match events > 0 || menu.is_changed() || screen.is_changed() {
        true => default(),
        false => Quiet { time: quiet.time + time.delta(), frames: quiet.frames.saturating_add(1) },
    };
}

fn notice_work(
    (menu, survey, notices): (Res<State<Menu>>, Res<BotSurvey>, Res<Notices>),
    (scripted, prompt): (Option<Res<Scripted>>, Res<Prompt>),
    (capture, hint): (Option<Res<Capture>>, Option<Res<AskedHint>>),
    mut quiet: ResMut<Quiet>,
) {
    let is_awaited = scripted.is_some() || capture.is_some() || hint.is_some();
    let is_menu_busy = *menu.get() == Menu::Preparing || *menu.get() == Menu::Console && prompt.is_behind();
    if is_awaited || is_menu_busy || survey.is_running() || !notices.shown.is_empty() {
        *quiet = default();
    }
}

fn choose_pace(flow: Flow, quiet: Res<Quiet>, pads: Query<(), With<Gamepad>>, mut winit: ResMut<WinitSettings>) {
    let has_settled = quiet.time >= SETTLING.0 && quiet.frames >= SETTLING.1;
    let pace = |is_still: bool, rest| match is_still && has_settled {
        true => UpdateMode::reactive_low_power(rest),
        false => UpdateMode::Continuous,
    };
    let is_paused = flow.screen() == Screen::Game
        && matches!(flow.menu(), Menu::Pause | Menu::Settings | Menu::Controls | Menu::Console);
    *winit = WinitSettings {
        focused_mode: pace(is_paused, if pads.is_empty() { LONG_REST } else { PAD_POLL }),
        unfocused_mode: pace(!flow.is_playing(), if flow.screen() == Screen::Tuning { FILE_POLL } else { LONG_REST }),
    };
}

fn ignore_redraw_requests(mut requests: ResMut<Messages<RequestRedraw>>) {
    requests.clear();
}

fn ignore_repaint_calls(mut canvas: EguiCanvas) {
    canvas.context().set_request_repaint_callback(|_| {});
}
