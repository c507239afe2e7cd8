//! Curves from files and to them.

use bevy::prelude::*;
use bevy_egui::egui;

use super::Draft;
use crate::client::app::{Navigate, Notify, ReturnStack, Screen};
use crate::client::platform::{Dialogs, FileKind, FileOpened};
use crate::difficulty::Curves;

pub fn read(FileOpened { name, text }: &FileOpened) -> Result<Curves, String> {
    Curves::parse(name, text.as_ref().map_err(String::clone)?).map_err(|error| error.to_string())
}

/// Good curves open the panel. A mistake is told wherever the player is.
pub fn open_curves(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    mut files: MessageReader<FileOpened>,
    mut draft: ResMut<Draft>,
) {
    let is_open = stack.screen() == Screen::Tuning;
    for file in files.read().filter(|file| file.kind(stack.expected_file()) == FileKind::Curves) {
        match (read(file), is_open) {
            (Ok(curves), true) => (draft.curves, draft.mistake) = (curves, None),
            (Ok(curves), false) => {
                draft.arrival = Some(curves);
                commands.write_message(Navigate::Tuning);
            }
            (Err(mistake), true) => draft.mistake = Some(mistake),
            (Err(mistake), false) => commands.notify(mistake),
        }
    }
}

pub fn buttons(ui: &mut egui::Ui, draft: &Draft, dialogs: &Dialogs) {
    if ui.button("Open...").clicked() {
        dialogs.pick(FileKind::Curves);
    }
    if ui.button("Save...").clicked() {
        let curves = draft.curves.clone();
        dialogs.offer(FileKind::Curves, "curves.toml", move |existing| curves.written_over(existing));
    }
    #[cfg(target_arch = "wasm32")]
    if ui.button("Copy link").clicked() {
        use crate::client::platform;

        let origin = crate::rules::Origin::Level { level: draft.level, seed: draft.seed };
        match crate::challenge::Link::query_for(&crate::generate::LandscapeId::new(origin, &draft.curves)) {
            Ok(query) => platform::copy(&(platform::address() + &query), "The link is copied."),
            Err(why) => platform::notify(&format!("These curves cannot be a link, since {why}. Save them as a file.")),
        }
    }
}
