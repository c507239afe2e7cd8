//! What a study measures.

use meridian_studies::Measure;

use crate::{InWords, decimal, tr};

impl InWords for Measure {
    fn in_words(&self) -> String {
        match self {
            Self::WinRate => tr!("study-win-rate").into(),
            Self::Minutes => tr!("study-minutes-to-win").into(),
            Self::CloseCalls => tr!("study-close-calls").into(),
        }
    }
}

/// Stands for `Measure::format`: a value with its unit.
pub fn measured_value(measure: Measure, value: f64) -> String {
    match measure {
        Measure::WinRate => tr!("study-percent", percent = decimal(value, 0)),
        Measure::Minutes => tr!("study-minutes", minutes = decimal(value, 1)),
        Measure::CloseCalls => decimal(value, 1).to_string(),
    }
}
