//! The sounds, synthesised in the background so that they do not hold up the first frame.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::output::Output;
use meridian_app::Notify;
use meridian_platform::BackgroundTask;
use meridian_sound::{Buffer, Layer, RenderedSound, Sound, SoundSet, Synthesis};

pub struct Recording {
    pub seconds: f32,
    pub layers: Vec<(Layer, StaticSoundData)>,
}

#[derive(Component, Default)]
pub(super) struct SoundBank {
    /// By whether it is the retro view's.
    ready: HashMap<(bool, Sound), Recording>,
    synthesis: Option<BackgroundTask<(bool, Vec<RenderedSound>)>>,
}

impl SoundBank {
    pub fn get(&self, is_retro: bool, sound: Sound) -> Option<&Recording> {
        self.ready.get(&(is_retro, sound))
    }
}

pub fn playable(buffer: Buffer) -> StaticSoundData {
    let frames = buffer.samples.into_iter().map(Frame::from_mono).collect();
    StaticSoundData { sample_rate: buffer.rate, frames, settings: default(), slice: None }
}

fn synthesise() -> BackgroundTask<(bool, Vec<RenderedSound>)> {
    BackgroundTask::new([(false, SoundSet::Modern), (true, SoundSet::Chip)].into_iter().flat_map(|(is_retro, set)| {
        let mut synthesis = Synthesis::new(set).expect("a test reads every recipe");
        std::iter::from_fn(move || {
            let sounds = (!synthesis.is_done()).then(|| synthesis.step(100))?;
            Some((!sounds.is_empty()).then_some((is_retro, sounds)))
        })
    }))
}

pub(super) fn collect_sounds(mut commands: Commands, output: Single<(&Output, &mut SoundBank)>) {
    let (output, mut bank) = output.into_inner();
    if !output.has_had_device {
        return;
    }
    let finished =
        bank.synthesis.get_or_insert_with(synthesise).take().inspect_err(|&failure| commands.notify(failure));
    for (is_retro, sounds) in finished.unwrap_or_default() {
        for RenderedSound { sound, seconds, buffers } in sounds {
            let layers = buffers.into_iter().map(|buffer| (buffer.layer, playable(buffer)));
            bank.ready.insert((is_retro, sound), Recording { seconds, layers: layers.collect() });
        }
    }
}
