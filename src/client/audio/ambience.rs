//! The wind and the drones. They loop for ever in both views' sounds, and only their gains change.

use bevy::prelude::*;
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioInstance, Decibels};
use meridian_core::geometry::Point;
use meridian_game::{Shown, ViewOptions};
use meridian_sound::{Sound, SoundSet, drone_gains};
use meridian_storage::Settings;

use super::Hearing;
use super::bank::SoundBank;
use super::mixer::{HEADROOM, Voice, decibels, glide, sound_set_of};

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Ambience {
    set: SoundSet,
    sound: Sound,
}

pub(super) fn start_loops(
    mut commands: Commands,
    bank: Single<&SoundBank>,
    playing: Query<&Ambience>,
    audio: Res<Audio>,
) {
    let drones = drone_gains(0.0).map(|(drone, _)| drone);
    for sound in drones.into_iter().chain([Sound::Wind]) {
        for set in [SoundSet::Modern, SoundSet::Chip] {
            let ambience = Ambience { set, sound };
            if let Some(dry) = bank.get(set, sound).and_then(|recording| recording.layers.first())
                && !playing.iter().any(|&other| other == ambience)
            {
                let instance = audio.play(dry.source.clone()).looped().with_volume(Decibels::SILENCE).handle();
                commands.spawn((Name::new("Ambience"), ambience, Voice(instance)));
            }
        }
    }
}

pub(super) fn balance_loops(
    loops: Query<(&Ambience, &Voice)>,
    view: Shown<&ViewOptions>,
    hearing: Single<&Hearing>,
    window: Single<&Window>,
    settings: Res<Settings>,
    mut instances: ResMut<Assets<AudioInstance>>,
) {
    let volume = settings.master_volume * settings.ambience_volume * HEADROOM;
    for (ambience, voice) in &loops {
        let Some(mut instance) = instances.get_mut(&voice.0) else { continue };
        let is_heard = window.focused && ambience.set == sound_set_of(&view);
        let gain = match ambience.sound {
            Sound::Wind => wind_gain(&hearing),
            drone => drone_gain(drone, hearing.danger, settings.music_volume),
        };
        instance.set_decibels(decibels(if is_heard { gain * volume } else { 0.0 }), glide(250));
    }
}

/// The wind is loudest on the heights.
fn wind_gain(hearing: &Hearing) -> f32 {
    hearing.listener.map_or(0.6, |ears| (0.5 + ears.eye.y as f32 / Point::SQUARE as f32 / 24.0).min(1.0))
}

/// Where there is music, it takes the place of the drones until there is real danger.
fn drone_gain(drone: Sound, danger: f32, music_volume: f32) -> f32 {
    let room = 1.0 - 0.8 * music_volume.sqrt() * (1.5 - 2.0 * danger).clamp(0.0, 1.0);
    drone_gains(danger).into_iter().find(|&(sound, _)| sound == drone).map_or(0.0, |(_, gain)| gain * room)
}
