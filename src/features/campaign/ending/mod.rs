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
use meridian_words::{Phrase, tr};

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
        .without(&[Tool::Hints, Tool::Rewind, Tool::Restart], Phrase::new("campaign-nothing-to-win"))
        .without(&[Tool::DangerMarks, Tool::Workshops], Phrase::new("campaign-nothing-watches")),
};

pub(crate) fn ending_line(ui: &mut Ui, of: &Arc<KnownCampaign>, commands: &mut Commands) {
    if ui.choice(tr!("campaign-the-end"), tr!("campaign-the-end-remark")) {
        begin(of, commands);
    }
}

fn begin(of: &Arc<KnownCampaign>, commands: &mut Commands) {
    let summit =
        Summit::of(&of.campaign).and_then(|summit| Some((Session::start(summit.landscape).ok()?, summit.first_yaw)));
    let Some((mut session, first_yaw)) = summit else {
        return commands.notify(tr!("campaign-no-room-for-ending"));
    };
    session.gaze.pitch = summit::FIRST_PITCH;
    // The player looks back the way that they came.
    let landmarks = horizon(&of.campaign, of.campaign.last(), first_yaw + std::f32::consts::PI);
    let vigil = Vigil::new(of.clone());
    commands.write_message(StartGame::new(GameSource::Session(session.into()), &THE_END).with((vigil, landmarks)));
}
