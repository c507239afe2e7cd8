//! Where a room is: its relay's address and its code, as people type and send them.

use std::fmt;
use std::str::FromStr;

use meridian_challenge::{FoundLink, Link, PasteError};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use url::{ParseError, Url, form_urlencoded};

pub const DEFAULT_PORT: u16 = 1986;

/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const CODE_LENGTH: usize = 12;
const BITS_IN_A_DIGIT: usize = 5;
/// A code is written with a dash after each group of so many digits.
const GROUP_LENGTH: usize = 4;

/// Why some text is no relay's address, room's code or link to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("a room's code is {CODE_LENGTH} letters and digits, such as 7K2M-9QXA-4TBE")]
    Code,
    #[error("an address is at most {} characters", RelayAddress::LONGEST)]
    TooLong,
    #[error("a relay's address is like ws://192.168.1.5:{DEFAULT_PORT} or wss://example.org")]
    Malformed,
    #[error("a port is a number up to 65535")]
    Port,
    #[error("a relay's address begins with ws://, wss://, http:// or https://")]
    Scheme,
    #[error(transparent)]
    Paste(#[from] PasteError),
}

/// Sixty random bits. Whoever has it may enter the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct RoomCode(u64);

/// Shows that somebody who comes back to a room is who had a seat in it. Only they and the relay know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(#[serde(with = "meridian_core::text::large_number")] pub u64);

impl RoomCode {
    pub const fn new(random: u64) -> Self {
        Self(random >> (64 - BITS_IN_A_DIGIT * CODE_LENGTH))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for place in (0..CODE_LENGTH).rev() {
            let digit = (self.0 >> (BITS_IN_A_DIGIT * place)) as usize % ALPHABET.len();
            write!(f, "{}", char::from(ALPHABET[digit]))?;
            if place > 0 && place % GROUP_LENGTH == 0 {
                write!(f, "-")?;
            }
        }
        Ok(())
    }
}

/// A letter that looks like a digit is read as that digit.
fn digit_of(letter: char) -> Option<usize> {
    match letter.to_ascii_uppercase() {
        'O' => Some(0),
        'I' | 'L' => Some(1),
        other => ALPHABET.iter().position(|&known| char::from(known) == other),
    }
}

impl FromStr for RoomCode {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let letters = text.chars().filter(|letter| letter.is_alphanumeric());
        if letters.clone().count() != CODE_LENGTH {
            return Err(AddressError::Code);
        }
        let mut code = 0;
        for letter in letters {
            let digit = digit_of(letter).ok_or(AddressError::Code)?;
            code = code << BITS_IN_A_DIGIT | digit as u64;
        }
        Ok(Self(code))
    }
}

/// It is displayed as its WebSocket's address.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct RelayAddress {
    pub is_secure: bool,
    host_and_port: String,
    path: String,
}

impl RelayAddress {
    /// The most characters in an address, without its query.
    pub const LONGEST: usize = meridian_core::text::packing::LONGEST_ADDRESS;

    /// Where its page is, if it has one.
    pub fn page(&self) -> String {
        format!("{}://{}{}", if self.is_secure { "https" } else { "http" }, self.host_and_port, self.path)
    }

    /// The same address with a last slash, unless it has one.
    pub fn with_last_slash(&self) -> Option<Self> {
        (!self.path.ends_with('/')).then(|| Self { path: format!("{}/", self.path), ..self.clone() })
    }

    /// Whether nobody on another machine could reach it by this address.
    pub fn is_loopback(&self) -> bool {
        ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|start| self.host_and_port.starts_with(start))
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}://{}{}", if self.is_secure { "wss" } else { "ws" }, self.host_and_port, self.path)
    }
}

fn is_plain(text: &str, punctuation: &str) -> bool {
    text.chars().all(|letter| letter.is_ascii_alphanumeric() || punctuation.contains(letter))
}

/// Reads the host, port and path that follow an address's scheme.
fn parse_place(place: &str) -> Result<Url, AddressError> {
    let (authority, path) = place.split_once('/').unwrap_or((place, ""));
    // A URL may have `@`, `\` and letters of other alphabets, with which an address can be made to look like another.
    if authority.is_empty() || !is_plain(authority, "-._:[]") || !is_plain(path, "-._~%/") {
        return Err(AddressError::Malformed);
    }
    if authority.ends_with(':') {
        return Err(AddressError::Port);
    }
    // Under a scheme that it does not know, `url` keeps a port of 80 or 443, and does not rewrite a host of digits.
    Url::parse(&format!("relay://{place}")).map_err(|error| match error {
        ParseError::InvalidPort => AddressError::Port,
        _ => AddressError::Malformed,
    })
}

impl FromStr for RelayAddress {
    type Err = AddressError;

    /// Takes the address of its socket or its page, or a bare host.
    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        if text.len() > Self::LONGEST {
            return Err(AddressError::TooLong);
        }
        let (scheme, place) = text.split_once("://").unwrap_or(("", text));
        let url = parse_place(place)?;
        let is_secure = match &*scheme.to_lowercase() {
            "" | "ws" | "http" => false,
            "wss" | "https" => true,
            _ => return Err(AddressError::Scheme),
        };
        let mut host_and_port = url.authority().to_lowercase();
        if scheme.is_empty() && url.port().is_none() {
            host_and_port = format!("{host_and_port}:{DEFAULT_PORT}");
        }
        let path = if url.path().is_empty() { "/" } else { url.path().trim_end_matches("index.html") };
        Ok(Self { is_secure, host_and_port, path: path.into() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub relay: RelayAddress,
    pub code: RoomCode,
}

impl Invite {
    /// Its link, which leads to the other page if one is given, and else to the relay itself.
    pub fn link(&self, other_page: Option<&str>) -> String {
        let Some(page) = other_page else { return format!("{}?room={}", self.relay.page(), self.code) };
        let relay: String = form_urlencoded::byte_serialize(self.relay.to_string().as_bytes()).collect();
        Link::on_page(page, &format!("?room={}&relay={relay}", self.code))
    }

    /// Gives nothing if the text is no link to a room.
    pub fn in_link(text: &str) -> Option<Result<Self, AddressError>> {
        let FoundLink { page, query } = match Link::find(text) {
            Ok(found) => found,
            Err(PasteError::NoQuery | PasteError::NoLink) => return None,
            Err(doubt) => return text.to_lowercase().contains("room=").then_some(Err(doubt.into())),
        };
        let code = value_in(&query, "room")?;
        let relay = value_in(&query, "relay").unwrap_or(page);
        Some(Self::parse(&relay, &code))
    }

    fn parse(relay: &str, code: &str) -> Result<Self, AddressError> {
        Ok(Self { code: code.parse()?, relay: relay.parse()? })
    }
}

fn value_in(query: &str, wanted: &str) -> Option<String> {
    let (_, value) = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
    Some(value.into_owned())
}
