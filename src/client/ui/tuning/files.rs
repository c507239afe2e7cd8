//! Curves from files and to them.

use bevy::prelude::*;
use bevy_egui::egui;

use super::Draft;
use crate::client::app::states::{Flow, FrameSystems, Menu, Screen};
use crate::client::platform::{Dialogs, FileKind, FileOpened};
use crate::difficulty::Curves;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_curves.in_set(FrameSystems::Decide));
}

impl Draft {
    pub(super) fn open(&mut self, FileOpened { name, text, .. }: &FileOpened) {
        match text.clone().and_then(|text| Curves::parse(name, &text).map_err(|error| error.to_string())) {
            Ok(curves) => (self.curves, self.mistake) = (curves, None),
            Err(mistake) => self.mistake = Some(mistake),
        }
    }
}

fn open_curves(mut opened: MessageReader<FileOpened>, mut draft: ResMut<Draft>, mut flow: Flow) {
    for opened in opened.read().filter(|opened| opened.kind == FileKind::Curves) {
        draft.open(opened);
        flow.go(Screen::Tuning, Menu::None);
    }
}

pub fn dialog_buttons(ui: &mut egui::Ui, draft: &Draft, dialogs: &Dialogs) {
    if ui.button("Open...").on_hover_text("Or drop a file on the window").clicked() {
        dialogs.pick(FileKind::Curves);
    }
    if ui.button("Save...").clicked() {
        let curves = draft.curves.clone();
        dialogs.offer(FileKind::Curves, "curves.toml", move |existing| curves.written_over(existing));
    }
}
