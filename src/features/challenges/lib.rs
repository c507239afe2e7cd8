//! Wins as things to beat and to send: medals, ghosts, challenges between friends, and the daily landscape.

mod daily;
mod ghost;
mod ghost_menu;
mod ghost_owner;
mod invitation;
mod invitation_menu;
mod received;
mod route_card;
mod share;
mod summary;

use bevy::prelude::*;
use meridian_words::tr;

pub use self::daily::DAILY;
pub use self::ghost::GhostRace;
pub use self::ghost_menu::GHOSTS;
pub use self::invitation::{INVITATION, Invitation, SHARE};
pub use self::received::CHALLENGES;
pub use self::summary::Summary;

pub fn plugin(app: &mut App) {
    app.add_plugins((ghost::plugin, summary::plugin, daily::plugin, received::plugin));
    app.add_plugins((invitation::plugin, invitation_menu::plugin, share::plugin, ghost_menu::plugin));
}

/// What to call the sender of a win, who may have given no name.
fn sender(name: &str) -> &str {
    if name.is_empty() { tr!("challenge-somebody") } else { name }
}
