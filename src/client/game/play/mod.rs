//! The player's game as it runs: its clock, what the sights select, the actions, and the campaign.

mod act;
mod advice;
mod begin;
mod opening;
mod outcome;
mod saves;
mod target;

use bevy::prelude::*;

pub use self::act::ACTIONS;
pub use self::advice::Advice;
pub use self::begin::{CampaignCurves, Preparation, SetAside};
pub use self::opening::Opening;
pub use self::outcome::{Award, next_after};
use crate::client::app::states::{FrameSystems, Scripted, is_playing};
use crate::client::game::{Play, ViewOptions};
use crate::client::input::Controls;
use crate::client::storage::Settings;
use crate::client::storage::controls::Control;
use crate::tick::Tick;

pub fn plugin(app: &mut App) {
    app.add_plugins((advice::plugin, begin::plugin, opening::plugin, outcome::plugin, saves::plugin));
    app.init_resource::<act::ActionQueue>();
    let is_live = || is_playing.and_then(not(resource_exists::<Scripted>));
    let is_under_way = || not(resource_exists::<Opening>);
    app.add_systems(Update, toggle_overlays.in_set(FrameSystems::Decide).run_if(is_playing.and_then(is_under_way())));
    app.add_systems(
        Update,
        (
            (target::pull_toward_squares.run_if(is_live()), target::find_target).chain(),
            (act::act, run_clock).chain().run_if(is_live().and_then(is_under_way())),
        )
            .chain()
            .in_set(FrameSystems::Play),
    );
}

fn toggle_overlays(controls: Controls, mut view: ResMut<ViewOptions>) {
    if controls.pressed(Control::Map) {
        view.map ^= true;
    }
    if controls.pressed(Control::Reach) {
        view.reach ^= true;
    }
}

/// Whole ticks for the rules, with the remainder kept for the next frame.
fn run_clock(time: Res<Time>, settings: Res<Settings>, mut play: ResMut<Play>, mut owed: Local<f32>) {
    *owed += time.delta_secs() * settings.game_speed * Tick::PER_SECOND as f32;
    play.session.advance(Tick(*owed as u32));
    *owed = owed.fract();
}
