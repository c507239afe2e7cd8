//! What the command line or the page's address asked for.

use std::sync::Arc;

use bevy::prelude::*;
use meridian_app::{Notices, Scripted};
use meridian_console_ui::ProtectedFiles;
use meridian_core::campaign::Campaign;
use meridian_core::design::Design;
use meridian_core::files::FilesInUse;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_game::{ArrivedLink, CampaignReceived, EndlessCurves, LinkKeys, LinkProblem, PreferredView, StartGame};
use meridian_platform::FileOpened;
use meridian_storage::Quality;

#[derive(Default)]
pub struct Launch {
    /// With neither a link nor a landscape, the game opens at the title.
    pub link: Option<Result<ArrivedLink, LinkProblem>>,
    pub landscape: Option<LandscapeId>,
    /// It opens at its world map, unless there is a landscape to play.
    pub campaign: Option<Arc<Campaign>>,
    /// A landscape for the editor, in place of one to play.
    pub draft: Option<Design>,
    /// It is opened as if it had been dropped on the title.
    pub file: Option<FileOpened>,
    pub retro: bool,
    /// In place of the setting, for this run only.
    pub quality: Option<Quality>,
    /// Curves for Endless and the tuning panel, in this run only.
    pub curves: Option<LevelCurves>,
    /// Something to tell the player as the window opens.
    pub complaint: Option<String>,
    /// The files of the curves and the landscape are read again when they change.
    pub in_use: FilesInUse,
    #[cfg(not(target_arch = "wasm32"))]
    pub script: Option<meridian_console::Script>,
    /// The game opens in this runtime's headset.
    #[cfg(any(target_os = "linux", windows))]
    pub headset: Option<meridian_headset::Runtime>,
}

impl Launch {
    /// For a page whose address has this query.
    pub fn from_address(query: &str) -> Self {
        Self { link: Some(ArrivedLink::new(&meridian_platform::address(), query)), ..default() }
    }

    /// To be called once every plugin has been added.
    pub fn apply(self, world: &mut World) {
        world.insert_resource(PreferredView { retro: self.retro, quality: self.quality });
        world.resource_mut::<EndlessCurves>().given.clone_from(&self.curves);
        world.spawn((Name::new("Files in use"), ProtectedFiles(self.in_use.clone())));
        #[cfg(not(target_arch = "wasm32"))]
        self.watch_files(world);
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(script) = self.script {
            world.insert_resource(Scripted);
            world.spawn((Name::new("Script"), meridian_console_ui::RunningScript::new(script)));
        }
        #[cfg(any(target_os = "linux", windows))]
        if let Some(runtime) = self.headset {
            world.trigger(meridian_headset::PutOn(Some(runtime)));
        }

        if let Some(complaint) = self.complaint {
            world.resource_mut::<Notices>().say(complaint);
        }
        if let Some(design) = self.draft {
            world.trigger(meridian_editor::Edit { design, slot: None });
        }
        if let Some(campaign) = self.campaign {
            world.trigger(CampaignReceived { campaign, is_shown: self.landscape.is_none() });
        }
        if let Some(landscape) = self.landscape {
            world.write_message(StartGame::from_outside(landscape, world.get_resource::<Scripted>()));
        }
        if let Some(file) = self.file {
            world.write_message(file);
        }
        if let Some(link) = self.link {
            open_link(link, world);
        }
        world.flush();
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn watch_files(&self, world: &mut World) {
        use meridian_core::generate::Land;
        use meridian_platform::FileWatch;

        if let Some(path) = self.in_use.landscape.clone() {
            let read = match self.landscape.as_ref().map(LandscapeId::land) {
                Some(Land::Made(made)) => Some(made.design().clone()),
                _ => self.draft.clone(),
            };
            let watched = meridian_editor::WatchedLandscape { file: FileWatch::new(path), read };
            world.spawn((Name::new("Landscape file"), watched));
        }
        if let Some(path) = self.in_use.curves.clone() {
            world.spawn((Name::new("Curves file"), meridian_tuning::WatchedFile(FileWatch::new(path))));
        }
    }
}

fn open_link(link: Result<ArrivedLink, LinkProblem>, world: &mut World) {
    let opened = world.resource_scope(|world, keys: Mut<LinkKeys>| link?.open(&keys, &mut world.commands()));
    match opened {
        // A page's address need not name anything.
        Ok(()) | Err(LinkProblem::NamesNothing) => {}
        Err(problem) => world.resource_mut::<Notices>().say(problem.in_a_sentence()),
    }
}
