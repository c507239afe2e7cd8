//! Words for the names and causes that the core gives.

mod campaigns;
mod curves;
mod designs;
mod files;
mod generation;
mod kinds;
mod landscapes;
mod players;
mod presets;
mod records;
mod refusals;
mod typed;
mod worlds;

pub use self::campaigns::{campaign_text, stage_title};
pub use self::curves::{curve_unit, describe_curve};
pub use self::kinds::kind_selector;
pub use self::landscapes::rules_name;
pub use self::players::{name_or_seat, player_name};
pub use self::presets::preset_name;
