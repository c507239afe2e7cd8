#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(opened) = meridian_core::design::Design::parse("fuzz", text) {
        meridian_fuzz::try_landscape(opened);
    }
});
