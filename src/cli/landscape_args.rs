//! The arguments that say where to play: one landscape, or ranges of them.

use std::path::{Path, PathBuf};

use meridian_core::campaign::{Campaign, StageNumber};
use meridian_core::design::Design;
use meridian_core::difficulty::{Curves, CurvesError, Edition, Level, Preset, Stage};
use meridian_core::files::FilesInUse;
use meridian_core::generate::{Daily, Land, LandscapeId, LevelCurves, parse_seed};
use meridian_core::rules::{ClassicNumber, Origin, WorkLimit};

use super::campaign_file::CampaignFile;
use super::exit::ExitReason;
use super::ranges::{Ranges, classics, days, levels, seeds, stage_numbers, stages};
use super::work_limit::check_work;

/// What makes a level, and means nothing to a classic landscape or a stage.
const LEVEL_ARGUMENTS: [&str; 3] = ["level", "seed", "curves"];

#[derive(clap::Args)]
pub struct CurvesFile {
    /// Difficulty curves: a file, or calm, watchful, merciless, gentle, standard or brutal
    #[arg(id = "curves", long = "curves", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

impl CurvesFile {
    pub fn open(&self) -> Result<Curves, CurvesError> {
        self.path.as_deref().map_or_else(|| Ok(Curves::default()), open_curves)
    }

    /// The file that was named, unless that is a preset.
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| named_preset(path).is_none())
    }
}

/// A file of the same name comes first.
fn named_preset(path: &Path) -> Option<Preset> {
    path.to_str()?.parse().ok().filter(|_| !path.is_file())
}

pub fn open_curves(path: &Path) -> Result<Curves, CurvesError> {
    if let Some(preset) = named_preset(path) {
        return Ok(preset.curves().clone());
    }
    let (curves, adjustments) = Curves::open_with_adjustments(path)?;
    adjustments.into_iter().for_each(super::exit::complain);
    Ok(curves)
}

#[derive(clap::Args)]
struct AscentEdition {
    /// Which edition of the Ascent that stage is of, 1 or 2 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "ascent")]
    edition: Option<Edition>,
}

impl AscentEdition {
    fn origin_of(&self, stage: Stage) -> Origin {
        Origin::Ascent(stage.in_edition(self.edition.unwrap_or(Edition::OFFERED)))
    }
}

#[derive(clap::Args)]
pub struct LandscapeArgs {
    /// The level, from 1 to 100 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<Level>,
    /// Which of that level's landscapes: a number, or some words [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,
    /// One of the original's landscapes, from 0000 to 9999, or in hexadecimal up to DFFF
    #[arg(long, value_name = "NNNN", allow_negative_numbers = true, conflicts_with_all = LEVEL_ARGUMENTS)]
    classic: Option<ClassicNumber>,
    /// A stage of the Ascent, from 1 to 30
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = LEVEL_ARGUMENTS, conflicts_with = "classic")]
    ascent: Option<Stage>,
    #[command(flatten)]
    edition: AscentEdition,
    /// The daily landscape of a UTC date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = LEVEL_ARGUMENTS, conflicts_with_all = ["classic", "ascent", "landscape"])]
    daily: Option<Daily>,
    /// A landscape file, as `export` and the editor write it
    #[arg(long, value_name = "FILE", conflicts_with_all = LEVEL_ARGUMENTS, conflicts_with_all = ["classic", "ascent"])]
    pub landscape: Option<PathBuf>,
    #[command(flatten)]
    pub campaign: CampaignFile,
    /// A stage of that campaign [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "campaign")]
    pub stage: Option<StageNumber>,
    #[command(flatten)]
    pub curves: CurvesFile,
}

impl LandscapeArgs {
    pub fn is_named(&self) -> bool {
        let others = [self.classic.is_some(), self.ascent.is_some(), self.daily.is_some(), self.landscape.is_some()];
        self.level.is_some() || self.seed.is_some() || self.campaign.is_named() || others.contains(&true)
    }

    pub fn open(&self, curves: &LevelCurves) -> Result<LandscapeId, ExitReason> {
        if let Some(campaign) = self.campaign.open()? {
            return self.campaign.landscape(&campaign, self.stage.unwrap_or(StageNumber::FIRST));
        }
        if let Some(day) = self.daily {
            return Ok(day.landscape());
        }
        let level = Origin::Level { level: self.level.unwrap_or_default(), seed: self.seed.unwrap_or_default() };
        let stage = self.ascent.map(|stage| self.edition.origin_of(stage));
        let origin = self.classic.map(Origin::Classic).or(stage).unwrap_or(level);
        self.landscape.as_deref().map_or_else(|| Ok(LandscapeId::new(origin, curves.clone())), open_landscape)
    }

    pub fn files_in_use(&self, script: Option<&Path>) -> FilesInUse {
        let [script, curves] = [script, self.curves.file()].map(|path| path.map(Into::into));
        FilesInUse { script, curves, landscape: self.landscape.clone(), campaign: self.campaign.file().map(Into::into) }
    }
}

fn open_landscape(path: &Path) -> Result<LandscapeId, ExitReason> {
    let (opened, adjustments) = Design::open_with_adjustments(path)?;
    let playable = opened.playable?;
    adjustments.into_iter().for_each(super::exit::complain);
    Ok(LandscapeId::made(playable))
}

#[derive(clap::Args)]
pub struct LandscapeRangeArgs {
    /// A level, a range such as 1-100, or a list such as 1,5,20-30
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true, value_parser = levels)]
    level: Ranges<Level>,
    /// A seed, a range such as 0-49, a list of those, or some words
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true, value_parser = seeds)]
    seed: Ranges<u64>,
    /// One of the original's landscapes, a range such as 0000-9999, or a list of those
    #[arg(long, value_name = "NNNN", allow_negative_numbers = true, value_parser = classics)]
    #[arg(conflicts_with_all = LEVEL_ARGUMENTS)]
    classic: Option<Ranges<ClassicNumber>>,
    /// A stage of the Ascent, a range such as 1-30, or a list of those
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = stages)]
    #[arg(conflicts_with_all = LEVEL_ARGUMENTS, conflicts_with = "classic")]
    ascent: Option<Ranges<Stage>>,
    #[command(flatten)]
    edition: AscentEdition,
    /// The daily landscape of a UTC date, a range such as 2027-01-01..2027-01-31, or a list of those
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = days)]
    #[arg(conflicts_with_all = LEVEL_ARGUMENTS, conflicts_with_all = ["classic", "ascent", "landscape"])]
    daily: Option<Ranges<Daily>>,
    /// A landscape file, as `export` and the editor write it
    #[arg(long, value_name = "FILE", conflicts_with_all = LEVEL_ARGUMENTS, conflicts_with_all = ["classic", "ascent"])]
    landscape: Option<PathBuf>,
    #[command(flatten)]
    campaign: CampaignFile,
    /// A stage of that campaign, a range such as 1-12, or a list of those [default: all]
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "campaign", value_parser = stage_numbers)]
    stage: Option<Ranges<StageNumber>>,
    #[command(flatten)]
    curves: CurvesFile,
}

/// The landscapes that some arguments name, once their files have been read.
pub struct Places<'a> {
    arguments: &'a LandscapeRangeArgs,
    curves: LevelCurves,
    /// Those of a landscape's or a campaign's file.
    from_file: Option<Vec<Place>>,
    pub limit: WorkLimit,
}

/// A landscape, and what rows and files call it.
#[derive(Clone)]
pub struct Place {
    pub id: LandscapeId,
    pub name: String,
}

impl From<LandscapeId> for Place {
    fn from(id: LandscapeId) -> Self {
        Self { name: id.key().short_name(), id }
    }
}

impl Places<'_> {
    pub fn iter(&self) -> Box<dyn Iterator<Item = Place> + Send + '_> {
        if let Some(places) = &self.from_file {
            return Box::new(places.iter().cloned());
        }
        if let Some(days) = &self.arguments.daily {
            return Box::new(days.iter().map(|day| day.landscape().into()));
        }
        Box::new(self.arguments.origins().map(|origin| LandscapeId::new(origin, self.curves.clone()).into()))
    }

    pub fn count(&self) -> u64 {
        let LandscapeRangeArgs { level, seed, classic, ascent, daily, .. } = self.arguments;
        if self.from_file.is_some() || classic.is_some() || ascent.is_some() || daily.is_some() {
            return self.iter().count() as u64;
        }
        seed.count().saturating_mul(level.iter().count() as u64)
    }
}

impl LandscapeRangeArgs {
    /// A file is refused here, before anything is printed or written.
    pub fn open(&self, limit: WorkLimit) -> Result<Places<'_>, ExitReason> {
        let from_file = match (&self.landscape, self.campaign.open()?) {
            (Some(path), _) => Some(vec![open_within_limit(path, limit)?.into()]),
            (None, Some(campaign)) => Some(self.stages_of(&campaign)?),
            (None, None) => None,
        };
        Ok(Places { arguments: self, curves: (&self.curves.open()?).into(), from_file, limit })
    }

    fn stages_of(&self, campaign: &Campaign) -> Result<Vec<Place>, ExitReason> {
        let numbers: Vec<_> = match &self.stage {
            Some(ranges) => ranges.iter().collect(),
            None => campaign.numbers().collect(),
        };
        let place = |number| {
            let id = self.campaign.landscape(campaign, number)?;
            let is_made = matches!(id.land(), Land::Made(_));
            Ok(if is_made { Place { id, name: format!("stage {number}") } } else { id.into() })
        };
        numbers.into_iter().map(place).collect()
    }

    /// The classic landscapes or the stages in order; or every seed of the first level, then of the next.
    fn origins(&self) -> Box<dyn Iterator<Item = Origin> + Send + '_> {
        match (&self.classic, &self.ascent) {
            (Some(classics), _) => Box::new(classics.iter().map(Origin::Classic)),
            (_, Some(stages)) => Box::new(stages.iter().map(|stage| self.edition.origin_of(stage))),
            (None, None) => Box::new(
                self.level.iter().flat_map(|level| self.seed.iter().map(move |seed| Origin::Level { level, seed })),
            ),
        }
    }
}

fn open_within_limit(path: &Path, limit: WorkLimit) -> Result<LandscapeId, ExitReason> {
    let landscape = open_landscape(path)?;
    if let Land::Made(playable) = landscape.land() {
        check_work(path.display(), playable.start(), limit)?;
    }
    Ok(landscape)
}
