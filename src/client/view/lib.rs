//! The picture of the shown game, in either view, and the turning and aiming of the gaze.
//!
//! What is drawn of a game is a component or a child of its entity. What belongs to the window,
//! whichever game is in it, is a component of the camera.

pub mod aiming;
mod animation;
pub mod camera;
pub mod capture;
pub mod clip;
pub mod coordinates;
pub mod livery;
pub mod modern;
pub mod render;
pub mod retro;

use bevy::prelude::*;
use meridian_app::{FrameSystems, Menu, Policy, Presentation, ReturnStack};
use meridian_game::{Opening, Shown, ViewOptions};
use meridian_input::{Controls, Device};
use meridian_storage::{Control, Settings};

pub fn plugin(app: &mut App) {
    use SceneSystems::*;
    app.configure_sets(Update, (Inputs, Figures, Modern, Retro).chain().in_set(FrameSystems::Scene));
    app.add_plugins((camera::plugin, aiming::plugin, modern::plugin, retro::plugin, capture::plugin, clip::plugin));
    app.add_plugins(render::plugin);
    let keys = (switch_views, change_retro_width).chain();
    app.add_systems(Update, keys.in_set(FrameSystems::Look).before(camera::LookSystems));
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

fn may_change_view(stack: &ReturnStack, policy: &Policy) -> bool {
    // In a menu, Tab moves the focus.
    stack.menu() == Menu::NONE && policy.presentation != Presentation::Modern
}

fn switch_views(
    controls: Res<Controls>,
    stack: Res<ReturnStack>,
    shown: Shown<(&Policy, &mut ViewOptions, Has<Opening>)>,
) {
    let (policy, mut view, is_opening) = shown.into_inner();
    if !may_change_view(&stack, policy) {
        return;
    }
    if controls.pressed(Control::Retro) {
        view.retro = !view.retro;
    }
    if controls.pressed(Control::Map) && !is_opening {
        view.map = !view.map;
    }
    if controls.pressed(Control::Reach) && stack.is_playing() && !is_opening {
        view.reach = !view.reach;
    }
}

fn change_retro_width(
    controls: Res<Controls>,
    stack: Res<ReturnStack>,
    shown: Shown<(&Policy, &ViewOptions)>,
    mut settings: ResMut<Settings>,
) {
    let (policy, view) = *shown;
    let step = isize::from(controls.pressed(Control::Wider)) - isize::from(controls.pressed(Control::Narrower));
    if step == 0 || !view.retro || !may_change_view(&stack, policy) {
        return;
    }
    let now = Settings::RETRO_WIDTHS.iter().position(|&width| width == settings.retro_width).unwrap_or_default();
    // A gamepad has one button for this, so there the widths go round.
    let round = Settings::RETRO_WIDTHS.first().filter(|_| controls.device == Device::Pad);
    if let Some(&width) = Settings::RETRO_WIDTHS.get(now.saturating_add_signed(step)).or(round) {
        settings.retro_width = width;
    }
}
