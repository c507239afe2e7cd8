//! Races: several players on one land, against model players in this program or against friends through a relay.

mod badge;
mod hud;
mod invitation;
mod local_race;
mod menus;
mod names;
mod racing;
mod room;
mod standings;
mod ticket;

use bevy::prelude::*;

pub use self::invitation::ROOM_INVITATION;
pub use self::local_race::KeptRace;
pub use self::menus::{FRIENDS, LOBBY, RACE_MENU, RACE_RESULT};
pub use self::racing::Racing;
pub use self::room::RoomVisit;
pub use self::standings::Standings;
pub use self::ticket::{Ticket, TicketStorage};

pub fn plugin(app: &mut App) {
    app.add_plugins((room::plugin, racing::plugin, invitation::plugin, local_race::plugin));
    app.add_plugins((menus::plugin, hud::plugin));
}
