//! Records, exports and links that the player picks or drops on the window.

use std::sync::Arc;

use bevy::prelude::*;
use meridian_app::{FrameSystems, Menu, Notify, ReturnStack};
use meridian_core::files::FileError;
use meridian_core::record::{Record, RecordError};
use meridian_platform::{FileKind, FileOpened};
use meridian_storage::{Export, Import};
use meridian_words::{InWords, tr};

use super::{ArrivedLink, LinkKeys, LinkProblem, StartGame};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_files.in_set(FrameSystems::Menus));
}

/// A record file has been opened. It is watched, unless an observer takes it for something else.
#[derive(Event)]
pub struct RecordOpened(pub Option<Record>);

#[derive(Debug, thiserror::Error)]
enum NotARecord {
    #[error("{}", tr!("game-record-not-text", file = .0))]
    NotText(String),
    #[error("{}", tr!("game-record-cut-short", file = .0))]
    CutShort(String),
    #[error("{}", tr!("game-record-damaged", file = .0))]
    Other(String),
    #[error("{}", .0.in_words())]
    Unreadable(Arc<FileError>),
    #[error("{}", .0.in_words())]
    Refused(RecordError),
}

fn open_files(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    link_keys: Res<LinkKeys>,
    mut files: MessageReader<FileOpened>,
) {
    for file in files.read().filter(|file| file.kind(stack.expected_file()) == FileKind::Record) {
        let text = file.text.as_deref().unwrap_or_default();
        if Export::is_meant(text) {
            import(file, &mut commands);
            continue;
        }
        match read_record(file) {
            Ok(record) => commands.queue(|world: &mut World| open_record(record, world)),
            // In the settings, whatever is no record is told why it is no export.
            Err(_) if stack.menu() == Menu::SETTINGS => import(file, &mut commands),
            Err(not_a_record) => match open_link(text, &link_keys, &mut commands) {
                Ok(()) => {}
                Err(LinkProblem::NoQuery | LinkProblem::NamesNothing) => commands.notify(not_a_record),
                Err(problem) => commands.notify(problem.in_a_sentence()),
            },
        }
    }
}

fn import(file: &FileOpened, commands: &mut Commands) {
    match Export::open(file) {
        Ok(export) => {
            commands.spawn(Import::from(export));
        }
        Err(cause) => commands.notify(cause),
    }
}

fn open_record(record: Record, world: &mut World) {
    let mut opened = RecordOpened(Some(record));
    world.trigger_ref(&mut opened);
    if let Some(record) = opened.0 {
        world.write_message(StartGame::watch_record(record));
    }
}

/// A link may be saved as plain text, or as a desktop's shortcut. A damaged record is not searched for one.
fn open_link(text: &str, keys: &LinkKeys, commands: &mut Commands) -> Result<(), LinkProblem> {
    let is_json = text.trim_start().starts_with('{');
    if is_json {
        return Err(LinkProblem::NoQuery);
    }
    ArrivedLink::in_text(text)?.open(keys, commands)
}

fn read_record(FileOpened { name, text }: &FileOpened) -> Result<Record, NotARecord> {
    let text = match text {
        Ok(text) => text,
        Err(cause) if matches!(**cause, FileError::NotText(_)) => return Err(NotARecord::NotText(name.clone())),
        Err(cause) => return Err(NotARecord::Unreadable(cause.clone())),
    };
    Record::parse(name, text).map_err(|error| match error {
        RecordError::Malformed(_, cause) if cause.is_eof() => NotARecord::CutShort(name.clone()),
        RecordError::Malformed(..) => NotARecord::Other(name.clone()),
        other => NotARecord::Refused(other),
    })
}
