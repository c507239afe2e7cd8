//! Playing campaigns, of which the Ascent is one: their list, their world map, their lessons, notes and assist, and
//! their ending. Also the hundred levels of Endless.

mod assist;
mod chart;
mod ending;
mod endless;
mod horizon;
mod lesson;
mod list;
mod notes;
mod progress;
mod receiving;
mod route;
mod stages;
mod world_map;

use bevy::prelude::*;

pub use self::ending::{ENDING, Fate, Vigil};
pub use self::endless::{PREPARING, PlayLevel};
pub use self::lesson::Teaching;
pub use self::progress::CampaignProgress;

pub fn plugin(app: &mut App) {
    app.add_plugins((stages::plugin, world_map::plugin, lesson::plugin, notes::plugin, assist::plugin));
    app.add_plugins((endless::plugin, ending::plugin, list::plugin, receiving::plugin, horizon::plugin));
}
