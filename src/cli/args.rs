//! The arguments and subcommands, with the text of `--help`.

use std::path::PathBuf;

use super::campaign::MakeCampaign;
use super::codes::Codes;
use super::join::Join;
use super::landscape_args::{CurvesFile, LandscapeArgs, LandscapeRangeArgs};
use super::link::MakeLink;
use super::race::Race;
use super::relay::RunRelay;
use super::solve::{Solve, Survey};
use super::sounds::Sounds;
use super::tune::{Effects, Fit, Report};
use super::verify::Verify;
use super::work_limit::WorkLimitArg;

const EXAMPLES: &str = "Examples:
  meridian                                  open the title
  meridian --ascent 7                       play a stage of the Ascent
  meridian --level 12 --seed 7 --retro      play a level in the 1986 view
  meridian describe --level 1-100           print every level as JSON
  meridian relay --page web/dist            host races, and the browser's game
  echo state | meridian run --script -      drive a game without a window

Exit status: 0 done; 1 no win found, a fit or a campaign missed its target, or a record or a link is not what it
claims; 2 bad input, or input that is past a limit.";

/// A first-person game of energy and line of sight, after The Sentinel (1986).
#[derive(clap::Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub window: Window,
}

#[derive(clap::Args)]
pub struct Window {
    #[command(flatten)]
    pub place: LandscapeArgs,
    /// Open a link: a challenge, a campaign, a race's room, or any other that names a landscape
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["level", "seed", "classic", "ascent", "daily", "landscape", "curves", "campaign"])]
    pub link: Option<String>,
    /// Start in the original's letterbox view
    #[arg(long)]
    pub retro: bool,
    /// Play in a headset, through OpenXR
    #[arg(long)]
    pub vr: bool,
    /// The picture's quality for this run, in place of the setting
    #[arg(long, value_name = "NAME", value_parser = ["auto", "low", "medium", "high"], ignore_case = true)]
    pub quality: Option<String>,
    /// Run console commands from this file; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Open the window on any of the game's files, or on a `meridian:` link, as a double click does
    Open {
        #[arg(value_name = "FILE|LINK")]
        wanted: Option<PathBuf>,
    },
    /// Print the version, the devices and where files are kept, and time each quality of the picture
    Doctor {
        /// Draw nothing
        #[arg(long)]
        no_timing: bool,
    },
    /// Run console commands with no window
    Run {
        #[command(flatten)]
        place: LandscapeArgs,
        /// The commands, one a line; `-` is standard input
        #[arg(long, value_name = "FILE")]
        script: PathBuf,
        #[command(flatten)]
        limit: WorkLimitArg,
    },
    /// Print the state at the start, as one line of JSON for each landscape
    Describe {
        #[command(flatten)]
        places: LandscapeRangeArgs,
    },
    /// Print a landscape, or a whole campaign, as a file that can be edited
    Export {
        #[command(flatten)]
        place: LandscapeArgs,
    },
    /// Print every curve's value at levels 1 to 100, as CSV
    Curves {
        #[command(flatten)]
        curves: CurvesFile,
    },
    /// Replay records and print the state that each ends in, with whether it is a genuine win
    Verify(Verify),
    /// Print a link that holds a record's win, as a challenge to send
    Link(MakeLink),
    /// Write every sound as a WAV file
    Sounds(Sounds),
    /// Print the original's secret codes, as CSV
    Codes(Codes),
    /// Search for a win on each landscape, and print the results as CSV
    Solve(Solve),
    /// Let the bot or a model player play each landscape, and print the results as CSV
    Survey(Survey),
    /// Rank the curves by how much each moves a model player's win rate at a level, as CSV
    Effects(Effects),
    /// Move the curves until a model player finds the levels as hard as you ask
    Fit(Fit),
    /// Make a campaign whose stages a model player wins as often as you ask
    Campaign(MakeCampaign),
    /// Write one HTML page of some curves, their lands and their measured difficulty
    Report(Report),
    /// Let model players race on each landscape, and print the winners as CSV
    Race(Race),
    /// Serve races between friends, and print the address to give them
    Relay(RunRelay),
    /// Put a model player into a relay's room, and print the state that the race ends in
    Join(Join),
}
