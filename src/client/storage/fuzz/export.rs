#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| meridian::internals::check_export(text));
