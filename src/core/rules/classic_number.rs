//! The number of one of the original's landscapes.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use bevy_ecs::resource::Resource;
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Four digits, from 0000 to DFFF. The original offered the 10,000 with no letter in them, but its
/// generator reads the digits as hexadecimal and works for the numbers between as well.
#[derive(
    Resource, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct ClassicNumber(u16);

#[derive(Clone, Debug, thiserror::Error)]
#[error("a classic landscape is 0000 to 9999, or in hexadecimal up to DFFF, not `{}`", .0.escape_debug())]
pub struct NoSuchClassic(pub String);

impl ClassicNumber {
    pub const FIRST: Self = Self(0);
    pub const LAST_DECIMAL: Self = Self(0x9999);
    /// Beyond it the original's generator never ends.
    pub const LAST: Self = Self(0xDFFF);

    /// The digits read as hexadecimal: 0042 is 66.
    pub fn value(self) -> u16 {
        self.0
    }

    /// The numbers of a range, leaving out those with a letter unless one of its ends has one.
    pub fn within(range: RangeInclusive<Self>) -> impl DoubleEndedIterator<Item = Self> {
        let (first, last) = range.into_inner();
        let has_letters = first.decimal().is_none() || last.decimal().is_none();
        (first.0..=last.0).map(Self).filter(move |number| has_letters || number.decimal().is_some())
    }

    /// The landscape that a win opens: one further on for each unit of energy left, and round
    /// again after the last. A number with a letter in it counts on in hexadecimal.
    pub fn after_win(self, energy: u32) -> Self {
        let moved = |from: u16, count: u16| ((u64::from(from) + u64::from(energy)) % u64::from(count)) as u16;
        match self.decimal() {
            Some(number) => Self::from_decimal(moved(number, 10_000)),
            None => Self(moved(self.0, Self::LAST.0 + 1)),
        }
    }

    fn from_decimal(number: u16) -> Self {
        Self([1000, 100, 10, 1].into_iter().fold(0, |digits, place| digits * 16 + number / place % 10))
    }

    /// The digits read as decimal, unless one is a letter.
    fn decimal(self) -> Option<u16> {
        let digits = [12, 8, 4, 0].map(|shift| (self.0 >> shift) & 15);
        digits.into_iter().try_fold(0, |number, digit| (digit < 10).then_some(number * 10 + digit))
    }
}

impl FromStr for ClassicNumber {
    type Err = NoSuchClassic;

    fn from_str(text: &str) -> Result<Self, NoSuchClassic> {
        // `from_str_radix` alone would take a sign, and any number of zeros in front.
        let is_digits = text.len() <= 4 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let number = u16::from_str_radix(text, 16).ok().map(Self);
        number.filter(|&number| is_digits && number <= Self::LAST).ok_or_else(|| NoSuchClassic(text.into()))
    }
}

impl fmt::Display for ClassicNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04X}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> ClassicNumber {
        text.parse().unwrap()
    }

    #[test]
    fn a_number_may_be_short_or_in_small_letters() {
        assert_eq!(["42", "0", "dfff"].map(|text| number(text).to_string()), ["0042", "0000", "DFFF"]);
    }

    #[test]
    fn malformed_numbers_and_those_past_dfff_are_refused() {
        for text in ["E000", "FFFF", "10000", "00042", "", "+42", "-1", "4 2", "0x42", "4.2", "G", "４２"] {
            assert!(text.parse::<ClassicNumber>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_number_is_stored_as_its_digits_and_checked_when_read() {
        assert_eq!(serde_json::to_string(&number("42")).unwrap(), r#""0042""#);
        assert_eq!(serde_json::from_str::<ClassicNumber>(r#""0042""#).unwrap(), number("42"));
        assert!(serde_json::from_str::<ClassicNumber>(r#""E000""#).is_err());
    }

    #[test]
    fn a_range_has_letters_only_if_an_end_does() {
        let count = |first, last| ClassicNumber::within(number(first)..=number(last)).count();
        assert_eq!([count("0", "9999"), count("9", "10"), count("9", "1A"), count("A", "10")], [10_000, 2, 18, 7]);
    }

    #[test]
    fn a_win_moves_on_by_the_energy_left() {
        let wins = [("0009", 1, "0010"), ("0042", 0, "0042"), ("9999", 59, "0058"), ("00FF", 17, "0110")];
        for (from, energy, to) in wins.into_iter().chain([("DFFF", 1, "0000"), ("0001", u32::MAX, "7296")]) {
            assert_eq!(number(from).after_win(energy), number(to));
        }
    }
}
