//! The buttons under the time line, and the keys that do the same.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Navigate;
use meridian_game::{ControlReplay, Subject, ViewOptions};
use meridian_input::Controls;
use meridian_storage::Control;
use meridian_widgets::fields::plain;
use meridian_words::tr;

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
        (true, _) => tr!("hud-replay-cancel"),
        (false, true) => tr!("hud-replay-stop"),
        (false, false) => tr!("hud-replay-leave"),
    };
    if ui.button(way_out).clicked() {
        commands.write_message(Navigate::Back);
    }
}

fn requests(game: &WatchedGameItem) -> Vec<(String, ControlReplay)> {
    if game.is_past_work_limit() {
        return vec![(tr!("hud-replay-anyway").into(), ControlReplay::LiftWorkLimit)];
    }
    if game.replay.subject == Subject::Rewind {
        return vec![
            (tr!("hud-replay-play-on-here").into(), ControlReplay::PlayOn),
            (tr!("hud-replay-further-back").into(), ControlReplay::StepBack),
        ];
    }
    let is_stopped = game.playback.is_paused || game.playback.is_at_end(game.session);
    let mut requests = vec![
        (if is_stopped { tr!("hud-replay-play") } else { tr!("hud-replay-pause") }.into(), ControlReplay::TogglePause),
        (tr!("hud-replay-speed", speed = plain(game.playback.speed.into())), ControlReplay::NextSpeed),
    ];
    if game.replay.can_play_on() {
        requests.push((tr!("hud-replay-play-on-at-end").into(), ControlReplay::PlayOn));
    }
    if game.session.game().has_several_players() {
        requests.push((tr!("hud-replay-next-player").into(), ControlReplay::NextPlayer));
    }
    requests.push((tr!("hud-replay-export").into(), ControlReplay::Export));
    requests
}

fn view_buttons(ui: &mut Ui, game: &WatchedGameItem, commands: &mut Commands) {
    let view = *game.view;
    for (name, is_current, wanted) in [
        (tr!("hud-replay-modern-view"), !view.map && !view.retro, ViewOptions { retro: false, map: false, ..view }),
        ("1986", !view.map && view.retro, ViewOptions { retro: true, map: false, ..view }),
        (tr!("hud-replay-map-view"), view.map, ViewOptions { retro: false, map: true, ..view }),
    ] {
        if ui.selectable_label(is_current, name).clicked() {
            commands.entity(game.entity).try_insert(wanted);
        }
    }
}

pub(super) fn keys(game: &WatchedGameItem) -> &'static str {
    if game.is_past_work_limit() {
        tr!("hud-keys-past-limit")
    } else if game.replay.subject == Subject::Rewind {
        tr!("hud-keys-rewind")
    } else if game.replay.can_play_on() {
        tr!("hud-keys-unfinished")
    } else if game.session.game().has_several_players() {
        tr!("hud-keys-several-players")
    } else {
        tr!("hud-keys-replay")
    }
}
