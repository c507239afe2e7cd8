//! Curves in a file with a path, which only the desktop has.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy_egui::egui;

use super::Draft;
use crate::client::app::notices::Notices;
use crate::client::app::states::FrameSystems;
use crate::client::game::play::CampaignCurves;
use crate::client::platform::{self, FileKind};
use crate::difficulty::Curves;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, reload.in_set(FrameSystems::Decide).run_if(resource_exists::<WatchedFile>));
}

const POLL: Duration = Duration::from_millis(300);

/// The file given with `--curves`.
#[derive(Resource)]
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
fn reload(
    time: Res<Time<Real>>,
    mut watched: ResMut<WatchedFile>,
    (mut draft, mut campaign, mut notices): (ResMut<Draft>, ResMut<CampaignCurves>, ResMut<Notices>),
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
            if let Some(given) = &mut campaign.given {
                *given = curves.clone();
            }
            draft.take(curves);
            notices.say(format!("Reloaded {}", watched.path.display()));
        }
        Err(mistake) => notices.say(draft.mistake.insert(mistake.to_string())),
    }
}

/// For a quick save to the same place, and for a desktop that has no file dialogs.
pub fn path_row(ui: &mut egui::Ui, path: &mut String, draft: &mut Draft, notices: &mut Notices) {
    ui.horizontal(|ui| {
        let room = ui.available_width() - 130.0;
        ui.add(
            egui::TextEdit::singleline(path).hint_text("or type a file's path").char_limit(4096).desired_width(room),
        );
        ui.add_enabled_ui(!path.trim().is_empty(), |ui| {
            let path = Path::new(path.trim());
            if ui.button("Read").clicked() {
                draft.open(&platform::open(FileKind::Curves, path));
            }
            if ui.button("Write").clicked() {
                let saved = platform::save_over(FileKind::Curves, path, |existing| draft.curves.written_over(existing));
                notices.say(saved.unwrap_or_else(|error| error.to_string()));
            }
        });
    });
}
