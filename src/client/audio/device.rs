//! Finds out whether there is a sound device.
//!
//! `bevy_kira_audio` does not say. With no device it keeps every sound that it is asked to play in a queue, for
//! ever. So it is given one silent sample, and nothing more unless it plays that.

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;

use super::bank::{SoundBank, source_of};
use super::music::Musician;

const SILENCE_RATE: u32 = 8000;

/// The silent sample, which has been asked for and may never play.
#[derive(Component)]
pub(super) struct Probe(Handle<AudioInstance>);

/// In a page with no Web Audio, adding the library's plugin would panic.
pub(super) fn can_be_asked_for() -> bool {
    #[cfg(target_arch = "wasm32")]
    return !cpal::available_hosts().is_empty();
    #[cfg(not(target_arch = "wasm32"))]
    true
}

/// Of the one that the game would play on.
#[cfg(not(target_arch = "wasm32"))]
pub fn device_name() -> Option<String> {
    use cpal::traits::{DeviceTrait, HostTrait};

    // A system names a default device even where there is no hardware behind it.
    let device = cpal::default_host().default_output_device().filter(|it| it.default_output_config().is_ok())?;
    Some(device.description().ok()?.to_string())
}

pub(super) fn send_probe(mut commands: Commands, audio: Res<Audio>, mut sources: ResMut<Assets<AudioSource>>) {
    let silence = sources.add(source_of(SILENCE_RATE, vec![0.0]));
    commands.spawn((Name::new("Sound device"), Probe(audio.play(silence).handle())));
}

/// Every system that plays needs the bank or the musician, so none of them runs until there is a device.
pub(super) fn await_probe(
    mut commands: Commands,
    probe: Single<(Entity, &Probe)>,
    instances: Res<Assets<AudioInstance>>,
) {
    let (device, Probe(instance)) = *probe;
    if instances.contains(instance) {
        commands.entity(device).remove::<Probe>().insert((SoundBank::default(), Musician::default()));
    }
}
