//! Reads and writes stored files, and protects those that it cannot read.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use meridian_app::Notify;
use meridian_platform::{Store, StoreError, StoreLock};
use meridian_words::tr;

use crate::feature_files::Feature;
use crate::{Stored, Unreadable};

#[derive(Resource)]
pub struct Storage {
    pub(crate) store: Box<dyn Store>,
    pub(crate) features: Vec<Feature>,
    /// Each file as it was last parsed or written. While it matches, the file is safe to replace.
    understood: HashMap<String, Fingerprint>,
    /// Files that are not ours to replace.
    left_alone: HashSet<String>,
    /// Files that could not be read when they were last wanted. Whoever would write one has not seen what it holds.
    unread: HashSet<String>,
    /// Files whose last write failed.
    failing: HashSet<String>,
    complaints: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
enum SaveError {
    #[error("{}", tr!("storage-faulty", name = name, fault = fault))]
    Faulty { name: String, fault: String },
    #[error("{}", tr!("storage-too-large", name = name))]
    TooLarge { name: String },
    #[error("{}", tr!("storage-not-replaced", name = name))]
    Unread { name: String },
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// Stands for the text of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    fn of(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Default for Storage {
    fn default() -> Self {
        Self::new(meridian_platform::usual_store())
    }
}

impl Storage {
    /// How long to wait before trying again what could not be written.
    pub const RETRY_INTERVAL: Duration = Duration::from_secs(2);

    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            features: default(),
            understood: default(),
            left_alone: default(),
            unread: default(),
            failing: default(),
            complaints: default(),
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(folder: &std::path::Path) -> Self {
        Self::new(Box::new(meridian_platform::Folder(folder.into())))
    }

    /// The name of every stored file, in no order.
    pub fn names(&self) -> Vec<String> {
        self.store.names()
    }

    /// Keeps other copies of the game waiting until the result is dropped. A second lock would wait for the
    /// first, so do not change the progress or the saved games while holding one.
    pub fn lock(&self) -> StoreLock {
        self.store.lock()
    }

    /// Nothing if there is no such file, or if it is unreadable, which the player is then told.
    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        self.load_unless(name, None)
    }

    /// As [`Self::load`], but it also gives nothing if the file still has this fingerprint.
    pub(crate) fn load_unless<T: Stored>(&mut self, name: &str, seen: Option<Fingerprint>) -> Option<T> {
        let was_unread = self.unread.remove(name);
        let text = self.read(name, T::LARGEST).unwrap_or_else(|cause| {
            self.unread.insert(name.into());
            if !was_unread {
                self.complain(tr!("storage-unread", cause = cause.to_string()));
            }
            None
        })?;
        if seen == Some(Fingerprint::of(&text)) {
            return None;
        }
        self.parse(name, &text)
    }

    /// Whether the file is there, but could not be read when it was last wanted.
    pub(crate) fn is_unread(&self, name: &str) -> bool {
        self.unread.contains(name)
    }

    /// Of the file as it was last parsed or written.
    pub(crate) fn fingerprint(&self, name: &str) -> Option<Fingerprint> {
        self.understood.get(name).copied()
    }

    /// Says whether it was written. A failure is told to the player, and play goes on.
    pub fn save<T: Stored>(&mut self, name: &str, value: &T) -> bool {
        let written = self.write(name, value);
        match &written {
            Ok(_) => _ = self.failing.remove(name),
            Err(cause) => self.note_failure(name, cause),
        }
        written.unwrap_or(false)
    }

    /// A file that is newer or unreadable is not removed.
    pub fn remove<T: Stored>(&mut self, name: &str) {
        if self.is_ours_to_replace::<T>(name).unwrap_or(false) {
            self.store.remove(name);
            self.understood.remove(name);
        }
    }

    /// It is said outside the window too, which may close before a notice is seen.
    pub(crate) fn complain(&mut self, complaint: String) {
        meridian_platform::complain(&complaint);
        self.complaints.push(complaint);
    }

    /// A page saves every few seconds, and once is enough to say that it cannot.
    fn note_failure(&mut self, name: &str, cause: &SaveError) {
        let is_first_failure = self.failing.insert(name.into());
        if is_first_failure {
            self.complain(tr!("storage-not-saved", cause = cause.to_string()));
        }
    }

    /// An error means that the file may well be sound, so it must be neither set aside nor replaced.
    fn read(&mut self, name: &str, limit: u64) -> Result<Option<String>, StoreError> {
        if self.left_alone.contains(name) || !self.store.has(name) {
            return Ok(None);
        }
        match self.store.read(name, limit) {
            Err(StoreError::NotOurs(cause)) => {
                self.protect(name, Unreadable::Damaged(cause));
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    fn parse<T: Stored>(&mut self, name: &str, text: &str) -> Option<T> {
        match T::decode(text) {
            Ok(value) => {
                self.understood.insert(name.into(), Fingerprint::of(text));
                Some(value)
            }
            Err(why) => {
                self.protect(name, why);
                None
            }
        }
    }

    /// Says whether it was written. It is not if the file is left alone, which the player has been told already.
    fn write<T: Stored>(&mut self, name: &str, value: &T) -> Result<bool, SaveError> {
        if !self.is_ours_to_replace::<T>(name)? {
            return Ok(false);
        }
        if let Some(fault) = value.fault() {
            return Err(SaveError::Faulty { name: name.into(), fault });
        }
        let text = value.encode();
        if text.len() as u64 > T::LARGEST {
            return Err(SaveError::TooLarge { name: name.into() });
        }
        self.store.write(name, &text)?;
        self.understood.insert(name.into(), Fingerprint::of(&text));
        Ok(true)
    }

    /// Another window may have written the file at any time, so it is always read. It is parsed only if it has changed.
    fn is_ours_to_replace<T: Stored>(&mut self, name: &str) -> Result<bool, SaveError> {
        if self.unread.contains(name) {
            return Err(SaveError::Unread { name: name.into() });
        }
        if let Some(text) = self.read(name, T::LARGEST)?
            && self.fingerprint(name) != Some(Fingerprint::of(&text))
        {
            self.parse::<T>(name, &text);
        }
        Ok(!self.left_alone.contains(name))
    }

    /// A damaged file is renamed, to make way for a new one. Any other is left alone from now on.
    fn protect(&mut self, name: &str, why: Unreadable) {
        let file = self.store.describe(name);
        let Unreadable::Damaged(cause) = why else {
            self.left_alone.insert(name.into());
            self.complain(tr!("storage-newer", file = file));
            return;
        };
        let aside = self.free_name_for_damaged(name);
        if self.store.rename(name, &aside).is_ok() {
            self.complain(tr!("storage-set-aside", file = file, aside = aside, cause = cause));
        } else {
            self.left_alone.insert(name.into());
            self.complain(tr!("storage-left-alone", file = file, cause = cause));
        }
    }

    fn free_name_for_damaged(&self, name: &str) -> String {
        let mut candidates = (1..).map(|number| format!("{name}.damaged-{number}"));
        candidates.find(|candidate| !self.store.has(candidate)).unwrap_or_default()
    }
}

pub(crate) fn pass_on_complaints(mut commands: Commands, mut storage: ResMut<Storage>) {
    for complaint in storage.complaints.drain(..) {
        commands.notify(complaint);
    }
}
