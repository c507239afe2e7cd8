//! Long work that must not cost a frame.

mod between_frames;
#[cfg(not(target_arch = "wasm32"))]
mod pooled;

use self::between_frames::BetweenFrames;
use crate::repeatable::is_repeatable;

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
    const IN_A_TEST: usize = 1000;
    let until = bevy::platform::time::Instant::now() + std::time::Duration::from_millis(40);
    (0..).take_while(move |&slices| {
        if is_repeatable() { slices < IN_A_TEST } else { slices == 0 || bevy::platform::time::Instant::now() < until }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Some work in the background failed, through a fault in Meridian. You can play on.")]
pub struct TaskFailed;

/// A panic has been printed by the time that it is caught here. In a page it stops the game, with a message.
fn step<R>(work: &mut impl Iterator<Item = R>) -> Result<Option<R>, TaskFailed> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work.next())).map_err(|_| TaskFailed)
}
