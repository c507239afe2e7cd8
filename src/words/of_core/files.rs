//! Why a file cannot be read or written. What is said of its syntax, or by the system, stays English.

use std::path::Path;

use meridian_core::campaign::CampaignError;
use meridian_core::design::DesignError;
use meridian_core::difficulty::CurvesError;
use meridian_core::files::{FileError, MEGABYTE};
use meridian_core::text::packing::UnpackError;
use meridian_core::text::toml_reading::Adjustment;

use crate::{InWords, tr};

impl InWords for FileError {
    fn in_words(&self) -> String {
        match self {
            Self::Read(path, error) => tr!("cause-file-read", file = shown(path), detail = error.to_string()),
            Self::NotText(path) => tr!("cause-file-not-text", file = shown(path)),
            Self::Write(path, error) => tr!("cause-file-write", file = shown(path), detail = error.to_string()),
            Self::TooLarge(path, limit) => {
                tr!("cause-file-too-large", file = shown(path), megabytes = (limit / MEGABYTE).to_string())
            }
            // Only the console and the command line can come to this.
            Self::Protected(..) => self.to_string(),
        }
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

impl InWords for CurvesError {
    fn in_words(&self) -> String {
        match self {
            Self::File(error) => error.in_words(),
            Self::Mistake { file, line, cause } => at_line(file, *line, cause),
        }
    }
}

impl InWords for DesignError {
    fn in_words(&self) -> String {
        match self {
            Self::File(error) => error.in_words(),
            Self::Packed(UnpackError::Damaged) => tr!("cause-packed-landscape-damaged").into(),
            Self::Packed(UnpackError::TooLarge(most)) => tr!("cause-packed-landscape-too-large", most = most),
            Self::Mistake { file, line, cause } => at_line(file, *line, cause),
        }
    }
}

impl InWords for CampaignError {
    fn in_words(&self) -> String {
        match self {
            Self::File(error) => error.in_words(),
            Self::Packed(UnpackError::Damaged) => tr!("cause-packed-campaign-damaged").into(),
            Self::Packed(UnpackError::TooLarge(most)) => tr!("cause-packed-campaign-too-large", most = most),
            Self::Mistake { file, line, cause } => at_line(file, *line, cause),
        }
    }
}

impl InWords for Adjustment {
    fn in_words(&self) -> String {
        at_line(&self.file, self.line, &self.change)
    }
}

fn at_line(file: &str, line: usize, detail: &str) -> String {
    tr!("cause-file-at-line", file = file, line = line, detail = detail)
}
