//! The sound device, which is opened again if it stops taking sound. kira follows a change of device
//! by itself, but gives up for good if there is none to change to at that moment.

use bevy::platform::cell::SyncCell;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use kira::backend::cpal::CpalBackendSettings;
use kira::backend::cpal::cpal::{BufferSize, StreamConfig, available_hosts};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, AudioManagerSettings, DefaultBackend};

use meridian_core::geometry::Point;
use meridian_core::tick::Tick;
use meridian_platform::IS_BROWSER;
use meridian_sound::{Layer, Sound};

const SECONDS_BETWEEN_CHECKS: f32 = 3.0;
/// A page mixes each buffer on its one thread while the one before plays, so any longer frame leaves
/// a gap. This is 70 ms, where the library's own is 46; more would make sounds noticeably late.
const PAGE_BUFFER: u32 = 3072;

pub(super) struct PlacedVoice {
    pub handle: StaticSoundHandle,
    pub layer: Layer,
    pub source: Point,
    /// A creak goes round and round until its turn is over.
    pub turn: Option<[Tick; 2]>,
}

#[derive(Component)]
pub(super) struct Output {
    manager: Option<SyncCell<AudioManager<DefaultBackend>>>,
    /// By whether it is the retro view's.
    pub loops: HashMap<(bool, Sound), StaticSoundHandle>,
    /// Placed sounds that are still playing.
    pub placed: Vec<PlacedVoice>,
    /// A machine that began with no device is not asked again and again, since each asking fills
    /// the terminal with ALSA's complaints.
    pub has_had_device: bool,
    since_check: f32,
    /// Where the loops stood at the last check.
    positions: Option<f64>,
}

impl Output {
    pub fn open() -> Self {
        let config = StreamConfig { channels: 2, sample_rate: 44_100, buffer_size: BufferSize::Fixed(PAGE_BUFFER) };
        let backend_settings = CpalBackendSettings { config: IS_BROWSER.then_some(config), ..default() };
        // In a page with no Web Audio the library would panic.
        let settings = (!available_hosts().is_empty()).then(|| AudioManagerSettings { backend_settings, ..default() });
        let manager = settings.and_then(|settings| AudioManager::new(settings).ok()).map(SyncCell::new);
        Self {
            has_had_device: manager.is_some(),
            manager,
            loops: default(),
            placed: Vec::new(),
            since_check: 0.0,
            positions: None,
        }
    }

    /// Nothing if there is no device, or too many sounds at once.
    pub fn play(&mut self, sound: StaticSoundData) -> Option<StaticSoundHandle> {
        self.manager.as_mut()?.get().play(sound).ok()
    }
}

/// The loops never stop, so if they stand still the device has gone. In a page they also stand still
/// until the first gesture, and it is the browser that follows the device.
pub(super) fn keep_open(time: Res<Time>, mut output: Single<&mut Output>) {
    output.since_check += time.delta_secs();
    if IS_BROWSER || !output.has_had_device || output.since_check < SECONDS_BETWEEN_CHECKS {
        return;
    }
    let positions = output.loops.values().map(StaticSoundHandle::position).reduce(|a, b| a + b);
    let has_stalled = std::mem::replace(&mut output.positions, positions) == positions && positions.is_some();
    output.since_check = 0.0;
    if has_stalled || output.manager.is_none() {
        **output = Output { has_had_device: true, ..Output::open() };
    }
}
