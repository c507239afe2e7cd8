//! Curves in a file with a path, which only the desktop has.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Draft, files};
use crate::client::app::Notify;
use crate::client::game::CampaignCurves;
use crate::client::platform;
use crate::client::ui::fields::text_field;
use crate::difficulty::Curves;

const POLL: Duration = Duration::from_millis(300);

/// The file given with `--curves`.
#[derive(Component)]
pub struct WatchedFile {
    pub path: PathBuf,
    stamp: Option<(SystemTime, u64)>,
    looked: Duration,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    path.metadata().and_then(|found| Ok((found.modified()?, found.len()))).ok()
}

impl WatchedFile {
    pub fn new(path: PathBuf) -> Self {
        Self { stamp: stamp(&path), path, looked: Duration::ZERO }
    }
}

/// By its path and not by a watch on the file, since many editors save by replacing it.
pub fn reload(
    mut commands: Commands,
    (time, mut watched): (Res<Time<Real>>, Single<&mut WatchedFile>),
    (mut draft, mut campaign): (ResMut<Draft>, ResMut<CampaignCurves>),
) {
    if time.elapsed() < watched.looked + POLL {
        return;
    }
    let now = stamp(&watched.path);
    watched.looked = time.elapsed();
    if std::mem::replace(&mut watched.stamp, now) == now || now.is_none() {
        return;
    }
    match Curves::open(&watched.path) {
        Ok(curves) => {
            campaign.given = campaign.given.take().map(|_| (&curves).into());
            draft.follow_file(&curves);
            commands.notify(format!("Reloaded {}", watched.path.display()));
        }
        Err(mistake) => commands.notify(draft.mistake.insert(mistake.to_string())),
    }
}

#[derive(Event)]
pub enum UsePath {
    Read(PathBuf),
    Write(PathBuf),
}

pub fn use_path(request: On<UsePath>, mut commands: Commands, mut draft: ResMut<Draft>) {
    match &*request {
        UsePath::Read(path) => match files::read(&platform::open(path)) {
            Ok(curves) => (draft.curves, draft.mistake) = (curves, None),
            Err(mistake) => draft.mistake = Some(mistake),
        },
        UsePath::Write(path) => {
            commands.notify(platform::save_over(path, |existing| draft.curves.written_over(existing)))
        }
    }
}

/// For a quick save to the same place, and for a desktop that has no file dialogs.
pub fn path_row(ui: &mut egui::Ui, path: &mut String, commands: &mut Commands) {
    ui.horizontal(|ui| {
        text_field(ui, "or type a file's path", path, ui.available_width() - 130.0);
        ui.add_enabled_ui(!path.trim().is_empty(), |ui| {
            if ui.button("Read").clicked() {
                commands.trigger(UsePath::Read(path.trim().into()));
            }
            if ui.button("Write").clicked() {
                commands.trigger(UsePath::Write(path.trim().into()));
            }
        });
    });
}
