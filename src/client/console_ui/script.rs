//! Runs `--script` in the window.

use std::sync::mpsc::{Receiver, sync_channel};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use meridian_app::{Scripted, StayAwake};
use meridian_console::progress_bar::ProgressBar;
use meridian_console::{ConsoleCommand, Script};
use meridian_storage::Import;
use meridian_view::capture::{Capture, Captured};

use super::{Answer, Executor};

/// A command and the start of any message about its line; or the script's end; or what is wrong with it.
type Line = Result<Option<(ConsoleCommand, String)>, String>;

const MOST_LINES_A_FRAME: usize = 1024;

#[derive(Component)]
pub struct RunningScript {
    lines: SyncCell<Receiver<Line>>,
    place: String,
    /// While a line is not finished.
    working: Option<ProgressBar>,
}

impl RunningScript {
    /// A pipe can keep its reader waiting for ever, so it has a thread of its own and not one of a pool's.
    pub fn new(mut script: Script) -> Self {
        let (sender, lines) = sync_channel(MOST_LINES_A_FRAME);
        let read = move || {
            let command = script.next_command().map_err(|error| error.to_string());
            command.map(|command| command.map(|command| (command, script.at_line("").to_string())))
        };
        std::thread::spawn(move || std::iter::repeat_with(read).try_for_each(|line| sender.send(line)));
        Self { lines: SyncCell::new(lines), place: String::new(), working: None }
    }

    fn tell(&mut self, answer: Answer, executor: &Executor) -> Result<(), String> {
        let bar = self.working.take().filter(|_| matches!(answer, Answer::Working));
        match answer {
            Answer::Nothing => {}
            Answer::Result(text) => meridian_platform::print(text),
            Answer::Refusal(why) => meridian_platform::complain(format_args!("{}{why}", self.place)),
            Answer::Stopped => return Err(format!("{}it was stopped", self.place)),
            Answer::Working => {
                let bar = self.working.insert(bar.unwrap_or_default());
                let progress =
                    executor.active.iter().find_map(|(_, session, interpreter)| interpreter.progress(session));
                progress.into_iter().for_each(|(work, share)| bar.show(work, share));
            }
        }
        Ok(())
    }
}

type Unfinished = Or<(With<Capture>, With<Import>)>;

pub(super) fn run_script(
    mut executor: Executor,
    script: Single<(Entity, &mut RunningScript)>,
    (unfinished, mut captured): (Query<(), Unfinished>, MessageReader<Captured>),
) {
    let (entity, mut script) = script.into_inner();
    executor.commands.trigger(StayAwake);
    let outcome = match captured.read().find_map(|captured| captured.0.clone().err()) {
        Some(cause) => Err(script.place.clone() + &cause),
        None if !unfinished.is_empty() || executor.session().is_none() => return,
        None if script.working.is_some() => {
            executor.go_on().and_then(|answer| script.tell(answer, &executor)).map(|()| true)
        }
        None if executor.is_working() => return,
        None => run_lines(&mut executor, &mut script),
    };
    if let Err(cause) = &outcome {
        meridian_platform::complain(cause);
        executor.commands.write_message(AppExit::from_code(2));
    }
    if outcome != Ok(true) {
        executor.commands.entity(entity).despawn();
    }
}

/// As far as the next command whose effect the window must first catch up with. Says whether there is more.
fn run_lines(executor: &mut Executor, script: &mut RunningScript) -> Result<bool, String> {
    let is_over = |executor: &Executor| executor.session().map(|(_, session)| session.game().is_over());
    for _ in 0..MOST_LINES_A_FRAME {
        let Ok(line) = script.lines.get().try_recv() else { break };
        let Some((command, place)) = line? else {
            // The player has the game from here.
            executor.commands.remove_resource::<Scripted>();
            return Ok(false);
        };
        let needs_frame =
            matches!(command, ConsoleCommand::Window(_) | ConsoleCommand::Start(_) | ConsoleCommand::Load(_));
        let (is_last, was_over) = (command == ConsoleCommand::Quit, is_over(executor));
        script.place = place;
        let answer = executor.execute(command).map_err(|cause| format!("{}{cause}", script.place))?;
        script.tell(answer, executor)?;
        if is_last || needs_frame || script.working.is_some() || is_over(executor) != was_over {
            return Ok(!is_last);
        }
    }
    Ok(true)
}
