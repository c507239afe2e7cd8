//! Starts the game, listens to it, and writes a log if it crashes.

use std::collections::VecDeque;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

/// A log holds this many of the last lines that the game printed, which is room for several backtraces.
const MOST_LINES: usize = 1000;
/// The game gives this status when it has said in plain words why it cannot go on.
const EXPLAINED: i32 = 2;

/// Every package has the game in a folder `bin` beside the launcher.
pub fn game_beside(launcher: &Path) -> PathBuf {
    launcher.with_file_name("bin").join(format!("meridian{EXE_SUFFIX}"))
}

/// Returns when the game has ended. The error is what to tell the player.
pub fn play(game: &Path, wanted: Option<&OsStr>, logs: &Path) -> Result<(), String> {
    let (status, said) = run(game, wanted).map_err(|error| {
        format!("{} could not be started: {error}.\n\nUnpack all of Meridian, or install it again.", game.display())
    })?;
    if status.success() || was_told_to_stop(status) {
        return Ok(());
    }
    if status.code() == Some(EXPLAINED)
        && let Some((_, cause)) = said.rsplit_once("meridian: ")
    {
        return Err(format!("Meridian cannot start: {}", cause.trim()));
    }
    let log = format!("Meridian ended with {status}.\n\n{}\n{said}", describe_machine(game));
    let whereabouts = match write_log(logs, &log) {
        Ok(file) => format!("What it knew is in this log, which you can attach to a report:\n\n{}", file.display()),
        Err(error) => format!("No log could be written in {}: {error}.", logs.display()),
    };
    Err(format!(
        "Meridian has crashed. Continue leads back to your last save.\n\n{whereabouts}\n\nNothing has been sent anywhere."
    ))
}

fn run(game: &Path, wanted: Option<&OsStr>) -> io::Result<(ExitStatus, String)> {
    let mut command = without_console(game);
    command.args(["open", "--"]).args(wanted).env("RUST_BACKTRACE", "1").env("NO_COLOR", "1");
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    let said = child.stderr.take().map(last_lines).unwrap_or_default();
    Ok((child.wait()?, said))
}

fn without_console(program: &Path) -> Command {
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command.stdin(Stdio::null());
    command
}

fn last_lines(stream: impl Read) -> String {
    let mut lines = VecDeque::new();
    for line in BufReader::new(stream).split(b'\n').map_while(Result::ok) {
        if lines.len() == MOST_LINES {
            lines.pop_front();
        }
        lines.push_back(format!("{}\n", String::from_utf8_lossy(&line)));
    }
    lines.into_iter().collect()
}

/// Logging out, or Steam's *Exit game*, is no crash.
#[cfg(unix)]
fn was_told_to_stop(status: ExitStatus) -> bool {
    const HANG_UP_INTERRUPT_AND_TERMINATE: [i32; 3] = [1, 2, 15];
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    signal.is_some_and(|signal| HANG_UP_INTERRUPT_AND_TERMINATE.contains(&signal))
}

#[cfg(not(unix))]
fn was_told_to_stop(_: ExitStatus) -> bool {
    false
}

fn describe_machine(game: &Path) -> String {
    let report = without_console(game).args(["doctor", "--no-timing"]).output();
    report.map(|report| String::from_utf8_lossy(&report.stdout).into_owned()).unwrap_or_default()
}

fn write_log(folder: &Path, log: &str) -> io::Result<PathBuf> {
    let seconds = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let file = folder.join(format!("crash-{seconds}.log"));
    std::fs::create_dir_all(folder)?;
    std::fs::write(&file, log)?;
    Ok(file)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// Gives the words and the logs that come of a game which does this.
    fn after(doing: &str, wanted: Option<&str>) -> (Option<String>, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let (game, logs) = (folder.path().join("game"), folder.path().join("logs"));
        std::fs::write(&game, format!("#!/bin/sh\n[ $1 = doctor ] && echo a fine machine && exit\n{doing}")).unwrap();
        std::fs::set_permissions(&game, PermissionsExt::from_mode(0o755)).unwrap();
        let words = play(&game, wanted.map(OsStr::new), &logs).err();
        let files = logs.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
        let files = files.inspect(|file| assert!(words.as_ref().unwrap().contains(file.to_str().unwrap())));
        let logs = files.map(|file| std::fs::read_to_string(file).unwrap()).collect();
        (words, logs)
    }

    /// These are one test, since a script that is being written cannot be run while another thread forks.
    #[test]
    fn only_a_crash_leaves_a_log_and_every_failure_has_words() {
        assert_eq!(after("echo a warning >&2", None), (None, vec![]));
        assert_eq!(after("kill -TERM $$", None), (None, vec![]));

        let refused = after(r#"echo noise >&2; echo "meridian: not $*" >&2; exit 2"#, Some("--script=x"));
        assert_eq!(refused, (Some("Meridian cannot start: not open -- --script=x".into()), vec![]));

        for (ending, status) in [("kill -SEGV $$", "SIGSEGV"), ("exit 101", "101")] {
            let (_, logs) = after(&format!("seq 5000 >&2; {ending}"), None);
            let [log] = &logs[..] else { panic!("{logs:?}") };
            assert!(log.contains(status) && log.contains("a fine machine") && log.ends_with("\n5000\n"));
            assert!(!log.contains("\n4000\n"));
        }

        let missing = play(Path::new("/no/such/game"), None, Path::new("/no/such/logs")).unwrap_err();
        assert!(missing.contains("Unpack all of Meridian"), "{missing}");
    }
}
