//! The program behind the game's icon. Its one argument, if it has one, is a file or a link to open.
#![windows_subsystem = "windows"]

use std::io::Write;
use std::process::ExitCode;

use meridian_launcher::{game_beside, log_folder, play};
use rfd::{MessageDialog, MessageLevel};

fn main() -> ExitCode {
    let game = game_beside(&std::env::current_exe().unwrap_or_default());
    // Any web page can write a link, and on Windows a quotation mark in one would begin further arguments.
    let wanted = std::env::args_os().nth(1);
    let Err(words) = play(&game, wanted.as_deref(), &log_folder()) else { return ExitCode::SUCCESS };
    writeln!(std::io::stderr(), "{words}").ok();
    MessageDialog::new().set_level(MessageLevel::Error).set_title("Meridian").set_description(words).show();
    ExitCode::FAILURE
}
