//! Plays cues and loops through kira. Its channels are not buses and it has no effects, so every
//! gain is worked out here, and a placed sound is three buffers played together.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioInstance, AudioTween};

use super::bank::SoundBank;
use super::{Cue, Danger};
use crate::client::app::states::FrameSystems;
use crate::client::game::{Shown, ViewOptions};
use crate::client::storage::Settings;
use crate::client::view::coordinates::scatter;
use crate::geometry::Point;
use crate::sound::{Enclosure, Layer, Listener, Placement, Sound, drone_gains};

pub fn plugin(app: &mut App) {
    app.init_resource::<Captions>().init_resource::<Hearing>().init_resource::<Voices>();
    let playing = (keep_loops, play_cues, steer_voices).chain().run_if(resource_exists::<Audio>);
    app.add_systems(Update, (move_ears, write_captions, playing).chain().in_set(FrameSystems::Frame));
}

/// Room for several sounds at once.
const HEADROOM: f32 = 0.6;
const CAPTION_SECONDS: f32 = 3.0;

/// Each with the seconds that it has left.
#[derive(Resource, Default)]
pub struct Captions(pub Vec<(String, f32)>);

#[derive(Resource, Default)]
struct Hearing(Option<Listener>);

#[derive(Resource, Default)]
struct Voices {
    /// By whether it is the retro view's.
    loops: HashMap<(bool, Sound), Handle<AudioInstance>>,
    /// Placed sounds that are still playing, and the seconds that each has left.
    placed: Vec<(Handle<AudioInstance>, Layer, Point, f32)>,
    /// With no device kira queues every command for ever, so nothing but the loops is played until
    /// one of them is seen to have started.
    has_device: bool,
}

fn decibels(gain: f32) -> f32 {
    (20.0 * gain.log10()).max(-60.0)
}

fn move_ears(shown: Shown, mut hearing: ResMut<Hearing>) {
    hearing.0 = shown.robot().map(|robot| {
        let known = hearing.0.filter(|before| before.eye == robot.eye()).map(|before| before.enclosure);
        let enclosure = known.unwrap_or_else(|| Enclosure::around(shown.game().board(), robot.eye()));
        Listener { eye: robot.eye(), yaw: shown.gaze().yaw, enclosure }
    });
}

fn write_captions(
    (hearing, settings, time): (Res<Hearing>, Res<Settings>, Res<Time>),
    mut cues: MessageReader<Cue>,
    mut captions: ResMut<Captions>,
) {
    for (_, left) in &mut captions.0 {
        *left -= time.delta_secs();
    }
    for cue in cues.read().filter(|_| settings.captions) {
        let Some(caption) = cue.sound.caption() else { continue };
        let direction = hearing.0.zip(cue.source).and_then(|(hearing, source)| hearing.direction(source));
        let text = direction.map_or_else(|| caption.into(), |direction| format!("{caption}, {direction}"));
        captions.0.retain(|(earlier, _)| *earlier != text);
        captions.0.push((text, CAPTION_SECONDS));
    }
    let surplus = captions.0.len().saturating_sub(4);
    captions.0.drain(..surplus);
    captions.0.retain(|&(_, left)| left > 0.0);
}

fn keep_loops(
    (audio, bank, danger, hearing): (Res<Audio>, Res<SoundBank>, Res<Danger>, Res<Hearing>),
    (settings, view): (Res<Settings>, Res<ViewOptions>),
    window: Single<&Window>,
    mut voices: ResMut<Voices>,
    mut instances: ResMut<Assets<AudioInstance>>,
) {
    let volume = settings.master_volume * settings.ambience_volume * HEADROOM * f32::from(window.focused);
    // The wind is loudest on the heights.
    let wind = hearing.0.map_or(0.6, |hearing| (0.5 + hearing.eye.y as f32 / Point::SQUARE as f32 / 24.0).min(1.0));
    for (sound, gain) in drone_gains(danger.0).into_iter().chain([(Sound::Wind, wind)]) {
        for is_retro in [false, true] {
            let Some((_, source)) = bank.get(is_retro, sound).and_then(|recording| recording.layers.first()) else {
                continue;
            };
            let start = || audio.play(source.clone()).looped().with_volume(decibels(0.0)).handle();
            if let Some(mut instance) = instances.get_mut(&*voices.loops.entry((is_retro, sound)).or_insert_with(start))
            {
                let gain = if is_retro == view.retro { gain * volume } else { 0.0 };
                instance.set_decibels(decibels(gain), AudioTween::linear(Duration::from_millis(250)));
                voices.has_device = true;
            }
        }
    }
}

fn play_cues(
    (shown, audio, bank, hearing): (Shown, Res<Audio>, Res<SoundBank>, Res<Hearing>),
    (settings, view): (Res<Settings>, Res<ViewOptions>),
    mut cues: MessageReader<Cue>,
    mut voices: ResMut<Voices>,
    mut played: Local<u32>,
) {
    let (volume, has_device) = (settings.master_volume * settings.effects_volume * HEADROOM, voices.has_device);
    for cue in cues.read().filter(|_| has_device) {
        let Some(recording) = bank.get(view.retro, cue.sound) else { continue };
        let heard = hearing.0.zip(cue.source);
        let placement =
            heard.map_or(Placement::IN_THE_HEAD, |(hearing, source)| hearing.place(shown.game().board(), source));
        *played = played.wrapping_add(1);
        // No two of a kind are quite alike, but a tune stays in key.
        let whim = if cue.source.is_some() { 0.97 + 0.06 * scatter(*played) } else { 1.0 };
        let rate = cue.seconds.map_or(1.0, |seconds| (recording.seconds / seconds).clamp(0.5, 2.0)) * whim;
        for (layer, source) in &recording.layers {
            let (gain, pan) = placement.gain_and_pan(*layer);
            let mut voice = audio.play(source.clone());
            let voice =
                voice.with_volume(decibels(gain * volume)).with_panning(pan).with_playback_rate(rate.into()).handle();
            voices.placed.extend(cue.source.map(|source| (voice, *layer, source, recording.seconds / rate)));
        }
    }
}

/// A sound stays where it is as the head turns, which is how the ear finds it.
fn steer_voices(
    (shown, hearing, settings, time): (Shown, Res<Hearing>, Res<Settings>, Res<Time>),
    mut voices: ResMut<Voices>,
    mut instances: ResMut<Assets<AudioInstance>>,
) {
    let (board, volume) = (shown.game().board(), settings.master_volume * settings.effects_volume * HEADROOM);
    voices.placed.retain_mut(|(voice, layer, source, left)| {
        *left -= time.delta_secs();
        // The game may have changed to a smaller map since the sound began.
        let Some(hearing) = hearing.0.filter(|_| *left > 0.0 && board.terrain().contains(source.square())) else {
            return false;
        };
        if let Some(mut instance) = instances.get_mut(&*voice) {
            let ((gain, pan), glide) = (hearing.place(board, *source).gain_and_pan(*layer), Duration::from_millis(50));
            instance.set_decibels(decibels(gain * volume), AudioTween::linear(glide));
            instance.set_panning(pan, AudioTween::linear(glide));
        }
        true
    });
}
