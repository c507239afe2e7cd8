//! What a line's arguments can be, and how its language writes a number.

use std::fmt;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

use crate::Phrase;

/// A number chooses among a line's plural forms. A seed is too large to be one, so give it as text.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! whole_numbers {
    ($($kind:ty),+) => {
        $(impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        })+
    };
}
whole_numbers!(u8, u16, u32, usize, i8, i16, i32, i64);

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for Phrase {
    fn value(&self) -> FluentValue<'_> {
        self.text().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

/// A number with so many places after its decimal mark. It can be an argument, or be shown by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal {
    value: f64,
    places: usize,
}

pub fn decimal(value: impl Into<f64>, places: usize) -> Decimal {
    Decimal { value: value.into(), places }
}

impl Decimal {
    fn with_point(self) -> String {
        format!("{:.*}", self.places, self.value)
    }
}

impl Argument for Decimal {
    fn value(&self) -> FluentValue<'_> {
        let options = FluentNumberOptions { minimum_fraction_digits: Some(self.places), ..Default::default() };
        // Without places, Fluent would end a whole number with a point.
        let options = if self.places > 0 { options } else { Default::default() };
        FluentNumber::new(self.with_point().parse().unwrap_or(self.value), options).into()
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&with_decimal_mark(&self.with_point()))
    }
}

/// Gives a number that is written with a point as the language in use writes it.
pub fn with_decimal_mark(number: &str) -> String {
    number.replace('.', crate::tr!("decimal-mark"))
}
