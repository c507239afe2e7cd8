//! Curves from files and to them.

use std::sync::Arc;

use bevy::prelude::*;
use meridian_app::{Notify, ReturnStack};
use meridian_core::difficulty::{Curves, CurvesError};
use meridian_core::files::FileError;
use meridian_platform::{Dialogs, FileKind, FileOpened};
use meridian_storage::Storage;
use meridian_words::InWords;

use crate::{Draft, navigation};

#[derive(Debug, thiserror::Error)]
pub enum CurvesFileError {
    #[error(transparent)]
    Unreadable(#[from] Arc<FileError>),
    #[error(transparent)]
    Mistake(#[from] CurvesError),
}

impl InWords for CurvesFileError {
    fn in_words(&self) -> String {
        match self {
            Self::Unreadable(cause) => cause.in_words(),
            Self::Mistake(mistake) => mistake.in_words(),
        }
    }
}

/// Tells the player of any value that the game will adjust.
fn read(file: &FileOpened, commands: &mut Commands) -> Result<Curves, CurvesFileError> {
    let text = file.text.as_ref().map_err(Arc::clone)?;
    for adjustment in Curves::adjustments(&file.name, text) {
        commands.notify(adjustment.in_words());
    }
    Ok(Curves::parse(&file.name, text)?)
}

/// The open panel takes good curves, and shows a mistake until it is dismissed.
pub fn read_into_panel(file: &FileOpened, draft: &mut Draft, storage: &mut Storage, commands: &mut Commands) {
    match read(file, commands) {
        Ok(curves) => draft.open_file(&curves, storage),
        Err(mistake) => draft.mistake = Some(mistake),
    }
}

/// Good curves open the panel. A mistake is told wherever the player is.
pub fn open_curves(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    mut files: MessageReader<FileOpened>,
    mut draft: ResMut<Draft>,
    mut storage: ResMut<Storage>,
) {
    for file in files.read() {
        if file.kind(stack.expected_file()) != FileKind::Curves {
            continue;
        }
        if navigation::is_on_panel(&stack) {
            read_into_panel(file, &mut draft, &mut storage, &mut commands);
            continue;
        }
        match read(file, &mut commands) {
            Ok(curves) => {
                draft.opened_file = Some(curves);
                navigation::go_to_panel(&mut commands);
            }
            Err(mistake) => commands.notify(mistake.in_words()),
        }
    }
}

/// Asks the player for a curves file to open.
#[derive(Event)]
pub struct PickFile;

pub fn pick_file(_: On<PickFile>, dialogs: Res<Dialogs>) {
    dialogs.pick(FileKind::Curves);
}

/// Asks the player where to save the draft.
#[derive(Event)]
pub struct OfferFile;

pub fn offer_file(_: On<OfferFile>, dialogs: Res<Dialogs>, draft: Res<Draft>) {
    let curves = draft.as_played();
    dialogs.offer(FileKind::Curves, "curves.meridian.toml", move |existing| curves.written_over(existing));
}
