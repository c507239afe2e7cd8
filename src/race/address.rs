//! Where a room is: its relay's address and its code, as people type and send them.

use std::fmt;
use std::str::FromStr;

use meridian_challenge::Link;
use serde::{Deserialize, Serialize};

pub const DEFAULT_PORT: u16 = 1986;

/// Crockford's: it has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 12;
const LONGEST_ADDRESS: usize = 200;

/// Sixty random bits. Whoever has it may enter the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode(u64);

/// Shows that somebody who comes back to a room is who had a seat in it. Only they and the relay know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(#[serde(with = "meridian_core::text::large_number")] pub u64);

impl RoomCode {
    pub fn new(random: u64) -> Self {
        Self(random >> (64 - 5 * CODE_LENGTH))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..CODE_LENGTH).rev().try_for_each(|place| {
            let dash = if place > 0 && place % 4 == 0 { "-" } else { "" };
            write!(f, "{}{dash}", char::from(ALPHABET[(self.0 >> (5 * place)) as usize % 32]))
        })
    }
}

impl FromStr for RoomCode {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digit = |letter: char| match letter.to_ascii_uppercase() {
            'O' => Some(0),
            'I' | 'L' => Some(1),
            other => ALPHABET.iter().position(|&known| char::from(known) == other),
        };
        let letters = text.chars().filter(|letter| letter.is_alphanumeric());
        let digits = letters.take(CODE_LENGTH + 1).map(digit).collect::<Option<Vec<_>>>();
        let digits = digits.filter(|digits| digits.len() == CODE_LENGTH);
        let code = digits.map(|digits| Self(digits.into_iter().fold(0, |code, digit| code << 5 | digit as u64)));
        code.ok_or_else(|| format!("a room's code is {CODE_LENGTH} letters and digits, such as 7K2M-9QXA-4TBE"))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

/// It is displayed as its WebSocket's address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RelayAddress {
    pub is_secure: bool,
    /// With any port.
    host: String,
    path: String,
}

impl RelayAddress {
    /// Where its page is, if it has one.
    pub fn page(&self) -> String {
        format!("{}://{}{}", if self.is_secure { "https" } else { "http" }, self.host, self.path)
    }

    /// Whether nobody on another machine could reach it so.
    pub fn is_loopback(&self) -> bool {
        ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|start| self.host.starts_with(start))
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}://{}{}", if self.is_secure { "wss" } else { "ws" }, self.host, self.path)
    }
}

impl FromStr for RelayAddress {
    type Err = String;

    /// From the address of its socket or its page, or a bare host.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let port = host.rsplit_once(':').map(|(_, port)| port).filter(|port| !port.ends_with(']'));
        // No `@` or `\`, with which an address can be made to look like another.
        let is_plain =
            |part: &str, others: &str| part.chars().all(|it| it.is_ascii_alphanumeric() || others.contains(it));
        let is_secure = match &*scheme.to_lowercase() {
            _ if text.len() > LONGEST_ADDRESS => {
                return Err(format!("an address is at most {LONGEST_ADDRESS} characters"));
            }
            _ if host.is_empty() || !is_plain(host, "-._:[]") || !is_plain(path, "-._~%/") => {
                return Err(format!("a relay's address is like ws://192.168.1.5:{DEFAULT_PORT} or wss://example.org"));
            }
            _ if port.is_some_and(|port| port.parse::<u16>().is_err()) => {
                return Err("a port is a number up to 65535".into());
            }
            "" | "ws" | "http" => false,
            "wss" | "https" => true,
            _ => return Err("a relay's address begins with ws://, wss://, http:// or https://".into()),
        };
        let host = if scheme.is_empty() && port.is_none() { format!("{host}:{DEFAULT_PORT}") } else { host.into() };
        let path = if path.is_empty() { "/" } else { path.trim_end_matches("index.html") };
        Ok(Self { is_secure, host: host.to_lowercase(), path: path.into() })
    }
}

impl TryFrom<String> for RelayAddress {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<RelayAddress> for String {
    fn from(address: RelayAddress) -> Self {
        address.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub relay: RelayAddress,
    pub code: RoomCode,
}

impl Invite {
    /// To a page that is somewhere else, or else to the relay itself.
    pub fn link(&self, other_page: Option<&str>) -> String {
        let Some(page) = other_page else { return format!("{}?room={}", self.relay.page(), self.code) };
        let relay: String = form_urlencoded::byte_serialize(self.relay.to_string().as_bytes()).collect();
        Link::on_page(page, &format!("?room={}&relay={relay}", self.code))
    }

    /// Nothing, if it is no link to a room.
    pub fn in_link(text: &str) -> Option<Result<Self, String>> {
        let (page, query) = Link::split_pasted(text)?;
        let value = |wanted: &str| {
            form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|it| it.1)
        };
        let (code, relay) = (value("room")?.parse(), value("relay").as_deref().unwrap_or(&page).parse());
        Some(code.and_then(|code| Ok(Self { relay: relay?, code })))
    }
}
