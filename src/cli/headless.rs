//! The subcommands that run, describe and check games without a window.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::batch;
use super::exit::{ExitReason, complain, print};
use super::landscape_args::{CurvesFile, LandscapeArgs, LandscapeRangeArgs};
use crate::console::{Reply, Script, Session, state_json};
use crate::difficulty::{CurveKey, Level};
use crate::generate::Generator;
use crate::record::Record;
use crate::rules::Game;

pub fn run(place: &LandscapeArgs, script: &Path) -> Result<(), ExitReason> {
    let curves = place.curves.open()?;
    let landscape = Generator::default().landscape(&curves, place.origin())?;
    let (mut session, mut script) = (Session::new(curves, &landscape), Script::open(script)?);
    while let Some(command) = script.next_command()? {
        match session.execute(command).map_err(|failure| script.at_line(failure))? {
            Reply::Done | Reply::Replaced => {}
            Reply::Print(text) => print(text)?,
            Reply::Refused(why) => complain(script.at_line(why)),
            Reply::Window(_) => complain(script.at_line("that command needs a window")),
            Reply::Quit => break,
        }
        session.take_events();
    }
    Ok(())
}

pub fn describe(places: &LandscapeRangeArgs) -> Result<(), ExitReason> {
    let curves = places.curves.open()?;
    let describe = |generator: &mut Generator, origin| {
        generator.landscape(&curves, origin).map(|landscape| state_json(&Game::new(&landscape), None))
    };
    batch::in_order(places.origins(), places.count(), describe, |state| print(state?))
}

pub fn curves(file: &CurvesFile) -> Result<(), ExitReason> {
    let curves = file.open()?;
    let row = |cell: &dyn Fn(CurveKey) -> String| CurveKey::VARIANTS.iter().map(|&key| cell(key)).collect::<Vec<_>>();
    print(format_args!("level,{}", row(&|key| key.to_string()).join(",")))?;
    Level::all().try_for_each(|level| {
        // Adding zero turns -0 into 0.
        let value = |key| ((curves[key].value(level.difficulty()) * 1e6).round() / 1e6 + 0.0).to_string();
        print(format_args!("{level},{}", row(&value).join(",")))
    })
}

/// Goes through every file, whatever is wrong with an earlier one.
pub fn verify(files: &[PathBuf]) -> Result<(), ExitReason> {
    let (mut unreadable, mut diverged) = (Vec::new(), false);
    for path in files {
        match Record::open(path) {
            Err(error) => unreadable.push(error.to_string()),
            Ok(record) => {
                let (game, outcome) = record.verify();
                print(state_json(&game, Some(record.gaze)))?;
                if let Err(divergence) = outcome {
                    complain(format_args!("{} does not replay: {divergence}", path.display()));
                    diverged = true;
                }
            }
        }
    }
    match unreadable.pop() {
        Some(last) => {
            unreadable.into_iter().for_each(complain);
            Err(ExitReason::BadInput(last))
        }
        None if diverged => Err(ExitReason::FellShort),
        None => Ok(()),
    }
}
