//! The keys and requests that work a replay.

use bevy::prelude::*;
use meridian_app::{ActiveGame, FrameSystems, Menu, Navigate, ReturnStack};
use meridian_core::record::Playthrough;
use meridian_core::rules::WorkLimit;
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_input::{Controls, Typing};
use meridian_platform::{Dialogs, FileKind};
use meridian_storage::Control;

use super::playback::PlaybackSystems;
use super::replay::before_last_action;
use super::{Active, HistoryChecker, Playback, Replay, StartGame, Subject, ViewReset, WatchOwnGame};

pub fn plugin(app: &mut App) {
    app.add_observer(control_replay).add_observer(play_on);
    app.add_systems(Update, (rewind_key, read_keys).chain().in_set(FrameSystems::Replay).before(PlaybackSystems));
}

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
/// The seconds of the game that pass for each second that an arrow is held.
const SCRUB_SECONDS: f32 = 12.0;

/// What the time line, its buttons and its keys can ask for.
#[derive(Event, Clone, Copy, Debug)]
pub enum ControlReplay {
    Seek(Tick),
    StepBack,
    TogglePause,
    NextSpeed,
    PlayOn,
    /// Follows the next player, in a game that has several.
    NextPlayer,
    Export,
    /// Checks a record that is past the limit on work, however long that takes.
    LiftWorkLimit,
}

fn rewind_key(controls: Res<Controls>, stack: Res<ReturnStack>, mut requests: MessageWriter<WatchOwnGame>) {
    // In a menu a gamepad's pad moves the focus.
    let is_heard = stack.is_playing() || stack.menu() == Menu::RESULT && controls.pad_presses.is_empty();
    if is_heard && controls.pressed(Control::Rewind) {
        requests.write(WatchOwnGame(Subject::Rewind));
    }
}

fn read_keys(
    mut commands: Commands,
    controls: Res<Controls>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    replay: Single<(&Session, &Replay, Option<&HistoryChecker>)>,
) {
    let (session, replay, checker) = *replay;
    if controls.typing != Typing::Nothing {
        return;
    }
    let push = controls.arrows().x + controls.stick.x;
    if push != 0.0 {
        let ticks = push * time.delta_secs() * SCRUB_SECONDS * Tick::PER_SECOND as f32;
        commands.trigger(ControlReplay::Seek(Tick(session.game().now().0.saturating_add_signed(ticks as i32))));
    }
    for (control, request) in [
        (Control::Rewind, ControlReplay::StepBack),
        (Control::Robot, ControlReplay::NextSpeed),
        (Control::Absorb, ControlReplay::NextPlayer),
        (Control::Boulder, ControlReplay::PlayOn),
    ] {
        if controls.pressed(control) {
            commands.trigger(request);
        }
    }
    if controls.pressed(Control::Transfer) || keys.just_pressed(KeyCode::Enter) {
        commands.trigger(match (checker, &replay.subject) {
            (Some(HistoryChecker::PastWorkLimit), _) => ControlReplay::LiftWorkLimit,
            (_, Subject::Rewind) => ControlReplay::PlayOn,
            _ => ControlReplay::TogglePause,
        });
    }
}

fn control_replay(
    request: On<ControlReplay>,
    mut commands: Commands,
    dialogs: Res<Dialogs>,
    replay: Single<(Entity, &mut Session, &mut Replay, &mut Playback)>,
) {
    let (game, mut session, mut replay, mut playback) = replay.into_inner();
    if matches!(*request, ControlReplay::LiftWorkLimit)
        && let Some(checker) = HistoryChecker::of(&session, WorkLimit::Lifted)
    {
        commands.entity(game).insert(checker);
    }
    let Some(whole) = &replay.whole else { return };
    match *request {
        ControlReplay::Seek(tick) => {
            playback.seeking = Some(tick);
            replay.comeback_search = None;
        }
        ControlReplay::StepBack => commands.trigger(ControlReplay::Seek(before_last_action(&session))),
        ControlReplay::TogglePause if playback.is_at_end(&session) => {
            playback.seeking = Some(Tick(0));
            playback.is_paused = false;
        }
        ControlReplay::TogglePause => playback.is_paused = !playback.is_paused,
        ControlReplay::NextSpeed => {
            playback.speed = SPEEDS.into_iter().find(|&speed| speed > playback.speed).unwrap_or(SPEEDS[0]);
        }
        ControlReplay::PlayOn if replay.can_play_on() => commands.trigger(PlayOn),
        ControlReplay::NextPlayer if session.game().has_several_players() => {
            let next = session.next_seat();
            session.take_seat(next);
            replay.mark(next);
            commands.trigger(ViewReset::from(game));
        }
        ControlReplay::PlayOn | ControlReplay::NextPlayer | ControlReplay::LiftWorkLimit => {}
        ControlReplay::Export => {
            let json = replay.record_of(whole).to_json();
            dialogs.offer(FileKind::Record, &format!("{}.meridian.json", whole.landscape().key()), |_| json);
        }
    }
}

#[derive(Event)]
struct PlayOn;

/// A rewind goes on from the moment that is shown, in the active game. A record goes on from its end, as a new game.
fn play_on(
    _: On<PlayOn>,
    mut commands: Commands,
    replay: Single<(&Session, &Replay), Without<ActiveGame>>,
    active: Option<Active<&mut Session>>,
) {
    let (shown, replay) = *replay;
    if replay.subject != Subject::Rewind {
        if let Some(whole) = &replay.whole {
            commands.write_message(StartGame::play_on(whole.duplicate()));
        }
    } else if let Some(mut played) = active {
        **played = shown.duplicate();
        played.with_playthrough(Playthrough::play_on_from_here);
        commands.write_message(Navigate::Menu(Menu::NONE));
    }
}
