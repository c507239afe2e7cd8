//! Playing in a headset. `docs/headset.md` says how it is played, and how it works.
//!
//! `runtime/` is all that knows OpenXR. It reports where the head and the hands are as a [`Tracking`], and the rest
//! works from that alone, so the tests can wear a headset that is not there.
//!
//! There are two spaces. The *room* is the runtime's, in metres. The *world* is the picture's, in squares.
#![cfg(any(target_os = "linux", windows))]

mod aiming;
mod clicking;
mod feeling;
mod gestures;
mod keyboard;
mod labels;
mod menu;
mod panes;
mod pointing;
mod props;
mod render;
mod rings;
mod round_sea;
mod runtime;
mod staging;
mod tracking;
mod wearing;

use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};
use meridian_app::{AddInTurn, FrameSystems, StartSystems};
use meridian_input::{Controls, DeviceSystems};
use meridian_view::aiming::AimingSystems;
use meridian_view::camera::CameraSystems;
use meridian_widgets::UiSystems;

pub use self::feeling::Pulse;
pub use self::keyboard::Keyboard;
pub use self::panes::{Pane, Panes};
pub use self::render::{Eye, Eyes};
pub use self::runtime::{Missing, PutOn, Runtime, RuntimeInstalled};
pub use self::staging::{Staging, Venue};
pub use self::tracking::{Hand, Side, Tracking};

pub fn plugin(app: &mut App) {
    app.add_plugins((runtime::plugin, render::plugin, wearing::plugin, staging::plugin, menu::plugin));
    app.add_message::<Pulse>().world_mut().resource_mut::<Controls>().name_gesture = Some(rings::gesture_for);

    let input = (
        tracking::note_presses,
        pointing::point,
        gestures::use_buttons,
        gestures::work_ring,
        aiming::steer_sights,
        clicking::click,
    );
    app.add_systems(PreUpdate, input.chain().in_set(StartSystems::Input).after(DeviceSystems));
    app.add_systems(Update, aiming::find_target.in_set(FrameSystems::Look).after(AimingSystems));
    app.add_in_turn(
        Update,
        FrameSystems::Features,
        (wearing::stay_in_step, feeling::feel_danger, feeling::rumble_pads),
    );
    let staging = (staging::choose_venue, staging::follow_head, wearing::expose_panorama);
    app.add_systems(Update, staging.chain().in_set(FrameSystems::Camera).after(CameraSystems));
    app.add_in_turn(Update, FrameSystems::HudFeatures, gestures::teach_rings);

    app.add_in_turn(EguiPrimaryContextPass, UiSystems::FeatureInstruments, (labels::draw_ring, labels::draw_names));
    app.add_in_turn(EguiPrimaryContextPass, UiSystems::Workshops, (panes::note_hud, keyboard::draw));
    let placing = (panes::place_panes, props::sketch_props);
    app.add_systems(PostUpdate, placing.chain().after(EguiPostUpdateSet::PostProcessOutput));
}
