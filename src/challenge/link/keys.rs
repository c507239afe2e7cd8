//! The names that a link may have, and what their values look like. It is by these that a link is told from the words
//! around it. A *field* is a name with its value.

use meridian_core::difficulty::{Level, Stage};
use meridian_core::generate::Daily;
use meridian_core::rules::ClassicNumber;

/// What is left before a name where HTML's `&amp;` has been taken for `&`.
pub const ESCAPED_AMPERSAND: &str = "amp;";

const ROOM_CODE_LENGTH: usize = 12;

pub struct Key {
    pub name: &'static str,
    pub value: ValueKind,
    /// Whether two links that differ in it lead to different games.
    pub chooses_the_game: bool,
}

#[derive(Clone, Copy)]
pub enum ValueKind {
    /// A short word or number, which this function knows when it is whole.
    Word(fn(&str) -> bool),
    /// It needs no value.
    Switch,
    Seed,
    Packed,
    /// A preset's name, or a file in plain Base64.
    Curves,
    Address,
}

const STAGE: ValueKind = ValueKind::Word(|word| word.parse::<Stage>().is_ok());

pub const KEYS: [Key; 21] = [
    Key::of_the_game("level", ValueKind::Word(|word| word.parse::<Level>().is_ok())),
    Key::of_the_game("seed", ValueKind::Seed),
    Key::of_the_game("classic", ValueKind::Word(|word| word.parse::<ClassicNumber>().is_ok())),
    Key::of_the_game("ascent", STAGE),
    Key::of_the_game("ascent1", STAGE),
    Key::of_the_game("ascent2", STAGE),
    Key::of_the_game("daily", ValueKind::Word(|word| word.parse::<Daily>().is_ok())),
    Key::of_the_game("land", ValueKind::Packed),
    Key::of_the_game("campaign", ValueKind::Packed),
    Key::of_the_game("curves", ValueKind::Curves),
    Key::of_the_game("tuned", ValueKind::Packed),
    Key::of_the_game("assist", ValueKind::Switch),
    Key::of_the_game("rules_1986", ValueKind::Switch),
    Key::of_the_game("challenge", ValueKind::Word(|word| word.parse::<u32>().is_ok())),
    Key::of_the_game("win", ValueKind::Packed),
    Key::of_the_game("room", ValueKind::Word(|word| word.matches(char::is_alphanumeric).count() == ROOM_CODE_LENGTH)),
    Key::of_the_game("relay", ValueKind::Address),
    Key::of_the_visit("retro"),
    Key {
        value: ValueKind::Word(|word| ["auto", "low", "medium", "high"].contains(&word)),
        ..Key::of_the_visit("quality")
    },
    Key::of_the_visit("resume"),
    Key::of_the_visit("in_hand"),
];

impl Key {
    const fn of_the_game(name: &'static str, value: ValueKind) -> Self {
        Self { name, value, chooses_the_game: true }
    }

    const fn of_the_visit(name: &'static str) -> Self {
        Self { name, value: ValueKind::Switch, chooses_the_game: false }
    }

    pub fn is_called(&self, name: &str) -> bool {
        name.trim_start_matches(ESCAPED_AMPERSAND).eq_ignore_ascii_case(self.name)
    }

    pub fn is_switch(&self) -> bool {
        matches!(self.value, ValueKind::Switch)
    }

    /// The key of the field with which the text begins, and where its name ends.
    pub fn at_start_of(text: &str) -> Option<(&'static Self, usize)> {
        let field = text.trim_start_matches(ESCAPED_AMPERSAND);
        let after = field.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        let name = field[..field.len() - after.len()].trim_end_matches('_');
        let key = KEYS.iter().find(|key| key.is_called(name))?;
        let has_value = field[name.len()..].starts_with('=');
        let value = field[name.len()..].trim_start_matches('=');
        // A link of ours that has lost its `#...` has no value at all.
        if key.name == "campaign" && !is_packed(value) && !value.trim_start_matches('#').is_empty() {
            return None;
        }
        (has_value || key.is_switch()).then_some((key, text.len() - field.len() + name.len()))
    }
}

/// Whether a value begins as all that the game packs does. Sites add a `campaign` of their own to links.
pub fn is_packed(value: &str) -> bool {
    value.starts_with("eN")
}

/// Whether a value, once it is unescaped, has another field in it.
pub fn holds_a_field(value: &str) -> bool {
    value.split('&').skip(1).any(|field| Key::at_start_of(field).is_some())
}

/// Whether a query ends as `level=12&se` does. What is left of it would name another landscape.
pub fn ends_within_a_name(query: &str) -> bool {
    let Some((_, last)) = query.rsplit_once('&') else { return false };
    let is_begun = |name: &str| !last.is_empty() && name != last && name.starts_with(last);
    ["seed", "level", "curves", "tuned", "assist", "rules_1986"].into_iter().any(is_begun)
}
