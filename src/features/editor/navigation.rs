//! The ways into the editor and out of it: everything that asks for another screen or another game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_app::{Navigate, Notify, Policy, Presentation, ReturnStack, Screen};
use meridian_core::design::{Design, Playable};
use meridian_core::generate::{Generator, LandscapeId};
use meridian_core::record::Playthrough;
use meridian_core::rules::Snapshot;
use meridian_core::session::Session;
use meridian_game::{Active, GameSpec, IfInProgress, LeaveGame, PreferredView, Purpose, StartGame};
use meridian_input::Controls;
use meridian_platform::FileKind;
use meridian_storage::Control;
use meridian_words::InWords;

use crate::trial::{EDITORS_TRIAL, TryDraft};
use crate::workspace::Workspace;
use crate::{CREATE, Edit};

pub const EDITOR: Screen = Screen::workshop("editor", FileKind::Landscape);

/// A brush needs the land in perspective.
const EDITED_LAND: Purpose =
    Purpose { name: "edited land", policy: Policy { presentation: Presentation::Modern, ..Purpose::PREVIEW.policy } };

/// Where the player is, as far as the editor cares.
#[derive(SystemParam)]
pub struct Whereabouts<'w, 's> {
    stack: Res<'w, ReturnStack>,
    active: Option<Active<'w, 's, &'static Session>>,
}

impl Whereabouts<'_, '_> {
    pub fn is_in_editor(&self) -> bool {
        self.stack.screen() == EDITOR
    }

    pub fn is_in_create_menu(&self) -> bool {
        self.stack.menu() == CREATE
    }

    /// The game that is being played, unless another screen is over it.
    pub fn game_on_screen(&self) -> Option<&Session> {
        if self.stack.screen() != Screen::GAME {
            return None;
        }
        self.active.as_deref().copied()
    }
}

pub fn is_editor_open(whereabouts: Whereabouts) -> bool {
    whereabouts.is_in_editor()
}

pub fn go_to_editor(commands: &mut Commands) {
    commands.write_message(Navigate::Workshop(EDITOR));
}

pub fn go_back(commands: &mut Commands) {
    commands.write_message(Navigate::Back);
}

pub fn show_in_editor(commands: &mut Commands, design: &Design) {
    show(commands, design, &EDITED_LAND, EDITOR);
}

pub fn show_behind_menu(commands: &mut Commands, design: &Design) {
    show(commands, design, &Purpose::PREVIEW, Screen::TITLE);
}

/// The design may be unfinished, since this game is only looked at.
fn show(commands: &mut Commands, design: &Design, purpose: &'static Purpose, screen: Screen) {
    let start = Snapshot::for_showing(&design.landscape());
    let session = Session::new(Playthrough::new(LandscapeId::unknown(start.clone()), start, Vec::new()));
    commands.write_message(StartGame::preview(session, purpose, screen));
}

/// Unlike a trial, this game is saved and its win is kept.
pub fn play_for_keeps(commands: &mut Commands, made: Playable, if_in_progress: IfInProgress) {
    commands.write_message(StartGame::play(LandscapeId::made(made)).if_in_progress(if_in_progress));
}

pub fn toggle_retro(controls: Res<Controls>, mut view: ResMut<PreferredView>) {
    if controls.pressed(Control::Retro) {
        view.retro = !view.retro;
    }
}

/// One key leads from the editor into play and back, and from any other game to a copy of its landscape.
pub fn press_editor_key(
    mut commands: Commands,
    controls: Res<Controls>,
    whereabouts: Whereabouts,
    workspace: Option<Single<&Workspace>>,
    spec: Option<Active<&GameSpec>>,
) {
    if !controls.pressed(Control::Editor) {
        return;
    }
    if whereabouts.is_in_editor()
        && let Some(workspace) = &workspace
    {
        commands.trigger(TryDraft { from: workspace.pointed });
        return;
    }
    let Some(session) = whereabouts.game_on_screen() else { return };
    if spec.is_some_and(|spec| *spec.purpose == EDITORS_TRIAL) {
        commands.write_message(LeaveGame::WithCare);
        return;
    }
    match Generator::default().design(session.landscape()) {
        Ok(design) => commands.trigger(Edit { design, slot: None }),
        Err(cause) => commands.notify(cause.in_words()),
    }
}
