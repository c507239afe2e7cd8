//! Everything that is kept between runs goes through [`Storage`], which never destroys what it
//! cannot read. A feature adds files of its own with [`AddFeatureFiles`].

mod challenges;
mod controls;
mod curves;
mod export;
mod feature_files;
mod formats;
mod import;
mod language;
mod library;
mod progress;
mod saved_game;
mod saves;
mod setting_entries;
mod setting_names;
mod settings;
mod storage;
mod stored;
#[cfg(test)]
mod tests;
mod tidying;
mod undo;
mod win;

use bevy::prelude::*;

pub use self::challenges::{ChallengeProgress, ReceivedLink, Rival};
pub use self::controls::{Binding, Control};
pub use self::curves::{BORROWED_DRAFTS, CAMPAIGN_CURVES_FILE, DRAFT_CURVES_FILE};
pub use self::export::{Export, ExportError, ExportProgress, ImportError};
pub use self::feature_files::{AddFeatureFiles, ExportedFile, FeatureFiles};
pub use self::formats::ProgressFile;
pub use self::import::{Import, ImportReport, Imported};
pub use self::language::SpokenLanguage;
pub use self::library::{InLibrary, LibrarySlot};
pub use self::progress::Progress;
pub use self::saved_game::SavedGame;
pub use self::saves::Saves;
pub use self::setting_entries::SettingError;
pub use self::settings::{Difficulty, Quality, RetroColours, Settings};
pub use self::storage::Storage;
pub use self::stored::{Stored, Unreadable, from_json, to_json, version_of};
pub use self::tidying::Delete;
pub use self::undo::{UndoDirection, UndoHistory};
pub use self::win::Win;

pub fn plugin(app: &mut App) {
    app.init_resource::<Storage>();
    app.add_plugins((progress::plugin, settings::plugin, export::plugin, import::plugin, tidying::plugin));

    app.configure_sets(Last, FeatureSaveSystems.in_set(StorageSystems).before(settings::read_late));
    let systems = (settings::read_late, settings::save, storage::pass_on_complaints);
    app.add_systems(Last, systems.chain().in_set(StorageSystems));
}

/// The last thing in a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StorageSystems;

/// The first part of [`StorageSystems`], in which a feature writes its own files. Use `AddInTurn` here.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FeatureSaveSystems;
