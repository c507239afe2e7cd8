//! What the command line or a link asked for.

use bevy::prelude::*;
use meridian_app::Notices;
use meridian_challenge::{Link, Proof, ProofError};
use meridian_core::design::Design;
use meridian_core::files::FilesInUse;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_game::{CampaignCurves, IfInProgress, OpenInvite, OpenLink, PreferredView, Received, StartGame};
use meridian_race::Invite;

pub fn plugin(app: &mut App) {
    launch(app.world_mut());
}

#[derive(Resource, Default)]
pub struct Launch {
    /// Without one the game opens at the title.
    pub landscape: Option<LandscapeId>,
    /// The win of a challenge on it.
    pub proof: Option<Result<Proof, ProofError>>,
    /// A room, which the player is asked whether to enter.
    pub invite: Option<Invite>,
    /// For the editor, in place of a landscape to play.
    pub draft: Option<Design>,
    pub retro: bool,
    /// For the campaign and the tuning panel, in this run only.
    pub curves: Option<LevelCurves>,
    /// To be shown at the title.
    pub complaint: Option<String>,
    /// The files of the curves and the landscape are read again when they change.
    pub in_use: FilesInUse,
    #[cfg(not(target_arch = "wasm32"))]
    pub script: Option<meridian_console::Script>,
}

impl Launch {
    pub fn from_link(query: &str) -> Self {
        let invite = Invite::in_link(&(meridian_platform::address() + query)).transpose();
        match invite.and_then(|invite| Ok((invite, Link::parse(query)?))) {
            Ok((invite @ Some(_), link)) => Self { invite, retro: link.retro, ..default() },
            Ok((None, link)) => Self {
                landscape: link.landscape,
                proof: link.proof,
                retro: link.retro,
                curves: link.curves,
                ..default()
            },
            Err(cause) => Self { complaint: Some(format!("This link cannot be played: {cause}")), ..default() },
        }
    }
}

fn launch(world: &mut World) {
    let launch: Launch = world.remove_resource().unwrap_or_default();
    world.insert_resource(PreferredView { retro: launch.retro });
    world.resource_mut::<CampaignCurves>().given = launch.curves;
    if let Some(complaint) = launch.complaint {
        world.resource_mut::<Notices>().say(complaint);
    }
    world.spawn((Name::new("Files in use"), meridian_console_ui::ProtectedFiles(launch.in_use.clone())));
    if let Some(LandscapeId::Made(made)) =
        launch.landscape.clone().filter(|_| launch.in_use.landscape.is_none() && launch.proof.is_none())
    {
        world.trigger(Received(made));
    }
    #[cfg(not(target_arch = "wasm32"))]
    {
        use meridian_platform::FileWatch;

        if let Some(path) = launch.in_use.landscape {
            let read = if let Some(LandscapeId::Made(made)) = &launch.landscape { Some(made.design()) } else { None };
            let watched = meridian_editor::WatchedLandscape {
                file: FileWatch::new(path),
                read: read.or(launch.draft.as_ref()).cloned(),
            };
            world.spawn((Name::new("Landscape file"), watched));
        }
        if let Some(path) = launch.in_use.curves {
            world.spawn((Name::new("Curves file"), meridian_tuning::WatchedFile(FileWatch::new(path))));
        }
        if let Some(script) = launch.script {
            world.insert_resource(meridian_app::Scripted);
            world.spawn((Name::new("Script"), meridian_console_ui::RunningScript::new(script)));
        }
    }
    if let Some(invite) = launch.invite {
        world.trigger(OpenInvite(invite));
    }
    if let Some(design) = launch.draft {
        world.trigger(meridian_editor::Edit { design, slot: None });
    }
    if launch.proof.is_some() {
        world.trigger(OpenLink(Link { landscape: launch.landscape, proof: launch.proof, ..default() }));
    } else if let Some(landscape) = launch.landscape {
        // A script must give the same game every time.
        let is_scripted = world.contains_resource::<meridian_app::Scripted>();
        let policy = if is_scripted { IfInProgress::SetItAside } else { IfInProgress::Resume };
        world.write_message(StartGame::Landscape(landscape, policy));
    }
}
