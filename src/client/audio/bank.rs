//! The sounds, synthesised in the background so that they do not hold up the first frame.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{AudioSource, Frame, StaticSoundData};

use crate::client::app::states::FrameSystems;
use crate::client::platform::task::BackgroundTask;
use crate::sound::{Layer, RenderedSound, Sound, SoundSet, Synthesis};

pub fn plugin(app: &mut App) {
    app.init_resource::<SoundBank>()
        .add_systems(Update, collect_takes.in_set(FrameSystems::React).run_if(resource_exists::<Assets<AudioSource>>));
}

pub struct Recording {
    pub seconds: f32,
    pub layers: Vec<(Layer, Handle<AudioSource>)>,
}

#[derive(Resource, Default)]
pub struct SoundBank {
    /// By whether it is the retro view's.
    ready: HashMap<(bool, Sound), Recording>,
    synthesis: Option<BackgroundTask<(bool, Vec<RenderedSound>)>>,
}

impl SoundBank {
    pub fn get(&self, is_retro: bool, sound: Sound) -> Option<&Recording> {
        self.ready.get(&(is_retro, sound))
    }
}

fn synthesise() -> BackgroundTask<(bool, Vec<RenderedSound>)> {
    BackgroundTask::new([(false, SoundSet::Modern), (true, SoundSet::Chip)].into_iter().flat_map(|(is_retro, set)| {
        let mut synthesis = Synthesis::new(set).expect("a test reads every recipe");
        std::iter::from_fn(move || {
            let takes = (!synthesis.is_done()).then(|| synthesis.step(100))?;
            Some((!takes.is_empty()).then_some((is_retro, takes)))
        })
    }))
}

fn collect_takes(mut bank: ResMut<SoundBank>, mut sources: ResMut<Assets<AudioSource>>) {
    for (is_retro, takes) in bank.synthesis.get_or_insert_with(synthesise).take() {
        for RenderedSound { sound, seconds, buffers } in takes {
            let layers = buffers.into_iter().map(|buffer| {
                let frames = buffer.samples.into_iter().map(Frame::from_mono).collect();
                let sound = StaticSoundData { sample_rate: buffer.rate, frames, settings: default(), slice: None };
                (buffer.layer, sources.add(AudioSource { sound }))
            });
            bank.ready.insert((is_retro, sound), Recording { seconds, layers: layers.collect() });
        }
    }
}
