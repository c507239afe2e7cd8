//! Decides what is heard and from where. `sound` makes the samples, and `mixer` plays them.

mod bank;
mod mixer;

use bevy::prelude::*;

pub use self::mixer::Captions;
use crate::client::app::states::{Flow, FrameSystems, Menu, Screen, Scripted};
use crate::client::game::{ActionRefused, GameEvent, Shown};
use crate::geometry::Point;
use crate::rules::{Event, Kind, LockStage};
use crate::sound::Sound;

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>().init_resource::<Danger>().add_plugins((bank::plugin, mixer::plugin));
    app.add_systems(Update, (cue_events, sense_danger, beat_heart).chain().in_set(FrameSystems::React));
}

/// A sound to be played once.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
struct Cue {
    sound: Sound,
    source: Option<Point>,
    /// What it should be stretched to last.
    seconds: Option<f32>,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, source: None, seconds: None }
    }
}

/// From 0 while the scanners sleep to 1 on the point of death.
#[derive(Resource, Default)]
struct Danger(f32);

fn cue_of(event: Event) -> Option<Cue> {
    let from = |sound, object: crate::rules::Object| Cue { sound, source: Some(object.eye()), seconds: None };
    Some(match event {
        Event::Created { object, .. } if object.kind == Kind::Tree => from(Sound::CreateTree, object),
        Event::Created { object, .. } if object.kind == Kind::Boulder => from(Sound::CreateBoulder, object),
        Event::Created { object, .. } => from(Sound::CreateRobot, object),
        Event::Absorbed { object, .. } => from(Sound::Absorb, object),
        Event::Turned { object } if object.kind == Kind::Meanie => from(Sound::MeanieTurn, object),
        Event::Turned { object } => from(Sound::Creak, object),
        Event::LockedOn { scanner, stage: LockStage::HalfSeen, .. } => from(Sound::HalfSeen, scanner),
        Event::LockedOn { scanner, .. } => from(Sound::LockOn, scanner),
        Event::Drained { scanner, .. } => from(Sound::Drain, scanner),
        Event::Planted { tree } => from(Sound::TreePlanted, tree),
        Event::MeanieMade { tree, .. } => from(Sound::MeanieMade, tree),
        Event::Transferred { .. } => Sound::Transfer.into(),
        Event::Hyperspaced { .. } => Sound::Hyperspace.into(),
        Event::UTurned { .. } => Sound::UTurn.into(),
        Event::Won { .. } => Sound::Victory.into(),
        Event::Lost { .. } => Sound::Death.into(),
        Event::Teleported { .. } | Event::MeanieGaveUp { .. } => return None,
    })
}

fn cue_events(
    shown: Shown,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    scripted: Option<Res<Scripted>>,
    (mut happened, mut refused): (MessageReader<GameEvent>, MessageReader<ActionRefused>),
    mut cues: MessageWriter<Cue>,
) {
    // A long `wait` brings minutes of events at once, and the title's game is only a backdrop.
    const MOST_AT_ONCE: usize = 12;
    let is_heard =
        matches!(screen.get(), Screen::Game | Screen::Replay) && scripted.is_none() && happened.len() <= MOST_AT_ONCE;
    for mut cue in happened.read().filter_map(|happened| cue_of(happened.0)).filter(|_| is_heard) {
        cue.seconds = (cue.sound == Sound::Creak).then(|| shown.game().parameters().turn.seconds() as f32);
        cues.write(cue);
    }
    cues.write_batch(refused.read().last().map(|_| Sound::Refusal.into()));
    if menu.is_changed() && !menu.is_added() && *menu.get() != Menu::Result {
        cues.write(Sound::Click.into());
    }
}

fn sense_danger(shown: Shown, flow: Flow, time: Res<Time>, mut danger: ResMut<Danger>) {
    let game = shown.game();
    let nearness = |robot: crate::rules::Object| {
        let scanners = game.objects().filter(|object| object.kind.is_scanner());
        let away = scanners
            .map(|at| (at.square.bearing_to(robot.square) - at.yaw_at(game.watch_time())).signed_degrees().abs());
        1.0 - away.fold(120.0, f64::min) as f32 / 120.0
    };
    let goal = match shown.threats().first().map(|threat| threat.stage) {
        _ if flow.menu() != Menu::None || flow.screen() == Screen::Tuning || !game.is_watching() => 0.0,
        Some(LockStage::Draining) => 0.75 + 0.25 * poverty(shown.energy()),
        Some(_) => 0.65,
        None => 0.1 + 0.35 * shown.robot().map_or(0.0, nearness),
    };
    danger.0 += (goal - danger.0) * (1.5 * time.delta_secs()).min(1.0);
}

/// From 0 with plenty of energy to 1 with none.
fn poverty(energy: u32) -> f32 {
    1.0 - energy.min(12) as f32 / 12.0
}

fn beat_heart(shown: Shown, flow: Flow, time: Res<Time>, mut cues: MessageWriter<Cue>, mut since_beat: Local<f32>) {
    *since_beat += time.delta_secs();
    if flow.is_playing() && !shown.threats().is_empty() && *since_beat > 1.2 - 0.8 * poverty(shown.energy()) {
        *since_beat = 0.0;
        cues.write(Sound::Heartbeat.into());
    }
}
