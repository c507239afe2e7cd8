//! Shows long work on a terminal. Work that is over in half a second shows nothing.

use std::fmt::Display;
use std::task::Poll;
use std::time::{Duration, Instant};

use indicatif::{ProgressFinish, ProgressStyle};
use meridian_core::task::Task;

const PATIENCE: Duration = Duration::from_millis(500);
const LENGTH: f32 = 1000.0;
/// Enough that reporting costs nothing beside them.
pub const SLICES_PER_REPORT: u32 = 64;

/// It is cleared away when it is dropped.
pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    began: Instant,
}

impl Default for ProgressBar {
    fn default() -> Self {
        let style = ProgressStyle::with_template("{bar:20} {percent:>3}% {elapsed:>3}  Ctrl+C stops  {wide_msg}");
        let bar = indicatif::ProgressBar::new(LENGTH as u64).with_style(style.expect("every run parses it"));
        Self { bar: bar.with_finish(ProgressFinish::AndClear), began: Instant::now() }
    }
}

impl ProgressBar {
    /// `share` is from 0 to 1.
    pub fn show(&self, work: impl Display, share: f32) {
        if self.is_due() {
            self.bar.update(|state| state.set_pos((share * LENGTH) as u64));
            self.bar.set_message(work.to_string());
        }
    }

    /// Takes the bar away while something else is printed.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.is_due() { self.bar.suspend(print) } else { print() }
    }

    fn is_due(&self) -> bool {
        self.began.elapsed() > PATIENCE && !self.bar.is_hidden()
    }
}

/// Does a task to its end, and says now and then what share of it is done.
pub fn finish_reporting<T: Task>(task: &mut T, report: impl Fn(f32)) -> T::Answer {
    loop {
        match task.step(SLICES_PER_REPORT) {
            Poll::Ready(answer) => return answer,
            Poll::Pending => report(task.progress()),
        }
    }
}
