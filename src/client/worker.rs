//! Long work that must not cost a frame. It is given as an iterator whose every step is short and
//! may yield a result: on a thread of its own where there are threads, and between frames in a page.

use std::task::Poll;

pub use self::here::Worker;
use crate::solver::Task;

/// What a solver's task has to say.
pub enum Report<A> {
    /// From 0 to 1.
    Progress(f32),
    Answer(A),
}

impl<A: Send + 'static> Worker<Report<A>> {
    pub fn on<T: Task<Answer = A> + 'static>(task: T, progress: fn(&T) -> f32) -> Self {
        let (mut unfinished, mut steps) = (Some(task), 0_u32);
        Self::new(std::iter::from_fn(move || {
            let task = unfinished.as_mut()?;
            steps = steps.wrapping_add(1);
            Some(match task.step(4) {
                Poll::Pending => steps.is_multiple_of(64).then(|| Report::Progress(progress(task))),
                Poll::Ready(answer) => {
                    unfinished = None;
                    Some(Report::Answer(answer))
                }
            })
        }))
    }

    /// Brings `progress` up to date, and gives the answer once.
    pub fn poll(&mut self, progress: &mut f32) -> Option<A> {
        self.take().into_iter().find_map(|report| match report {
            Report::Progress(share) => {
                *progress = share;
                None
            }
            Report::Answer(answer) => Some(answer),
        })
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod here {
    use std::sync::Arc;
    use std::sync::mpsc::{Receiver, sync_channel};

    use bevy::platform::cell::SyncCell;

    /// Dropping it stops the work.
    pub struct Worker<R> {
        results: SyncCell<Receiver<R>>,
        _wanted: Arc<()>,
    }

    impl<R: Send + 'static> Worker<R> {
        pub fn new(work: impl Iterator<Item = Option<R>> + Send + 'static) -> Self {
            let ((sender, results), wanted) = (sync_channel(1024), Arc::new(()));
            let interest = Arc::downgrade(&wanted);
            std::thread::spawn(move || {
                work.take_while(|_| interest.strong_count() > 0)
                    .flatten()
                    .try_for_each(|result| sender.send(result))
                    .ok()
            });
            Self { results: SyncCell::new(results), _wanted: wanted }
        }

        /// The results since the last call.
        pub fn take(&mut self) -> Vec<R> {
            self.results.get().try_iter().collect()
        }
    }
}

#[cfg(target_arch = "wasm32")]
mod here {
    use std::time::Duration;

    use bevy::platform::cell::SyncCell;
    use bevy::platform::time::Instant;

    pub struct Worker<R> {
        work: SyncCell<Box<dyn Iterator<Item = Option<R>> + Send>>,
        rested_since: Instant,
    }

    impl<R: Send + 'static> Worker<R> {
        pub fn new(work: impl Iterator<Item = Option<R>> + Send + 'static) -> Self {
            Self { work: SyncCell::new(Box::new(work.fuse())), rested_since: Instant::now() }
        }

        /// Works for a third of the time since the last call, so that a slow machine, whose frames
        /// are few, still gets through it.
        pub fn take(&mut self) -> Vec<R> {
            let share = (self.rested_since.elapsed() / 3).clamp(Duration::from_millis(2), Duration::from_millis(60));
            let (until, mut results) = (Instant::now() + share, Vec::new());
            while Instant::now() < until {
                let Some(step) = self.work.get().next() else { break };
                results.extend(step);
            }
            self.rested_since = Instant::now();
            results
        }
    }
}
