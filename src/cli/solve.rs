//! The subcommands that let the search and the bot play.

use std::path::{Path, PathBuf};
use std::time::Duration;

use cpu_time::ThreadTime;

use super::batch;
use super::exit::{ExitReason, print};
use super::landscape_args::LandscapeRangeArgs;
use crate::files::FileError;
use crate::generate::{LandscapeId, LevelCurves};
use crate::progress_bar::finish_reporting;
use crate::record::Playthrough;
use crate::rules::{Origin, Snapshot};
use crate::solver::{Bot, Outcome, Pace, Search};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    games: Survey,
    /// Write each win's replay into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Survey {
    #[command(flatten)]
    places: LandscapeRangeArgs,
    /// The time from one action to the next, from 0.5 to 60; a person takes about 3
    #[arg(long, value_name = "SECONDS", default_value = "1", allow_negative_numbers = true)]
    pace: Pace,
}

impl Solve {
    pub fn run(self) -> Result<(), ExitReason> {
        if let Some(folder) = &self.out {
            std::fs::create_dir_all(folder).map_err(|error| FileError::Write(folder.clone(), error))?;
        }
        let search = |start: &Snapshot, pace, report: &dyn Fn(f32)| {
            finish_reporting(&mut Search::new(start, pace, Search::THOROUGH), report)
        };
        let has_won_all = self.games.play(search, self.out.as_deref())?;
        if has_won_all { Ok(()) } else { Err(ExitReason::Status(1)) }
    }
}

impl Survey {
    pub fn run(self) -> Result<(), ExitReason> {
        self.play(|start, pace, report| Some(finish_reporting(&mut Bot::new(start, pace), report)), None).map(drop)
    }

    /// Prints a row for each landscape, and says whether all were won.
    fn play(
        &self,
        player: impl Fn(&Snapshot, Pace, &dyn Fn(f32)) -> Option<Outcome> + Sync,
        replays: Option<&Path>,
    ) -> Result<bool, ExitReason> {
        let curves = LevelCurves::from(&self.places.curves.open()?);
        print("landscape,seed,won,actions,game_seconds,cpu_ms")?;
        let mut has_won_all = true;
        batch::in_order(
            &self.places,
            &curves,
            |landscape, start, report| -> Result<_, ExitReason> {
                let origin = landscape.origin();
                let began = ThreadTime::try_now()?;
                let (outcome, spent) = (player(&start, self.pace, report), began.try_elapsed()?);
                if let Some((folder, win)) = replays.zip(outcome.as_ref()) {
                    save(landscape, start, win, folder)?;
                }
                Ok((row(origin, outcome.as_ref(), spent), outcome.is_some_and(|outcome| outcome.won)))
            },
            |played| {
                let (row, won) = played?;
                has_won_all &= won;
                print(row)
            },
        )?;
        Ok(has_won_all)
    }
}

fn row(origin: Origin, outcome: Option<&Outcome>, spent: Duration) -> String {
    let (won, actions, seconds) =
        outcome.map_or((false, 0, 0.0), |game| (game.won, game.commands.len(), game.duration.seconds()));
    format!("{origin},{},{won},{actions},{seconds:.2},{:.1}", origin.seed(), spent.as_secs_f64() * 1000.0)
}

fn save(landscape: LandscapeId, start: Snapshot, win: &Outcome, folder: &Path) -> Result<(), ExitReason> {
    let name = match start.origin() {
        origin @ Origin::Level { seed, .. } => format!("{origin} seed {seed}.json"),
        origin => format!("{origin}.json"),
    };
    let mut replay = Playthrough::new(landscape, start, Vec::new());
    for &command in &win.commands {
        replay.submit(command)?;
    }
    let gaze = win.commands.last().map(|command| command.aim).unwrap_or_default();
    Ok(replay.record(gaze).save(&folder.join(name.replace(' ', "-")))?)
}
