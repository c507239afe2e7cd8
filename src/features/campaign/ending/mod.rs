//! The end of a campaign is played. The player stands on its last tower, somebody far below begins to climb toward
//! them, and what they do about it chooses the last words.

mod credits;
mod fate;
mod summit;
mod vigil;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Earnings, Notify, OpeningShot, Policy, Saving, Tool};
use meridian_core::session::Session;
use meridian_game::{GameSource, KnownCampaign, Purpose, StartGame};
use meridian_widgets::MenuUi;

pub use self::credits::ENDING;
pub use self::fate::Fate;
use self::summit::Summit;
pub use self::vigil::Vigil;
use crate::horizon::horizon;

pub fn plugin(app: &mut App) {
    app.add_plugins((vigil::plugin, credits::plugin));
}

const THE_END: Purpose = Purpose {
    name: "the end",
    policy: Policy { saving: Saving::Never, earnings: Earnings::NoResult, opening: OpeningShot::None, ..Policy::USUAL }
        .without(&[Tool::Hints, Tool::Rewind, Tool::Restart], "there is nothing left to win")
        .without(&[Tool::DangerMarks, Tool::Workshops], "this is the end, and nothing watches you"),
};

pub(crate) fn ending_line(ui: &mut Ui, of: &Arc<KnownCampaign>, commands: &mut Commands) {
    if ui.choice("The end", "stand on the tower") {
        begin(of, commands);
    }
}

fn begin(of: &Arc<KnownCampaign>, commands: &mut Commands) {
    let summit =
        Summit::of(&of.campaign).and_then(|summit| Some((Session::start(summit.landscape).ok()?, summit.first_yaw)));
    let Some((mut session, first_yaw)) = summit else {
        return commands.notify("The last stage has no room for an ending: it needs a free square below its tower.");
    };
    session.gaze.pitch = summit::FIRST_PITCH;
    // The player looks back the way that they came.
    let landmarks = horizon(&of.campaign, of.campaign.last(), first_yaw + std::f32::consts::PI);
    let vigil = Vigil::new(of.clone());
    commands.write_message(StartGame::new(GameSource::Session(session.into()), &THE_END).with((vigil, landmarks)));
}
