//! `meridian verify`: does each record replay, and is it a genuine win?

use std::path::{Path, PathBuf};

use super::exit::{ExitReason, complain, print};
use crate::console::judged_state_json;
use crate::progress_bar::{ProgressBar, finish_reporting};
use crate::record::{HistoryCheck, NotGenuine, Record, RecordError};

#[derive(clap::Args)]
pub struct Verify {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Exit with 1 unless each is a win, from its landscape's true start, with no cheat or retuning
    #[arg(long)]
    genuine: bool,
}

impl Verify {
    /// Goes through every file, whatever is wrong with an earlier one.
    pub fn run(self) -> Result<(), ExitReason> {
        let (bar, mut status) = (ProgressBar::default(), 0);
        for (done, path) in self.files.iter().enumerate() {
            let report = |share| bar.show(path.display(), (done as f32 + share) / self.files.len() as f32);
            report(0.0);
            let replayed = replay(path, report);
            status = status.max(bar.suspend(|| self.tell(path, replayed))?);
        }
        if status == 0 { Ok(()) } else { Err(ExitReason::Status(status)) }
    }

    /// Gives the exit status for this file.
    fn tell(&self, path: &Path, replayed: Result<Replayed, RecordError>) -> Result<u8, ExitReason> {
        let (file, verdict) =
            (path.display(), replayed.map(|replayed| print(replayed.state).map(|()| replayed.verdict)));
        let (status, complaint) = match verdict {
            Err(unreadable) => (2, unreadable.to_string()),
            Ok(verdict) => match verdict? {
                Err(NotGenuine::Diverges(divergence)) => (1, format!("{file} does not replay: {divergence}")),
                Err(why) if self.genuine => (1, format!("{file} is not a genuine win: {why}")),
                Ok(()) | Err(_) => return Ok(0),
            },
        };
        complain(complaint);
        Ok(status)
    }
}

struct Replayed {
    state: String,
    verdict: Result<(), NotGenuine>,
}

fn replay(path: &Path, report: impl Fn(f32)) -> Result<Replayed, RecordError> {
    let record = Record::open(path)?;
    let mut check = HistoryCheck::of(&record);
    let verdict = record.judge(finish_reporting(&mut check, report).map(drop));
    Ok(Replayed { state: judged_state_json(check.game(), Some(record.gaze), Some(verdict.is_ok())), verdict })
}
