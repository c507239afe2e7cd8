//! Curves that parse are written back unchanged, and give a valid game or a reason.

#![no_main]

use meridian_core::difficulty::{Curves, Level};
use meridian_core::generate::Generator;
use meridian_core::rules::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(curves) = Curves::parse("fuzz", text) else { return };
    let defaults = Curves::default();
    assert_eq!(Curves::parse("short", &curves.to_short_toml()).unwrap(), curves);
    assert_eq!(Curves::parse("edited", &defaults.written_over(text)).unwrap(), defaults);
    let level = Level::clamped(1 + text.len() as u32 % 100);
    if let Ok(made) = Generator::default().level(&curves, level, 0) {
        Game::new(&made.landscape).snapshot().validate().unwrap();
    }
});
