//! Plays cues and loops through kira. Every gain is worked out here, and a placed sound is three
//! buffers played together: dry, dull and reverberant.

use std::time::Duration;

use bevy::prelude::*;
use kira::sound::PlaybackState;
use kira::{Decibels, Panning, PlaybackRate, Tween};

use super::bank::SoundBank;
use super::output::Output;
use super::{Cue, Hearing};
use crate::client::game::{Shown, ViewOptions};
use crate::client::storage::Settings;
use crate::client::view::coordinates::scatter;
use crate::geometry::Point;
use crate::session::Session;
use crate::sound::{Placement, Sound, drone_gains};

/// Room for several sounds at once.
const HEADROOM: f32 = 0.6;

fn decibels(gain: f32) -> Decibels {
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
    for (sound, gain) in drone_gains(hearing.danger).into_iter().chain([(Sound::Wind, wind)]) {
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
        let rate = cue.seconds.map_or(1.0, |seconds| (recording.seconds / seconds).clamp(0.5, 2.0)) * detune;
        for (layer, samples) in &recording.layers {
            let (gain, pan) = placement.gain_and_pan(*layer);
            let voice =
                samples.volume(decibels(gain * volume)).panning(Panning(pan)).playback_rate(PlaybackRate(rate.into()));
            let placed = output.play(voice).zip(cue.source).map(|(voice, source)| (voice, *layer, source));
            output.placed.extend(placed);
        }
    }
}

/// A sound stays where it is as the head turns, which is how the ear finds it.
pub(super) fn steer_voices(
    (session, hearing, settings): (Shown<&Session>, Single<&Hearing>, Res<Settings>),
    mut output: Single<&mut Output>,
) {
    let (board, volume) = (session.game().board(), settings.master_volume * settings.effects_volume * HEADROOM);
    output.placed.retain_mut(|(voice, layer, source)| {
        // The game may have changed to a smaller map since the sound began.
        let is_heard = voice.state() != PlaybackState::Stopped && board.terrain().contains(source.square());
        let Some(ears) = hearing.listener.filter(|_| is_heard) else { return false };
        let (gain, pan) = ears.place(board, *source).gain_and_pan(*layer);
        voice.set_volume(decibels(gain * volume), glide(50));
        voice.set_panning(Panning(pan), glide(50));
        true
    });
}
