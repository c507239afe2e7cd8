//! The player's preferences.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use meridian_core::difficulty::Preset;
use meridian_core::text::name::checked_name;
use meridian_core::text::spelling::{decimal_point, suggestion};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{Display, VariantArray};

use super::controls::Bindings;
use super::{Storage, Stored, Unreadable, from_json, to_json, version_of};

pub(super) const FILE: &str = "settings.json";

pub(super) fn load(storage: &mut Storage) -> Settings {
    let settings = storage.load(FILE).unwrap_or_default();
    let text = storage.store.read(FILE, Settings::LARGEST).unwrap_or_default();
    for (name, cause) in Settings::read(&text).into_iter().flat_map(|(_, odd)| odd).take(MOST_COMPLAINTS) {
        let line = text.lines().position(|line| line.contains(&format!("\"{name}\""))).unwrap_or_default() + 1;
        storage.complain(format!("{}, line {line}, is passed over: {cause:.200}", storage.store.describe(FILE)));
    }
    settings
}

const MOST_COMPLAINTS: usize = 4;

/// One thing that can be set: a preference, or one control's bindings.
struct Entry {
    name: String,
    is_binding: bool,
    value: Value,
}

fn entries(mut fields: Map<String, Value>) -> Vec<Entry> {
    let bindings = fields.get_mut("bindings").and_then(Value::as_object_mut).map(std::mem::take).unwrap_or_default();
    fields.retain(|name, value| name != "version" && !(name == "bindings" && value.is_object()));
    let all = [(fields, false), (bindings, true)].into_iter();
    all.flat_map(|(map, is_binding)| map.into_iter().map(move |(name, value)| Entry { name, is_binding, value }))
        .collect()
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub mouse_speed: f32,
    pub invert_look: bool,
    /// Degrees from the top of the window to the bottom.
    pub field_of_view: f32,
    pub quality: Quality,
    pub fullscreen: bool,
    /// In units of 1/256 turn.
    pub retro_width: u32,
    pub retro_colours: RetroColours,
    pub crt: bool,
    /// For the classics that are begun from the menu.
    pub rules_1986: bool,
    /// For the stages of the Ascent that are begun from a menu.
    pub assist: bool,
    /// Squares, heights and energy as numbers, in play.
    pub figures: bool,
    /// Even those that have been learned.
    pub always_prompt: bool,
    pub reduce_motion: bool,
    pub colour_blind: bool,
    pub interface_scale: f32,
    pub game_speed: f32,
    pub master_volume: f32,
    pub effects_volume: f32,
    pub ambience_volume: f32,
    pub music_volume: f32,
    pub captions: bool,
    pub difficulty: Difficulty,
    /// Of the page that the desktop's links lead to.
    pub page_address: String,
    /// Of the relay that the player last made a room on, or typed.
    pub relay_address: String,
    /// In races, and on the challenges that the player sends.
    pub player_name: String,
    pub bindings: Bindings,
    /// Kept, so that a misspelt line is still there to be put right.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

/// Which curves the campaign is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Gentle,
    #[default]
    Standard,
    Brutal,
    /// Those that the player chose in the tuning panel, or gave in a file or a link.
    Tuned,
}

impl Difficulty {
    pub fn preset(self) -> Option<Preset> {
        match self {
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
            mouse_speed: 1.0,
            invert_look: false,
            field_of_view: 55.0,
            quality: Quality::Auto,
            fullscreen: false,
            retro_width: Self::RETRO_WIDTHS[0],
            retro_colours: RetroColours::Bbc,
            crt: false,
            rules_1986: false,
            assist: false,
            figures: false,
            always_prompt: false,
            reduce_motion: false,
            colour_blind: false,
            interface_scale: 1.0,
            game_speed: 1.0,
            master_volume: 0.8,
            effects_volume: 1.0,
            ambience_volume: 0.7,
            music_volume: 0.8,
            captions: false,
            difficulty: default(),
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
    pub const MOUSE_SPEED: RangeInclusive<f32> = 0.1..=5.0;
    pub const FIELD_OF_VIEW: RangeInclusive<f32> = 20.0..=110.0;
    pub const INTERFACE_SCALE: RangeInclusive<f32> = 0.5..=2.0;
    pub const GAME_SPEED: RangeInclusive<f32> = 0.5..=2.0;
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    pub const LONGEST_ADDRESS: usize = 200;
    pub const RETRO_WIDTHS: [u32; 5] = [20, 40, 80, 160, 256];

    fn checked(self) -> Result<Self, String> {
        let numbers = [
            ("mouse_speed", self.mouse_speed, Self::MOUSE_SPEED),
            ("field_of_view", self.field_of_view, Self::FIELD_OF_VIEW),
            ("interface_scale", self.interface_scale, Self::INTERFACE_SCALE),
            ("game_speed", self.game_speed, Self::GAME_SPEED),
            ("master_volume", self.master_volume, Self::VOLUME),
            ("effects_volume", self.effects_volume, Self::VOLUME),
            ("ambience_volume", self.ambience_volume, Self::VOLUME),
            ("music_volume", self.music_volume, Self::VOLUME),
        ];
        if let Some((name, value, range)) = numbers.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Err(format!("`{name}` must be from {} to {}, not {value}", range.start(), range.end()))
        } else if !Self::RETRO_WIDTHS.contains(&self.retro_width) {
            Err(format!("`retro_width` must be one of {:?}, not {}", Self::RETRO_WIDTHS, self.retro_width))
        } else if self.page_address.chars().count() > Self::LONGEST_ADDRESS {
            Err(format!("`page_address` must be at most {} characters", Self::LONGEST_ADDRESS))
        } else if let Err(limit) = checked_name(&self.player_name) {
            Err(format!("`player_name` {limit}"))
        } else if self.relay_address.chars().count() > Self::LONGEST_ADDRESS {
            Err(format!("`relay_address` must be at most {} characters", Self::LONGEST_ADDRESS))
        } else {
            Ok(self)
        }
    }

    /// By way of text, so that 0.8 is not widened to 0.800000011920929.
    fn fields(&self) -> Map<String, Value> {
        serde_json::from_str(&self.encode()).unwrap_or_default()
    }

    /// Those that `set` and `get` know.
    pub fn names() -> Vec<String> {
        let fields = Self::default().fields().into_iter();
        fields.filter(|(name, value)| name != "version" && !value.is_object()).map(|(name, _)| name).collect()
    }

    pub fn get(&self, name: &str) -> Result<String, String> {
        let names = Self::names();
        match self.fields().remove(name).filter(|_| names.iter().any(|known| known == name)) {
            Some(Value::String(word)) => Ok(word),
            Some(value) => Ok(value.to_string()),
            None => {
                let guess = suggestion(name, names.iter().map(String::as_str));
                Err(format!("there is no preference `{}`{guess}", name.escape_debug()))
            }
        }
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.get(name)?;
        let value = match text {
            _ if name == "player_name" => text.into(),
            "on" | "yes" => true.into(),
            "off" | "no" => false.into(),
            _ => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
        };
        self.apply(&Entry { name: name.into(), is_binding: false, value })
    }

    fn apply(&mut self, Entry { name, is_binding, value }: &Entry) -> Result<(), String> {
        let mut fields = Value::Object(self.fields());
        let place = if *is_binding { &mut fields["bindings"][name] } else { &mut fields[name] };
        *place = value
            .as_str()
            .filter(|_| name != "page_address")
            .map_or_else(|| value.clone(), |word| word.trim().to_lowercase().into());
        meridian_core::text::json::make_whole(place);
        let typed = value.as_str().map_or_else(|| value.to_string(), Into::into);
        let changed = Self::deserialize(fields)
            .map_err(|error| format!("`{name}` cannot be `{typed}`: {error}{}", decimal_point(&typed)))?;
        *self = changed.checked()?;
        Ok(())
    }

    /// All that makes sense in a file, and the name and fault of each entry that does not.
    fn read(text: &str) -> Result<(Self, Vec<(String, String)>), Unreadable> {
        version_of(text, Self::VERSION)?;
        let (mut settings, mut unknown, mut odd, names) = (Self::default(), Map::new(), Vec::new(), Self::names());
        for entry in entries(from_json(text)?) {
            if entry.is_binding || entry.name == "bindings" || names.contains(&entry.name) {
                odd.extend(settings.apply(&entry).err().map(|cause| (entry.name, cause)));
            } else {
                odd.extend(
                    (odd.len() < MOST_COMPLAINTS)
                        .then(|| settings.get(&entry.name).err())
                        .flatten()
                        .map(|cause| (entry.name.clone(), cause)),
                );
                unknown.insert(entry.name, entry.value);
            }
        }
        Ok((Self { unknown, ..settings }, odd))
    }

    /// Takes each of the other's changes, unless that setting has been changed here too. Gives those.
    pub(super) fn merge(&mut self, other: &Self) -> Vec<String> {
        let changes = |settings: &Self| {
            let (mut all, defaults) =
                (entries(Self { unknown: default(), ..settings.clone() }.fields()), Self::default().fields());
            all.retain(|entry| entry.is_binding || defaults[&entry.name] != entry.value);
            all
        };
        let (own, mut kept) = (changes(self), Vec::new());
        for entry in changes(other) {
            match own.iter().find(|own| own.name == entry.name) {
                Some(own) => kept.extend((own.value != entry.value).then_some(entry.name)),
                None => _ = self.apply(&entry),
            }
        }
        kept
    }
}

impl Stored for Settings {
    fn decode(text: &str) -> Result<Self, Unreadable> {
        Ok(Self::read(text)?.0)
    }

    fn encode(&self) -> String {
        to_json(self)
    }
}

/// Waits for a slider to be let go, rather than write a file on every frame of the drag.
pub(super) fn save(
    settings: Res<Settings>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut storage: ResMut<Storage>,
    mut saved: Local<Option<Settings>>,
) {
    if saved.get_or_insert_with(|| storage.load(FILE).unwrap_or_default()) != &*settings
        && !mouse.pressed(MouseButton::Left)
    {
        storage.save(FILE, saved.insert(settings.clone()));
    }
}
