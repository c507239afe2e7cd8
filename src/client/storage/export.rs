//! All that is stored, as one file that can be carried to another desktop or browser.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use meridian_app::Notify;
use meridian_core::files::{FileError, MEGABYTE};
use meridian_platform::{Dialogs, FileKind, FileOpened, StoreError, TO_BE_MERGED};
use meridian_words::{InWords, tr};
use serde::{Deserialize, Serialize};

use crate::{
    Progress, ProgressFile, Saves, Settings, Storage, Stored, Unreadable, formats, from_json, progress, settings,
    to_json, version_of,
};

pub fn plugin(app: &mut App) {
    app.add_observer(offer_export);
}

const FORMAT: &str = "meridian export";
const VERSION: u32 = 1;

/// Each stored file is in it as text, with its own version, so it needs no migrations of its own.
#[derive(Serialize, Deserialize)]
struct ExportFile {
    format: String,
    version: u32,
    files: BTreeMap<String, String>,
}

/// An export that has been read.
pub struct Export {
    /// The name of the file that it was read from.
    pub(crate) name: String,
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
    /// The text of records, curves and the features' files, by name. They are parsed as they are merged.
    pub(crate) files: BTreeMap<String, String>,
    /// Stored files that it was gathered from, which are of no more use once all of it has been merged.
    pub(crate) sources: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", tr!("storage-export-too-large", megabytes = (FileOpened::LARGEST / MEGABYTE) as u32))]
    TooLarge,
    #[error("{}", tr!("storage-export-incomplete", cause = .0.to_string()))]
    NotRead(#[from] StoreError),
}

/// Why none of a file was imported.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{}", .0.in_words())]
    NotRead(#[from] Arc<FileError>),
    #[error("{}", tr!("storage-import-not-an-export", name = name))]
    NotAnExport { name: String },
    #[error("{}", tr!("storage-import-newer", name = name))]
    Newer { name: String },
    #[error("{}", tr!("storage-import-damaged", name = name, cause = cause))]
    Damaged { name: String, cause: String },
}

impl ImportError {
    pub(crate) fn unreadable(name: &str, why: Unreadable) -> Self {
        match why {
            Unreadable::Newer => Self::Newer { name: name.into() },
            Unreadable::Damaged(cause) => Self::Damaged { name: name.into(), cause },
        }
    }
}

impl Export {
    /// Whether a file is meant as one, even if it is damaged.
    pub fn is_meant(text: &str) -> bool {
        text.contains(&format!("\"{FORMAT}\""))
    }

    pub fn write(settings: &Settings, saves: &mut Saves) -> Result<String, ExportError> {
        saves.refresh();
        let progress = Progress { saves: saves.progress.saved_games(), ..saves.progress.clone() };

        let mut files = BTreeMap::new();
        for name in names_to_export(&progress, &saves.storage) {
            // A win of the first release may have no record.
            if saves.storage.store.has(&name) {
                let text = saves.storage.store.read(&name, FileOpened::LARGEST)?;
                files.insert(name, text);
            }
        }
        for unwritten in &progress.unwritten {
            files.insert(unwritten.saved.file(), unwritten.record.encode());
        }
        for unwritten in &progress.unwritten_wins {
            files.extend(unwritten.record.as_ref().map(|record| (unwritten.win.file(), record.encode())));
        }
        files.insert(settings::FILE.into(), settings.encode());
        files.insert(progress::FILE.into(), ProgressFile::Current(progress.into()).encode());

        let text = to_json(&ExportFile { format: FORMAT.into(), version: VERSION, files });
        if text.len() as u64 > FileOpened::LARGEST {
            return Err(ExportError::TooLarge);
        }
        Ok(text)
    }

    pub fn open(FileOpened { name, text }: &FileOpened) -> Result<Self, ImportError> {
        let text = text.as_ref().map_err(Arc::clone)?;
        if !Self::is_meant(text) {
            return Err(ImportError::NotAnExport { name: name.clone() });
        }
        Self::parse(name, text).map_err(|why| ImportError::unreadable(name, why))
    }

    fn parse(name: &str, text: &str) -> Result<Self, Unreadable> {
        version_of(text, VERSION)?;
        let mut file: ExportFile = from_json(text)?;
        let settings = Settings::decode(&file.take(settings::FILE, Settings::LARGEST)?)?;
        let progress = ProgressFile::decode_exported(&file.take(progress::FILE, ProgressFile::LARGEST)?)?;
        Ok(Self { name: name.into(), settings, progress, files: file.files, sources: Vec::new() })
    }

    /// Gathers what an earlier release has stored beside our own files, if there is any such.
    pub(crate) fn of_earlier_release(storage: &Storage) -> Option<Self> {
        let mut sources = storage.names();
        sources.retain(|name| name.starts_with(TO_BE_MERGED));
        let mut files = BTreeMap::new();
        for source in &sources {
            let text = storage.store.read(source, FileOpened::LARGEST).ok()?;
            files.insert(source.trim_start_matches(TO_BE_MERGED).to_owned(), text);
        }
        let settings = files.remove(settings::FILE).map_or(Ok(default()), |text| Settings::decode(&text));
        let progress = files.remove(progress::FILE).map_or(Ok(default()), |text| ProgressFile::decode_exported(&text));
        let name = tr!("storage-earlier-release").into();
        let export = Self { name, settings: settings.ok()?, progress: progress.ok()?, files, sources };
        (!export.sources.is_empty()).then_some(export)
    }
}

impl ExportFile {
    /// Takes out a file that every export has.
    fn take(&mut self, name: &str, limit: u64) -> Result<String, Unreadable> {
        let text = self.files.remove(name).filter(|text| text.len() as u64 <= limit);
        text.ok_or_else(|| Unreadable::Damaged(tr!("storage-part-missing", name = name)))
    }
}

/// The stored files that go into an export as they are.
fn names_to_export(progress: &Progress, storage: &Storage) -> Vec<String> {
    let mut names = storage.names();
    names.retain(|name| {
        formats::has_always_been_exported(name) || storage.features.iter().any(|feature| feature.owns(name))
    });
    names.extend(progress.record_files());
    names
}

impl Saves<'_> {
    /// Whether the player has won, begun or made anything since they last exported.
    pub fn has_more_than_backup(&self) -> bool {
        self.belongings() > self.progress.backed_up
    }

    fn note_backup(&mut self) {
        let belongings = self.belongings();
        self.progress.update(&mut self.storage, |progress| progress.backed_up = belongings);
    }

    fn belongings(&self) -> usize {
        let games = self.progress.saves.iter().filter(|saved| saved.moves > 0).count();
        let landscapes_and_curves = self.storage.names().iter().filter(|name| name.ends_with(".toml")).count();
        self.progress.wins.len() + games + landscapes_and_curves
    }
}

/// Asks where to write an export.
#[derive(Event)]
pub struct ExportProgress;

fn offer_export(
    _: On<ExportProgress>,
    mut commands: Commands,
    settings: Res<Settings>,
    dialogs: Res<Dialogs>,
    mut saves: Saves,
) {
    match Export::write(&settings, &mut saves) {
        Ok(text) => {
            dialogs.offer(FileKind::Export, "progress.meridian.json", |_| text);
            saves.note_backup();
        }
        Err(cause) => commands.notify(cause),
    }
}
