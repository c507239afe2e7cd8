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
        let Replayed { state, verdict } = match replayed {
            Ok(replayed) => replayed,
            Err(unreadable) => {
                complain(unreadable);
                return Ok(2);
            }
        };
        print(state)?;
        let complaint = match verdict {
            Err(NotGenuine::Diverges(divergence)) => format!("{} does not replay: {divergence}", path.display()),
            Err(why) if self.genuine => format!("{} is not a genuine win: {why}", path.display()),
            Ok(()) | Err(_) => return Ok(0),
        };
        complain(complaint);
        Ok(1)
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
