//! The files of an export that are not games. Each feature merges its own, and curves are merged here.

use bevy::prelude::*;
use meridian_core::difficulty::Curves;
use meridian_words::tr;

use super::{ImportReport, Tally};
use crate::feature_files::Feature;
use crate::{Export, ExportedFile, ImportError, Storage, Stored, curves};

/// The files of an export that are one feature's to merge.
pub(super) struct Share {
    feature: Feature,
    files: Vec<ExportedFile>,
}

/// Takes each feature's files out of the export, and lets the feature check them.
pub(super) fn share_among_features(export: &mut Export, storage: &Storage) -> Result<Vec<Share>, ImportError> {
    let mut shares = Vec::new();
    for &feature in &storage.features {
        let owned = export.files.extract_if(.., |name, _| feature.owns(name));
        let files: Vec<_> = owned.map(|(name, text)| ExportedFile { name, text }).collect();
        for file in &files {
            (feature.files.check)(file).map_err(|why| ImportError::unreadable(&export.name, why))?;
        }
        shares.push(Share { feature, files });
    }
    Ok(shares)
}

pub(super) fn merge_shares(shares: Vec<Share>, world: &mut World) -> Vec<ImportReport> {
    let mut reports = Vec::new();
    for Share { feature, files } in shares {
        let names = files.iter().map(|file| file.name.clone()).collect();
        let report = world.run_system_with(feature.merge, files);
        reports.push(report.unwrap_or_else(|_| ImportReport { left_out: names, ..default() }));
    }
    reports
}

/// Of the files that no feature owns, takes in the curves and notes the rest.
pub(super) fn merge_unclaimed(export: &Export, tally: &mut Tally, storage: &mut Storage) {
    for (name, text) in &export.files {
        if name.ends_with(".toml") {
            merge_toml(name, text, tally, storage);
        } else if !is_record(name) {
            tally.unclaimed.push(name.clone());
        }
    }
}

fn is_record(name: &str) -> bool {
    ["win-", "best-", "save-"].iter().any(|kind| name.starts_with(kind))
}

fn merge_toml(name: &str, text: &str, tally: &mut Tally, storage: &mut Storage) {
    if let Ok(imported) = Curves::decode(text) {
        merge_curves(name, &imported, tally, storage);
    } else if curves::is_own_place(name) || curves::is_imported(name) {
        tally.left_out.push(name.into());
    } else {
        tally.unclaimed.push(name.into());
    }
}

fn merge_curves(name: &str, imported: &Curves, tally: &mut Tally, storage: &mut Storage) {
    let Some(file) = place_for(name, imported, storage) else { return };
    if storage.load::<Curves>(&file).as_ref() == Some(imported) {
        return;
    }
    let is_written = storage.save(&file, imported);
    if !is_written {
        tally.left_out.push(name.into());
        return;
    }
    tally.curves += 1;
    if file != name {
        tally.remarks.push(tr!("storage-own-curves-stay").into());
    }
}

/// Curves go to their own place if that is free, and otherwise beside the presets in the tuning panel.
/// They need no place if they are in their own already, or are a preset.
fn place_for(name: &str, imported: &Curves, storage: &mut Storage) -> Option<String> {
    if curves::is_own_place(name) {
        let edited = storage.load::<Curves>(name).filter(|own| own.preset().is_none());
        let Some(own) = edited else { return Some(name.into()) };
        if own == *imported {
            return None;
        }
    }
    if imported.preset().is_some() {
        return None;
    }
    Some(curves::imported_file(imported))
}
