//! Decides what is heard and from where. `meridian_sound` makes the samples, and `bevy_kira_audio` plays them.

mod ambience;
mod bank;
mod device;
mod effects;
mod mixer;
mod music;

use bevy::prelude::*;
use bevy_kira_audio::AudioPlugin;
use meridian_app::{FrameSystems, Menu, ReturnStack, Scripted};
use meridian_core::geometry::Point;
use meridian_core::rules::{Event, Kind, LockStage};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{ActionRefused, GameEvent, GameMode, Racing, Shown};
use meridian_sound::{Enclosure, Listener, Sound};
use meridian_storage::Settings;
use meridian_view::camera::MainCamera;

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>().register_required_components::<MainCamera, Hearing>();
    app.register_required_components::<GameMode, Captions>();
    let cues = (move_listener, cue_events, cue_mist, cue_countdown, sense_danger, beat_heart, write_captions);
    app.add_systems(Update, cues.chain().in_set(FrameSystems::Sound));
}

/// Plays what is heard, if there is a sound device. Without this plugin there are only captions.
pub fn with_device(app: &mut App) {
    if !device::can_be_asked_for() {
        return;
    }
    app.add_plugins(AudioPlugin).add_systems(Startup, device::send_probe);
    let playing = (
        device::await_probe,
        mixer::remove_ended_instances,
        mixer::despawn_ended_voices,
        bank::collect_sounds,
        ambience::start_loops,
        ambience::balance_loops,
        effects::play_cues,
        effects::steer_voices,
        music::play_music.run_if(music::is_wanted),
    );
    app.add_systems(Update, playing.chain().in_set(FrameSystems::Sound).after(write_captions));
}

const CAPTION_SECONDS: f32 = 3.0;

/// Each with the seconds that it has left.
#[derive(Component, Default)]
#[require(WasInMist)]
pub struct Captions(pub Vec<(String, f32)>);

#[derive(Component, Default)]
struct WasInMist(Option<bool>);

/// A sound to be played once.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
struct Cue {
    sound: Sound,
    source: Option<Point>,
    /// When the turn that it must last for begins and ends, in the scanners' time.
    turn: Option<[Tick; 2]>,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, source: None, turn: None }
    }
}

#[derive(Component, Default)]
struct Hearing {
    listener: Option<Listener>,
    /// From 0 while the scanners sleep to 1 on the point of death.
    danger: f32,
}

fn move_listener(session: Shown<&Session>, mut hearing: Single<&mut Hearing>) {
    hearing.listener = session.robot().map(|robot| {
        let known = hearing.listener.filter(|before| before.eye == robot.eye()).map(|before| before.enclosure);
        let enclosure = known.unwrap_or_else(|| Enclosure::around(session.game().board(), robot.eye()));
        Listener { eye: robot.eye(), yaw: session.gaze.yaw, enclosure }
    });
}

fn sound_of_turning(kind: Kind) -> Sound {
    match kind {
        Kind::Meanie => Sound::MeanieTurn,
        Kind::Sweeper => Sound::SweeperTurn,
        Kind::Tracker => Sound::TrackerTurn,
        Kind::Warden => Sound::WardenTurn,
        _ => Sound::Creak,
    }
}

fn cue_of(event: Event, session: &Session) -> Option<Cue> {
    let from = |sound, object: meridian_core::rules::Object| Cue { sound, source: Some(object.eye()), turn: None };
    let own = session.player().id;
    let is_rivals = event.player().is_some_and(|player| player != own);
    let holds_rival = |robot| session.game().players().any(|player| player.id != own && player.occupies(robot));
    Some(match event {
        // A rival is heard from afar, and their alarms must not be taken for the player's.
        Event::Transferred { to, .. } if is_rivals => from(Sound::Transfer, to),
        Event::Hyperspaced { to, .. } | Event::Returned { robot: to, .. } if is_rivals => from(Sound::Hyperspace, to),
        Event::Won { .. } if is_rivals => Sound::Death.into(),
        Event::Heard { .. } | Event::UTurned { .. } | Event::Drained { .. } | Event::Lost { .. } if is_rivals => {
            return None;
        }
        Event::LockedOn { robot, .. } if holds_rival(robot.id) => return None,
        Event::SentinelReturned { sentinel } => from(Sound::Creak, sentinel),
        Event::Created { object, .. } if object.kind == Kind::Tree => from(Sound::CreateTree, object),
        Event::Created { object, .. } if object.kind == Kind::Boulder => from(Sound::CreateBoulder, object),
        Event::Created { object, .. } => from(Sound::CreateRobot, object),
        Event::Absorbed { object, .. } => from(Sound::Absorb, object),
        Event::Turned { object } => from(sound_of_turning(object.kind), object),
        Event::Heard { .. } => Sound::Heard.into(),
        Event::LockedOn { scanner, stage: LockStage::HalfSeen, .. } => from(Sound::HalfSeen, scanner),
        Event::LockedOn { scanner, .. } => from(Sound::LockOn, scanner),
        Event::Drained { scanner, .. } => from(Sound::Drain, scanner),
        Event::Planted { tree } => from(Sound::TreePlanted, tree),
        Event::MeanieMade { tree, .. } => from(Sound::MeanieMade, tree),
        Event::Transferred { .. } => Sound::Transfer.into(),
        Event::Hyperspaced { .. } | Event::Returned { .. } => Sound::Hyperspace.into(),
        Event::UTurned { .. } => Sound::UTurn.into(),
        Event::Won { .. } => Sound::Victory.into(),
        Event::Lost { .. } => Sound::Death.into(),
        Event::Teleported { .. } | Event::MeanieGaveUp { .. } => return None,
    })
}

fn cue_events(
    shown: Shown<(Entity, &Session, &GameMode)>,
    (stack, scripted): (Res<ReturnStack>, Option<Res<Scripted>>),
    (mut events, mut refused): (MessageReader<GameEvent>, MessageReader<ActionRefused>),
    mut cues: MessageWriter<Cue>,
    mut last_menu: Local<Option<Menu>>,
) {
    // A long `wait` brings minutes of events at once, and the title's game is only a backdrop.
    const MOST_AT_ONCE: usize = 20;
    let (game, session, &mode) = *shown;
    let events = GameEvent::of(game, &mut events);
    let is_heard = mode != GameMode::Preview && scripted.is_none() && events.len() <= MOST_AT_ONCE;
    let mut heard: Vec<_> =
        events.into_iter().filter_map(|event| cue_of(event, session)).filter(|_| is_heard).collect();
    // One absorb may take a whole stack.
    heard.dedup_by(|later, first| later.sound == Sound::Absorb && first.sound == Sound::Absorb);
    for mut cue in heard {
        let now = session.game().watch_time();
        cue.turn = (cue.sound == Sound::Creak).then(|| [now, now + session.game().parameters().turn]);
        cues.write(cue);
    }
    cues.write_batch(refused.read().filter(|refusal| refusal.game == game).last().map(|_| Sound::Refusal.into()));
    if last_menu.replace(stack.menu()).is_some_and(|last| last != stack.menu()) && stack.menu() != Menu::Result {
        cues.write(Sound::Click.into());
    }
}

fn cue_mist(shown: Shown<(&Session, &mut WasInMist)>, stack: Res<ReturnStack>, mut cues: MessageWriter<Cue>) {
    let (session, mut was) = shown.into_inner();
    let is_in_mist = session.robot().is_some_and(|robot| session.game().is_in_mist(robot.square));
    if was.0.replace(is_in_mist) == Some(!is_in_mist) && stack.is_playing() {
        cues.write(if is_in_mist { Sound::MistCloses } else { Sound::MistLifts }.into());
    }
}

fn cue_countdown(racing: Shown<&Racing>, mut cues: MessageWriter<Cue>, mut last: Local<Option<u32>>) {
    if let Some(count) = racing.count().filter(|_| std::mem::replace(&mut *last, racing.count()) != racing.count()) {
        cues.write(if count == 0 { Sound::Transfer } else { Sound::Click }.into());
    }
}

fn sense_danger(
    session: Shown<&Session>,
    (stack, time): (Res<ReturnStack>, Res<Time>),
    mut hearing: Single<&mut Hearing>,
) {
    let game = session.game();
    let nearness = |robot: meridian_core::rules::Object| {
        let scanners =
            game.objects().filter(|at| at.kind.is_scanner() && at.kind.can_see_as_far(at.square, robot.square));
        let away = scanners
            .map(|at| (at.square.bearing_to(robot.square) - at.yaw_at(game.watch_time())).signed_degrees().abs());
        1.0 - away.fold(120.0, f64::min) as f32 / 120.0
    };
    let goal = match session.threats().first().map(|threat| threat.stage) {
        _ if stack.menu() != Menu::None || stack.screen().is_workshop() || !game.is_watching() => 0.0,
        Some(LockStage::Draining) => 0.75 + 0.25 * poverty(session.player().energy),
        Some(_) => 0.65,
        None => 0.1 + 0.35 * session.robot().map_or(0.0, nearness),
    };
    hearing.danger += (goal - hearing.danger) * (1.5 * time.delta_secs()).min(1.0);
}

/// From 0 with plenty of energy to 1 with none.
fn poverty(energy: u32) -> f32 {
    1.0 - energy.min(12) as f32 / 12.0
}

fn beat_heart(
    session: Shown<&Session>,
    (stack, time): (Res<ReturnStack>, Res<Time>),
    mut cues: MessageWriter<Cue>,
    mut since_beat: Local<f32>,
) {
    *since_beat += time.delta_secs();
    if stack.is_playing() && !session.threats().is_empty() && *since_beat > 1.2 - 0.8 * poverty(session.player().energy)
    {
        *since_beat = 0.0;
        cues.write(Sound::Heartbeat.into());
    }
}

fn write_captions(
    (hearing, settings, time): (Single<&Hearing>, Res<Settings>, Res<Time>),
    mut cues: MessageReader<Cue>,
    mut captions: Shown<&mut Captions>,
) {
    for (_, left) in &mut captions.0 {
        *left -= time.delta_secs();
    }
    for cue in cues.read().filter(|_| settings.captions) {
        let Some(caption) = cue.sound.caption() else { continue };
        let direction = hearing.listener.zip(cue.source).and_then(|(listener, source)| listener.direction(source));
        let text = direction.map_or_else(|| caption.into(), |direction| format!("{caption}, {direction}"));
        captions.0.retain(|(earlier, _)| *earlier != text);
        captions.0.push((text, CAPTION_SECONDS));
    }
    let surplus = captions.0.len().saturating_sub(4);
    captions.0.drain(..surplus);
    captions.0.retain(|&(_, left)| left > 0.0);
}
