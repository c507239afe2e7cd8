//! A landscape in a file with a path, which only the desktop has.

use std::path::PathBuf;

use bevy::prelude::*;
use meridian_app::Notify;
use meridian_core::design::{Design, Opened, Playable};
use meridian_core::generate::Land;
use meridian_game::IfInProgress;
use meridian_platform::FileWatch;
use meridian_widgets::fields::PathUse;
use meridian_words::{InWords, tr};

use crate::LandscapeDraft;
use crate::navigation::{self, Whereabouts};

/// The file given with `--landscape`, and what it last held.
#[derive(Component)]
pub struct WatchedLandscape {
    pub file: FileWatch,
    pub read: Option<Design>,
}

/// The editor follows the file if it shows it unchanged, and a game of it begins again.
pub fn reload(
    mut commands: Commands,
    time: Res<Time<Real>>,
    whereabouts: Whereabouts,
    mut watched: Single<&mut WatchedLandscape>,
    draft: Option<Single<&mut LandscapeDraft>>,
) {
    if !watched.file.has_changed(time.elapsed()) {
        return;
    }
    let Opened { design, playable } = match Design::open(&watched.file.path) {
        Ok(opened) => opened,
        Err(mistake) => {
            commands.notify(mistake.in_words());
            return;
        }
    };
    if let Some(mut draft) = draft
        && watched.read.as_ref() == Some(&draft.design)
    {
        draft.follow_file(design.clone());
    }
    watched.read = Some(design);
    match playable {
        Ok(made) => {
            commands.notify(tr!("editor-reloaded", path = watched.file.path.display().to_string()));
            if is_playing_another_version(&whereabouts, &made) {
                navigation::play_for_keeps(&mut commands, made, IfInProgress::SetItAside);
            }
        }
        Err(fault) => commands.notify(fault.in_words()),
    }
}

fn is_playing_another_version(whereabouts: &Whereabouts, made: &Playable) -> bool {
    let Some(session) = whereabouts.game_on_screen() else { return false };
    matches!(session.landscape().land(), Land::Made(played) if played != made)
}

/// Asks to open the file at a typed path, or to write the draft there.
#[derive(Event)]
pub struct UseLandscapePath {
    pub path_use: PathUse,
    pub path: PathBuf,
}

pub fn use_path(request: On<UseLandscapePath>, mut commands: Commands, draft: Single<&LandscapeDraft>) {
    match request.path_use {
        PathUse::Read => {
            commands.write_message(meridian_platform::open(&request.path));
        }
        PathUse::Write => {
            let outcome = meridian_platform::save_over(&request.path, |existing| draft.design.written_over(existing));
            commands.notify(outcome);
        }
    }
}
