//! Whatever passes for an export can be merged, and what comes of that can be exported and read again.

#![no_main]

use bevy::prelude::*;
use meridian_app::Notices;
use meridian_platform::FileOpened;
use meridian_storage::{Export, Import, Saves, Settings, Storage};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let open = |text: &str| Export::open(&FileOpened { name: "fuzz".into(), text: Ok(text.into()) });
    let Ok(export) = open(text) else { return };
    let (folder, mut app) = (tempfile::tempdir().expect("there is room for a folder"), App::new());
    app.insert_resource(Storage::in_folder(folder.path())).init_resource::<Notices>();
    app.init_resource::<ButtonInput<MouseButton>>().add_plugins(meridian_storage::plugin);
    let import = app.world_mut().spawn(Import::from(export)).id();
    // A long game is slow by right.
    (0..10).any(|_| {
        app.update();
        app.world().get_entity(import).is_err()
    });
    let write = |settings: Res<Settings>, mut saves: Saves| Export::write(&settings, &mut saves).ok();
    let written = app.world_mut().run_system_cached(write).ok().flatten();
    assert!(written.is_some_and(|written| open(&written).is_ok()));
});
