//! The real binary, as a user or another program runs it with no window.

mod ascent;
mod bad_input;
mod campaigns;
mod challenges;
mod commands;
mod genuine;
mod hosting;
mod landscapes;
#[cfg(target_os = "linux")]
mod limits;
mod races;
mod records;
mod relay;
mod released;
mod slow_proxy;
mod tuning;
mod work;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// The tests of a package name the program that is in it.
static MERIDIAN: LazyLock<String> =
    LazyLock::new(|| std::env::var("MERIDIAN").unwrap_or_else(|_| env!("CARGO_BIN_EXE_meridian").into()));

/// An empty folder to run in, but for `frozen.toml`: curves that retuning the defaults leaves alone.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap()).with("frozen.toml", include_str!("../curves.toml"))
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn meridian(&self, arguments: &str) -> Outcome {
        self.command(&MERIDIAN).args(arguments.split(' ')).output().unwrap().into()
    }

    /// Gives a short script to `run` on its standard input, at level 1 of the frozen curves.
    fn play(&self, script: &str) -> Outcome {
        let mut child = self.command(&MERIDIAN).args(["run", "--curves=frozen.toml", "--script=-"]).spawn().unwrap();
        child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }
}

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }
}

impl Outcome {
    /// Checks that it ended well and complained of nothing.
    #[track_caller]
    fn quiet(self) -> Self {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self
    }

    /// Checks that `verify` ended well, with no more to say than that it could not check a start, for this reason.
    #[track_caller]
    fn unchecked(self, why: &str) -> Self {
        let is_said = self.stderr.contains("its start cannot be checked") && self.stderr.contains(why);
        assert!(self.status == Some(0) && is_said && self.stderr.lines().count() == 1, "{}", self.stderr);
        self
    }

    fn states(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks for status 2, no result, and one message that has these words in it.
    #[track_caller]
    fn assert_refused(&self, words: &str) {
        let messages = self.stderr.lines().filter(|line| line.starts_with("meridian: ") || line.starts_with("error: "));
        assert!(matches!(messages.collect::<Vec<_>>()[..], [message] if message.contains(words)), "{words}: {self:?}");
        assert_eq!((self.status, self.stdout.as_str()), (Some(2), ""), "{words}");
    }
}
