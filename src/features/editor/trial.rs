//! Playing the draft to try it, and the way back.

use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems, Leaving, Menu, Notify, OpeningShot, Policy, ReturnStack, StartSystems};
use meridian_core::design::{Brush, Design, Tool};
use meridian_core::generate::{Land, LandscapeId};
use meridian_core::geometry::Square;
use meridian_core::rules::{Kind, WorkLimit};
use meridian_game::{AddPurpose, GameSource, GameSpec, Purpose, Shown, StartGame};
use meridian_hud::HudText;
use meridian_input::Prompts;
use meridian_storage::Storage;
use meridian_words::{InWords, Phrase, tr};

use crate::navigation::{self, is_editor_open};
use crate::workspace::Workspace;
use crate::{CREATE, EDITOR, Edit, LandscapeDraft};

pub fn plugin(app: &mut App) {
    app.add_purpose(&EDITORS_TRIAL).add_observer(start_trial).add_observer(limit_trials).add_observer(remember_tried);
    app.add_in_turn(PreUpdate, StartSystems::Features, recover_draft.run_if(is_editor_open));
    app.add_in_turn(Update, FrameSystems::HudFeatures, show_way_back);
}

pub const EDITORS_TRIAL: Purpose = Purpose {
    name: "editor's trial",
    policy: Policy {
        // Its maker has just been looking at it from above.
        opening: OpeningShot::None,
        leaving: Leaving {
            label: Phrase::new("editor-back"),
            through_menus: &[Menu::ALL_GAMES, CREATE],
            to_workshop: Some(EDITOR),
            ..Purpose::TRIAL.policy.leaving
        },
        ..Purpose::TRIAL.policy
    },
};

/// Asks to play the draft, from another square than its start if one is given and can take it.
#[derive(Event)]
pub struct TryDraft {
    pub from: Option<Square>,
}

fn start_trial(request: On<TryDraft>, mut commands: Commands, editing: Single<(&LandscapeDraft, &Workspace)>) {
    let (draft, workspace) = *editing;
    let moved = request.from.and_then(|square| with_start_moved(&draft.design, square));
    let made = match moved.as_ref().unwrap_or(&draft.design).playable() {
        Ok(made) => made,
        Err(fault) => {
            commands.notify(tr!("editor-cannot-play-yet", reason = fault.in_words()));
            return;
        }
    };
    if let Err(cause) = made.start().check_work(workspace.trial_limit) {
        commands.notify(tr!("editor-too-slow", reason = cause.in_words()));
        return;
    }
    // The editor has asked about the limit on work already.
    let trial = StartGame::new(GameSource::Exact(LandscapeId::made(made)), &EDITORS_TRIAL);
    commands.write_message(trial.without_work_limit());
}

/// Says whether the trials of the open draft are held to the limit on work.
#[derive(Event)]
pub struct LimitTrials(pub WorkLimit);

fn limit_trials(request: On<LimitTrials>, mut workspace: Single<&mut Workspace>) {
    workspace.trial_limit = request.0;
}

/// Gives nothing if the start is on this square already, or cannot stand there.
pub fn with_start_moved(design: &Design, square: Square) -> Option<Design> {
    if design.pieces.iter().any(|piece| piece.kind == Kind::Robot && piece.square == square) {
        return None;
    }
    let brush = Brush { tool: Tool::Place(Kind::Robot), ..default() };
    brush.stroke(design, &[square]).ok()
}

fn show_way_back(shown: Shown<(&GameSpec, &mut HudText)>, stack: Res<ReturnStack>, prompts: Prompts) {
    let (spec, mut words) = shown.into_inner();
    if *spec.purpose == EDITORS_TRIAL {
        words.offer_keys(tr!("editor-back-key"), &stack, &prompts);
    }
}

/// The design of the latest trial. A trial that has come back after a reload has no draft behind it.
#[derive(Resource)]
struct LastTried(Design);

fn remember_tried(added: On<Add, GameSpec>, mut commands: Commands, specs: Query<&GameSpec>) {
    if let Ok(spec) = specs.get(added.entity)
        && *spec.purpose == EDITORS_TRIAL
        && let Land::Made(made) = spec.landscape.land()
    {
        commands.insert_resource(LastTried(made.design().clone()));
    }
}

/// Opens the stored landscape that was tried, which may have its start elsewhere, or else a copy of what was played.
fn recover_draft(
    mut commands: Commands,
    drafts: Query<(), With<LandscapeDraft>>,
    tried: Option<Res<LastTried>>,
    mut storage: ResMut<Storage>,
) {
    if !drafts.is_empty() {
        return;
    }
    let Some(LastTried(tried)) = tried.as_deref() else {
        navigation::go_back(&mut commands);
        return;
    };
    let start = tried.pieces.iter().find(|piece| piece.kind == Kind::Robot).map(|robot| robot.square);
    let is_its_source = |design: &Design| {
        design == tried || start.and_then(|start| with_start_moved(design, start)).as_ref() == Some(tried)
    };
    let stored = storage.library().into_iter().find(|(slot, design)| !slot.is_received && is_its_source(design));
    commands.trigger(match stored {
        Some((slot, design)) => Edit { design, slot: Some(slot) },
        None => Edit { design: tried.clone(), slot: None },
    });
}
