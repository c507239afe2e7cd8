//! Plays cues. A sound that comes from the land is three layers played together: dry, dull and reverberant.

use bevy::prelude::*;
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioInstance};
use meridian_core::geometry::Point;
use meridian_core::rules::Game;
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{Shown, Ticking, ViewOptions};
use meridian_sound::{Layer, Placement, speed_to_fill};
use meridian_storage::Settings;
use meridian_view::coordinates::scatter;

use super::bank::{Recording, SoundBank};
use super::mixer::{HEADROOM, Voice, decibels, glide, sound_set_of};
use super::{Cue, Hearing};

/// One layer of a sound that comes from the land.
#[derive(Component)]
pub(super) struct Placed {
    layer: Layer,
    source: Point,
    /// A creak goes round and round until its turn is over.
    turn: Option<[Tick; 2]>,
}

impl Placed {
    fn is_heard_in(&self, game: &Game) -> bool {
        let is_turning = |[start, end]: [Tick; 2]| {
            (start..end).contains(&game.watch_time()) && game.is_watching() && !game.is_over()
        };
        // The game may have changed to a smaller map since the sound began.
        game.board().terrain().contains(self.source.square()) && self.turn.is_none_or(is_turning)
    }
}

fn effects_volume(settings: &Settings) -> f32 {
    settings.master_volume * settings.effects_volume * HEADROOM
}

pub(super) fn play_cues(
    mut commands: Commands,
    (shown, hearing): (Shown<(&Session, &ViewOptions)>, Single<&Hearing>),
    (bank, audio): (Single<&SoundBank>, Res<Audio>),
    settings: Res<Settings>,
    mut cues: MessageReader<Cue>,
    mut played: Local<u32>,
) {
    let (session, view) = *shown;
    for cue in cues.read() {
        let Some(recording) = bank.get(sound_set_of(view), cue.sound) else { continue };
        let placement = match hearing.listener.zip(cue.source) {
            Some((ears, source)) => ears.place(session.game().board(), source),
            None => Placement::IN_THE_HEAD,
        };
        *played = played.wrapping_add(1);
        let rate = playback_rate(cue, recording, *played);
        for recorded in &recording.layers {
            let (gain, pan) = placement.gain_and_pan(recorded.layer);
            let mut playing = audio.play(recorded.source.clone());
            playing.with_volume(decibels(gain * effects_volume(&settings))).with_panning(pan).with_playback_rate(rate);
            if cue.turn.is_some() {
                playing.looped().loop_until(recorded.seconds.min(recording.seconds.into()));
            }
            if let Some(source) = cue.source {
                let placed = Placed { layer: recorded.layer, source, turn: cue.turn };
                commands.spawn((Name::new("Placed sound"), placed, Voice(playing.handle())));
            }
        }
    }
}

fn playback_rate(cue: &Cue, recording: &Recording, serial: u32) -> f64 {
    // No two of a kind are quite alike, but a tune stays in key.
    let detune = if cue.source.is_some() { 0.97 + 0.06 * scatter(serial) } else { 1.0 };
    let stretch = cue.turn.map_or(1.0, |[start, end]| speed_to_fill(recording.seconds, (end - start).seconds() as f32));
    (stretch * detune).into()
}

/// A sound stays where it is as the head turns, which is how the ear finds it.
pub(super) fn steer_voices(
    mut commands: Commands,
    voices: Query<(Entity, &Placed, &Voice)>,
    shown: Shown<(&Session, Has<Ticking>)>,
    hearing: Single<&Hearing>,
    settings: Res<Settings>,
    mut instances: ResMut<Assets<AudioInstance>>,
) {
    let (session, is_ticking) = *shown;
    let game = session.game();
    for (entity, placed, voice) in &voices {
        let Some(mut instance) = instances.get_mut(&voice.0) else { continue };
        let Some(ears) = hearing.listener.filter(|_| placed.is_heard_in(game)) else {
            if placed.turn.is_some() {
                instance.stop(glide(if placed.layer == Layer::Reverberant { 600 } else { 60 }));
            }
            commands.entity(entity).despawn();
            continue;
        };
        let (gain, pan) = ears.place(game.board(), placed.source).gain_and_pan(placed.layer);
        let is_paused_in_turn = placed.turn.is_some() && !is_ticking;
        let volume = if is_paused_in_turn { 0.0 } else { effects_volume(&settings) };
        instance.set_decibels(decibels(gain * volume), glide(50));
        instance.set_panning(pan, glide(50));
    }
}
