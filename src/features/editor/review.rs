//! The solver, looking over the maker's shoulder.

use bevy::prelude::*;
use meridian_app::{Menu, Notify, ReturnStack, Screen, StayAwake};
use meridian_core::design::Playable;
use meridian_core::geometry::Exposure;
use meridian_core::rules::Digest;
use meridian_game::Shown;
use meridian_platform::BackgroundTask;
use meridian_solver::{Findings, Verdict, review};
use meridian_view::modern::Overlay;

use super::{LandscapeDraft, Workspace};

/// Of the landscape in the editor, or the one that is chosen under *Create*.
#[derive(Component, Default)]
pub struct Review {
    of: Option<Digest>,
    pub findings: Findings,
    work: Option<BackgroundTask<Findings>>,
}

impl Review {
    /// It starts over only if this plays differently from the last.
    pub fn follow(&mut self, made: Option<&Playable>) {
        if self.of != made.map(Playable::digest) {
            let work = made.map(|made| BackgroundTask::new(review(made.start().clone())));
            *self = Self { of: made.map(Playable::digest), findings: default(), work };
        }
    }

    pub fn headline(&self) -> String {
        match &self.findings.verdict {
            Verdict::Searching => "The solver is still searching...".into(),
            Verdict::NotYet(_) => "No win yet. The solver is still searching...".into(),
            Verdict::NoWin(_) => "The solver found no win.".into(),
            Verdict::Won(route) => {
                format!("The solver has won it, in {} actions and {}.", route.actions, route.duration.as_clock())
            }
        }
    }
}

pub(super) fn run(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    draft: Option<Single<&LandscapeDraft>>,
    mut review: Single<&mut Review>,
) {
    match draft {
        Some(draft) if stack.screen() == Screen::Editor => review.follow(draft.playable()),
        _ if stack.menu() == Menu::Create => {}
        // What is found is kept for coming back to, but no work goes on behind a game.
        _ if review.work.is_some() => return review.follow(None),
        _ => return,
    }
    match review.work.as_mut().map(BackgroundTask::take) {
        Some(Ok(mut found)) => {
            commands.trigger(StayAwake);
            found.pop().into_iter().for_each(|latest| review.findings = latest);
            if review.findings.is_complete() {
                review.work = None;
            }
        }
        Some(Err(failure)) => {
            review.work = None;
            commands.notify(failure);
        }
        None => {}
    }
}

pub(super) fn lay_overlay(
    stack: Res<ReturnStack>,
    editor: Single<(&LandscapeDraft, &Workspace)>,
    review: Single<&Review>,
    mut overlay: Shown<&mut Overlay>,
) {
    let ((draft, Workspace { shows, .. }), findings) = (*editor, &review.findings);
    if stack.screen() != Screen::Editor {
        return;
    }
    let share = |seen: &Option<Exposure>| seen.map(|seen| f32::from(seen.0) / f32::from(Exposure::FULL.0));
    let mut wanted = Overlay { hides_sweeps: !shows.gazes, ..default() };
    if draft.is_settled() {
        let exposures = findings.exposures.iter().filter(|_| shows.exposure).flat_map(|all| all.iter());
        (wanted.heat, wanted.crossed_out) = (exposures.map(share).collect(), findings.unreachable.to_vec());
    }
    overlay.set_if_neq(wanted);
}
