//! The built-in sets of curves, and the groups that curves are listed in.

use meridian_core::difficulty::{Group, Preset};

use crate::{InWords, tr};

impl InWords for Preset {
    fn in_words(&self) -> String {
        let words = match self {
            Self::Calm => tr!("curve-preset-calm"),
            Self::Watchful => tr!("curve-preset-watchful"),
            Self::Merciless => tr!("curve-preset-merciless"),
            Self::Gentle => tr!("curve-preset-gentle"),
            Self::Standard => tr!("curve-preset-standard"),
            Self::Brutal => tr!("curve-preset-brutal"),
        };
        words.into()
    }
}

/// Stands for `Preset::name`, where that is shown.
pub fn preset_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Calm => tr!("curve-preset-within-calm"),
        Preset::Watchful => tr!("curve-preset-within-watchful"),
        Preset::Merciless => tr!("curve-preset-within-merciless"),
        Preset::Gentle => tr!("curve-preset-within-gentle"),
        Preset::Standard => tr!("curve-preset-within-standard"),
        Preset::Brutal => tr!("curve-preset-within-brutal"),
    }
}

impl InWords for Group {
    fn in_words(&self) -> String {
        let words = match self {
            Self::Land => tr!("curve-group-land"),
            Self::Scanners => tr!("curve-group-scanners"),
            Self::Trees => tr!("curve-group-trees"),
            Self::FormAndMist => tr!("curve-group-form-and-mist"),
            Self::OtherScanners => tr!("curve-group-other-scanners"),
            Self::Player => tr!("curve-group-player"),
        };
        words.into()
    }
}
