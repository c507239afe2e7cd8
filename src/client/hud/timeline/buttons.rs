//! The buttons under the time line, and the keys that do the same.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Navigate;
use meridian_game::{ControlReplay, Subject, ViewOptions};
use meridian_input::Controls;
use meridian_storage::Control;

use super::{ShareActions, WatchedGameItem, share};

pub(super) fn draw(
    ui: &mut Ui,
    game: &WatchedGameItem,
    controls: &Controls,
    share_actions: &ShareActions,
    commands: &mut Commands,
) {
    let is_rewind = game.replay.subject == Subject::Rewind;
    for (name, request) in requests(game) {
        if ui.button(name).clicked() {
            commands.trigger(request);
        }
    }
    if !is_rewind {
        view_buttons(ui, game, commands);
        share::button(ui, controls.pressed(Control::Tree), game.replay, share_actions, commands);
    }
    let is_working = game.replay.whole.is_none() && !game.is_past_work_limit();
    let way_out = match (is_rewind, is_working) {
        (true, _) => "Cancel",
        (false, true) => "Stop",
        (false, false) => "Leave",
    };
    if ui.button(way_out).clicked() {
        commands.write_message(Navigate::Back);
    }
}

fn requests(game: &WatchedGameItem) -> Vec<(String, ControlReplay)> {
    if game.is_past_work_limit() {
        return vec![("Replay it anyway".into(), ControlReplay::LiftWorkLimit)];
    }
    if game.replay.subject == Subject::Rewind {
        return vec![
            ("Play on from here".into(), ControlReplay::PlayOn),
            ("Further back".into(), ControlReplay::StepBack),
        ];
    }
    let is_stopped = game.playback.is_paused || game.playback.is_at_end(game.session);
    let mut requests = vec![
        (if is_stopped { "Play" } else { "Pause" }.into(), ControlReplay::TogglePause),
        (format!("Speed {}×", game.playback.speed), ControlReplay::NextSpeed),
    ];
    if game.replay.can_play_on() {
        requests.push(("Play on from its end".into(), ControlReplay::PlayOn));
    }
    if game.session.game().has_several_players() {
        requests.push(("Next player".into(), ControlReplay::NextPlayer));
    }
    requests.push(("Export".into(), ControlReplay::Export));
    requests
}

fn view_buttons(ui: &mut Ui, game: &WatchedGameItem, commands: &mut Commands) {
    let view = *game.view;
    for (name, is_current, wanted) in [
        ("Modern", !view.map && !view.retro, ViewOptions { retro: false, map: false, ..view }),
        ("1986", !view.map && view.retro, ViewOptions { retro: true, map: false, ..view }),
        ("Map", view.map, ViewOptions { retro: false, map: true, ..view }),
    ] {
        if ui.selectable_label(is_current, name).clicked() {
            commands.entity(game.entity).try_insert(wanted);
        }
    }
}

pub(super) fn keys(game: &WatchedGameItem) -> &'static str {
    if game.is_past_work_limit() {
        "{Transfer} replay it anyway    {Pause} leave"
    } else if game.replay.subject == Subject::Rewind {
        "{Rewind} further back    {Transfer} play on    {Pause} cancel"
    } else if game.replay.can_play_on() {
        "{Transfer} pause    {Robot} speed    {Boulder} play on    {Tree} share    {Pause} leave"
    } else if game.session.game().has_several_players() {
        "{Transfer} pause    {Robot} speed    {Absorb} next player    {Tree} share    {Pause} leave"
    } else {
        "{Transfer} pause    {Robot} speed    {Tree} share    {Pause} leave"
    }
}
