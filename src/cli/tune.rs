//! The subcommands that measure curves with a model player, and fit them.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use meridian_console::progress_bar::ProgressBar;
use meridian_core::difficulty::{CurveKey, Curves, Level};
use meridian_core::files::{self, FilesInUse};
use meridian_core::generate::{Generator, parse_seed};
use meridian_core::rules::WorkLimit;
use meridian_core::task::Task;
use meridian_solver::Model;
use meridian_studies::{Estimate, Evidence, Measure, Study, Survey, Target, sample_landscapes};
use rayon::prelude::*;

use super::exit::{ExitReason, complain, print};
use super::landscape_args::{CurvesFile, open_curves};
use super::output;
use super::work_limit::{WorkLimitArg, check_work};

#[derive(clap::Args)]
pub struct Subject {
    /// The model player
    #[arg(long, value_name = "NAME", default_value = "practised", ignore_case = true)]
    player: Model,
    #[command(flatten)]
    curves: CurvesFile,
    #[command(flatten)]
    limit: WorkLimitArg,
}

#[derive(clap::Args)]
pub struct Effects {
    /// The level, from 1 to 100
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Level,
    #[command(flatten)]
    subject: Subject,
    /// How many seeds each curve is tried on, up to 10000; four times as many halve the intervals
    #[arg(long, value_name = "N", default_value_t = meridian_studies::Effects::SEEDS, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
}

#[derive(clap::Args)]
pub struct Fit {
    /// Pairs of a level and a percentage won, joined by straight lines, such as "1:95,50:70,100:30"
    #[arg(long, value_name = "PAIRS", allow_hyphen_values = true)]
    target: String,
    /// What the target's values measure
    #[arg(long, value_name = "NAME", default_value = "win-rate", ignore_case = true)]
    measure: Measure,
    #[command(flatten)]
    subject: Subject,
    /// Curves that must stay as they are
    #[arg(long, value_name = "CURVE,...", value_delimiter = ',', value_parser = |name: &str| CurveKey::named(&name.trim().to_lowercase()))]
    lock: Vec<CurveKey>,
    /// Where to write the fitted curves
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct Report {
    #[command(flatten)]
    subject: Subject,
    /// Other curves to compare them with: a file, or a preset's name
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The seed of the lands that are pictured
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: u64,
    /// Where to write the page [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// Plays all that a study asks for, on every core.
pub fn complete<S: Study + Send>(mut study: S, name: &str) -> S {
    let bar = ProgressBar::default();
    while let Some(batch) = study.next_batch() {
        // Jobs are taken in order, so a small batch ends on every core at once.
        let study = Mutex::new(&mut study);
        batch.jobs.iter().par_bridge().for_each_init(Generator::default, |generator, &job| {
            let answer = batch.start(job, generator).finish();
            let mut study = study.lock().unwrap_or_else(PoisonError::into_inner);
            study.take(job, answer);
            bar.show(name, study.progress());
        });
    }
    study
}

/// Before the work, so that none is wasted.
pub fn check_output(out: &Path, inputs: &[Option<&Path>]) -> Result<(), ExitReason> {
    for input in inputs {
        FilesInUse { curves: input.map(Into::into), ..FilesInUse::default() }.allow_writing(out)?;
    }
    Ok(output::check_file(out)?)
}

/// Refuses curves that make no landscape at any of these levels, or that ask for too much work at one. If only some
/// of the levels have no landscape, it names those.
pub fn check_curves(curves: &Curves, levels: impl Iterator<Item = Level>, limit: WorkLimit) -> Result<(), ExitReason> {
    let levels: Vec<_> = levels.collect();
    for sample in sample_landscapes(curves, &levels)? {
        match sample {
            Ok(start) => check_work(start.origin(), &start, limit)?,
            Err(unplayable) => complain(unplayable),
        }
    }
    Ok(())
}

pub fn cells(estimate: Option<Estimate>) -> String {
    // Adding zero turns -0 into 0.
    let cell = |number: f64| format!("{:.1}", (number * 10.0).round() / 10.0 + 0.0);
    estimate.map_or(",,".into(), |Estimate { value, low, high }| [value, low, high].map(cell).join(","))
}

impl Effects {
    pub fn run(self) -> Result<(), ExitReason> {
        let curves = self.subject.curves.open()?;
        let skill = self.subject.player.skill();
        check_curves(&curves, std::iter::once(self.level), self.subject.limit.get())?;
        let effects = complete(meridian_studies::Effects::new(&curves, skill, self.level, self.seeds), "playing");
        print("curve,effect,low,high")?;
        effects
            .ranked()
            .into_iter()
            .try_for_each(|effect| print(format_args!("{},{}", effect.key, cells(Some(effect.points)))))
    }
}

impl Fit {
    pub fn run(self) -> Result<(), ExitReason> {
        let target = Target::parse(self.measure, &self.target)
            .map_err(|cause| ExitReason::BadInput(format!("--target: {cause}")))?;
        let curves = self.subject.curves.open()?;
        let source = self.subject.curves.file();
        let comments = source.map(|path| files::read_text(path, Curves::LARGEST_FILE)).transpose()?;
        check_output(&self.out, &[source])?;
        check_curves(&curves, Level::every_tenth(), self.subject.limit.get())?;

        let fit =
            complete(meridian_studies::Fit::new(&curves, self.subject.player.skill(), &target, &self.lock), "fitting");
        let verdict = fit.verdict().expect("a complete fit has a verdict");
        let text = comments.map_or_else(|| fit.curves().to_toml(), |text| fit.curves().written_over(&text));
        // The results are printed even if the file has become impossible to write meanwhile.
        let written = files::write(&self.out, text.as_bytes());

        complain(&verdict);
        let row = |(&level, tally): (&Level, &meridian_studies::Tally)| {
            format!("{level},{:.1},{}", target.at(level), cells(tally.estimate(self.measure)))
        };
        let printed = ["level,target,result,low,high".into()]
            .into_iter()
            .chain(verdict.tallies.iter().map(row))
            .try_for_each(print);
        written?;
        if verdict.is_met() { printed } else { Err(ExitReason::Status(1)) }
    }
}

impl Report {
    pub fn run(self) -> Result<(), ExitReason> {
        let first = self.subject.curves.path.as_deref().unwrap_or(Path::new("standard"));
        let mut sets = vec![(first, self.subject.curves.open()?)];
        sets.extend(self.against.as_deref().map(|path| open_curves(path).map(|curves| (path, curves))).transpose()?);
        if let Some(out) = &self.out {
            check_output(out, &[self.subject.curves.file(), self.against.as_deref()])?;
        }
        for (_, curves) in &sets {
            check_curves(curves, Level::every_tenth(), self.subject.limit.get())?;
        }

        let skill = self.subject.player.skill();
        let measure = |(path, curves): &(&Path, Curves)| {
            // The page is for sending, so it does not say which folder a file was in.
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let surveys = [Survey::of_every_tenth_level(curves, skill), Survey::of_endless(curves, skill, None)];
            (surveys.map(|survey| complete(survey, &name)), name)
        };
        let measured: Vec<_> = sets.iter().map(measure).collect();
        let evidence =
            measured.iter().map(|([average, campaign], name)| Evidence { name, average, campaign: Some(campaign) });
        let page = meridian_studies::report(&evidence.collect::<Vec<_>>(), &self.subject.player.to_string(), self.seed);
        match &self.out {
            Some(out) => Ok(files::write(out, page.as_bytes())?),
            None => print(page.trim_end()),
        }
    }
}
