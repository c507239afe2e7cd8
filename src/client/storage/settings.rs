//! The player's preferences.

use std::ops::RangeInclusive;
use std::time::Duration;

use bevy::prelude::*;
use meridian_core::difficulty::Preset;
use meridian_words::tr;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{Display, EnumString, VariantArray};

use crate::controls::Bindings;
use crate::setting_entries::{OddEntry, read_entries};
use crate::{Storage, Stored, Unreadable, to_json, version_of};

pub(super) const FILE: &str = "settings.json";

pub fn plugin(app: &mut App) {
    let mut storage = app.world_mut().resource_mut::<Storage>();
    let settings: Settings = storage.load(FILE).unwrap_or_default();
    app.insert_resource(SavedSettings { last: settings.clone(), next_try: Duration::ZERO }).insert_resource(settings);
    app.add_plugins(crate::language::plugin);
    complain_of_odd_entries(&mut app.world_mut().resource_mut());
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// The tag of a language, or `auto` for the system's.
    pub language: String,
    pub mouse_speed: f32,
    pub invert_look: bool,
    /// Degrees from the top of the window to the bottom.
    pub field_of_view: f32,
    pub quality: Quality,
    /// The most of the window's width and height that the modern view draws, and then enlarges.
    pub render_scale: f32,
    pub fullscreen: bool,
    pub vsync: bool,
    /// The most frames in a second, or 0 for no limit.
    pub frame_cap: u32,
    /// In units of 1/256 turn.
    pub retro_width: u32,
    pub retro_colours: RetroColours,
    pub crt: bool,
    /// Applies to the classics that are begun from the menu.
    pub rules_1986: bool,
    /// Applies to the stages of any campaign that are begun from a menu.
    pub assist: bool,
    /// Squares, heights and energy as numbers, in play.
    pub figures: bool,
    /// The marks that tell where and when a robot would be seen.
    pub danger_marks: bool,
    /// Prompts are shown even for controls that have been learned.
    pub always_prompt: bool,
    pub reduce_motion: bool,
    pub colour_blind: bool,
    pub interface_scale: f32,
    pub game_speed: f32,
    /// Time moves only while the player acts or chooses to wait.
    pub time_waits: bool,
    /// A press zooms in and the next zooms out, so that nothing need be held.
    pub zoom_latches: bool,
    pub master_volume: f32,
    pub effects_volume: f32,
    pub ambience_volume: f32,
    pub music_volume: f32,
    pub captions: bool,
    pub difficulty: Difficulty,
    /// The stored file of the campaign that *Play* leads to. With none it is the Ascent.
    pub campaign: String,
    /// The page that the desktop's links lead to.
    pub page_address: String,
    /// The relay that the player last made a room on, or typed.
    pub relay_address: String,
    /// Shown in races, and on the challenges that the player sends.
    pub player_name: String,
    pub bindings: Bindings,
    /// Entries that name no preference. They are kept, so that a misspelt line is still there to be put right.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
pub enum Quality {
    /// The best that is drawn smoothly.
    Auto,
    Low,
    Medium,
    High,
}

/// The machine whose colours the retro view has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RetroColours {
    #[strum(to_string = "BBC")]
    Bbc,
    Spectrum,
    C64,
    Amiga,
}

/// Which curves Endless is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Calm,
    #[default]
    Watchful,
    Merciless,
    Gentle,
    Standard,
    Brutal,
    /// Those that the player chose in the tuning panel, or gave in a file or a link.
    Tuned,
}

impl Difficulty {
    pub fn preset(self) -> Option<Preset> {
        match self {
            Self::Calm => Some(Preset::Calm),
            Self::Watchful => Some(Preset::Watchful),
            Self::Merciless => Some(Preset::Merciless),
            Self::Gentle => Some(Preset::Gentle),
            Self::Standard => Some(Preset::Standard),
            Self::Brutal => Some(Preset::Brutal),
            Self::Tuned => None,
        }
    }

    pub fn of(preset: Option<Preset>) -> Self {
        Self::VARIANTS.iter().copied().find(|difficulty| difficulty.preset() == preset).unwrap_or(Self::Tuned)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            language: Self::SYSTEM_LANGUAGE.into(),
            mouse_speed: 1.0,
            invert_look: false,
            field_of_view: 55.0,
            quality: Quality::Auto,
            render_scale: 1.0,
            fullscreen: false,
            vsync: true,
            frame_cap: 0,
            retro_width: Self::RETRO_WIDTHS[0],
            retro_colours: RetroColours::Bbc,
            crt: false,
            rules_1986: false,
            assist: false,
            figures: false,
            danger_marks: true,
            always_prompt: false,
            reduce_motion: false,
            colour_blind: false,
            interface_scale: 1.0,
            game_speed: 1.0,
            time_waits: false,
            zoom_latches: false,
            master_volume: 0.8,
            effects_volume: 1.0,
            ambience_volume: 0.7,
            music_volume: 0.8,
            captions: false,
            difficulty: default(),
            campaign: String::new(),
            page_address: String::new(),
            relay_address: String::new(),
            player_name: String::new(),
            bindings: default(),
            unknown: default(),
        }
    }
}

impl Settings {
    const VERSION: u32 = 1;
    pub const SYSTEM_LANGUAGE: &str = "auto";
    pub const MOUSE_SPEED: RangeInclusive<f32> = 0.1..=5.0;
    pub const FIELD_OF_VIEW: RangeInclusive<f32> = 20.0..=110.0;
    pub const INTERFACE_SCALE: RangeInclusive<f32> = 0.5..=2.0;
    pub const RENDER_SCALE: RangeInclusive<f32> = 0.25..=1.0;
    pub const GAME_SPEED: RangeInclusive<f32> = 0.5..=2.0;
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    pub const RETRO_WIDTHS: [u32; 5] = [20, 40, 80, 160, 256];
    pub const FRAME_CAPS: RangeInclusive<u32> = 20..=1000;

    /// The cap, where there is one. A browser paces its own frames.
    pub fn most_frames_a_second(&self) -> Option<u32> {
        Some(self.frame_cap).filter(|&cap| cap > 0 && !meridian_platform::IS_BROWSER)
    }
}

impl Stored for Settings {
    /// An entry that makes no sense is passed over, and the rest are kept.
    fn decode(text: &str) -> Result<Self, Unreadable> {
        version_of(text, Self::VERSION)?;
        Ok(read_entries(text)?.settings)
    }

    fn encode(&self) -> String {
        to_json(self)
    }
}

/// Settings are stored only once they are changed. So someone who climbed Endless when the standard curves were the
/// usual ones may have no file that says so.
pub(crate) fn keep_standard_curves(storage: &mut Storage) {
    if !storage.store.has(FILE) {
        storage.save(FILE, &Settings { difficulty: Difficulty::Standard, ..default() });
    }
}

/// The file may have been edited by hand, so the player is told which lines were passed over.
fn complain_of_odd_entries(storage: &mut Storage) {
    let Ok(text) = storage.store.read(FILE, Settings::LARGEST) else { return };
    let Ok(entries) = version_of(&text, Settings::VERSION).and_then(|_| read_entries(&text)) else { return };
    let file = storage.store.describe(FILE);
    for OddEntry { name, fault } in entries.odd {
        let quoted = format!("\"{name}\"");
        let line = text.lines().position(|line| line.contains(&quoted)).unwrap_or_default() + 1;
        let cause = format!("{:.200}", fault.to_string());
        storage.complain(tr!("settings-line-passed-over", file = file, line = line, cause = cause));
    }
}

#[derive(Resource)]
pub(super) struct SavedSettings {
    /// What this window began with, or last wrote. Only a difference from it is the player's doing.
    last: Settings,
    next_try: Duration,
}

/// A file that could not be read at the start is taken up as soon as it can be, with any change made since.
pub(super) fn read_late(
    mut settings: ResMut<Settings>,
    mut saved: ResMut<SavedSettings>,
    mut storage: ResMut<Storage>,
    time: Res<Time<Real>>,
) {
    if !storage.is_unread(FILE) || time.elapsed() < saved.next_try {
        return;
    }
    let Some(stored) = storage.load::<Settings>(FILE) else {
        saved.next_try = time.elapsed() + Storage::RETRY_INTERVAL;
        return;
    };
    let in_hand = std::mem::replace(&mut *settings, stored.clone());
    settings.take_changes(&saved.last, &in_hand);
    saved.last = stored;
}

/// Waits for a slider to be let go, rather than write a file on every frame of the drag.
pub(super) fn save(
    settings: Res<Settings>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut saved: ResMut<SavedSettings>,
    mut storage: ResMut<Storage>,
    time: Res<Time<Real>>,
) {
    if saved.last == *settings || mouse.pressed(MouseButton::Left) || time.elapsed() < saved.next_try {
        return;
    }
    // Only what was changed here is written, since another window may have changed something else.
    let _others_wait = storage.lock();
    let mut stored = storage.load(FILE).unwrap_or_else(|| saved.last.clone());
    stored.take_changes(&saved.last, &settings);
    if storage.save(FILE, &stored) {
        saved.last = settings.clone();
    } else {
        saved.next_try = time.elapsed() + Storage::RETRY_INTERVAL;
    }
}
