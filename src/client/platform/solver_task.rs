//! One of the solver's tasks, worked on in the background until it has its answer.

use std::task::Poll;

use crate::client::platform::task::BackgroundTask;
use crate::solver::Task;

const SLICES_PER_STEP: u32 = 4;
const STEPS_PER_REPORT: u32 = 64;

/// Dropping it gives the task up.
pub struct SolverTask<A> {
    worker: BackgroundTask<Report<A>>,
    progress: f32,
}

enum Report<A> {
    Progress(f32),
    Answer(A),
}

impl<A: Send + 'static> SolverTask<A> {
    pub fn new(task: impl Task<Answer = A> + 'static) -> Self {
        let (mut unfinished, mut steps) = (Some(task), 0_u32);
        let work = std::iter::from_fn(move || {
            let task = unfinished.as_mut()?;
            steps = steps.wrapping_add(1);
            Some(match task.step(SLICES_PER_STEP) {
                Poll::Pending => steps.is_multiple_of(STEPS_PER_REPORT).then(|| Report::Progress(task.progress())),
                Poll::Ready(answer) => {
                    unfinished = None;
                    Some(Report::Answer(answer))
                }
            })
        });
        Self { worker: BackgroundTask::new(work), progress: 0.0 }
    }

    /// To be asked in every frame. It gives the answer once.
    pub fn answer(&mut self) -> Option<A> {
        for report in self.worker.take() {
            match report {
                Report::Progress(share) => self.progress = share,
                Report::Answer(answer) => return Some(answer),
            }
        }
        None
    }

    /// From 0 to 1, as of the last time that it was asked for its answer.
    pub fn progress(&self) -> f32 {
        self.progress
    }
}
