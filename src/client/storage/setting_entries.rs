//! The settings one at a time and by name, as the console, a file and an import give them.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use meridian_core::text::json::make_whole;
use meridian_core::text::name::checked_name;
use meridian_core::text::packing::LONGEST_ADDRESS;
use meridian_core::text::spelling::{decimal_point, suggestion};
use meridian_words::Language;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{Settings, Stored, Unreadable, from_json};

/// How many of a file's odd entries the player is told of.
const MOST_ODD_ENTRIES: usize = 4;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SettingError {
    #[error("there is no preference `{}`{suggestion}", name.escape_debug())]
    Unknown { name: String, suggestion: String },
    #[error("`{name}` cannot be `{typed}`: {cause}{}", decimal_point(typed))]
    WrongKind { name: String, typed: String, cause: String },
    #[error("`{name}` must be from {} to {}, not {value}", range.start(), range.end())]
    OutOfRange { name: &'static str, value: f32, range: RangeInclusive<f32> },
    #[error("`retro_width` must be one of {:?}, not {width}", Settings::RETRO_WIDTHS)]
    RetroWidth { width: u32 },
    #[error("`frame_cap` must be 0 for none, or from {} to {}, not {cap}", Settings::FRAME_CAPS.start(), Settings::FRAME_CAPS.end())]
    FrameCap { cap: u32 },
    #[error("`language` must be auto or one of {}, not `{}`", language_tags(), tag.escape_debug())]
    Language { tag: String },
    #[error("`{name}` must be at most {} characters", LONGEST_ADDRESS)]
    LongAddress { name: &'static str },
    #[error("`player_name` {limit}")]
    PlayerName { limit: String },
}

fn language_tags() -> String {
    Language::ALL.iter().map(|language| language.tag).collect::<Vec<_>>().join(", ")
}

/// One thing that can be set.
struct Entry {
    kind: EntryKind,
    name: String,
    value: Value,
}

#[derive(Clone, Copy, PartialEq)]
enum EntryKind {
    Preference,
    /// All the bindings of the control that the entry names.
    Bindings,
}

/// The entries among a file's fields. Each control's bindings are one, so that a fault in them costs no others.
fn entries(fields: Map<String, Value>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut bindings = Map::new();
    for (name, value) in fields {
        match (name.as_str(), value) {
            ("version", _) => {}
            ("bindings", Value::Object(controls)) => bindings = controls,
            (_, value) => entries.push(Entry { kind: EntryKind::Preference, name, value }),
        }
    }
    for (name, value) in bindings {
        entries.push(Entry { kind: EntryKind::Bindings, name, value });
    }
    entries
}

/// All that makes sense in a file, and the first few entries that do not.
pub(crate) struct ReadEntries {
    pub settings: Settings,
    pub odd: Vec<OddEntry>,
}

pub(crate) struct OddEntry {
    pub name: String,
    pub fault: SettingError,
}

pub(crate) fn read_entries(text: &str) -> Result<ReadEntries, Unreadable> {
    let names = Settings::names();
    let mut settings = Settings::default();
    let mut unknown = Map::new();
    let mut odd = Vec::new();
    for entry in entries(from_json(text)?) {
        let is_known = entry.kind == EntryKind::Bindings || entry.name == "bindings" || names.contains(&entry.name);
        if is_known {
            if let Err(fault) = settings.apply(&entry) {
                odd.push(OddEntry { name: entry.name, fault });
            }
            continue;
        }
        // A suggestion takes time to find, and a file may hold thousands of unknown names.
        if odd.len() < MOST_ODD_ENTRIES {
            odd.push(OddEntry { name: entry.name.clone(), fault: unknown_name(&entry.name, &names) });
        }
        unknown.insert(entry.name, entry.value);
    }
    odd.truncate(MOST_ODD_ENTRIES);
    settings.unknown = unknown;
    Ok(ReadEntries { settings, odd })
}

fn unknown_name(name: &str, known: &[String]) -> SettingError {
    SettingError::Unknown { name: name.into(), suggestion: suggestion(name, known.iter().map(String::as_str)) }
}

/// A value as the player would type it, so a word has no quotation marks.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(word) => word.clone(),
        other => other.to_string(),
    }
}

/// The preferences that hold any text, and not one of a few words.
const FREE_TEXT: [&str; 3] = ["player_name", "page_address", "relay_address"];

fn parse_typed(name: &str, text: &str) -> Value {
    // A player may be called "no", or "42".
    if FREE_TEXT.contains(&name) || name == "language" {
        return text.into();
    }
    match text.to_lowercase().as_str() {
        "on" | "yes" => true.into(),
        "off" | "no" => false.into(),
        word => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
    }
}

impl Entry {
    /// Words may be typed in any case, but the player's own text stays as they typed it.
    fn tidy_value(&self) -> Value {
        let mut value = self.value.clone();
        if let Value::String(word) = &mut value
            && !FREE_TEXT.contains(&&*self.name)
        {
            let language = Language::named(&word.trim().replace('_', "-")).filter(|_| self.name == "language");
            *word = language.map_or_else(|| word.trim().to_lowercase(), |language| language.tag.into());
        }
        make_whole(&mut value);
        value
    }
}

impl Settings {
    /// The names that `set` and `get` know.
    pub fn names() -> Vec<String> {
        let fields = Self::default().fields().into_iter();
        fields.filter(|(name, value)| name != "version" && !value.is_object()).map(|(name, _)| name).collect()
    }

    pub fn get(&self, name: &str) -> Result<String, SettingError> {
        Self::check_name(name)?;
        Ok(self.fields().get(name).map(as_typed).unwrap_or_default())
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<(), SettingError> {
        Self::check_name(name)?;
        self.apply(&Entry { kind: EntryKind::Preference, name: name.into(), value: parse_typed(name, text) })
    }

    /// Takes each of the other's changes, unless that setting has been changed here too. Gives the names of those.
    pub(crate) fn merge(&mut self, other: &Self) -> Vec<String> {
        let own_changes = self.changes();
        let mut kept = Vec::new();
        for entry in other.changes() {
            let Some(own) = own_changes.iter().find(|own| own.name == entry.name) else {
                // The other's entries were checked when it was read, so this cannot fail.
                self.apply(&entry).ok();
                continue;
            };
            if own.value != entry.value {
                kept.push(entry.name);
            }
        }
        kept
    }

    /// Takes whatever differs between `before` and `after`, and keeps the rest as it is.
    pub(crate) fn take_changes(&mut self, before: &Self, after: &Self) {
        let earlier = before.fields();
        for entry in entries(after.fields()) {
            if entry.kind == EntryKind::Preference && earlier.get(&entry.name) != Some(&entry.value) {
                // It has passed the same checks in `after`.
                self.apply(&entry).ok();
            }
        }
        self.bindings.take_changes(&before.bindings, &after.bindings);
    }

    /// The entries that differ from the defaults. Only bindings that were changed are stored at all.
    fn changes(&self) -> Vec<Entry> {
        let defaults = Self::default().fields();
        let mut known = self.clone();
        known.unknown = default();
        let mut changes = entries(known.fields());
        changes.retain(|entry| entry.kind == EntryKind::Bindings || defaults.get(&entry.name) != Some(&entry.value));
        changes
    }

    /// They are made by way of text, so that 0.8 is not widened to 0.800000011920929.
    fn fields(&self) -> Map<String, Value> {
        serde_json::from_str(&self.encode()).unwrap_or_default()
    }

    /// Changes nothing if the entry makes no sense.
    fn apply(&mut self, entry: &Entry) -> Result<(), SettingError> {
        let mut fields = Value::Object(self.fields());
        match entry.kind {
            EntryKind::Preference => fields[&entry.name] = entry.tidy_value(),
            EntryKind::Bindings => fields["bindings"][&entry.name] = entry.tidy_value(),
        }
        let changed = Self::deserialize(fields).map_err(|cause| SettingError::WrongKind {
            name: entry.name.clone(),
            typed: as_typed(&entry.value),
            cause: cause.to_string(),
        })?;
        changed.check_limits()?;
        *self = changed;
        Ok(())
    }

    fn check_name(name: &str) -> Result<(), SettingError> {
        let names = Self::names();
        if !names.iter().any(|known| known == name) {
            return Err(unknown_name(name, &names));
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), SettingError> {
        check_range("mouse_speed", self.mouse_speed, Self::MOUSE_SPEED)?;
        check_range("field_of_view", self.field_of_view, Self::FIELD_OF_VIEW)?;
        check_range("render_scale", self.render_scale, Self::RENDER_SCALE)?;
        check_range("interface_scale", self.interface_scale, Self::INTERFACE_SCALE)?;
        check_range("game_speed", self.game_speed, Self::GAME_SPEED)?;
        check_range("master_volume", self.master_volume, Self::VOLUME)?;
        check_range("effects_volume", self.effects_volume, Self::VOLUME)?;
        check_range("ambience_volume", self.ambience_volume, Self::VOLUME)?;
        check_range("music_volume", self.music_volume, Self::VOLUME)?;
        if !Self::RETRO_WIDTHS.contains(&self.retro_width) {
            return Err(SettingError::RetroWidth { width: self.retro_width });
        }
        if self.frame_cap != 0 && !Self::FRAME_CAPS.contains(&self.frame_cap) {
            return Err(SettingError::FrameCap { cap: self.frame_cap });
        }
        if self.language != Self::SYSTEM_LANGUAGE && Language::named(&self.language).is_none() {
            return Err(SettingError::Language { tag: self.language.clone() });
        }
        check_address("page_address", &self.page_address)?;
        checked_name(&self.player_name).map_err(|limit| SettingError::PlayerName { limit: limit.to_string() })?;
        check_address("relay_address", &self.relay_address)
    }
}

fn check_range(name: &'static str, value: f32, range: RangeInclusive<f32>) -> Result<(), SettingError> {
    if !range.contains(&value) {
        return Err(SettingError::OutOfRange { name, value, range });
    }
    Ok(())
}

fn check_address(name: &'static str, address: &str) -> Result<(), SettingError> {
    if address.chars().count() > LONGEST_ADDRESS {
        return Err(SettingError::LongAddress { name });
    }
    Ok(())
}
