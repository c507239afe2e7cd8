//! Curves from files and to them.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::{Navigate, Notify, ReturnStack, Screen};
use meridian_core::difficulty::Curves;
use meridian_platform::{Dialogs, FileKind, FileOpened};

use super::Draft;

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
        let origin = meridian_core::rules::Origin::Level { level: draft.level, seed: draft.seed };
        match meridian_challenge::Link::query_for(&meridian_core::generate::LandscapeId::new(origin, &draft.curves)) {
            Ok(query) => meridian_platform::copy(&(meridian_platform::address() + &query), "The link is copied."),
            Err(why) => {
                meridian_platform::notify(&format!("These curves cannot be a link, since {why}. Save them as a file."))
            }
        }
    }
}
