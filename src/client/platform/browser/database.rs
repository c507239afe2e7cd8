//! The stored files in IndexedDB, which has room for all of them but answers only later.

use idb::{DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use js_sys::{Array, JsString};
use meridian_words::tr;
use wasm_bindgen::{JsCast, JsValue};

const NAME: &str = "meridian";
const VERSION: u32 = 1;
const FILES: &str = "files";

/// One state of one file. Its text stays the browser's own, so that years of games take none of the program's memory.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    /// Of two states of a file, the one with the higher stamp is the later, whichever tab's write lands last.
    pub stamp: f64,
    /// A file that was removed has none. Its entry stays, so that an earlier state cannot come back.
    pub text: Option<JsString>,
}

impl Entry {
    /// Gives `[name, stamp, text]`.
    pub fn to_js(&self) -> JsValue {
        let text = self.text.clone().map_or(JsValue::NULL, JsValue::from);
        Array::of3(&self.name.as_str().into(), &self.stamp.into(), &text).into()
    }

    pub fn from_js(value: JsValue) -> Option<Self> {
        let parts: Array = value.dyn_into().ok()?;
        Some(Self {
            name: parts.get(0).as_string()?,
            stamp: parts.get(1).as_f64()?,
            text: parts.get(2).dyn_into().ok(),
        })
    }

    /// Whether this is the other, or a later state of its file.
    fn covers(&self, other: &Self) -> bool {
        self.stamp > other.stamp || self.stamp == other.stamp && self.text == other.text
    }
}

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("{}", tr!("shell-browser-full"))]
    Full,
    #[error("{}", tr!("shell-browser-refuses"))]
    Refused(#[from] idb::Error),
}

pub struct Database(idb::Database);

impl Database {
    pub async fn open() -> Result<Self, DatabaseError> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            // If this fails, the first transaction fails too and is reported.
            event.database().and_then(|new| new.create_object_store(FILES, ObjectStoreParams::new())).ok();
        });
        Ok(Self(request.await?))
    }

    pub async fn entries(&self) -> Result<Vec<Entry>, DatabaseError> {
        let values = self.files(TransactionMode::ReadOnly)?.get_all(None, None)?.await?;
        Ok(values.into_iter().filter_map(Entry::from_js).collect())
    }

    /// Writes all of the entries or none, and succeeds only once it has read them back.
    pub async fn keep(&self, entries: &[Entry]) -> Result<(), DatabaseError> {
        let files = self.files(TransactionMode::ReadWrite)?;
        for entry in entries {
            if !holds(&files, entry).await? {
                files.put(&entry.to_js(), Some(&entry.name.as_str().into()))?.await?;
            }
        }
        // A browser that has no room lets each request pass, and then aborts the whole. Reading waits for that.
        let files = self.files(TransactionMode::ReadOnly)?;
        for entry in entries {
            if !holds(&files, entry).await? {
                return Err(DatabaseError::Full);
            }
        }
        Ok(())
    }

    /// Begins a transaction, which ends by itself when no request is left.
    fn files(&self, mode: TransactionMode) -> Result<idb::ObjectStore, idb::Error> {
        self.0.transaction(&[FILES], mode)?.object_store(FILES)
    }
}

async fn holds(files: &idb::ObjectStore, entry: &Entry) -> Result<bool, idb::Error> {
    let stored = files.get(JsValue::from(&entry.name))?.await?;
    Ok(stored.and_then(Entry::from_js).is_some_and(|stored| stored.covers(entry)))
}
