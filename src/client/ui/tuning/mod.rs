//! The tuning panel: the curves on the left, and the landscape that they make on the right.

mod contact_sheet;
mod draft;
mod editor;
mod files;
mod free_area;
mod level_plot;
mod measured;
#[cfg(not(target_arch = "wasm32"))]
mod on_disk;
mod overview;
mod panel;
mod preview;
mod uses;
mod viewer;

use bevy::prelude::*;

pub use self::draft::Draft;
pub use self::measured::BotSurvey;
#[cfg(not(target_arch = "wasm32"))]
pub use self::on_disk::WatchedFile;
pub use self::preview::Preview;
use crate::client::app::states::{Flow, FrameSystems, Menu, Screen};
use crate::client::game::{GameMode, Play};
use crate::client::input::Controls;
use crate::client::storage::controls::Control;
use crate::client::view::camera::{CoveredArea, Orbit};
use crate::client::view::modern::Overlay;
use crate::rules::Origin;

pub fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, files::plugin, preview::plugin, measured::plugin, panel::plugin));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(on_disk::plugin);
    app.init_resource::<Visit>()
        .add_systems(Update, (note_way_back, toggle_panel).chain().in_set(FrameSystems::Decide));
    app.add_systems(OnEnter(Screen::Tuning), enter).add_systems(OnExit(Screen::Tuning), leave);
}

/// Where the panel was opened from, and so where closing it leads.
#[derive(Resource, Default)]
struct Visit {
    screen: Screen,
    menu: Menu,
}

fn note_way_back(flow: Flow, mut visit: ResMut<Visit>) {
    match flow.screen() {
        Screen::Game if matches!(flow.menu(), Menu::None | Menu::Pause | Menu::Result) => {
            *visit = Visit { screen: Screen::Game, menu: flow.menu() }
        }
        Screen::Title => *visit = default(),
        _ => {}
    }
}

fn toggle_panel(controls: Controls, visit: Res<Visit>, mut flow: Flow) {
    match flow.screen() {
        Screen::Tuning if controls.pressed(Control::Tuning) || controls.pressed(Control::Pause) => {
            flow.go(visit.screen, visit.menu)
        }
        Screen::Title | Screen::Game if controls.pressed(Control::Tuning) => flow.go(Screen::Tuning, Menu::None),
        _ => {}
    }
}

fn enter(play: Res<Play>, visit: Res<Visit>, mut preview: ResMut<Preview>, mut orbit: ResMut<Orbit>) {
    if let Origin::Level { level, seed } = play.session.game().origin()
        && (visit.screen, play.mode) == (Screen::Game, GameMode::Campaign)
    {
        (preview.level, preview.seed) = (level, seed);
    }
    preview.forget();
    *orbit = default();
}

fn leave(mut covered: ResMut<CoveredArea>, mut overlay: ResMut<Overlay>) {
    (*covered, *overlay) = default();
}
