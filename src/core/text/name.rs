//! What a player calls themselves. It is anybody's text, so it is only ever shown, and never read for keys or markup.

/// In characters.
pub const LONGEST_NAME: usize = 24;

pub fn clean_name(typed: &str) -> String {
    typed.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}

/// For a name that would be changed unseen if it were cleaned.
pub fn checked_name(text: &str) -> Result<String, String> {
    let limit = || format!("must be one line of at most {LONGEST_NAME} characters");
    Some(clean_name(text)).filter(|clean| clean == text).ok_or_else(limit)
}

/// For a racer, who may have given none. Seats count from 0.
pub fn name_or_seat(name: &str, seat: u8) -> String {
    if name.trim().is_empty() { format!("Player {}", u32::from(seat) + 1) } else { name.into() }
}
