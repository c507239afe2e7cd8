//! A replay's *Share* menu.

use bevy::prelude::*;
use bevy_egui::egui::{Popup, Ui};
use meridian_game::{ControlReplay, Replay};
use meridian_view::clip::MakeClip;

/// What features add to it.
#[derive(Resource, Default)]
pub struct ShareActions(pub Vec<ShareAction>);

pub struct ShareAction {
    pub name: &'static str,
    pub is_offered: fn(&Replay) -> bool,
    pub run: fn(&Replay, &mut Commands),
}

/// `is_asked_for` is whether its key was pressed. The arrows then move through it.
pub(super) fn button(ui: &mut Ui, is_asked_for: bool, replay: &Replay, added: &ShareActions, commands: &mut Commands) {
    let button = ui.button("Share");
    let mut popup = Popup::menu(&button);
    if is_asked_for {
        popup = popup.open_memory(Some(true.into()));
    }
    popup.show(|ui| {
        if lines(ui, replay, added, commands) {
            ui.close();
        }
    });
}

/// Says whether one was chosen.
fn lines(ui: &mut Ui, replay: &Replay, added: &ShareActions, commands: &mut Commands) -> bool {
    let mut is_chosen = false;
    let mut line = |name: &str, run: &dyn Fn(&mut Commands)| {
        let response = ui.button(name);
        if ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        if response.clicked() {
            run(commands);
            is_chosen = true;
        }
    };
    line("The record, as a file", &|commands| commands.trigger(ControlReplay::Export));
    line("A GIF of the last ten seconds", &|commands| commands.trigger(MakeClip::LastMoments));
    line("A GIF of it all, sped up", &|commands| commands.trigger(MakeClip::SpedUp));
    for action in added.0.iter().filter(|action| (action.is_offered)(replay)) {
        line(action.name, &|commands| (action.run)(replay, commands));
    }
    is_chosen
}
