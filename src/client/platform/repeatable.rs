//! For tests of the whole window, which must go the same way on any machine and any day.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_REPEATABLE: AtomicBool = AtomicBool::new(false);

/// From now on, throughout the process, the date stands still, chance has no entropy, and background work
/// advances by a fixed number of steps in each frame.
pub fn make_repeatable() {
    IS_REPEATABLE.store(true, Ordering::Relaxed);
}

pub(crate) fn is_repeatable() -> bool {
    IS_REPEATABLE.load(Ordering::Relaxed)
}
