//! Any text as a record.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| meridian_fuzz::try_record(text));
