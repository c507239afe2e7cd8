//! What the choices of a setting are called on the screen.

use meridian_words::{InWords, tr};

use crate::{Difficulty, Quality, RetroColours};

impl InWords for Quality {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Auto => tr!("storage-quality-auto"),
            Self::Low => tr!("storage-quality-low"),
            Self::Medium => tr!("storage-quality-medium"),
            Self::High => tr!("storage-quality-high"),
        };
        name.into()
    }
}

impl InWords for RetroColours {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Bbc => tr!("storage-colours-bbc"),
            Self::Spectrum => tr!("storage-colours-spectrum"),
            Self::C64 => tr!("storage-colours-c64"),
            Self::Amiga => tr!("storage-colours-amiga"),
        };
        name.into()
    }
}

impl InWords for Difficulty {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Calm => tr!("storage-difficulty-calm"),
            Self::Watchful => tr!("storage-difficulty-watchful"),
            Self::Merciless => tr!("storage-difficulty-merciless"),
            Self::Gentle => tr!("storage-difficulty-gentle"),
            Self::Standard => tr!("storage-difficulty-standard"),
            Self::Brutal => tr!("storage-difficulty-brutal"),
            Self::Tuned => tr!("storage-difficulty-tuned"),
        };
        name.into()
    }
}
