//! The tuning panel: the curves, the landscape that they make, and how model players fare on them.

mod bench;
mod draft;
mod editor;
mod files;
mod level_plot;
mod measurement;
#[cfg(not(target_arch = "wasm32"))]
mod on_disk;
mod over_land;
mod overview;
mod own_habits;
mod panel;
mod preview;
mod requests;
mod tabs;
mod toolbar;
mod uses;
mod viewer;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use meridian_app::{FrameSystems, Navigate, ReturnStack, Screen, StartSystems};
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::session::Session;
use meridian_game::{Active, CampaignCurves, GameMode};
use meridian_input::Controls;
use meridian_storage::{Control, Storage};
use meridian_view::camera::Orbit;
use meridian_widgets::UiSystems;

pub use self::draft::Draft;
pub use self::measurement::{Findings, Measurement, Topic};
#[cfg(not(target_arch = "wasm32"))]
pub use self::on_disk::WatchedFile;
use self::preview::Preview;

pub fn plugin(app: &mut App) {
    let draft = Draft::load(&mut app.world_mut().resource_mut::<Storage>());
    app.insert_resource(draft).add_observer(draft::switch_draft).add_observer(draft::reload_draft);
    app.init_resource::<bench::Viewing>().add_observer(requests::end_fit);
    let is_opening =
        |stack: Res<ReturnStack>, open: Query<&Preview>| stack.screen() == Screen::Tuning && open.is_empty();
    let choosing = (open_panel.run_if(is_opening), preview::remake).chain();
    app.add_systems(PreUpdate, choosing.in_set(StartSystems::ChooseTuned));
    app.add_systems(Update, toggle_panel.in_set(FrameSystems::Menus));
    let measuring = (own_habits::read_games, bench::plan, measurement::run_measurements);
    let delivering = (requests::follow_fit, requests::show_progress, requests::take_seeds, requests::offer_reports);
    let working = (files::open_curves, measuring.chain(), delivering.chain(), draft::store_draft, preview::lay_overlay);
    app.add_systems(Update, working.chain().in_set(FrameSystems::Tuning));
    app.add_systems(EguiPrimaryContextPass, panel::draw.in_set(UiSystems::Tuning));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_observer(on_disk::use_path)
        .add_systems(Update, on_disk::reload.in_set(FrameSystems::Tuning).before(files::open_curves));
}

fn toggle_panel(mut commands: Commands, controls: Res<Controls>, stack: Res<ReturnStack>) {
    match stack.screen() {
        _ if !controls.pressed(Control::Tuning) => {}
        Screen::Tuning => _ = commands.write_message(Navigate::Back),
        Screen::Title | Screen::Game => _ = commands.write_message(Navigate::Tuning),
        Screen::Editor | Screen::Replay => {}
    }
}

/// It opens on the landscape that is being played. The player's own edits are edits of the default
/// curves, so a game on those shows them. A trial or a replay came from the panel, which stays as it was left.
fn open_panel(
    mut commands: Commands,
    active: Option<Active<(&Session, &GameMode)>>,
    (campaign, leaving): (Res<CampaignCurves>, Res<State<Screen>>),
    (mut draft, mut storage): (ResMut<Draft>, ResMut<Storage>),
    mut orbit: Single<&mut Orbit>,
) {
    match active.map(|active| (active.0.landscape(), *active.1)) {
        _ if *leaving == Screen::Replay && draft.arrival.is_none() => {}
        Some((_, GameMode::Trial)) => {}
        Some((LandscapeId::Level { level, seed, curves, .. }, _)) => {
            (draft.level, draft.seed) = (*level, *seed);
            let is_borrowed = *curves != LevelCurves::STANDARD || campaign.given.as_ref() == Some(curves);
            draft.switch_to(is_borrowed.then(|| curves.clone()), &mut storage);
        }
        Some((LandscapeId::Ascent(stage) | LandscapeId::AscentAssisted(stage), _)) => {
            (draft.level, draft.seed) = (Level::FIRST, stage.plan().seed);
            draft.switch_to(Some((&stage.plan().curves).into()), &mut storage);
        }
        _ => draft.switch_to(campaign.given.clone(), &mut storage),
    }
    draft.take_arrival();
    **orbit = default();
    commands.spawn((
        Name::new("Tuning panel"),
        Preview::default(),
        measurement::Agenda::default(),
        own_habits::OwnHabits::default(),
        DespawnOnExit(Screen::Tuning),
    ));
}
