//! What must hold of the text that only the client reads. `fuzz/` calls these.

use crate::client::launch::link;
use crate::client::storage::{Progress, Settings, Stored};
use crate::rules::Origin;

/// What can be read is written back unchanged.
pub fn check_stored(text: &str) {
    if let Ok(settings) = Settings::decode(text) {
        assert_eq!(Settings::decode(&settings.encode()).ok(), Some(settings));
    }
    if let Ok(progress) = Progress::decode(text) {
        assert_eq!(Progress::decode(&progress.encode()).ok().map(|again| again.encode()), Some(progress.encode()));
    }
}

/// A link names no file, and the link that is made from it opens the same game.
pub fn check_link(query: &str) {
    let Ok(launch) = link::parse(query) else { return };
    assert!(launch.script.is_none() && launch.curves_file.is_none());
    if let Some(Origin::Level { level, seed }) = launch.origin {
        let curves = launch.curves.unwrap_or_default();
        let again = link::parse(&link::write(level, seed, &curves)).expect("a link that we wrote opens");
        assert_eq!((again.origin, again.curves.unwrap_or_default()), (launch.origin, curves));
    }
}
