//! The five worlds that landscapes are seen and heard in. A world changes nothing in the rules.

use serde::de::DeserializeOwned;
use strum::{Display, VariantArray};

use crate::rules::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum WorldName {
    Chalk,
    Desert,
    Storm,
    Ice,
    Ember,
}

impl WorldName {
    pub const COUNT: usize = Self::VARIANTS.len();

    pub fn of(origin: Origin) -> Self {
        let place = match origin {
            Origin::Level { level, .. } => (level.number() as usize - 1) / 20,
            // A win moves on by a dozen or so, which should not mean a dozen landscapes in one light.
            Origin::Classic(number) => usize::from(number.value() >> 4),
            Origin::Lesson(_) => 0,
            Origin::Ascent(stage) => stage.world(),
            Origin::Made { world, .. } => world.into(),
        };
        Self::VARIANTS[place % Self::COUNT]
    }

    /// The tables of its file that `T` has fields for.
    pub fn read<T: DeserializeOwned>(self) -> T {
        let text = match self {
            Self::Chalk => include_str!("../../assets/worlds/chalk.toml"),
            Self::Desert => include_str!("../../assets/worlds/desert.toml"),
            Self::Storm => include_str!("../../assets/worlds/storm.toml"),
            Self::Ice => include_str!("../../assets/worlds/ice.toml"),
            Self::Ember => include_str!("../../assets/worlds/ember.toml"),
        };
        toml_edit::de::from_str(text).expect("a test reads every table of every world")
    }
}
