//! Landscapes from files and to them.

use bevy::prelude::*;
use meridian_app::{Notify, ReturnStack};
use meridian_core::design::{Design, Opened};
use meridian_core::rules::WorkLimit;
use meridian_core::text::name::file_name;
use meridian_platform::{Dialogs, FileKind, FileOpened};
use meridian_storage::{LibrarySlot, Storage};
use meridian_words::{InWords, tr};

use crate::trial::LimitTrials;
use crate::{Edit, LandscapeDraft};

/// Whatever can be read opens in the editor with any fault marked.
pub fn open_landscapes(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    mut files: MessageReader<FileOpened>,
    mut storage: ResMut<Storage>,
) {
    for file in files.read() {
        if file.kind(stack.expected_file()) != FileKind::Landscape {
            continue;
        }
        match &file.text {
            Ok(text) => open_landscape(&mut commands, &file.name, text, &mut storage),
            Err(cause) => commands.notify(cause.in_words()),
        }
    }
}

fn open_landscape(commands: &mut Commands, name: &str, text: &str, storage: &mut Storage) {
    let Opened { design, playable } = match Design::parse(name, text) {
        Ok(opened) => opened,
        Err(mistake) => {
            commands.notify(mistake.in_words());
            return;
        }
    };
    if let Err(fault) = playable {
        commands.notify(fault.in_words());
    }
    for adjustment in Design::adjustments(name, text) {
        commands.notify(adjustment.in_words());
    }
    let slot = slot_for(&design, storage, commands);
    commands.trigger(Edit { design, slot });
    commands.trigger(LimitTrials(WorkLimit::Stated));
}

/// A file is listed among the player's own, once. A further version neither replaces that nor adds to the list, until
/// it is changed here.
fn slot_for(design: &Design, storage: &mut Storage, commands: &mut Commands) -> Option<LibrarySlot> {
    let library = storage.library::<Design>();
    if let Some((slot, _)) = library.iter().find(|(_, kept)| kept == design) {
        // A received landscape stays as it came, so its edits go to a slot of the player's own.
        return Some(*slot).filter(|slot| !slot.is_received);
    }
    if library.iter().any(|(_, kept)| kept.name == design.name && kept.author == design.author) {
        commands.notify(tr!("editor-another-version"));
        return None;
    }
    storage.add_to_library(design, false)
}

/// Asks the player for a landscape file to open.
#[derive(Event)]
pub struct PickFile;

pub fn pick_file(_: On<PickFile>, dialogs: Res<Dialogs>) {
    dialogs.pick(FileKind::Landscape);
}

/// Asks the player where to save the draft.
#[derive(Event)]
pub struct OfferFile;

pub fn offer_file(_: On<OfferFile>, dialogs: Res<Dialogs>, draft: Single<&LandscapeDraft>) {
    let design = draft.design.clone();
    let name = file_name(&design.name, "landscape");
    dialogs.offer(FileKind::Landscape, &name, move |existing| design.written_over(existing));
}
