//! Long work that can be put down and taken up again, since a browser has no thread to spare.

use std::task::Poll;

/// Work is counted in slices, not in time, so the answer is the same on every machine and however
/// the slices are shared out among calls.
pub trait Task: Send + Sync {
    type Answer;

    /// Does one slice: some tens of microseconds. Once it has an answer it gives it every time.
    fn slice(&mut self) -> Poll<Self::Answer>;

    /// The share of its budget that is spent, from 0 to 1, if it has one.
    fn progress(&self) -> f32 {
        0.0
    }

    /// Does up to `work` slices.
    fn step(&mut self, work: u32) -> Poll<Self::Answer> {
        (0..work).map(|_| self.slice()).find(Poll::is_ready).unwrap_or(Poll::Pending)
    }

    /// Does all the slices that are left.
    fn finish(&mut self) -> Self::Answer {
        loop {
            if let Poll::Ready(answer) = self.slice() {
                return answer;
            }
        }
    }
}
