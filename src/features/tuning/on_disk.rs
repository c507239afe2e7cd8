//! Curves in a file with a path, which only the desktop has.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::Notify;
use meridian_core::difficulty::Curves;
use meridian_game::EndlessCurves;
use meridian_platform::FileWatch;
use meridian_storage::Storage;
use meridian_widgets::fields::{PathUse, path_field};
use meridian_words::{InWords, tr};

use crate::{Draft, files};

/// The file given with `--curves`.
#[derive(Component, Deref, DerefMut)]
pub struct WatchedFile(pub FileWatch);

pub fn reload(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut watched: Single<&mut WatchedFile>,
    mut draft: ResMut<Draft>,
    mut endless: ResMut<EndlessCurves>,
    mut storage: ResMut<Storage>,
) {
    if !watched.has_changed(time.elapsed()) {
        return;
    }
    match Curves::open_with_adjustments(&watched.path) {
        Ok((curves, adjustments)) => {
            if let Some(given) = &mut endless.given {
                *given = (&curves).into();
            }
            draft.follow_file(&curves, &mut storage);
            commands.notify(tr!("tuning-reloaded", file = watched.path.display().to_string()));
            for adjustment in adjustments {
                commands.notify(adjustment.in_words());
            }
        }
        Err(mistake) => {
            commands.notify(mistake.in_words());
            draft.mistake = Some(mistake.into());
        }
    }
}

/// The field for a path, which begins as that of the watched file.
#[derive(SystemParam)]
pub struct PathRow<'w, 's> {
    commands: Commands<'w, 's>,
    watched: Option<Single<'w, 's, &'static WatchedFile>>,
    typed: Local<'s, Option<String>>,
}

impl PathRow<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let typed = self.typed.get_or_insert_with(|| match &self.watched {
            Some(watched) => watched.path.display().to_string(),
            None => String::new(),
        });
        if let Some((path_use, path)) = path_field(ui, typed) {
            self.commands.trigger(UseCurvesPath { path_use, path });
        }
    }
}

/// Asks to read the draft from a typed path, or to write it there.
#[derive(Event)]
pub struct UseCurvesPath {
    path_use: PathUse,
    path: PathBuf,
}

pub fn use_path(
    request: On<UseCurvesPath>,
    mut commands: Commands,
    mut draft: ResMut<Draft>,
    mut storage: ResMut<Storage>,
) {
    match request.path_use {
        PathUse::Read => {
            files::read_into_panel(&meridian_platform::open(&request.path), &mut draft, &mut storage, &mut commands);
        }
        PathUse::Write => {
            let outcome =
                meridian_platform::save_over(&request.path, |existing| draft.as_played().written_over(existing));
            commands.notify(outcome);
        }
    }
}
