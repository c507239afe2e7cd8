//! Text that is not the number or the date that it should be.

use meridian_core::difficulty::{NoSuchLevel, NoSuchStage};
use meridian_core::generate::{NoSuchDate, NoSuchSeed};
use meridian_core::rules::NoSuchClassic;

use crate::{InWords, tr};

impl InWords for NoSuchLevel {
    fn in_words(&self) -> String {
        tr!("cause-no-such-level", typed = self.0)
    }
}

impl InWords for NoSuchSeed {
    fn in_words(&self) -> String {
        tr!("cause-no-such-seed", most = u64::MAX.to_string(), typed = format!("{:.100}", self.0))
    }
}

impl InWords for NoSuchStage {
    fn in_words(&self) -> String {
        tr!("cause-no-such-stage", typed = format!("{:.100}", self.0))
    }
}

impl InWords for NoSuchClassic {
    fn in_words(&self) -> String {
        tr!("cause-no-such-classic", typed = self.0.escape_debug().to_string())
    }
}

impl InWords for NoSuchDate {
    fn in_words(&self) -> String {
        tr!("cause-no-such-date", typed = format!("{:.40}", self.0.escape_debug().to_string()))
    }
}
