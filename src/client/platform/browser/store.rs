//! A page's store. The game reads and writes in the middle of a frame, and IndexedDB answers only later. So every file
//! is also held in memory, and a write goes first to a journal in local storage, which outlasts a tab that is closed in
//! the next moment. It leaves the journal once it has been read back from the database.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use js_sys::{JSON, JsString};
use meridian_words::tr;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::spawn_local;

use super::database::{Database, DatabaseError, Entry};
use super::local_storage::Shelf;
use super::{moving_in, page};
use crate::{Store, StoreError, StoreLock};

/// The number is the version of its entries.
const JOURNAL: Shelf = Shelf("meridian-journal-1/");

thread_local! {
    /// The browser's objects cannot leave its one thread, so they cannot be in a Bevy resource.
    static FILES: RefCell<Files> = RefCell::default();
}

#[derive(Default)]
struct Files {
    latest: BTreeMap<String, Entry>,
    /// There is none if it could not be opened. Nothing is then written, since that would cover what it holds.
    database: Option<Rc<Database>>,
    /// The files whose latest state the database has yet to be given.
    unsent: BTreeSet<String>,
    is_sending: bool,
    /// Why the database last failed, until it next succeeds.
    trouble: Option<String>,
}

impl Files {
    fn take_in(&mut self, entry: Entry) {
        if self.latest.get(&entry.name).is_none_or(|known| entry.stamp > known.stamp) {
            self.latest.insert(entry.name.clone(), entry);
        }
    }

    /// Another tab's write shows in the journal before its message arrives.
    fn latest(&mut self, name: &str) -> Option<&Entry> {
        if let Some(entry) = in_journal(name) {
            self.take_in(entry);
        }
        self.latest.get(name)
    }

    fn change(&mut self, name: &str, text: Option<JsString>) -> Result<(), StoreError> {
        let earlier = self.latest(name).map_or(0.0, |entry| entry.stamp);
        let entry = Entry { name: name.into(), stamp: js_sys::Date::now().max(earlier + 1.0), text };
        let is_in_journal = self.database.is_some() && add_to_journal(&entry);
        // An import can outrun the journal's room. The database alone will do, for as long as that works.
        if !is_in_journal && let Some(trouble) = &self.trouble {
            return Err(StoreError::Refused(trouble.clone()));
        }
        page::tell_other_tabs(&entry.to_js());
        self.unsent.insert(name.into());
        self.take_in(entry);
        Ok(())
    }

    /// What to give the database next, unless it is busy.
    fn take_batch(&mut self) -> Option<(Rc<Database>, Vec<Entry>)> {
        let database = self.database.clone().filter(|_| !self.is_sending && !self.unsent.is_empty())?;
        self.is_sending = true;
        let names = std::mem::take(&mut self.unsent);
        Some((database, names.iter().filter_map(|name| self.latest.get(name).cloned()).collect()))
    }

    fn note_sent(&mut self, batch: &[Entry]) {
        self.is_sending = false;
        self.trouble = None;
        for entry in batch {
            if in_journal(&entry.name).is_some_and(|waiting| waiting.stamp <= entry.stamp) {
                JOURNAL.remove(&entry.name);
            }
        }
    }

    /// The batch is tried again with the next write.
    fn note_failure(&mut self, batch: &[Entry], cause: &DatabaseError) {
        self.is_sending = false;
        self.trouble = Some(cause.to_string());
        self.unsent.extend(batch.iter().map(|entry| entry.name.clone()));
        let is_safe = |entry: &Entry| in_journal(&entry.name).is_some_and(|waiting| waiting.stamp >= entry.stamp);
        if !batch.iter().all(is_safe) {
            page::notify(&tr!("shell-changes-not-saved", cause = cause.to_string()));
        }
    }
}

fn in_journal(name: &str) -> Option<Entry> {
    Entry::from_js(JSON::parse(&String::from(JOURNAL.get(name)?)).ok()?)
}

fn add_to_journal(entry: &Entry) -> bool {
    JSON::stringify(&entry.to_js()).is_ok_and(|text| JOURNAL.set(&entry.name, &text))
}

async fn send() {
    while let Some((database, batch)) = FILES.with_borrow_mut(Files::take_batch) {
        if let Err(cause) = database.keep(&batch).await {
            FILES.with_borrow_mut(|files| files.note_failure(&batch, &cause));
            return;
        }
        FILES.with_borrow_mut(|files| files.note_sent(&batch));
    }
}

/// Reads all that is stored, and then runs the game.
pub fn once_store_is_open(run: impl FnOnce() + 'static) {
    page::on_other_tabs(Closure::<dyn Fn(JsValue)>::new(hear_other_tab).into_js_value());
    spawn_local(async {
        // The journal is read first, since an entry leaves it only after it has reached the database.
        let waiting: Vec<_> = JOURNAL.names().iter().filter_map(|name| in_journal(name)).collect();
        let opened = open_database().await;
        FILES.with_borrow_mut(|files| {
            files.unsent.extend(waiting.iter().map(|entry| entry.name.clone()));
            waiting.into_iter().for_each(|entry| files.take_in(entry));
            match opened {
                Ok((database, entries)) => {
                    files.database = Some(database.into());
                    entries.into_iter().for_each(|entry| files.take_in(entry));
                }
                Err(cause) => files.trouble = Some(cause.to_string()),
            }
        });
        move_in().await;
        spawn_local(send());
        run();
    });
}

async fn open_database() -> Result<(Database, Vec<Entry>), DatabaseError> {
    let database = Database::open().await?;
    let entries = database.entries().await?;
    Ok((database, entries))
}

/// Files that cannot be moved stay where they are, and are used all the same.
async fn move_in() {
    let moving = FILES.with_borrow(|files| moving_in::entries(&files.latest));
    let database = FILES.with_borrow(|files| files.database.clone());
    if let Some(database) = database.filter(|_| !moving.is_empty())
        && database.keep(&moving).await.is_ok()
    {
        moving_in::remove_originals(&moving);
    }
    FILES.with_borrow_mut(|files| moving.into_iter().for_each(|entry| files.take_in(entry)));
}

fn hear_other_tab(message: JsValue) {
    if let Some(entry) = Entry::from_js(message) {
        FILES.with_borrow_mut(|files| files.take_in(entry));
    }
}

struct PageStore;

pub fn usual_store() -> Box<dyn Store> {
    Box::new(PageStore)
}

impl PageStore {
    fn text(name: &str) -> Result<JsString, StoreError> {
        let text = FILES.with_borrow_mut(|files| files.latest(name)?.text.clone());
        text.ok_or_else(|| StoreError::Refused(tr!("shell-file-gone").into()))
    }

    fn change(name: &str, text: Option<JsString>) -> Result<(), StoreError> {
        let changed = FILES.with_borrow_mut(|files| files.change(name, text));
        spawn_local(send());
        changed
    }
}

impl Store for PageStore {
    fn describe(&self, name: &str) -> String {
        tr!("shell-file-in-browser", name = name)
    }

    fn has(&self, name: &str) -> bool {
        Self::text(name).is_ok()
    }

    fn names(&self) -> Vec<String> {
        FILES.with_borrow(|files| {
            let present = files.latest.values().filter(|entry| entry.text.is_some());
            present.map(|entry| entry.name.clone()).collect()
        })
    }

    /// Only the game writes here, and it writes nothing that is past its limit.
    fn read(&self, name: &str, _limit: u64) -> Result<String, StoreError> {
        Self::text(name).map(String::from)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        page::ask_to_persist();
        Self::change(name, Some(text.into()))
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        Self::change(to, Some(Self::text(from)?))?;
        Self::change(from, None)
    }

    fn remove(&self, name: &str) {
        if self.has(name) {
            Self::change(name, None).ok();
        }
    }

    /// A page needs none, since its script runs to its end before another tab's changes show.
    fn lock(&self) -> StoreLock {
        StoreLock::default()
    }
}
