//! The ways in which a command ends early, and the output whose reader may go away.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub enum ExitReason {
    BadInput(String),
    /// Its cause has been said already.
    Status(u8),
    /// Whoever read the output has had enough, as `head` does.
    ClosedPipe,
}

impl<E: std::error::Error> From<E> for ExitReason {
    fn from(error: E) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl ExitReason {
    pub fn report(self) -> ExitCode {
        match self {
            Self::BadInput(cause) => {
                complain(cause);
                ExitCode::from(2)
            }
            Self::Status(status) => ExitCode::from(status),
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

/// A line of results. Unlike `println!`, it does not panic at a closed pipe.
pub fn print(line: impl Display) -> Result<(), ExitReason> {
    writeln!(io::stdout(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => ExitReason::ClosedPipe,
        _ => ExitReason::BadInput(format!("cannot write the output: {error}")),
    })
}

pub fn complain(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "meridian: {message}").ok();
}
