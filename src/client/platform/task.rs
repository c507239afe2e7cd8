//! Long work that must not cost a frame. It is given as an iterator whose every step is short and
//! may yield a result: on a thread of its own where there are threads, and between frames in a page.

pub use self::here::BackgroundTask;

#[cfg(not(target_arch = "wasm32"))]
mod here {
    use std::sync::Arc;
    use std::sync::mpsc::{Receiver, sync_channel};

    use bevy::platform::cell::SyncCell;

    /// Dropping it stops the work.
    pub struct BackgroundTask<R> {
        results: SyncCell<Receiver<R>>,
        _wanted: Arc<()>,
    }

    impl<R: Send + 'static> BackgroundTask<R> {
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

    pub struct BackgroundTask<R> {
        work: SyncCell<Box<dyn Iterator<Item = Option<R>> + Send>>,
        rested_since: Instant,
    }

    impl<R: Send + 'static> BackgroundTask<R> {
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
