//! *Easier or harder*: fits the draft's rules to a win rate, and leaves its land as it is.

use std::task::Poll;

use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems, LongWork, Notify};
use meridian_core::campaign::StageLand;
use meridian_core::design::Design;
use meridian_core::rules::WorkLimit;
use meridian_platform::SolverTask;
use meridian_solver::Model;
use meridian_studies::{Alone, InRounds, StageFit};
use meridian_words::{InWords, Phrase, stage_fit_outcome, tr};

use crate::{EDITOR, LandscapeDraft};

pub fn plugin(app: &mut App) {
    app.add_observer(begin_fit).add_in_turn(Update, FrameSystems::Workshops, follow_fit);
}

#[derive(Event)]
pub struct FitRules {
    pub model: Model,
    /// In percent.
    pub win_rate: f64,
}

#[derive(Component)]
#[require(Name::new("Fit of the rules"), LongWork::new(Phrase::new("editor-fitting")), DespawnOnExit::<_>(EDITOR))]
pub struct RulesFit {
    /// If the draft comes to differ from this, the fit is of no more use.
    design: Design,
    pub win_rate: f64,
    task: SolverTask<InRounds<StageFit>>,
}

fn begin_fit(
    request: On<FitRules>,
    mut commands: Commands,
    draft: Single<&LandscapeDraft>,
    earlier: Query<Entity, With<RulesFit>>,
) {
    for fit in &earlier {
        commands.entity(fit).despawn();
    }
    let Some(made) = draft.playable() else { return };
    if let Err(cause) = made.start().check_work(WorkLimit::Stated) {
        return commands.notify(tr!("editor-cannot-fit", reason = cause.in_words()));
    }
    let fit = StageFit::new(&StageLand::made(draft.design.clone()), request.win_rate);
    let task = SolverTask::certain(Alone::new(InRounds::new(fit, request.model.skill())));
    commands.spawn(RulesFit { design: draft.design.clone(), win_rate: request.win_rate, task });
}

fn follow_fit(
    mut commands: Commands,
    fit: Single<(Entity, &mut RulesFit, &mut LongWork)>,
    mut draft: Single<&mut LandscapeDraft>,
) {
    let (entity, mut fit, mut work) = fit.into_inner();
    if draft.design != fit.design {
        return commands.entity(entity).despawn();
    }
    work.share = fit.task.progress();
    let Poll::Ready(done) = fit.task.poll(&mut commands) else { return };
    commands.entity(entity).despawn();
    let Some(InRounds { inquiry: fitted, .. }) = done else { return };
    if let StageLand::Made(design) = fitted.land() {
        draft.design.settings = design.settings.clone();
    }
    commands.notify(stage_fit_outcome(&fitted));
}
