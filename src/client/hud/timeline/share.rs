//! A replay's *Share* menu.

use bevy::prelude::*;
use bevy_egui::egui::{Popup, Ui};
use meridian_game::{ControlReplay, Replay};
use meridian_view::clip::MakeClip;
use meridian_words::{Phrase, tr};

/// What features add to it.
#[derive(Resource, Default)]
pub struct ShareActions(pub Vec<ShareAction>);

pub struct ShareAction {
    pub name: Phrase,
    pub is_offered: fn(&Replay) -> bool,
    pub run: fn(&Replay, &mut Commands),
}

/// `is_asked_for` is whether its key was pressed. The arrows then move through it.
pub(super) fn button(ui: &mut Ui, is_asked_for: bool, replay: &Replay, added: &ShareActions, commands: &mut Commands) {
    let button = ui.button(tr!("hud-share"));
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
    line(tr!("hud-share-record"), &|commands| commands.trigger(ControlReplay::Export));
    line(tr!("hud-share-last-moments"), &|commands| commands.trigger(MakeClip::LastMoments));
    line(tr!("hud-share-sped-up"), &|commands| commands.trigger(MakeClip::SpedUp));
    for action in added.0.iter().filter(|action| (action.is_offered)(replay)) {
        line(action.name.text(), &|commands| (action.run)(replay, commands));
    }
    is_chosen
}
