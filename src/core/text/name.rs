//! What a player calls themselves. It is anybody's text, so it is only ever shown, and never read for keys or markup.

/// It is counted in characters.
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("must be one line of at most {LONGEST_NAME} characters")]
pub struct UnfitName;

/// Anybody's text, made fit to be shown on one line: with no control characters, and cut to so many characters.
pub fn one_line(text: &str, longest: usize) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(longest).collect()
}

pub fn clean_name(typed: &str) -> String {
    one_line(typed, LONGEST_NAME)
}

/// Refuses a name that [`clean_name`] would change, for where nobody would see it changed.
pub fn checked_name(text: &str) -> Result<String, UnfitName> {
    if clean_name(text) == text { Ok(text.into()) } else { Err(UnfitName) }
}

/// What to call a racer, who may have given no name. Seats count from 0.
pub fn name_or_seat(name: &str, seat: u8) -> String {
    if name.trim().is_empty() { format!("Player {}", u32::from(seat) + 1) } else { name.into() }
}

/// A TOML file's name, with `otherwise` if this leaves none. It keeps only letters and digits, so it cannot be a path.
/// A desktop knows the game's files by how their names end.
pub fn file_name(name: &str, otherwise: &str) -> String {
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { otherwise.into() } else { words.join("-").to_lowercase() };
    format!("{stem}.meridian.toml")
}
