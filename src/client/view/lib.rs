//! The picture of the shown game, in either view, and the turning and aiming of the gaze.
//!
//! What is drawn of a game is a component or a child of its entity. What belongs to the window,
//! whichever game is in it, is a component of the camera.

mod aiming;
pub mod camera;
pub mod capture;
pub mod clip;
pub mod coordinates;
pub mod livery;
pub mod modern;
pub mod retro;

use bevy::prelude::*;
use meridian_app::{FrameSystems, Menu, ReturnStack, Screen};
use meridian_core::session::Session;
use meridian_game::{Opening, Shown, ViewOptions};
use meridian_input::Controls;
use meridian_storage::{Control, Settings};

pub fn plugin(app: &mut App) {
    use SceneSystems::*;
    app.configure_sets(Update, (Inputs, Figures, Modern, Retro).chain().in_set(FrameSystems::Scene));
    app.add_plugins((camera::plugin, aiming::plugin, modern::plugin, retro::plugin, capture::plugin, clip::plugin));
    app.add_systems(Update, switch_views.in_set(FrameSystems::Look).before(camera::LookSystems));
}

/// The making of a picture, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SceneSystems {
    Inputs,
    /// What both views draw.
    Figures,
    Modern,
    Retro,
}

fn switch_views(
    (controls, stack): (Res<Controls>, Res<ReturnStack>),
    shown: Shown<(&Session, &mut ViewOptions, Has<Opening>)>,
    mut settings: ResMut<Settings>,
) {
    let (session, mut view, is_opening) = shown.into_inner();
    // In a menu, Tab moves the focus.
    if stack.menu() != Menu::None
        || stack.screen() == Screen::Editor
        || stack.is_playing() && session.landscape().has_1986_rules()
    {
        return;
    }
    let toggled = ViewOptions {
        retro: view.retro ^ controls.pressed(Control::Retro),
        map: view.map ^ (controls.pressed(Control::Map) && stack.screen() != Screen::Tuning && !is_opening),
        reach: view.reach ^ (controls.pressed(Control::Reach) && stack.is_playing() && !is_opening),
        raw: view.raw,
    };
    view.set_if_neq(toggled);
    let step = isize::from(controls.pressed(Control::Wider)) - isize::from(controls.pressed(Control::Narrower));
    let now = Settings::RETRO_WIDTHS.iter().position(|&width| width == settings.retro_width).unwrap_or_default();
    if let Some(&width) =
        Settings::RETRO_WIDTHS.get(now.saturating_add_signed(step)).filter(|_| view.retro && step != 0)
    {
        settings.retro_width = width;
    }
}
