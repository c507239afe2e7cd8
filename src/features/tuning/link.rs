//! A link to the previewed landscape, which may not be the one that is being played.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Notify;
use meridian_challenge::Link;
use meridian_core::session::Session;
use meridian_widgets::sharing::Sharing;
use meridian_words::{InWords, preset_name, tr};

use crate::Draft;

/// Copies the link, and says what it is a link to.
pub fn copy(ui: &Ui, draft: &Draft, played: Option<&Session>, sharing: &mut Sharing, commands: &mut Commands) {
    match Link::query_for(&draft.landscape()) {
        Ok(query) => {
            sharing.copy_link(ui, &query);
            commands.notify(describe(draft, played));
        }
        Err(cause) => commands.notify(tr!("tuning-no-link", reason = cause.in_words())),
    }
}

fn describe(draft: &Draft, played: Option<&Session>) -> String {
    let level = draft.level.number();
    let seed = draft.seed.to_string();
    let other_game = played.filter(|session| *session.landscape() != draft.landscape());
    let other_game = other_game.map(|session| session.game().origin().in_words());
    match (draft.curves.preset().map(preset_name), other_game) {
        (Some(preset), None) => tr!("tuning-link-preset", level = level, seed = seed, preset = preset),
        (Some(preset), Some(game)) => {
            tr!("tuning-link-preset-not-played", level = level, seed = seed, preset = preset, game = game)
        }
        (None, None) => tr!("tuning-link-edited", level = level, seed = seed),
        (None, Some(game)) => tr!("tuning-link-edited-not-played", level = level, seed = seed, game = game),
    }
}
