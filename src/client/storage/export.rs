//! All that is stored, as one file that can be carried to another desktop or browser.

use std::collections::BTreeMap;

use bevy::prelude::*;
use meridian_app::Notify;
use meridian_core::files::MEGABYTE;
use meridian_platform::{Dialogs, FileKind, FileOpened};
use serde::{Deserialize, Serialize};

use super::progress::ProgressFile;
use super::{
    Best, Progress, SavedGame, Saves, Settings, Stored, Unreadable, Workbench, from_json, progress, settings, to_json,
    version_of, workbench,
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
    pub(super) settings: Settings,
    pub(super) progress: Progress,
    pub(super) workbench: Workbench,
    /// Records, curves and landscapes, which are parsed as they are merged.
    pub(super) files: BTreeMap<String, String>,
}

impl Export {
    /// Whether a file is meant as one, even if it is damaged.
    pub fn is_meant(text: &str) -> bool {
        text.contains(&format!("\"{FORMAT}\""))
    }

    pub fn write(settings: &Settings, saves: &mut Saves) -> Result<String, String> {
        saves.refresh();
        let (store, progress) =
            (&saves.storage.store, Progress { saves: saves.progress.saved_games(), ..saves.progress.clone() });
        let records = progress.bests.iter().map(Best::file).chain(progress.saves.iter().map(SavedGame::file));
        let names =
            records.chain(store.names().into_iter().filter(|name| name.ends_with(".toml") || name == workbench::FILE));
        let read = |name: String| store.read(&name, FileOpened::LARGEST).ok().map(|text| (name, text));
        let mut files: BTreeMap<_, _> = names.filter_map(read).collect();
        files.extend(progress.unwritten.iter().map(|(saved, record)| (saved.file(), record.encode())));
        files.insert(settings::FILE.into(), settings.encode());
        files.insert(progress::FILE.into(), ProgressFile::Current(progress).encode());
        let text = to_json(&ExportFile { format: FORMAT.into(), version: VERSION, files });
        match text.len() as u64 > FileOpened::LARGEST {
            true => Err(format!("The export would be larger than the limit of {} MB.", FileOpened::LARGEST / MEGABYTE)),
            false => Ok(text),
        }
    }

    pub fn open(FileOpened { name, text }: &FileOpened) -> Result<Self, String> {
        let text = text.as_ref().map_err(String::clone)?;
        if !Self::is_meant(text) {
            return Err(format!("Nothing was imported: {name} is not a file that Export wrote."));
        }
        Self::parse(text).map_err(|why| match why {
            Unreadable::Newer => format!("Nothing was imported: {name} is from a newer Meridian."),
            Unreadable::Damaged(cause) => format!("Nothing was imported: {name} is damaged or cut short ({cause})."),
        })
    }

    fn parse(text: &str) -> Result<Self, Unreadable> {
        version_of(text, VERSION)?;
        let mut files = from_json::<ExportFile>(text)?.files;
        let mut take = |name: &str, limit: u64| {
            let text = files.remove(name).filter(|text| text.len() as u64 <= limit);
            text.ok_or_else(|| Unreadable::Damaged(format!("its {name} is missing or too large")))
        };
        let settings = Settings::decode(&take(settings::FILE, Settings::LARGEST)?)?;
        let progress = ProgressFile::decode(&take(progress::FILE, ProgressFile::LARGEST)?)?;
        let workbench =
            take(workbench::FILE, Workbench::LARGEST).map_or(Ok(default()), |text| Workbench::decode(&text))?;
        match progress {
            ProgressFile::Current(progress) => Ok(Self { settings, progress, workbench, files }),
            ProgressFile::Version1(_) => Err(Unreadable::Damaged("its progress is older than any export".into())),
        }
    }
}

/// Asks where to write an export.
#[derive(Event)]
pub struct ExportProgress;

fn offer_export(
    _: On<ExportProgress>,
    mut commands: Commands,
    (settings, dialogs): (Res<Settings>, Res<Dialogs>),
    mut saves: Saves,
) {
    match Export::write(&settings, &mut saves) {
        Ok(text) => dialogs.offer(FileKind::Export, "meridian-progress.json", |_| text),
        Err(cause) => commands.notify(cause),
    }
}
