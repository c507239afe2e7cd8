//! Lists the original's secret codes.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::exit::{ExitReason, print};
use super::landscape_args::classics;
use crate::generate::{Generator, Port};
use crate::rules::ClassicNumber;

#[derive(clap::Args)]
pub struct Codes {
    /// A landscape, or a range; one with a letter in it also lists the hexadecimal landscapes
    #[arg(default_value = "0000-9999", allow_negative_numbers = true, value_parser = classics)]
    range: RangeInclusive<ClassicNumber>,
}

impl Codes {
    pub fn run(self) -> Result<(), ExitReason> {
        let mut generator = Generator::default();
        print_row("landscape", |port| heading(port).into())?;
        ClassicNumber::within(self.range).try_for_each(|number| {
            let codes = generator.classic(number).codes;
            print_row(&number.to_string(), |port| codes[port].to_string())
        })
    }
}

fn print_row(first: &str, cell: impl Fn(Port) -> String) -> Result<(), ExitReason> {
    let cells: Vec<_> = Port::VARIANTS.iter().copied().map(cell).collect();
    print(format_args!("{first},{}", cells.join(",")))
}

fn heading(port: Port) -> &'static str {
    match port {
        Port::BbcAndC64 => "bbc_c64",
        Port::Cpc => "cpc",
        Port::Spectrum => "spectrum",
        Port::PcAndSt => "pc_st",
        Port::Amiga => "amiga",
    }
}
