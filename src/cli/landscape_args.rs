//! The arguments that say where to play: one landscape, or ranges of them.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::difficulty::{Curves, CurvesError, Level};
use crate::rules::{ClassicNumber, Origin};

/// What makes a level, and means nothing to a classic landscape.
const LEVEL_ARGUMENTS: [&str; 3] = ["level", "seed", "curves"];

#[derive(clap::Args)]
pub struct CurvesFile {
    /// Difficulty curves to use in place of the built-in ones
    #[arg(id = "curves", long = "curves", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

impl CurvesFile {
    pub fn open(&self) -> Result<Curves, CurvesError> {
        self.path.as_deref().map_or_else(|| Ok(Curves::default()), Curves::open)
    }
}

#[derive(clap::Args)]
pub struct LandscapeArgs {
    /// The level, from 1 to 100 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<Level>,
    /// Which of that level's landscapes [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// One of the original's landscapes, from 0000 to 9999, or in hexadecimal up to DFFF
    #[arg(long, value_name = "NNNN", allow_negative_numbers = true, conflicts_with_all = LEVEL_ARGUMENTS)]
    classic: Option<ClassicNumber>,
    #[command(flatten)]
    pub curves: CurvesFile,
}

impl LandscapeArgs {
    pub fn is_named(&self) -> bool {
        self.level.is_some() || self.seed.is_some() || self.classic.is_some()
    }

    pub fn origin(&self) -> Origin {
        let level = Origin::Level { level: self.level.unwrap_or_default(), seed: self.seed.unwrap_or_default() };
        self.classic.map_or(level, Origin::Classic)
    }
}

#[derive(clap::Args)]
pub struct LandscapeRangeArgs {
    /// A level, or a range such as 1-100
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true, value_parser = levels)]
    level: RangeInclusive<Level>,
    /// A seed, or a range such as 0-49
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true, value_parser = seeds)]
    seed: RangeInclusive<u64>,
    /// One of the original's landscapes, or a range such as 0000-9999
    #[arg(long, value_name = "NNNN", allow_negative_numbers = true, value_parser = classics)]
    #[arg(conflicts_with_all = LEVEL_ARGUMENTS)]
    classic: Option<RangeInclusive<ClassicNumber>>,
    #[command(flatten)]
    pub curves: CurvesFile,
}

impl LandscapeRangeArgs {
    /// The classic landscapes in order; or every seed of the first level, then of the next.
    pub fn origins(&self) -> Box<dyn Iterator<Item = Origin> + Send + '_> {
        if let Some(range) = self.classic.clone() {
            return Box::new(ClassicNumber::within(range).map(Origin::Classic));
        }
        let levels = Level::all().filter(|level| self.level.contains(level));
        Box::new(levels.flat_map(|level| self.seed.clone().map(move |seed| Origin::Level { level, seed })))
    }

    pub fn count(&self) -> u64 {
        if self.classic.is_some() {
            return self.origins().count() as u64;
        }
        let levels = self.level.end().number() - self.level.start().number() + 1;
        (self.seed.end() - self.seed.start()).saturating_add(1).saturating_mul(levels.into())
    }
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}, not `{text}`", u64::MAX))
}

fn seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    range(text, seed)
}

fn levels(text: &str) -> Result<RangeInclusive<Level>, String> {
    range(text, |end| end.parse::<Level>().map_err(|error| error.to_string()))
}

pub fn classics(text: &str) -> Result<RangeInclusive<ClassicNumber>, String> {
    range(text, |end| end.parse::<ClassicNumber>().map_err(|error| error.to_string()))
}

/// One value, or two with a dash between them.
fn range<T: PartialOrd>(text: &str, end: impl Fn(&str) -> Result<T, String>) -> Result<RangeInclusive<T>, String> {
    let (first, last) = text.split_once('-').filter(|(first, _)| !first.is_empty()).unwrap_or((text, text));
    let range = end(first.trim())?..=end(last.trim())?;
    if range.is_empty() { Err(format!("the range `{text}` runs backwards")) } else { Ok(range) }
}
