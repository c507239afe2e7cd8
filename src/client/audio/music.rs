//! Plays the shown game's music, as its composer thinks of it.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use kira::sound::static_sound::StaticSoundData;
use kira::{Panning, PlaybackRate};

use super::Hearing;
use super::bank::playable;
use super::mixer::{HEADROOM, decibels};
use super::output::Output;
use meridian_app::{Menu, Notify, ReturnStack};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_core::world::WorldName;
use meridian_game::{Shown, ViewOptions};
use meridian_platform::BackgroundTask;
use meridian_sound::music::{self, Composer, Instrument, Mood};
use meridian_sound::{Buffer, SoundSet};
use meridian_storage::Settings;

/// Notes are handed over this many seconds early with their delay, so that uneven frames do not bend the beat.
const LEAD_TIME: f32 = 0.15;

/// One world's instruments, for one view.
struct Ensemble {
    notes: HashMap<Instrument, StaticSoundData>,
    synthesis: BackgroundTask<(Instrument, Buffer)>,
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

pub(super) fn play_music(
    mut commands: Commands,
    (shown, hearing, window): (Shown<(&Session, &ViewOptions)>, Single<&Hearing>, Single<&Window>),
    (settings, stack, time): (Res<Settings>, Res<ReturnStack>, Res<Time<Real>>),
    output: Single<(&mut Output, &mut Musician)>,
) {
    let ((session, view), (mut output, musician)) = (*shown, output.into_inner());
    let (origin, volume) = (session.game().origin(), settings.master_volume * settings.music_volume * HEADROOM);
    let is_away =
        !window.focused || stack.screen().is_workshop() || matches!(stack.menu(), Menu::Pause | Menu::Console);
    // The original had no music.
    if is_away || volume == 0.0 || !output.has_had_device || session.landscape().has_1986_rules() {
        return;
    }
    let (Musician { composer, ensembles, until_step }, world) = (musician.into_inner(), WorldName::of(origin));
    let set = if view.retro { SoundSet::Chip } else { SoundSet::Modern };
    ensembles.retain(|key, _| key.0 == world);
    let ensemble = ensembles.entry((world, set)).or_insert_with(|| {
        let synthesis = BackgroundTask::new(music::instruments(world, set).expect("a test reads every instrument"));
        Ensemble { notes: default(), synthesis }
    });
    let made = ensemble.synthesis.take().inspect_err(|&failure| commands.notify(failure)).unwrap_or_default();
    ensemble.notes.extend(made.into_iter().map(|(instrument, buffer)| (instrument, playable(buffer))));

    *until_step = (*until_step - time.delta_secs()).max(0.0);
    if *until_step > LEAD_TIME || !ensemble.notes.contains_key(&Instrument::Harp) {
        return;
    }
    composer.take_if(|composer| composer.0 != origin);
    let (_, composer) = composer.get_or_insert_with(|| (origin, Composer::new(world, origin.dice("music"))));
    let mood = mood(session, hearing.danger);
    for strike in composer.step(mood) {
        let Some(note) = ensemble.notes.get(&strike.instrument) else { continue };
        let note = note.volume(decibels(strike.gain * volume)).panning(Panning(strike.pan));
        output.play(
            note.playback_rate(PlaybackRate(strike.speed().into())).start_time(Duration::from_secs_f32(*until_step)),
        );
    }
    *until_step += composer.step_seconds(mood);
}
