//! Runs `--script` in the window.

use bevy::prelude::*;

use super::{Answer, Executor};
use crate::client::app::states::{FrameSystems, Screen, Scripted};
use crate::client::platform;
use crate::client::platform::task::BackgroundTask;
use crate::client::view::capture::{Capture, Captured};
use crate::console::{ConsoleCommand, Script};

pub fn plugin(app: &mut App) {
    let is_ready =
        resource_exists::<RunningScript>.and_then(not(resource_exists::<Capture>)).and_then(in_state(Screen::Game));
    app.add_systems(Update, perform.in_set(FrameSystems::Decide).run_if(is_ready));
}

/// A command and the start of any message about its line; or the script's end; or what is wrong with it.
type Line = Result<Option<(ConsoleCommand, String)>, String>;

#[derive(Resource)]
pub struct RunningScript {
    /// On a thread, since a pipe may keep us waiting and the window must not.
    reader: BackgroundTask<Line>,
    read: std::vec::IntoIter<Line>,
    place: String,
}

impl RunningScript {
    pub fn new(mut script: Script) -> Self {
        let lines = std::iter::repeat_with(move || {
            let command = script.next_command().map_err(|error| error.to_string());
            Some(command.map(|command| command.map(|command| (command, script.at_line("").to_string()))))
        });
        Self { reader: BackgroundTask::new(lines), read: default(), place: String::new() }
    }
}

fn perform(mut executor: Executor, mut script: ResMut<RunningScript>, mut captured: MessageReader<Captured>) {
    let unsaved = captured.read().find_map(|captured| captured.0.clone().err());
    let outcome = match unsaved {
        Some(cause) => Err(script.place.clone() + &cause),
        None => run_lines(&mut executor, &mut script),
    };
    if let Err(cause) = outcome {
        platform::complain(cause);
        executor.commands.remove_resource::<RunningScript>();
        executor.exits.write(AppExit::from_code(2));
    }
}

/// As far as the next command whose effect the window must first catch up with.
fn run_lines(executor: &mut Executor, script: &mut RunningScript) -> Result<(), String> {
    if script.read.as_slice().is_empty() {
        script.read = script.reader.take().into_iter();
    }
    for line in &mut script.read {
        let Some((command, place)) = line? else {
            // The player has the game from here.
            executor.commands.remove_resource::<RunningScript>();
            executor.commands.remove_resource::<Scripted>();
            break;
        };
        let (needs_frame, was_over) = (
            matches!(command, ConsoleCommand::Window(_) | ConsoleCommand::Quit),
            executor.play.session.game().is_over(),
        );
        if command == ConsoleCommand::Quit {
            executor.commands.remove_resource::<RunningScript>();
        }
        match executor.execute(command).map_err(|cause| format!("{place}{cause}"))? {
            Answer::Nothing => {}
            Answer::Result(text) => platform::print(text),
            Answer::Refusal(why) => platform::complain(format_args!("{place}{why}")),
        }
        script.place = place;
        if needs_frame || executor.play.session.game().is_over() != was_over {
            break;
        }
    }
    Ok(())
}
