//! Records and exports that the player picks or drops on the window.

use bevy::prelude::*;
use meridian_app::{FrameSystems, Menu, Notify, ReturnStack};
use meridian_core::files::NOT_UTF_8;
use meridian_core::record::{Record, RecordError};
use meridian_platform::{FileKind, FileOpened};
use meridian_storage::{Export, Import};

use super::{OpenWin, StartGame, Watch};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_records.in_set(FrameSystems::Menus));
}

fn open_records(mut commands: Commands, stack: Res<ReturnStack>, mut files: MessageReader<FileOpened>) {
    for file in files.read().filter(|file| file.kind(stack.expected_file()) == FileKind::Record) {
        // In the settings, whatever is neither is told why it is no export.
        if file.text.as_deref().is_ok_and(Export::is_meant) || stack.menu() == Menu::Settings && read(file).is_err() {
            match Export::open(file) {
                Ok(export) => _ = commands.spawn(Import::from(export)),
                Err(cause) => commands.notify(cause),
            }
            continue;
        }
        match read(file) {
            Ok(record) if record.sender.is_some() => commands.trigger(OpenWin(record.into(), Menu::Invitation)),
            Ok(record) => _ = commands.write_message(StartGame::Watch(Watch::Record(record.into()))),
            Err(cause) => commands.notify(cause),
        }
    }
}

fn read(FileOpened { name, text }: &FileOpened) -> Result<Record, String> {
    let not_one = |why: &str| format!("That is not a record: {name} {why}.");
    let text = text
        .as_ref()
        .map_err(|cause| if cause.ends_with(NOT_UTF_8) { not_one("is not text") } else { cause.clone() })?;
    Record::parse(name, text).map_err(|error| match error {
        RecordError::Malformed(_, cause) if cause.is_eof() => not_one("ends too soon, so it may have been cut short"),
        RecordError::Malformed(..) => not_one("holds something else, or is damaged"),
        other => other.to_string(),
    })
}
