//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::difficulty::Curves;

/// The same cases on every run, so that a failure is never a matter of luck.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1986), failure_persistence: None, ..Config::default() }
}

/// Curves that retuning the defaults leaves alone.
pub fn frozen_curves() -> Curves {
    Curves::parse("tests/curves.toml", include_str!("../tests/curves.toml")).unwrap()
}
