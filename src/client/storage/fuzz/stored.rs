//! Settings and progress that can be read are written back unchanged.

#![no_main]

use meridian_storage::{ProgressFile, Settings, Stored};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(settings) = Settings::decode(text) {
        // An unknown entry is kept, but may hold a number that JSON does not carry to the last digit.
        let known = |mut settings: Settings| {
            settings.unknown.clear();
            settings
        };
        assert_eq!(Settings::decode(&settings.encode()).ok().map(known), Some(known(settings)));
    }
    if let Ok(progress) = ProgressFile::decode(text) {
        assert_eq!(ProgressFile::decode(&progress.encode()).ok(), Some(progress));
    }
});
