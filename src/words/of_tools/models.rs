//! The model players, and how their games are lost.

use meridian_solver::{Cause, Model};

use crate::{InWords, tr};

/// In lower case, as its `Display` is.
impl InWords for Model {
    fn in_words(&self) -> String {
        match self {
            Self::Novice => tr!("solver-model-novice").into(),
            Self::Practised => tr!("solver-model-practised").into(),
            Self::Expert => tr!("solver-model-expert").into(),
            Self::Rusher => tr!("solver-model-rusher").into(),
        }
    }
}

/// Stands for `Model::title`: its name as a rival, with a capital.
pub fn model_title(model: Model) -> String {
    match model {
        Model::Novice => tr!("solver-title-novice").into(),
        Model::Practised => tr!("solver-title-practised").into(),
        Model::Expert => tr!("solver-title-expert").into(),
        Model::Rusher => tr!("solver-title-rusher").into(),
    }
}

/// Stands for `Cause::words`.
impl InWords for Cause {
    fn in_words(&self) -> String {
        match self {
            Self::DrainedOpening => tr!("solver-lost-drained-opening").into(),
            Self::DrainedClimb => tr!("solver-lost-drained-climb").into(),
            Self::Meanie => tr!("solver-lost-meanie").into(),
            Self::Stranded => tr!("solver-lost-stranded").into(),
            Self::BadHyperspace => tr!("solver-lost-bad-hyperspace").into(),
            Self::GaveUp => tr!("solver-lost-gave-up").into(),
        }
    }
}
