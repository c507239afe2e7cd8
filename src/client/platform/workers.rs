//! Plays a batch's games away from the frame, on all the cores that can be spared. Dropping it stops them.

#[cfg(target_arch = "wasm32")]
pub use self::in_page::Workers;
#[cfg(not(target_arch = "wasm32"))]
pub use self::pooled::Workers;

#[cfg(not(target_arch = "wasm32"))]
mod pooled {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use meridian_studies::{Answer, Batch};

    use crate::BackgroundTask;
    use crate::repeatable::is_repeatable;
    use crate::task::TaskFailed;

    pub struct Workers(Vec<BackgroundTask<(usize, Answer)>>);

    impl Workers {
        pub fn new(batch: &Batch) -> Self {
            let count = if is_repeatable() { 1 } else { bevy::tasks::AsyncComputeTaskPool::get().thread_num().max(1) };
            let batch = Arc::new(batch.clone());
            let next_job = Arc::new(AtomicUsize::new(0));
            let mut tasks = Vec::new();
            for _ in 0..count {
                let next_job = next_job.clone();
                let jobs = std::iter::repeat_with(move || next_job.fetch_add(1, Ordering::Relaxed));
                tasks.push(BackgroundTask::new(batch.clone().answers(jobs)));
            }
            Self(tasks)
        }

        /// The answers since the last call, each with the index of its job.
        pub fn take(&mut self) -> Result<Vec<(usize, Answer)>, TaskFailed> {
            let mut answers = Vec::new();
            for task in &mut self.0 {
                answers.extend(task.take()?);
            }
            Ok(answers)
        }
    }
}

/// The other half is `web/page/players.js`, whose workers run `web/player`.
#[cfg(target_arch = "wasm32")]
mod in_page {
    use meridian_studies::{Answer, Batch};
    use wasm_bindgen::prelude::*;

    use crate::task::TaskFailed;

    #[wasm_bindgen(js_namespace = meridian)]
    extern "C" {
        /// Takes the place of any earlier batch, and gives this one's number.
        fn start_batch(batch: &str) -> u32;
        /// Lists of answers as JSON, or nothing if a worker has failed.
        fn take_answers(number: u32) -> Option<Vec<String>>;
        fn stop_batch(number: u32);
    }

    pub struct Workers(u32);

    impl Workers {
        pub fn new(batch: &Batch) -> Self {
            Self(start_batch(&serde_json::to_string(batch).expect("plain data cannot fail to serialise")))
        }

        pub fn take(&mut self) -> Result<Vec<(usize, Answer)>, TaskFailed> {
            let lists = take_answers(self.0).ok_or(TaskFailed)?;
            let lists: Result<Vec<Vec<_>>, _> = lists.iter().map(|list| serde_json::from_str(list)).collect();
            Ok(lists.map_err(|_| TaskFailed)?.concat())
        }
    }

    impl Drop for Workers {
        fn drop(&mut self) {
            stop_batch(self.0);
        }
    }
}
