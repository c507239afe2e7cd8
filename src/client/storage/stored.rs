//! What a type must do to be stored, and how the core's own files do it.

use std::fmt::Display;

use meridian_core::campaign::Campaign;
use meridian_core::design::Design;
use meridian_core::difficulty::Curves;
use meridian_core::files::MEGABYTE;
use meridian_core::record::{Record, RecordError};
use meridian_words::{InWords, tr};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub trait Stored: Sized {
    /// In bytes. A larger file is neither read nor written.
    const LARGEST: u64 = MEGABYTE;

    fn decode(text: &str) -> Result<Self, Unreadable>;
    fn encode(&self) -> String;

    /// Why it could not be read back, other than by its size.
    fn fault(&self) -> Option<String> {
        None
    }
}

#[derive(Debug)]
pub enum Unreadable {
    /// A later Meridian wrote it.
    Newer,
    Damaged(String),
}

impl Unreadable {
    pub fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string())
    }
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    meridian_core::text::json::parse(text).map_err(|error| {
        if error.is_eof() {
            return Unreadable::Damaged(tr!("storage-cut-short", line = error.line()));
        }
        Unreadable::damaged(error)
    })
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("plain data cannot fail to serialise") + "\n"
}

/// The `version` of a JSON file. Read it before the rest, since nothing else about a newer file is known.
pub fn version_of(text: &str, newest: u32) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let Header { version } = from_json(text)?;
    if version > newest {
        return Err(Unreadable::Newer);
    }
    Ok(version)
}

impl Stored for Record {
    const LARGEST: u64 = Self::LARGEST_FILE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        Self::parse(tr!("storage-it"), text).map_err(|error| match error {
            RecordError::Newer(..) => Unreadable::Newer,
            other => Unreadable::Damaged(other.in_words()),
        })
    }

    fn encode(&self) -> String {
        self.to_json()
    }

    fn fault(&self) -> Option<String> {
        self.validate().err().map(|fault| fault.in_words())
    }
}

impl Stored for Curves {
    fn decode(text: &str) -> Result<Self, Unreadable> {
        if Self::is_newer(text) {
            return Err(Unreadable::Newer);
        }
        Self::parse(tr!("storage-it"), text).map_err(|error| Unreadable::Damaged(error.in_words()))
    }

    /// Every curve is written, so that they stay as they are when a later version retunes the defaults.
    fn encode(&self) -> String {
        self.to_toml()
    }
}

impl Stored for Design {
    const LARGEST: u64 = Self::LARGEST_FILE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        match Self::parse(tr!("storage-it"), text) {
            Ok(opened) => Ok(opened.design),
            Err(_) if Self::is_newer(text) => Err(Unreadable::Newer),
            Err(error) => Err(Unreadable::Damaged(error.in_words())),
        }
    }

    fn encode(&self) -> String {
        self.to_toml()
    }
}

impl Stored for Campaign {
    const LARGEST: u64 = Self::LARGEST_FILE;

    fn decode(text: &str) -> Result<Self, Unreadable> {
        match Self::parse(tr!("storage-it"), text) {
            Ok(campaign) => Ok(campaign),
            Err(_) if Self::is_newer(text) => Err(Unreadable::Newer),
            Err(error) => Err(Unreadable::Damaged(error.in_words())),
        }
    }

    fn encode(&self) -> String {
        self.to_toml()
    }
}
