//! Curves in a file with a path, which only the desktop has.

use std::path::PathBuf;

use bevy::prelude::*;
use meridian_app::Notify;
use meridian_core::difficulty::Curves;
use meridian_game::CampaignCurves;
use meridian_platform::FileWatch;
use meridian_widgets::fields::PathUse;

use super::{Draft, files};

/// The file given with `--curves`.
#[derive(Component, Deref, DerefMut)]
pub struct WatchedFile(pub FileWatch);

pub fn reload(
    mut commands: Commands,
    (time, mut watched): (Res<Time<Real>>, Single<&mut WatchedFile>),
    (mut draft, mut campaign): (ResMut<Draft>, ResMut<CampaignCurves>),
) {
    if !watched.has_changed(time.elapsed()) {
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
pub struct UseCurvesPath(pub PathUse, pub PathBuf);

pub fn use_path(request: On<UseCurvesPath>, mut commands: Commands, mut draft: ResMut<Draft>) {
    match &*request {
        UseCurvesPath(PathUse::Read, path) => match files::read(&meridian_platform::open(path)) {
            Ok(curves) => (draft.curves, draft.mistake) = (curves, None),
            Err(mistake) => draft.mistake = Some(mistake),
        },
        UseCurvesPath(PathUse::Write, path) => {
            commands.notify(meridian_platform::save_over(path, |existing| draft.curves.written_over(existing)))
        }
    }
}
