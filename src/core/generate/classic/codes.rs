//! The secret codes, which each port of the original makes in its own way from what is left of the stream.

use std::ops::Index;
use std::str::FromStr;
use std::{array, fmt};

use bevy_ecs::prelude::*;
use strum::{Display, VariantArray};

use super::Stream;

/// The machines that share a set of codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Port {
    #[strum(to_string = "BBC Micro and C64")]
    BbcAndC64,
    #[strum(to_string = "Amstrad CPC")]
    Cpc,
    #[strum(to_string = "ZX Spectrum")]
    Spectrum,
    #[strum(to_string = "PC and Atari ST")]
    PcAndSt,
    Amiga,
}

/// Eight decimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecretCode(u32);

/// One landscape's code on every port.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecretCodes([SecretCode; Port::VARIANTS.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    #[error("a secret code is eight digits")]
    Malformed,
    #[error("that is not this landscape's secret code")]
    Wrong,
}

pub(super) fn derive_codes(mut commands: Commands, stream: Res<Stream>) {
    commands.insert_resource(SecretCodes(array::from_fn(|port| Port::VARIANTS[port].code(*stream))));
}

impl Port {
    /// Groups of two digits, of which the first 38 are decoys.
    fn code(self, mut stream: Stream) -> SecretCode {
        for _ in 0..38 {
            self.group(&mut stream);
        }
        SecretCode((0..4).fold(0, |code, _| code * 100 + u32::from(self.group(&mut stream))))
    }

    fn group(self, stream: &mut Stream) -> u8 {
        if matches!(self, Self::PcAndSt | Self::Amiga) {
            stream.skip(3);
        }
        let (high, low) = two_digits(stream);
        match self {
            Self::BbcAndC64 => 10 * high + low,
            Self::Cpc | Self::Amiga => 10 * two_digits(stream).1 + high,
            Self::Spectrum | Self::PcAndSt => 10 * two_digits(stream).0 + low,
        }
    }
}

/// A draw's hexadecimal digits, with A to F folded onto 4 to 9.
fn two_digits(stream: &mut Stream) -> (u8, u8) {
    let decimal = |digit| if digit > 9 { digit - 6 } else { digit };
    let byte = stream.draw();
    (decimal(byte >> 4), decimal(byte & 15))
}

impl SecretCodes {
    /// The port whose code was typed.
    pub fn check(&self, typed: &str) -> Result<Port, BadCode> {
        let code = typed.parse()?;
        Port::VARIANTS.iter().copied().find(|&port| self[port] == code).ok_or(BadCode::Wrong)
    }
}

impl Index<Port> for SecretCodes {
    type Output = SecretCode;

    fn index(&self, port: Port) -> &SecretCode {
        &self.0[port as usize]
    }
}

impl FromStr for SecretCode {
    type Err = BadCode;

    /// Spaces and dashes may stand anywhere, the long dashes of a pasted code among them.
    fn from_str(typed: &str) -> Result<Self, BadCode> {
        let is_separator = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
        let mut digits = typed.chars().filter(|&c| !is_separator(c));
        let code = (0..8).try_fold(0, |code, _| Some(code * 10 + digits.next()?.to_digit(10)?));
        code.filter(|_| digits.next().is_none()).map(Self).ok_or(BadCode::Malformed)
    }
}

impl fmt::Display for SecretCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08}", self.0)
    }
}
