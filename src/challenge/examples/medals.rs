//! Writes `assets/medals.toml`, and the wins that earn each medal to `tests/medal-wins.txt`.

use meridian_challenge::{Challenge, Link, MedalSetting, MedalTargets, MedalWins};
use meridian_core::difficulty::{Level, Preset, Stage};
use meridian_core::generate::{Generator, LandscapeId};
use meridian_core::rules::Origin;
use meridian_core::task::Task;
use meridian_solver::Search;
use rayon::prelude::*;
use strum::VariantArray;

const HEADING: &str =
    "# What earns each medal. `src/challenge/examples/medals.rs` writes this, and docs/balancing.md has the method.\n";

/// The landscape's line of the table, and links to the wins that it was set from.
fn set_medals(landscape: &LandscapeId) -> Option<(String, String)> {
    let start = Generator::default().start(landscape).ok()?;
    let wins = MedalSetting::new(landscape.clone(), start, Search::THOROUGH).finish()?;
    let MedalTargets { seconds, energy, unseen } = wins.targets();
    let line = format!("{} = {{ seconds = {seconds}, energy = {energy}, unseen = {unseen} }}\n", landscape.key());

    let MedalWins { quickest, richest, unseen } = wins;
    let links = [quickest, richest].into_iter().chain(unseen);
    let links = links.map(|win| Some(Link::query_for_challenge(&Challenge::new("", win).ok()?).ok()? + "\n"));
    let links: std::collections::BTreeSet<_> = links.collect::<Option<_>>()?;
    Some((line, links.into_iter().collect()))
}

fn main() -> std::io::Result<()> {
    let campaigns = Preset::VARIANTS.iter().flat_map(|preset| {
        Level::all()
            .map(|level| LandscapeId::new(Origin::Level { level, seed: preset.endless_seed(level) }, preset.curves()))
    });
    let stages = Stage::all().flat_map(Stage::in_every_edition).map(|stage| LandscapeId::stage(stage, false));
    let landscapes: Vec<_> = stages.chain(campaigns).collect();
    let (table, wins): (String, String) = landscapes.par_iter().filter_map(set_medals).unzip();
    std::fs::write("assets/medals.toml", HEADING.to_owned() + &table)?;
    std::fs::write("tests/medal-wins.txt", wins)
}
