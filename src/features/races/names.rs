//! Racers' names as they are shown. A record and a relay keep the English of those that the game has given.

use meridian_core::rules::PlayerId;
use meridian_core::session::Session;
use meridian_race::Occupant;
use meridian_words::{model_title, name_or_seat, tr};

/// What a player with no name is recorded as, against model players.
pub const UNNAMED: &str = "You";

pub fn person_name(name: &str, seat: PlayerId) -> String {
    if name == UNNAMED { tr!("race-you").into() } else { name_or_seat(name, seat.0) }
}

/// `occupant` is who a room says is in that seat, which may have changed hands since the race.
pub fn racer_name(session: &Session, seat: PlayerId, occupant: Option<&Occupant>) -> String {
    let names = &session.playthrough().names;
    let recorded = names.get(usize::from(seat.0)).map_or("", |name| name.trim());
    let name = match occupant {
        Some(Occupant::Model(model)) if model.title() == recorded => model_title(*model),
        _ => person_name(recorded, seat),
    };
    let is_shared = !recorded.is_empty() && names.iter().filter(|other| other.trim() == recorded).count() > 1;
    if is_shared { tr!("race-name-numbered", name = name, number = seat.0 + 1) } else { name }
}
