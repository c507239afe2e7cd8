//! A line that is named before the language is known.

use std::fmt;

/// The key of a line that takes no arguments, for a constant or a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(&'static str);

impl Phrase {
    /// The key is always a literal, so that a test can find it.
    pub const fn new(key: &'static str) -> Self {
        Self(key)
    }

    pub fn text(self) -> &'static str {
        crate::line(self.0)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.text())
    }
}
