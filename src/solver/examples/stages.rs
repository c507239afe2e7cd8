//! Measures the stages of a campaign, and prints CSV. `docs/balancing.md` has the method.

use std::path::PathBuf;

use clap::Parser;
use meridian_core::campaign::Campaign;
use meridian_core::generate::Generator;
use meridian_core::rules::{Action, Command, Effect, Event, Game, Snapshot};
use meridian_core::task::Task;
use meridian_solver::{Model, ModelPlayer, Outcome, Pace, Search, Skill};
use rayon::prelude::*;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value = "assets/ascent.toml")]
    file: PathBuf,
    /// Which stages [default: all]
    #[arg(long, value_delimiter = ',')]
    stages: Vec<usize>,
    #[arg(long, default_value_t = 200)]
    tries: u32,
    /// Figures that are to be reported must come from other tries than those that shaped the stages
    #[arg(long, default_value_t = 1)]
    first_try: u32,
}

/// Ways of never looking at a scanner.
fn rushers() -> [Skill; 4] {
    let rusher = Model::Rusher.skill();
    let practised = Model::Practised.skill();
    [
        rusher,
        Skill { miss_rate: 0.0, mistake_rate: 0.0, ..rusher.slowed(0.4) },
        Skill { heeds_noise: true, ..rusher },
        Skill { watches_scanners: false, ..practised },
    ]
}

struct Games {
    wins: Vec<Outcome>,
    seconds: f64,
    tries: u32,
}

impl Games {
    fn play(start: &Snapshot, skill: Skill, first: u32, tries: u32) -> Self {
        let all: Vec<_> =
            (first..first + tries).map(|attempt| ModelPlayer::new(start, skill, attempt).finish().outcome).collect();
        let seconds = all.iter().map(|game| game.duration.seconds()).sum();
        Self { wins: all.into_iter().filter(|game| game.won).collect(), seconds, tries }
    }

    fn percent(&self) -> f64 {
        100.0 * self.wins.len() as f64 / f64::from(self.tries)
    }

    fn mean(&self, of: impl Fn(&[Command]) -> f64) -> f64 {
        self.wins.iter().map(|win| of(&win.commands)).sum::<f64>() / self.wins.len().max(1) as f64
    }
}

/// At a person's pace, and with no hyperspace but the last.
fn is_proved(start: &Snapshot) -> bool {
    let jumps = |win: &Outcome| win.commands.iter().filter(|command| command.action == Action::Hyperspace).count();
    Search::new(start, Pace::HUMAN, Search::QUICK).finish().is_some_and(|win| jumps(&win) == 1)
}

/// The percent of the actions that absorb a tree or something built, and how many meanies were made.
fn replay(start: &Snapshot, commands: &[Command]) -> [f64; 2] {
    let mut game = Game::from_snapshot(start);
    let is_collecting = |effect: &Effect| matches!(effect, Effect::Absorb(object) if !object.kind.is_scanner());
    let collected = commands.iter().flat_map(|&command| game.submit(command)).filter(is_collecting).count();
    let meanies = game.take_events().iter().filter(|event| matches!(event, Event::MeanieMade { .. })).count();
    [100.0 * collected as f64 / commands.len() as f64, meanies as f64]
}

fn measure(start: &Snapshot, args: &Args) -> String {
    let play = |skill| Games::play(start, skill, args.first_try, args.tries);
    let [novice, practised, expert] = [Model::Novice, Model::Practised, Model::Expert].map(|model| play(model.skill()));
    let rates = [&novice, &practised, &expert]
        .map(Games::percent)
        .into_iter()
        .chain(rushers().map(|rusher| play(rusher).percent()));
    let [collecting, meanies] = [0, 1].map(|figure| practised.mean(|all| replay(start, all)[figure]));
    let longest_pause =
        |all: &[Command]| all.windows(2).map(|two| (two[1].tick - two[0].tick).seconds()).fold(0.0, f64::max);
    let seconds_to_win = practised.seconds / practised.wins.len().max(1) as f64;
    let others =
        [practised.mean(|all| all.len() as f64), collecting, practised.mean(longest_pause), meanies, seconds_to_win];
    let cells: Vec<_> = rates.chain(others).map(|figure| format!("{figure:.1}")).collect();
    format!("{},{}", cells.join(","), is_proved(start))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Args::parse();
    let campaign = Campaign::open(&args.file)?;
    let is_wanted = |number: usize| args.stages.is_empty() || args.stages.contains(&number);
    let numbers: Vec<_> = campaign.numbers().filter(|number| is_wanted(number.index() + 1)).collect();
    let rows = numbers.into_par_iter().map_init(Generator::default, |generator, number| {
        let landscape = campaign.landscape(number, generator).ok()?;
        Some(format!("{number},{}", measure(&generator.start(&landscape).ok()?, &args)))
    });
    println!(
        "stage,novice,practised,expert,rusher,frantic,quiet,careless,actions,collecting,longest_pause,meanies,seconds_to_win,proved"
    );
    rows.flatten().collect::<Vec<_>>().into_iter().for_each(|row| println!("{row}"));
    Ok(())
}
