//! Words for the names and causes of links, races, the solver and studies.

mod downfall;
mod fits;
mod links;
mod measures;
mod medals;
mod models;
mod rooms;
mod saved_races;

pub use self::fits::stage_fit_outcome;
pub use self::measures::measured_value;
pub use self::medals::{earns_no_medal, how_win_was_helped, medal_condition, next_medal};
pub use self::models::model_title;
