//! Long work that must not cost a frame.

mod between_frames;
#[cfg(not(target_arch = "wasm32"))]
mod pooled;

use std::time::Duration;

use bevy::platform::time::Instant;
use meridian_words::tr;

use self::between_frames::BetweenFrames;
use crate::repeatable::is_repeatable;

/// It leaves half of a frame for everything else.
const FRAME_BUDGET: Duration = Duration::from_millis(8);
/// In a test, work is counted and not timed, so that it goes the same way on any machine.
const TIME_OF_A_SLICE_IN_A_TEST: Duration = Duration::from_micros(8);

/// The work is given as an iterator whose every step is short and may yield a result. Dropping the task stops it.
pub struct BackgroundTask<R>(Runner<R>);

enum Runner<R> {
    #[cfg(not(target_arch = "wasm32"))]
    Pooled(pooled::Pooled<R>),
    /// A page has no threads. Tests do without them too, so that they are the same on any machine.
    BetweenFrames(BetweenFrames<R>),
}

impl<R: Send + 'static> BackgroundTask<R> {
    pub fn new(work: impl Iterator<Item = Option<R>> + Send + 'static) -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        if !is_repeatable() {
            return Self(Runner::Pooled(pooled::Pooled::new(work)));
        }
        Self(Runner::BetweenFrames(BetweenFrames::new(work)))
    }

    /// The results since the last call.
    pub fn take(&mut self) -> Result<Vec<R>, TaskFailed> {
        match &mut self.0 {
            #[cfg(not(target_arch = "wasm32"))]
            Runner::Pooled(work) => work.take(),
            Runner::BetweenFrames(work) => work.take(),
        }
    }
}

/// Paces long work that needs the world itself, and so must be done within frames: one item a slice.
pub fn slices_for_a_frame() -> impl Iterator<Item = usize> {
    let began = Instant::now();
    (0..).take_while(move |&slices_done| {
        let spent = if is_repeatable() { TIME_OF_A_SLICE_IN_A_TEST * slices_done as u32 } else { began.elapsed() };
        slices_done == 0 || spent < FRAME_BUDGET
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("shell-task-failed"))]
pub struct TaskFailed;

/// A panic has been printed by the time that it is caught here. In a page it stops the game, with a message.
fn step<R>(work: &mut impl Iterator<Item = R>) -> Result<Option<R>, TaskFailed> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work.next())).map_err(|_| TaskFailed)
}
