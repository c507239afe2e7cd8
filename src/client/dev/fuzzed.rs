//! What must hold of the text that only the client reads. `fuzz/` calls these.

use crate::client::game::Link;
use crate::client::storage::{ProgressFile, Settings, Stored};
use crate::generate::LandscapeId;

/// What can be read is written back unchanged.
pub fn check_stored(text: &str) {
    if let Ok(settings) = Settings::decode(text) {
        assert_eq!(Settings::decode(&settings.encode()).ok(), Some(settings));
    }
    if let Ok(progress) = ProgressFile::decode(text) {
        assert_eq!(ProgressFile::decode(&progress.encode()).ok(), Some(progress));
    }
}

/// The link that is made from a link opens the same landscape.
pub fn check_link(query: &str) {
    let Some(landscape) = Link::parse(query).ok().and_then(|link| link.landscape) else { return };
    if let LandscapeId::Level { level, seed, curves, .. } = &landscape {
        let again = Link::parse(&Link::query_for(*level, *seed, curves)).expect("a link that we wrote opens");
        assert_eq!(again.landscape, Some(landscape));
    }
}
