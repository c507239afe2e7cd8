//! What the command line or a link asked for.

#[cfg(any(test, feature = "internals", target_arch = "wasm32"))]
pub mod link;

use bevy::prelude::*;

use crate::client::app::notices::Notices;
use crate::client::game::play::CampaignCurves;
use crate::client::game::{StartGame, ViewOptions};
use crate::client::ui::tuning::{Draft, Preview};
use crate::difficulty::Curves;
use crate::rules::Origin;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, launch);
}

#[derive(Resource, Default)]
pub struct Launch {
    /// Without one the game opens at the title.
    pub origin: Option<Origin>,
    pub retro: bool,
    pub curves: Option<Curves>,
    /// To be shown at the title.
    pub complaint: Option<String>,
    /// The file that the curves came from, which is read again when it changes.
    #[cfg(not(target_arch = "wasm32"))]
    pub curves_file: Option<std::path::PathBuf>,
    #[cfg(not(target_arch = "wasm32"))]
    pub script: Option<crate::console::Script>,
}

#[cfg(target_arch = "wasm32")]
impl Launch {
    pub fn with_complaint(cause: String) -> Self {
        Self { complaint: Some(format!("This link cannot be played: {cause}")), ..default() }
    }
}

fn launch(world: &mut World) {
    let launch: Launch = world.remove_resource().unwrap_or_default();
    world.resource_mut::<ViewOptions>().retro = launch.retro;
    if let Some(complaint) = launch.complaint {
        world.resource_mut::<Notices>().say(complaint);
    }
    if let Some(curves) = launch.curves {
        world.resource_mut::<Draft>().take(curves.clone());
        world.resource_mut::<CampaignCurves>().given = Some(curves);
    }
    if let Some(origin) = launch.origin {
        world.write_message(StartGame::Named(origin));
    }
    if let Some(Origin::Level { level, seed }) = launch.origin {
        let mut preview = world.resource_mut::<Preview>();
        (preview.level, preview.seed) = (level, seed);
    }
    #[cfg(not(target_arch = "wasm32"))]
    {
        if let Some(path) = launch.curves_file {
            world.insert_resource(crate::client::ui::tuning::WatchedFile::new(path));
        }
        if let Some(script) = launch.script {
            world.insert_resource(crate::client::app::states::Scripted);
            world.insert_resource(crate::client::ui::console::RunningScript::new(script));
        }
    }
}
