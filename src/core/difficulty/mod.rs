//! Difficulty: curves from level to value, their file, and the whole numbers that they give.

mod ascent;
mod curve;
mod curves;
mod endless;
mod file;
mod key;
mod level;
mod parameters;
mod play_rules;
#[cfg(test)]
mod tests;
mod values;

pub use ascent::{Edition, NoSuchEdition, NoSuchStage, PlannedLand, Stage};
pub use curve::Curve;
pub use curves::{Curves, Preset};
pub use file::CurvesError;
pub use key::{CurveKey, Group, NoSuchCurve};
pub use level::{Level, NoSuchLevel};
pub use parameters::{AfterDrain, Eyesight, Parameters, Sampling, ScannerParameters};
pub use play_rules::PlayRules;
pub use values::CurveValues;
