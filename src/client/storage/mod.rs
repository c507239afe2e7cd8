//! Everything that is kept between runs goes through [`Storage`], which never destroys what it
//! cannot read.

pub mod controls;
mod progress;
mod settings;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::progress::{Best, Progress, Unfinished, best_file, save_file};
pub use self::settings::{Difficulty, Quality, Settings};
use crate::client::app::notices::Notices;
use crate::client::platform::{self, Store};
use crate::difficulty::{Curves, CurvesError};
use crate::files::{MEGABYTE, without_bom};
use crate::record::{Record, RecordError};

pub fn plugin(app: &mut App) {
    app.init_resource::<Storage>().add_plugins((settings::plugin, progress::plugin));
    app.add_systems(First, pass_on_complaints);
}

pub trait Stored: Sized {
    const LARGEST: u64 = MEGABYTE;

    fn decode(text: &str) -> Result<Self, Unreadable>;
    fn encode(&self) -> String;
}

#[derive(Debug)]
pub enum Unreadable {
    Newer,
    Damaged(String),
}

#[derive(Resource, Default)]
pub struct Storage {
    store: Store,
    /// Files that are not ours to replace.
    left_alone: HashSet<String>,
    complaints: Vec<String>,
}

impl Storage {
    #[cfg(any(test, feature = "internals"))]
    pub fn in_folder(folder: &std::path::Path) -> Self {
        Self { store: Store(folder.into()), ..default() }
    }

    /// Nothing if there is no such file, or if it is unreadable, which the player is then told.
    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        if self.left_alone.contains(name) || !self.store.has(name) {
            return None;
        }
        let read = self.store.read(name, T::LARGEST).map_err(Unreadable::Damaged);
        read.and_then(|text| T::decode(&text)).map_err(|why| self.protect(name, why)).ok()
    }

    /// A failure is told to the player, and play goes on.
    pub fn save<T: Stored>(&mut self, name: &str, value: &T) {
        if self.may_replace::<T>(name)
            && let Err(cause) = self.store.write(name, &value.encode())
        {
            self.complain(format!("Nothing was saved, but you can play on: {cause}"));
        }
    }

    pub fn remove<T: Stored>(&mut self, name: &str) {
        if self.may_replace::<T>(name) {
            self.store.remove(name);
        }
    }

    fn may_replace<T: Stored>(&mut self, name: &str) -> bool {
        self.load::<T>(name);
        !self.left_alone.contains(name)
    }

    fn protect(&mut self, name: &str, why: Unreadable) {
        let aside =
            (1..).map(|n| format!("{name}.damaged-{n}")).find(|aside| !self.store.has(aside)).unwrap_or_default();
        let file = self.store.describe(name);
        let complaint = match why {
            Unreadable::Damaged(cause) if self.store.rename(name, &aside) => {
                return self.complain(format!("{file} is damaged, and was set aside as {aside}: {cause}"));
            }
            Unreadable::Damaged(cause) => format!("{file} cannot be read, and is left as it is: {cause}"),
            Unreadable::Newer => format!("{file} is from a newer Meridian. It is left as it is, and not saved to."),
        };
        self.left_alone.insert(name.into());
        self.complain(complaint);
    }

    /// Said outside the window too, which may close before a notice is seen.
    fn complain(&mut self, complaint: String) {
        platform::complain(&complaint);
        self.complaints.push(complaint);
    }
}

fn pass_on_complaints(mut storage: ResMut<Storage>, mut notices: ResMut<Notices>) {
    for complaint in storage.complaints.drain(..) {
        notices.say(complaint);
    }
}

/// The version is read first, since nothing else about a newer file is known.
fn from_json<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let (text, damaged) = (without_bom(text), |error: serde_json::Error| Unreadable::Damaged(error.to_string()));
    if serde_json::from_str::<Header>(text).map_err(damaged)?.version > newest {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("plain data cannot fail to serialise") + "\n"
}

impl Stored for Record {
    const LARGEST: u64 = Self::LARGEST_FILE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        Self::parse("it", text).map_err(|error| match error {
            RecordError::Newer(..) => Unreadable::Newer,
            other => Unreadable::Damaged(other.to_string()),
        })
    }

    fn encode(&self) -> String {
        self.to_json()
    }
}

impl Stored for Curves {
    fn decode(text: &str) -> Result<Self, Unreadable> {
        let unreadable = |error: CurvesError| Unreadable::Damaged(error.to_string());
        if Self::is_newer(text) { Err(Unreadable::Newer) } else { Self::parse("it", text).map_err(unreadable) }
    }

    /// Whole, so that they stay as they are when a later version retunes the defaults.
    fn encode(&self) -> String {
        self.to_toml()
    }
}
