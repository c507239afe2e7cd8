//! All that a player reads, in their language. The lines are Fluent messages in `assets/locales`, and `docs/languages.md`
//! says how to write one.
//!
//! The language in use belongs to the thread, so that any function which draws or reports can ask for a line. A frame's
//! systems all run on one. Work on another thread gives back a typed value, for the frame to put into words.

mod catalogue;
mod language;
mod made_up;
mod numbers;
mod of_core;
mod of_tools;
mod phrase;
#[cfg(test)]
mod tests;

pub use self::catalogue::{Catalogue, formatted, line, line_if_any};
pub use self::language::Language;
pub use self::numbers::{Argument, Decimal, decimal, with_decimal_mark};
pub use self::of_core::*;
pub use self::of_tools::*;
pub use self::phrase::Phrase;

/// The line that has this key, in the language in use.
///
/// `tr!("pause-title")` is a `&'static str`, and `tr!("race-rivals", count = 2)` is a `String`. The key is always a
/// literal, so that a test can find it.
#[macro_export]
macro_rules! tr {
    ($key:literal $(,)?) => {
        $crate::line($key)
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::formatted($key, &[$((stringify!($name), &$value as &dyn $crate::Argument)),+])
    };
}

/// Puts a name or a cause into the player's words. Its `Display` is English, for the command line and for files.
pub trait InWords {
    fn in_words(&self) -> String;
}

impl<T: InWords + ?Sized> InWords for &T {
    fn in_words(&self) -> String {
        T::in_words(self)
    }
}
