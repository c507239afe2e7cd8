//! Why the rules refuse an action.

use meridian_core::geometry::Pile;
use meridian_core::rules::Refusal;

use crate::{InWords, kind_selector, tr};

impl InWords for Refusal {
    fn in_words(&self) -> String {
        match *self {
            Self::GameOver => tr!("cause-refusal-game-over").into(),
            Self::OutOfTime => tr!("cause-refusal-out-of-time").into(),
            Self::NoSuchPlayer => tr!("cause-refusal-no-such-player").into(),
            Self::TooLate => tr!("cause-refusal-too-late").into(),
            Self::Pitch => tr!("cause-refusal-pitch").into(),
            Self::Sky => tr!("cause-refusal-sky").into(),
            Self::Slope => tr!("cause-refusal-slope").into(),
            Self::OwnSquare => tr!("cause-refusal-own-square").into(),
            Self::NotTopBoulder => tr!("cause-refusal-not-top-boulder").into(),
            Self::NotTowerTop => tr!("cause-refusal-not-tower-top").into(),
            Self::AboveEye => tr!("cause-refusal-above-eye").into(),
            Self::BaseHidden => tr!("cause-refusal-base-hidden").into(),
            Self::SquareHidden => tr!("cause-refusal-square-hidden").into(),
            Self::Busy => tr!("cause-refusal-busy").into(),
            Self::Arriving => tr!("cause-refusal-arriving").into(),
            Self::NothingToAbsorb => tr!("cause-refusal-nothing-to-absorb").into(),
            Self::Tower => tr!("cause-refusal-tower").into(),
            Self::SentinelGone => tr!("cause-refusal-sentinel-gone").into(),
            Self::TreeOnTower => tr!("cause-refusal-tree-on-tower").into(),
            Self::NoRobot => tr!("cause-refusal-no-robot").into(),
            Self::Inhabited => tr!("cause-refusal-inhabited").into(),
            Self::TowerClaimed => tr!("cause-refusal-tower-claimed").into(),
            Self::NotInRace => tr!("cause-refusal-not-in-race").into(),
            Self::Out => tr!("cause-refusal-out").into(),
            Self::Moved => tr!("cause-refusal-moved").into(),
            Self::NowhereToLand => tr!("cause-refusal-nowhere-to-land").into(),
            Self::TowerSquare => tr!("cause-refusal-tower-square").into(),
            Self::OutOfRange => tr!("cause-refusal-out-of-range").into(),
            Self::Occupied(kind) => tr!("cause-refusal-occupied", kind = kind_selector(kind)),
            Self::Energy { kind, energy } => {
                tr!("cause-refusal-energy", kind = kind_selector(kind), cost = kind.energy(), energy = energy)
            }
            Self::TooTall => tr!("cause-refusal-too-tall", most = Pile::MOST_BOULDERS),
            Self::NotFlat(square) => tr!("cause-refusal-not-flat", square = square.to_string()),
        }
    }
}
