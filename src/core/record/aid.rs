//! Help that a player had, which no command shows.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Aid {
    /// By a hint, or by watching the bot play on.
    #[strum(to_string = "hinted")]
    Hinted,
    #[strum(to_string = "slowed")]
    Slowed,
    #[strum(to_string = "looked at in the tuning panel or the editor")]
    Inspected,
}
