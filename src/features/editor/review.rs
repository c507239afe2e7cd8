//! The solver, looking over the maker's shoulder.

use bevy::prelude::*;
use meridian_app::{Notify, StayAwake};
use meridian_core::design::Playable;
use meridian_core::geometry::Exposure;
use meridian_core::rules::{Digest, TooMuchWork, WorkLimit};
use meridian_game::Shown;
use meridian_platform::BackgroundTask;
use meridian_solver::{Findings, Search, SearchVerdict, review};
use meridian_view::modern::Overlay;
use meridian_words::{InWords, decimal, tr};

use crate::LandscapeDraft;
use crate::navigation::Whereabouts;
use crate::workspace::Workspace;

const STEPS_PER_REPORT: u32 = 64;

/// What the solver has found about the landscape in the editor, or the one that is chosen under *Create*.
#[derive(Component, Default)]
pub struct Review {
    /// The digest of the landscape that the findings are about.
    subject: Option<Digest>,
    pub findings: Findings,
    /// Why the solver does not begin until it is asked.
    pub(crate) past_limit: Option<TooMuchWork>,
    task: Option<BackgroundTask<Report>>,
    /// Each is a slice of the search, for as long as that goes on.
    steps: u32,
}

struct Report {
    steps: u32,
    /// There are none unless they have grown.
    findings: Option<Findings>,
}

impl Review {
    /// Starts over, unless this landscape plays exactly as the last did.
    pub(crate) fn follow(&mut self, made: Option<&Playable>) {
        let subject = made.map(Playable::digest);
        if self.subject == subject {
            return;
        }
        *self = Self { subject, ..default() };
        let Some(made) = made else { return };
        self.past_limit = made.start().check_work(WorkLimit::Stated).err();
        if self.past_limit.is_none() {
            self.begin(made);
        }
    }

    fn begin(&mut self, made: &Playable) {
        let reports = review(made.start().clone()).zip(1_u32..).map(|(findings, steps)| {
            (findings.is_some() || steps.is_multiple_of(STEPS_PER_REPORT)).then_some(Report { steps, findings })
        });
        self.task = Some(BackgroundTask::new(reports));
        self.findings = default();
        self.steps = 0;
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some()
    }

    pub(crate) fn headline(&self) -> String {
        let percent = decimal(100.0 * (self.steps as f32 / Search::THOROUGH as f32).min(1.0), 1);
        match &self.findings.verdict {
            SearchVerdict::Searching | SearchVerdict::NotYet(_) if self.subject.is_some() && !self.is_working() => {
                match self.past_limit {
                    Some(cause) => tr!("editor-solver-waits", reason = cause.in_words()),
                    None => tr!("editor-solver-stopped").into(),
                }
            }
            SearchVerdict::Searching => tr!("editor-solver-searching", percent = percent),
            SearchVerdict::NotYet(_) => tr!("editor-solver-no-win-yet", percent = percent),
            SearchVerdict::NoWin(_) => tr!("editor-solver-no-win").into(),
            SearchVerdict::Won(route) => {
                tr!("editor-solver-won", count = route.actions, time = route.duration.as_clock())
            }
        }
    }

    fn take_findings(&mut self, commands: &mut Commands) {
        let Some(task) = &mut self.task else { return };
        match task.take() {
            Ok(arrived) => {
                commands.trigger(StayAwake);
                for Report { steps, findings } in arrived {
                    self.steps = steps;
                    if let Some(findings) = findings {
                        self.findings = findings;
                    }
                }
                if self.findings.is_complete() {
                    self.task = None;
                }
            }
            Err(failure) => {
                self.task = None;
                commands.notify(failure);
            }
        }
    }
}

/// What the player asks of the solver in the editor. It holds until the landscape changes.
#[derive(Event)]
pub enum AskSolver {
    /// Whatever the limit on work.
    Begin,
    Stop,
}

pub fn obey(request: On<AskSolver>, draft: Single<&LandscapeDraft>, mut review: Single<&mut Review>) {
    match (request.event(), draft.playable()) {
        (AskSolver::Begin, Some(made)) => review.begin(made),
        _ => review.task = None,
    }
}

pub fn run(
    mut commands: Commands,
    whereabouts: Whereabouts,
    draft: Option<Single<&LandscapeDraft>>,
    mut review: Single<&mut Review>,
) {
    if whereabouts.is_in_editor()
        && let Some(draft) = draft
    {
        review.follow(draft.playable());
    } else if !whereabouts.is_in_create_menu() && review.task.is_some() {
        // Finished findings are kept for coming back to, but no work goes on behind a game.
        review.follow(None);
    }
    review.take_findings(&mut commands);
}

pub fn lay_overlay(
    draft: Single<&LandscapeDraft>,
    workspace: Single<&Workspace>,
    review: Single<&Review>,
    mut overlay: Shown<&mut Overlay>,
) {
    let mut wanted = Overlay { hides_sweeps: !workspace.layers.gazes, ..default() };
    // During a change the findings are still those of the land before it.
    if draft.is_settled() {
        wanted.crossed_out = review.findings.unreachable.to_vec();
        if workspace.layers.exposure
            && let Some(exposures) = &review.findings.exposures
        {
            wanted.heat = exposures.iter().map(|seen| seen.map(share_in_view)).collect();
        }
    }
    overlay.set_if_neq(wanted);
}

fn share_in_view(Exposure(seen): Exposure) -> f32 {
    f32::from(seen) / f32::from(Exposure::FULL.0)
}
