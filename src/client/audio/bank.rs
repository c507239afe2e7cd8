//! The sounds, synthesised in the background so that they do not hold up the first frame.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{AudioSource, Frame, StaticSoundData};
use meridian_app::Notify;
use meridian_platform::BackgroundTask;
use meridian_sound::{Buffer, Layer, RenderedSound, Sound, SoundSet, Synthesis};

const WORK_PER_STEP: u32 = 100;

pub(super) struct Recording {
    /// Without the reflections that ring on after it.
    pub seconds: f32,
    pub layers: Vec<RecordedLayer>,
}

pub(super) struct RecordedLayer {
    pub layer: Layer,
    pub source: Handle<AudioSource>,
    pub seconds: f64,
}

#[derive(Component)]
pub(super) struct SoundBank {
    ready: HashMap<(SoundSet, Sound), Recording>,
    synthesis: BackgroundTask<(SoundSet, Vec<RenderedSound>)>,
}

impl Default for SoundBank {
    fn default() -> Self {
        let synthesis = BackgroundTask::new([SoundSet::Modern, SoundSet::Chip].into_iter().flat_map(synthesise));
        Self { ready: default(), synthesis }
    }
}

impl SoundBank {
    /// Nothing until it has been synthesised.
    pub fn get(&self, set: SoundSet, sound: Sound) -> Option<&Recording> {
        self.ready.get(&(set, sound))
    }
}

pub(super) fn source_of(sample_rate: u32, samples: Vec<f32>) -> AudioSource {
    let frames = samples.into_iter().map(Frame::from_mono).collect();
    AudioSource { sound: StaticSoundData { sample_rate, frames, settings: default(), slice: None } }
}

fn synthesise(set: SoundSet) -> impl Iterator<Item = Option<(SoundSet, Vec<RenderedSound>)>> {
    let mut synthesis = Synthesis::new(set).expect("a test reads every recipe");
    std::iter::from_fn(move || {
        let sounds = (!synthesis.is_done()).then(|| synthesis.step(WORK_PER_STEP))?;
        Some((!sounds.is_empty()).then_some((set, sounds)))
    })
}

pub(super) fn collect_sounds(
    mut commands: Commands,
    mut bank: Single<&mut SoundBank>,
    mut sources: ResMut<Assets<AudioSource>>,
) {
    let finished = bank.synthesis.take().inspect_err(|&failure| commands.notify(failure));
    for (set, sounds) in finished.unwrap_or_default() {
        for RenderedSound { sound, seconds, buffers } in sounds {
            let layers = buffers.into_iter().map(|buffer| record_layer(buffer, &mut sources)).collect();
            bank.ready.insert((set, sound), Recording { seconds, layers });
        }
    }
}

fn record_layer(buffer: Buffer, sources: &mut Assets<AudioSource>) -> RecordedLayer {
    let source = source_of(buffer.rate, buffer.samples);
    let seconds = source.sound.duration().as_secs_f64();
    RecordedLayer { layer: buffer.layer, source: sources.add(source), seconds }
}
