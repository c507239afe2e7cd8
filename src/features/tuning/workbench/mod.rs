//! What the tuning panel keeps beside its curves: whom they are tuned for, and toward what.

mod merging;

use std::collections::BTreeMap;

use bevy::prelude::*;
use meridian_app::AddInTurn;
use meridian_core::difficulty::{CurveKey, Curves, Level};
use meridian_game::SeedWanted;
use meridian_solver::Model;
use meridian_storage::{
    AddFeatureFiles, ExportedFile, FeatureFiles, FeatureSaveSystems, ImportReport, Storage, Stored, Unreadable,
    from_json, to_json, version_of,
};
use meridian_studies::{Measure, Target};
use meridian_words::{InWords, tr};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

pub use self::merging::StoredWorkbench;

const FILE: &str = "workbench.json";
const VERSION: u32 = 1;

pub fn plugin(app: &mut App) {
    let workbench: Workbench = app.world_mut().resource_mut::<Storage>().load(FILE).unwrap_or_default();
    app.insert_resource(StoredWorkbench::new(&workbench)).insert_resource(workbench);
    app.add_feature_files(FeatureFiles { owns: |name| name == FILE, check: check_imported }, merge_imported);
    app.add_in_turn(Last, FeatureSaveSystems, merging::save);
    app.add_observer(merging::take_up_changes);
    app.add_observer(give_chosen_seed);
}

fn give_chosen_seed(mut wanted: On<SeedWanted>, workbench: Res<Workbench>) {
    wanted.seed = wanted.seed.or(workbench.chosen_seed(wanted.curves.get(), wanted.level));
}

/// Its `Display` is for the report, which is in English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayedBy {
    Novice,
    #[default]
    Practised,
    Expert,
    Rusher,
    #[strum(to_string = "Like me")]
    LikeMe,
}

impl InWords for PlayedBy {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Novice => tr!("tuning-player-novice"),
            Self::Practised => tr!("tuning-player-practised"),
            Self::Expert => tr!("tuning-player-expert"),
            Self::Rusher => tr!("tuning-player-rusher"),
            Self::LikeMe => tr!("tuning-player-like-me"),
        };
        name.into()
    }
}

impl PlayedBy {
    pub const MODELS: [Self; 4] = [Self::Novice, Self::Practised, Self::Expert, Self::Rusher];

    pub fn model(self) -> Option<Model> {
        match self {
            Self::Novice => Some(Model::Novice),
            Self::Practised => Some(Model::Practised),
            Self::Expert => Some(Model::Expert),
            Self::Rusher => Some(Model::Rusher),
            Self::LikeMe => None,
        }
    }

    /// The player as the subject that begins a sentence.
    pub fn subject(self) -> &'static str {
        match self {
            Self::Novice => tr!("tuning-subject-novice"),
            Self::Practised => tr!("tuning-subject-practised"),
            Self::Expert => tr!("tuning-subject-expert"),
            Self::Rusher => tr!("tuning-subject-rusher"),
            Self::LikeMe => tr!("tuning-subject-like-me"),
        }
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Workbench {
    pub played_by: PlayedBy,
    /// The targets that have been drawn, at most one for each measure.
    targets: Vec<Target>,
    pub locked: Vec<CurveKey>,
    /// The curves that the draft is compared with.
    pub pinned: Option<Curves>,
    /// For the curves of each fingerprint, a seed for every level.
    seeds: BTreeMap<String, Vec<u64>>,
}

fn fingerprint(curves: &Curves) -> String {
    format!("{:016x}", curves.fingerprint())
}

impl Workbench {
    /// For where there is no measuring of the player's own games.
    pub fn model(&self) -> Model {
        self.played_by.model().unwrap_or(Model::Practised)
    }

    pub fn target(&self, measure: Measure) -> Target {
        self.targets.iter().find(|target| target.measure == measure).cloned().unwrap_or_else(|| Target::usual(measure))
    }

    pub fn set_target(&mut self, target: Target) {
        self.targets.retain(|other| other.measure != target.measure);
        self.targets.push(target);
    }

    pub fn chosen_seeds(&self, curves: &Curves) -> Option<&[u64]> {
        self.seeds.get(&fingerprint(curves)).map(Vec::as_slice)
    }

    pub fn chosen_seed(&self, curves: &Curves, level: Level) -> Option<u64> {
        self.chosen_seeds(curves)?.get(level.number() as usize - 1).copied()
    }

    pub fn choose_seeds(&mut self, curves: &Curves, seeds: Vec<u64>) {
        self.seeds.insert(fingerprint(curves), seeds);
    }

    fn add_seeds_of(&mut self, other: &Self) {
        for (fingerprint, seeds) in &other.seeds {
            self.seeds.entry(fingerprint.clone()).or_insert_with(|| seeds.clone());
        }
    }

    /// Takes from an import whatever has not been set here.
    fn merge(&mut self, other: &Self) {
        self.add_seeds_of(other);
        for target in &other.targets {
            if self.targets.iter().all(|own| own.measure != target.measure) {
                self.targets.push(target.clone());
            }
        }
        if self.played_by == PlayedBy::default() {
            self.played_by = other.played_by;
        }
        if self.locked.is_empty() {
            self.locked.clone_from(&other.locked);
        }
        if self.pinned.is_none() {
            self.pinned.clone_from(&other.pinned);
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WorkbenchFile {
    version: u32,
    played_by: PlayedBy,
    targets: Vec<Target>,
    locked: Vec<String>,
    /// The text of a curves file, which has its own version.
    pinned: Option<String>,
    seeds: BTreeMap<String, Vec<u64>>,
}

impl Stored for Workbench {
    fn decode(text: &str) -> Result<Self, Unreadable> {
        version_of(text, VERSION)?;
        let WorkbenchFile { played_by, targets, locked, pinned, seeds, .. } = from_json(text)?;
        if !targets.iter().all(Target::is_valid) {
            return Err(Unreadable::Damaged("a target is empty or out of range".into()));
        }
        if seeds.values().any(|seeds| seeds.len() != Level::all().count()) {
            return Err(Unreadable::Damaged("a list of seeds does not have one for each level".into()));
        }
        let locked: Result<_, _> = locked.iter().map(|name| CurveKey::named(name)).collect();
        let locked = locked.map_err(Unreadable::damaged)?;
        let pinned = pinned.as_deref().map(Curves::decode).transpose()?;
        Ok(Self { played_by, targets, locked, pinned, seeds })
    }

    fn encode(&self) -> String {
        let Self { played_by, targets, locked, pinned, seeds } = self.clone();
        let locked = locked.iter().map(|key| key.name().into()).collect();
        let pinned = pinned.as_ref().map(Curves::encode);
        to_json(&WorkbenchFile { version: VERSION, played_by, targets, locked, pinned, seeds })
    }
}

/// One that is too large to have been stored is passed over.
fn decode_imported(file: &ExportedFile) -> Result<Workbench, Unreadable> {
    if file.text.len() as u64 > Workbench::LARGEST {
        return Ok(Workbench::default());
    }
    Workbench::decode(&file.text)
}

fn check_imported(file: &ExportedFile) -> Result<(), Unreadable> {
    decode_imported(file)?;
    Ok(())
}

fn merge_imported(In(files): In<Vec<ExportedFile>>, mut workbench: ResMut<Workbench>) -> ImportReport {
    for imported in files.iter().flat_map(decode_imported) {
        workbench.merge(&imported);
    }
    ImportReport::default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../../tests/formats/workbench-1.json");

    #[test]
    fn version_1_opens_whole_and_merges_without_displacing_anything() {
        let stored = Workbench::decode(VERSION_1).unwrap();
        assert_eq!((stored.played_by, &stored.locked[..]), (PlayedBy::LikeMe, &[CurveKey::Size][..]));
        assert_eq!(stored.target(Measure::Minutes).at(Level::LAST), 12.5);
        assert_eq!(stored.pinned.as_ref().unwrap()[CurveKey::Size].value(0.5), 21.0);
        assert_eq!(stored.seeds["00000000000000ab"][99], 9);
        assert_eq!(Workbench::decode(&stored.encode()).unwrap(), stored);

        let mut own = Workbench { played_by: PlayedBy::Novice, ..default() };
        own.merge(&stored);
        assert_eq!(own, Workbench { played_by: PlayedBy::Novice, ..stored });
    }

    #[test]
    fn what_is_out_of_range_is_damage() {
        for (good, bad) in [("12.5", "1e9"), ("\"size\"", "\"sighs\""), ("[0, 1, ", "[")] {
            assert!(
                matches!(Workbench::decode(&VERSION_1.replacen(good, bad, 1)), Err(Unreadable::Damaged(_))),
                "{bad}"
            );
        }
    }
}
