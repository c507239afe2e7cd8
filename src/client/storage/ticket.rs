//! The room that the player is in, so that a reload or a crash does not cost them their seat.

use meridian_core::rules::SEATS;
use meridian_race::{Invite, Token};
use serde::{Deserialize, Serialize};

use super::{Storage, Stored, Unreadable, from_json, to_json, version_of};

const FILE: &str = "ticket.json";
const VERSION: u32 = 1;
/// From the start of a race. None lasts as long.
const GOOD_FOR_SECONDS: i64 = 35 * 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    version: u32,
    pub invite: Invite,
    /// One for each window or tab that has a seat there, the latest first.
    pub tokens: Vec<Token>,
    unix_seconds: i64,
}

impl Stored for Ticket {
    fn decode(text: &str) -> Result<Self, Unreadable> {
        version_of(text, VERSION).and_then(|_| from_json(text))
    }

    fn encode(&self) -> String {
        to_json(self)
    }
}

impl Storage {
    pub fn ticket(&mut self) -> Option<Ticket> {
        self.load::<Ticket>(FILE)
            .filter(|it| meridian_platform::unix_seconds().saturating_sub(it.unix_seconds) < GOOD_FOR_SECONDS)
    }

    pub fn tokens_for(&mut self, invite: &Invite) -> Vec<Token> {
        self.ticket().filter(|ticket| ticket.invite == *invite).map(|ticket| ticket.tokens).unwrap_or_default()
    }

    pub fn keep_ticket(&mut self, invite: Invite, token: Token) {
        let others = self.tokens_for(&invite).into_iter().filter(|&other| other != token);
        let tokens = [token].into_iter().chain(others).take(*SEATS.end()).collect();
        self.save(FILE, &Ticket { version: VERSION, invite, tokens, unix_seconds: meridian_platform::unix_seconds() });
    }

    /// With no token, all of that room's are given up.
    pub fn give_up_ticket(&mut self, invite: &Invite, token: Option<Token>) {
        let Some(mut ticket) = self.ticket().filter(|ticket| ticket.invite == *invite) else { return };
        ticket.tokens.retain(|&kept| token.is_some_and(|token| token != kept));
        if ticket.tokens.is_empty() { self.remove::<Ticket>(FILE) } else { _ = self.save(FILE, &ticket) }
    }
}
