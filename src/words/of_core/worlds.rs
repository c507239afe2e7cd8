//! The five worlds.

use meridian_core::world::WorldName;

use crate::{InWords, tr};

impl InWords for WorldName {
    fn in_words(&self) -> String {
        let words = match self {
            Self::Chalk => tr!("name-look-chalk"),
            Self::Desert => tr!("name-look-desert"),
            Self::Storm => tr!("name-look-storm"),
            Self::Ice => tr!("name-look-ice"),
            Self::Ember => tr!("name-look-ember"),
        };
        words.into()
    }
}
