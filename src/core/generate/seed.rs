//! Seeds as people type them: a number, or any word or phrase.

use std::hash::Hasher;

/// A seed that is drawn at random is below this, so that it is short enough to read out.
pub const RANDOM_SEEDS: u32 = 1_000_000;

#[derive(Clone, Debug, thiserror::Error)]
#[error("a seed is a whole number from 0 to {} or some words, not `{:.100}`", u64::MAX, .0)]
pub struct NoSuchSeed(pub String);

/// Words give the same seed whatever their case and spacing, and must do so for ever. It has 32 bits,
/// so that it is short enough to show and no JSON tool rounds it.
pub fn parse_seed(text: &str) -> Result<u64, NoSuchSeed> {
    if !is_phrase(text) {
        return text.trim().parse().map_err(|_| NoSuchSeed(text.into()));
    }
    // By way of capitals, so that letters with two small forms, such as ß and ss, agree.
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ").to_uppercase().to_lowercase();
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(words.as_bytes());
    Ok((hasher.finish() ^ hasher.finish() >> 32) & u64::from(u32::MAX))
}

/// Whatever looks like a number, a range or a list is not, so that a slip in one is told and not hashed.
pub fn is_phrase(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    if !text.contains(char::is_numeric) {
        return text.contains(|c: char| c.is_alphabetic() || !c.is_ascii());
    }
    let is_hexadecimal = text.strip_prefix("0x").is_some_and(|digits| digits.chars().all(|c| c.is_ascii_hexdigit()));
    let letters: Vec<_> = text.replacen(" to ", "-", 1).chars().filter(|c| c.is_alphabetic()).collect();
    // As in 1e9, 5k, or 1O for 10.
    let is_slip = matches!(letters[..], [only] if only.is_ascii()) && !text.starts_with(char::is_alphabetic);
    !letters.is_empty() && !is_hexadecimal && !is_slip
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_give_one_seed_whatever_their_case_and_spacing() {
        let heron = ["grey heron", " Grey  HERON\t", "grey\u{a0}heron"].map(|words| parse_seed(words).unwrap());
        assert_eq!(heron, [3_108_816_026; 3]);
        assert_eq!(parse_seed("Straße").unwrap(), parse_seed("STRASSE").unwrap());
        let others =
            ["greyheron", "catch-22", "7 seas", "9 to five", "nan", "鷺", "🐦"].map(|words| parse_seed(words).unwrap());
        assert_eq!(std::collections::BTreeSet::from_iter(others.into_iter().chain(heron)).len(), 8);
        assert_eq!(parse_seed(" 007 ").unwrap(), 7);
    }

    #[test]
    fn what_looks_like_a_number_or_a_range_and_is_none_is_refused() {
        for text in [
            "",
            " ",
            "-",
            "-1",
            "1.5",
            "1,000",
            "1 000",
            "1e9",
            "0x1F",
            "1O",
            "0-9x",
            "1..10",
            "3-",
            "1 to 5",
            "١٢",
            "18446744073709551616",
        ] {
            assert!(parse_seed(text).is_err(), "{text}");
        }
    }
}
