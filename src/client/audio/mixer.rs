//! Plays cues and loops through kira. Every gain is worked out here, and a placed sound is three
//! buffers played together: dry, dull and reverberant.

use std::time::Duration;

use bevy::prelude::*;
use kira::sound::PlaybackState;
use kira::{Decibels, Panning, PlaybackRate, Tween};

use super::bank::SoundBank;
use super::output::{Output, PlacedVoice};
use super::{Cue, Hearing};
use meridian_core::geometry::Point;
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{Shown, Ticking, ViewOptions};
use meridian_sound::{Layer, Placement, Sound, drone_gains, speed_to_fill};
use meridian_storage::Settings;
use meridian_view::coordinates::scatter;

/// Room for several sounds at once.
pub const HEADROOM: f32 = 0.6;

pub fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn glide(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..default() }
}

pub(super) fn keep_loops(
    (hearing, view, window): (Single<&Hearing>, Shown<&ViewOptions>, Single<&Window>),
    settings: Res<Settings>,
    output: Single<(&mut Output, &SoundBank)>,
) {
    let (mut output, bank) = output.into_inner();
    let volume = settings.master_volume * settings.ambience_volume * HEADROOM * f32::from(window.focused);
    // The wind is loudest on the heights.
    let wind = hearing.listener.map_or(0.6, |ears| (0.5 + ears.eye.y as f32 / Point::SQUARE as f32 / 24.0).min(1.0));
    // Where there is music, it takes the place of the drones until there is real danger.
    let room = 1.0 - 0.8 * settings.music_volume.sqrt() * (1.5 - 2.0 * hearing.danger).clamp(0.0, 1.0);
    for (sound, gain) in
        drone_gains(hearing.danger).map(|(sound, gain)| (sound, gain * room)).into_iter().chain([(Sound::Wind, wind)])
    {
        for is_retro in [false, true] {
            if let Some(playing) = output.loops.get_mut(&(is_retro, sound)) {
                playing.set_volume(decibels(if is_retro == view.retro { gain * volume } else { 0.0 }), glide(250));
            } else if let Some((_, samples)) = bank.get(is_retro, sound).and_then(|recording| recording.layers.first())
                && let Some(playing) = output.play(samples.loop_region(..).volume(Decibels::SILENCE))
            {
                output.loops.insert((is_retro, sound), playing);
            }
        }
    }
}

pub(super) fn play_cues(
    (shown, hearing, settings): (Shown<(&Session, &ViewOptions)>, Single<&Hearing>, Res<Settings>),
    mut cues: MessageReader<Cue>,
    output: Single<(&mut Output, &SoundBank)>,
    mut played: Local<u32>,
) {
    let ((session, view), (mut output, bank)) = (*shown, output.into_inner());
    let volume = settings.master_volume * settings.effects_volume * HEADROOM;
    for cue in cues.read() {
        let Some(recording) = bank.get(view.retro, cue.sound) else { continue };
        let heard = hearing.listener.zip(cue.source);
        let placement =
            heard.map_or(Placement::IN_THE_HEAD, |(ears, source)| ears.place(session.game().board(), source));
        *played = played.wrapping_add(1);
        // No two of a kind are quite alike, but a tune stays in key.
        let detune = if cue.source.is_some() { 0.97 + 0.06 * scatter(*played) } else { 1.0 };
        let rate =
            cue.turn.map_or(1.0, |[start, end]| speed_to_fill(recording.seconds, (end - start).seconds() as f32))
                * detune;
        for &(layer, ref samples) in &recording.layers {
            let (gain, pan) = placement.gain_and_pan(layer);
            let voice =
                samples.volume(decibels(gain * volume)).panning(Panning(pan)).playback_rate(PlaybackRate(rate.into()));
            let once = f64::from(recording.seconds).min(samples.duration().as_secs_f64());
            let handle = output.play(if cue.turn.is_some() { voice.loop_region(0.0..once) } else { voice });
            output.placed.extend(handle.zip(cue.source).map(|(handle, source)| PlacedVoice {
                handle,
                layer,
                source,
                turn: cue.turn,
            }));
        }
    }
}

/// A sound stays where it is as the head turns, which is how the ear finds it.
pub(super) fn steer_voices(
    shown: Shown<(&Session, Has<Ticking>)>,
    (hearing, settings): (Single<&Hearing>, Res<Settings>),
    mut output: Single<&mut Output>,
) {
    let ((session, is_ticking), volume) = (*shown, settings.master_volume * settings.effects_volume * HEADROOM);
    let game = session.game();
    output.placed.retain_mut(|PlacedVoice { handle, layer, source, turn }| {
        // The game may have changed to a smaller map since the sound began.
        let is_heard = handle.state() != PlaybackState::Stopped && game.board().terrain().contains(source.square());
        let is_turning = |[start, end]: [Tick; 2]| {
            (start..end).contains(&game.watch_time()) && game.is_watching() && !game.is_over()
        };
        let Some(ears) = hearing.listener.filter(|_| is_heard && turn.is_none_or(is_turning)) else {
            turn.iter().for_each(|_| handle.stop(glide(if *layer == Layer::Reverberant { 600 } else { 60 })));
            return false;
        };
        let (gain, pan) = ears.place(game.board(), *source).gain_and_pan(*layer);
        handle.set_volume(decibels(gain * volume * f32::from(is_ticking || turn.is_none())), glide(50));
        handle.set_panning(Panning(pan), glide(50));
        true
    });
}
