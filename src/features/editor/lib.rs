//! The landscape editor. The design and its brushes are in `meridian_core::design`, and the solver's answers
//! come from `meridian_solver::review`; here are the pointer, the panel and what is drawn over the land.

mod answers;
mod create;
mod draft;
mod files;
mod over_land;
mod pages;
mod panel;
mod pointer;
mod review;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use meridian_app::{FrameSystems, Menu, Navigate, Notify, ReturnStack, Screen, StartSystems};
use meridian_core::design::{Brush, Design, Tool};
use meridian_core::generate::{Generator, LandscapeId};
use meridian_core::geometry::Square;
use meridian_core::record::Playthrough;
use meridian_core::rules::{Kind, Snapshot};
use meridian_core::session::Session;
use meridian_game::{Active, PreferredView, StartGame, is_editors_trial};
use meridian_input::Controls;
use meridian_storage::{Control, LibrarySlot, Storage};
use meridian_view::camera::Orbit;
use meridian_widgets::{UiSystems, shows_interface};

pub use self::draft::LandscapeDraft;
#[cfg(not(target_arch = "wasm32"))]
pub use self::files::WatchedLandscape;
pub use self::review::Review;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Review"), Review::default()));
    app.add_observer(open_editor);
    app.add_systems(PreUpdate, show_draft.in_set(StartSystems::ChooseEdited));
    let working = (press_keys, files::open_landscapes, review::run, review::lay_overlay);
    app.add_systems(Update, working.chain().in_set(FrameSystems::Editor));
    let is_open = |stack: Res<ReturnStack>| stack.screen() == Screen::Editor;
    let menu = create::draw.run_if(in_state(Menu::Create)).run_if(shows_interface);
    let drawing = (menu, panel::draw.run_if(is_open), draft::settle);
    app.add_systems(EguiPrimaryContextPass, drawing.chain().in_set(UiSystems::Editor));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Update, files::reload.in_set(FrameSystems::Editor).before(press_keys));
}

/// Opens the editor. A design with no slot gets one at its first change.
#[derive(Event)]
pub struct Edit {
    pub design: Design,
    pub slot: Option<LibrarySlot>,
}

/// How the draft is being worked on. It stays with the draft while that is played.
#[derive(Component)]
struct Workspace {
    brush: Brush,
    /// A drag turns the land, and no brush is in hand.
    is_looking: bool,
    pointed: Option<Square>,
    stroke: Option<pointer::Stroke>,
    shows: answers::Layers,
    orbit: Orbit,
    /// What the shown game was made from.
    shown: Option<Design>,
}

fn open_editor(
    edit: On<Edit>,
    mut commands: Commands,
    earlier: Query<(Entity, &LandscapeDraft)>,
    mut storage: ResMut<Storage>,
) {
    commands.write_message(Navigate::Editor);
    for (entity, draft) in &earlier {
        // Coming back to it keeps what can be undone.
        if edit.slot.is_some() && (draft.slot, &draft.design) == (edit.slot, &edit.design) {
            return;
        }
        draft.clone().settle(&mut storage);
        commands.entity(entity).despawn();
    }
    let (is_looking, pointed, stroke, shows, shown) = default();
    let orbit = Orbit::for_editing(&edit.design.terrain);
    let workspace = Workspace { brush: default(), is_looking, pointed, stroke, shows, orbit, shown };
    commands.spawn((Name::new("Landscape draft"), LandscapeDraft::new(edit.design.clone(), edit.slot), workspace));
}

/// A game to be looked at, of a design that may be unfinished.
fn session_showing(design: &Design) -> Session {
    let start = Snapshot::for_showing(&design.landscape());
    Session::new(Playthrough::new(LandscapeId::Unknown(start.clone().into()), start, Vec::new()))
}

fn show_draft(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    editor: Single<(&LandscapeDraft, &mut Workspace)>,
    mut orbit: Single<&mut Orbit>,
) {
    let (draft, mut workspace) = editor.into_inner();
    if stack.screen() != Screen::Editor {
        return (workspace.shown, workspace.stroke, workspace.pointed) = default();
    }
    if workspace.shown.is_none() {
        **orbit = workspace.orbit.clone();
    }
    workspace.orbit = orbit.clone();
    if workspace.shown.as_ref() != Some(&draft.design) {
        let session = session_showing(workspace.shown.insert(draft.design.clone())).into();
        commands.write_message(StartGame::Preview { screen: Screen::Editor, session, is_backdrop: false });
    }
}

/// The design with its start on this square, if that can take one.
fn starting_on(design: &Design, square: Square) -> Option<Design> {
    let is_start = design.pieces.iter().any(|piece| piece.kind == Kind::Robot && piece.square == square);
    Brush { tool: Tool::Place(Kind::Robot), ..default() }.stroke(design, &[square]).ok().filter(|_| !is_start)
}

fn play(commands: &mut Commands, design: &Design, from: Option<Square>) {
    match from.and_then(|square| starting_on(design, square)).as_ref().unwrap_or(design).playable() {
        Ok(made) => _ = commands.write_message(StartGame::Trial(LandscapeId::Made(made))),
        Err(fault) => commands.notify(format!("It cannot be played yet: {fault}.")),
    }
}

/// One key leads from the editor into play and back, and from any other game to a copy of its landscape.
fn press_keys(
    mut commands: Commands,
    (controls, stack, mut view): (Res<Controls>, Res<ReturnStack>, ResMut<PreferredView>),
    editor: Option<Single<(&LandscapeDraft, &Workspace)>>,
    active: Option<Active<&Session>>,
) {
    view.retro ^= stack.screen() == Screen::Editor && controls.pressed(Control::Retro);
    match (stack.screen(), editor.as_deref(), active.as_deref()) {
        _ if !controls.pressed(Control::Editor) => {}
        (Screen::Editor, Some((draft, workspace)), _) => play(&mut commands, &draft.design, workspace.pointed),
        (Screen::Game, Some(_), Some(session)) if is_editors_trial(session) => {
            _ = commands.write_message(StartGame::BackToEditor)
        }
        (Screen::Game, _, Some(session)) => match Generator::default().design(session.landscape()) {
            Ok(design) => commands.trigger(Edit { design, slot: None }),
            Err(cause) => commands.notify(cause),
        },
        _ => {}
    }
}
