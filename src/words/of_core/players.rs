//! What a player of a race is called.

use meridian_core::rules::PlayerId;
use meridian_core::session::Session;

use crate::tr;

/// Stands for `text::name::name_or_seat`.
pub fn name_or_seat(name: &str, seat: u8) -> String {
    if name.trim().is_empty() { tr!("name-player", number = u32::from(seat) + 1) } else { name.into() }
}

/// Stands for `Session::name_of`.
pub fn player_name(session: &Session, player: PlayerId) -> String {
    let is_named = session.playthrough().names.get(usize::from(player.0)).is_some_and(|name| !name.trim().is_empty());
    if is_named { session.name_of(player) } else { name_or_seat("", player.0) }
}
