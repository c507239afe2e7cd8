//! A link that is made from a link opens the same landscape.

#![no_main]

use meridian_challenge::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(landscape) = Link::parse(text).ok().and_then(|link| link.landscape) else { return };
    if let Ok(written) = Link::query_for(&landscape) {
        assert_eq!(Link::parse(&written).unwrap().landscape, Some(landscape));
    }
});
