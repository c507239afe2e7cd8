//! What must hold of the text that only the client reads. `fuzz/` calls these.

use bevy::prelude::*;

use crate::client::app::Notices;
use crate::client::platform::FileOpened;
use crate::client::storage::{self, Export, Import, ProgressFile, Saves, Settings, Storage, Stored};

/// What can be read is written back unchanged.
pub fn check_stored(text: &str) {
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
}

/// Whatever passes for an export can be merged, and what comes of that can be exported and read again.
pub fn check_export(text: &str) {
    let open = |text: &str| Export::open(&FileOpened { name: "fuzz".into(), text: Ok(text.into()) });
    let Ok(export) = open(text) else { return };
    let (folder, mut app) = (tempfile::tempdir().expect("there is room for a folder"), App::new());
    app.insert_resource(Storage::in_folder(folder.path())).init_resource::<Notices>();
    app.init_resource::<ButtonInput<MouseButton>>().add_plugins(storage::plugin);
    let import = app.world_mut().spawn(Import::from(export)).id();
    // A long game is slow by right.
    (0..10).any(|_| {
        app.update();
        app.world().get_entity(import).is_err()
    });
    let write = |settings: Res<Settings>, mut saves: Saves| Export::write(&settings, &mut saves).ok();
    let written = app.world_mut().run_system_cached(write).ok().flatten();
    assert!(written.is_some_and(|written| open(&written).is_ok()));
}
