//! Plays the shown game's music, as its composer thinks of it.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioSource};
use meridian_app::{Menu, Notify, ReturnStack};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_core::world::WorldName;
use meridian_game::{Shown, ViewOptions};
use meridian_platform::{BackgroundTask, TaskFailed};
use meridian_sound::music::{self, Composer, Instrument, Mood};
use meridian_sound::{Buffer, SoundSet};
use meridian_storage::Settings;

use super::Hearing;
use super::bank::source_of;
use super::mixer::{HEADROOM, decibels, sound_set_of};

/// Notes are handed over this many seconds early with their delay, so that uneven frames do not bend the beat.
const LEAD_TIME: f32 = 0.15;

/// One world's instruments, for one view.
struct Ensemble {
    notes: HashMap<Instrument, AudioSource>,
    synthesis: BackgroundTask<(Instrument, Buffer)>,
}

impl Ensemble {
    fn new(world: WorldName, set: SoundSet) -> Self {
        let synthesis = BackgroundTask::new(music::instruments(world, set).expect("a test reads every instrument"));
        Self { notes: default(), synthesis }
    }

    fn collect_notes(&mut self) -> Result<(), TaskFailed> {
        for (instrument, buffer) in self.synthesis.take()? {
            self.notes.insert(instrument, source_of(buffer.rate, buffer.samples));
        }
        Ok(())
    }

    /// `play` takes no delay, but it keeps a source's own. The copy shares its samples, and is dropped once played.
    fn delayed_note(&self, instrument: Instrument, delay: Duration) -> Option<AudioSource> {
        Some(AudioSource { sound: self.notes.get(&instrument)?.sound.start_time(delay) })
    }
}

#[derive(Component, Default)]
pub(super) struct Musician {
    composer: Option<(Origin, Composer)>,
    /// Only the present world's are kept.
    ensembles: HashMap<(WorldName, SoundSet), Ensemble>,
    until_step: f32,
}

fn mood(session: &Session, danger: f32) -> Mood {
    let (low, high) = session.game().board().terrain().range();
    let height =
        session.robot().map_or(0.0, |robot| f32::from((robot.feet - low).0) / f32::from((high - low).0.max(1)));
    Mood { height: height.min(1.0), tension: ((danger - 0.1) / 0.8).clamp(0.0, 1.0), status: session.player().status }
}

fn music_volume(settings: &Settings) -> f32 {
    settings.master_volume * settings.music_volume * HEADROOM
}

pub(super) fn is_wanted(
    session: Shown<&Session>,
    window: Single<&Window>,
    settings: Res<Settings>,
    stack: Res<ReturnStack>,
) -> bool {
    let is_away =
        !window.focused || stack.screen().is_workshop() || matches!(stack.menu(), Menu::Pause | Menu::Console);
    // The original had no music.
    !is_away && music_volume(&settings) > 0.0 && !session.landscape().has_1986_rules()
}

pub(super) fn play_music(
    mut commands: Commands,
    musician: Single<&mut Musician>,
    (shown, hearing): (Shown<(&Session, &ViewOptions)>, Single<&Hearing>),
    (audio, mut sources): (Res<Audio>, ResMut<Assets<AudioSource>>),
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let (session, view) = *shown;
    let Musician { composer, ensembles, until_step } = musician.into_inner().into_inner();
    let origin = session.game().origin();
    let world = WorldName::of(origin);
    let set = sound_set_of(view);
    ensembles.retain(|&(kept, _), _| kept == world);
    let ensemble = ensembles.entry((world, set)).or_insert_with(|| Ensemble::new(world, set));
    if let Err(failure) = ensemble.collect_notes() {
        commands.notify(failure);
    }

    *until_step = (*until_step - time.delta_secs()).max(0.0);
    if *until_step > LEAD_TIME || !ensemble.notes.contains_key(&Instrument::Harp) {
        return;
    }
    composer.take_if(|(composed_for, _)| *composed_for != origin);
    let (_, composer) = composer.get_or_insert_with(|| (origin, Composer::new(world, origin.dice("music"))));
    let mood = mood(session, hearing.danger);
    for strike in composer.step(mood) {
        let Some(note) = ensemble.delayed_note(strike.instrument, Duration::from_secs_f32(*until_step)) else {
            continue;
        };
        audio
            .play(sources.add(note))
            .with_volume(decibels(strike.gain * music_volume(&settings)))
            .with_panning(strike.pan)
            .with_playback_rate(strike.speed().into());
    }
    *until_step += composer.step_seconds(mood);
}
