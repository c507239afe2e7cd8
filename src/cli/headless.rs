//! The subcommands that run, describe and check games without a window.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::batch;
use super::exit::{ExitReason, complain, print};
use super::landscape_args::{CurvesFile, LandscapeArgs, LandscapeRangeArgs};
use crate::console::{Interpreter, Reply, Script, state_json};
use crate::difficulty::{CurveKey, Level};
use crate::generate::{Generator, LandscapeId, LevelCurves};
use crate::record::{HistoryCheck, Playthrough, Record};
use crate::rules::Game;
use crate::session::Session;
use crate::task::Task;

pub fn run(place: &LandscapeArgs, script: &Path) -> Result<(), ExitReason> {
    let curves = LevelCurves::from(&place.curves.open()?);
    let mut session = Session::start(LandscapeId::new(place.origin(), curves.clone()))?;
    let (mut interpreter, mut script) = (Interpreter::default(), Script::open(script)?);
    while let Some(command) = script.next_command()? {
        match interpreter.execute(command, Some(&mut session), &curves).map_err(|failure| script.at_line(failure))? {
            Reply::Done | Reply::Rewound => {}
            Reply::Start(next) => (session, interpreter) = (*next, Interpreter::default()),
            Reply::Print(text) => print(text)?,
            Reply::Refused(why) => complain(script.at_line(why)),
            Reply::Window(_) => complain(script.at_line("that command needs a window")),
            Reply::Quit => break,
        }
        session.with_playthrough(Playthrough::take_events);
        if session.with_playthrough(Playthrough::take_history_dropped) {
            complain(script.at_line(Playthrough::HISTORY_DROPPED));
        }
    }
    Ok(())
}

pub fn describe(places: &LandscapeRangeArgs) -> Result<(), ExitReason> {
    let curves = LevelCurves::from(&places.curves.open()?);
    let describe = |generator: &mut Generator, origin| {
        let start = generator.start(&LandscapeId::new(origin, curves.clone()));
        start.map(|start| state_json(&Game::from_snapshot(&start), None))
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
                let mut check = HistoryCheck::of(&record);
                let outcome = check.finish();
                print(state_json(check.game(), Some(record.gaze)))?;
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
