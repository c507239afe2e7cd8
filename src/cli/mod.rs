//! The command line. Results go to standard output; progress and errors go to standard error.

mod args;
mod batch;
mod campaign;
mod campaign_file;
mod codes;
mod exit;
mod headless;
mod join;
mod landscape_args;
mod link;
mod output;
mod race;
mod ranges;
mod relay;
mod solve;
mod sounds;
mod tune;
mod verify;
#[cfg_attr(not(feature = "client"), path = "no_window.rs")]
mod window;
mod work_limit;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Args, Subcommand};
use self::exit::ExitReason;

/// Does what the process's arguments ask, and gives the status to exit with.
pub fn run() -> ExitCode {
    let args = Args::parse();
    let outcome = match args.subcommand {
        None => window::open(args.window),
        Some(Subcommand::Open { wanted }) => window::open_for_desktop(wanted),
        Some(Subcommand::Doctor { no_timing }) => window::doctor(no_timing),
        Some(Subcommand::Run { place, script, limit }) => headless::run(&place, &script, limit.get()),
        Some(Subcommand::Describe { places }) => headless::describe(&places),
        Some(Subcommand::Export { place }) => headless::export(&place),
        Some(Subcommand::Curves { curves }) => headless::curves(&curves),
        Some(Subcommand::Verify(verify)) => verify.run(),
        Some(Subcommand::Link(link)) => link.run(),
        Some(Subcommand::Sounds(sounds)) => sounds.run(),
        Some(Subcommand::Codes(codes)) => codes.run(),
        Some(Subcommand::Solve(solve)) => solve.run(),
        Some(Subcommand::Survey(survey)) => survey.run(),
        Some(Subcommand::Effects(effects)) => effects.run(),
        Some(Subcommand::Fit(fit)) => fit.run(),
        Some(Subcommand::Campaign(campaign)) => campaign.run(),
        Some(Subcommand::Report(report)) => report.run(),
        Some(Subcommand::Race(race)) => race.run(),
        Some(Subcommand::Relay(relay)) => relay.run(),
        Some(Subcommand::Join(join)) => join.run(),
    };
    outcome.map_or_else(ExitReason::report, |()| ExitCode::SUCCESS)
}
