//! Whatever is typed, the game that comes of it can be saved and replays to the same state.

#![no_main]

use meridian::internals::completions;
use meridian_fuzz::{new_session, run_script, saved_and_loaded};

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    completions(&String::from_utf8_lossy(script));
    let mut session = new_session();
    run_script(&mut session, script);
    saved_and_loaded(&session).verify().1.unwrap();
});
