//! Long work that a button asks for: a fit, a choice of seeds, a report. Each is an entity with an [`Agenda`],
//! and despawning it stops the work.

use bevy::prelude::*;
use meridian_app::{LongWork, Notify};
use meridian_core::difficulty::{Curves, Level};
use meridian_platform::{Dialogs, FileKind};
use meridian_studies::{Evidence, Survey, Target, report, sample_landscapes};
use meridian_words::{InWords, Phrase, tr};

use crate::measurement::{Agenda, Measurements};
use crate::preview::Preview;
use crate::question::{DifficultyQuestions, Question, StudyResults, Topic};
use crate::state::TuningState;
use crate::workbench::Workbench;
use crate::{Draft, navigation};

/// If the curves make none, the player is told why. Every game would count as lost.
pub fn has_landscapes(curves: &Curves, preview: &Preview, commands: &mut Commands) -> bool {
    if preview.is_made_from(curves) {
        return true;
    }
    let levels: Vec<_> = Level::every_tenth().collect();
    sample_landscapes(curves, &levels).inspect_err(|unplayable| commands.notify(unplayable.in_words())).is_ok()
}

#[derive(Event)]
pub struct StartFit {
    pub target: Target,
}

/// Asks to end the fit, if there is one, with the curves that it has reached.
#[derive(Event)]
pub struct StopFit;

/// While there is one, the draft's edit in hand stays open, so that the whole fit is one step of undo.
#[derive(Component)]
pub struct Fitting {
    pub question: Question,
    /// What it last gave the draft. If that differs, the player has taken over.
    applied: Curves,
}

pub fn start_fit(request: On<StartFit>, mut tuning: TuningState, preview: Single<&Preview>) {
    if !has_landscapes(&tuning.draft.curves, &preview, &mut tuning.commands) {
        return;
    }
    tuning.draft.settle();
    let question =
        tuning.question(Topic::Fit { target: request.target.clone(), locked: tuning.workbench.locked.clone() });
    let agenda = Agenda::requested([question.clone()]);
    let fitting = Fitting { question, applied: tuning.draft.curves.clone() };
    tuning.commands.spawn((
        Name::new("Fit"),
        agenda,
        fitting,
        LongWork::new(Phrase::new("tuning-work-fitting")),
        navigation::despawn_with_panel(),
    ));
}

pub fn follow_fit(mut tuning: TuningState, measurements: Measurements, mut fitting: Single<&mut Fitting>) {
    let is_taken_over = tuning.draft.curves != fitting.applied || tuning.skill() != fitting.question.skill;
    if is_taken_over {
        tuning.commands.trigger(StopFit);
        return;
    }
    if let Some(StudyResults::Fit(fit)) = measurements.results(&fitting.question) {
        tuning.draft.curves = fit.curves().clone();
        fitting.applied = fit.curves().clone();
    }
    if measurements.is_over(&fitting.question) {
        tuning.commands.trigger(StopFit);
    }
}

pub fn stop_fit(_: On<StopFit>, mut commands: Commands, fits: Query<Entity, With<Fitting>>) {
    for fit in &fits {
        commands.entity(fit).try_despawn();
    }
}

pub fn settle_after_fit(_: On<Remove, Fitting>, mut draft: ResMut<Draft>) {
    draft.settle();
}

#[derive(Event)]
pub struct StartChoosingSeeds {
    pub target: Target,
}

#[derive(Component)]
pub struct ChoosingSeeds {
    question: Question,
}

pub fn start_choosing_seeds(request: On<StartChoosingSeeds>, mut tuning: TuningState, preview: Single<&Preview>) {
    if !has_landscapes(&tuning.draft.curves, &preview, &mut tuning.commands) {
        return;
    }
    let question = tuning.question(Topic::Seeds { target: request.target.clone() });
    tuning.commands.spawn((
        Name::new("Choice of seeds"),
        Agenda::requested([question.clone()]),
        LongWork::new(Phrase::new("tuning-work-seeds")),
        ChoosingSeeds { question },
    ));
}

pub fn take_seeds(
    mut commands: Commands,
    measurements: Measurements,
    mut workbench: ResMut<Workbench>,
    requests: Query<(Entity, &ChoosingSeeds)>,
) {
    for (entity, ChoosingSeeds { question }) in &requests {
        if !measurements.is_over(question) {
            continue;
        }
        commands.entity(entity).try_despawn();
        let Some(StudyResults::Seeds(choice)) = measurements.results(question) else { continue };
        let outcome = match choice.seeds() {
            Ok(seeds) => {
                workbench.choose_seeds(&choice.curves, seeds);
                tr!("tuning-seeds-chosen").into()
            }
            Err(level) => tr!("tuning-seeds-not-chosen", level = level.number()),
        };
        commands.notify(outcome);
    }
}

#[derive(Event)]
pub struct StartReport;

#[derive(Component)]
pub struct Reporting {
    sets: Vec<ReportedCurves>,
    player: String,
    seed: u64,
}

/// A set of curves in a report, while its games are played.
struct ReportedCurves {
    name: String,
    questions: DifficultyQuestions,
}

/// What an [`Evidence`] borrows. It is a copy, since a file dialog may stay open longer than a measurement is kept.
struct MeasuredCurves {
    name: String,
    average: Survey,
    campaign: Survey,
}

impl ReportedCurves {
    fn measured(&self, measurements: &Measurements) -> Option<MeasuredCurves> {
        Some(MeasuredCurves {
            name: self.name.clone(),
            average: measurements.survey(&self.questions.average)?.clone(),
            campaign: measurements.survey(&self.questions.campaign)?.clone(),
        })
    }
}

impl MeasuredCurves {
    fn evidence(&self) -> Evidence<'_> {
        Evidence { name: &self.name, average: &self.average, campaign: Some(&self.campaign) }
    }
}

fn name_of(curves: &Curves) -> String {
    curves.preset().map_or("tuned curves".into(), |preset| preset.name())
}

pub fn start_report(_: On<StartReport>, mut tuning: TuningState, preview: Single<&Preview>) {
    let mut compared = std::iter::once(&tuning.draft.curves).chain(&tuning.workbench.pinned);
    if !compared.all(|curves| has_landscapes(curves, &preview, &mut tuning.commands)) {
        return;
    }
    let reported = |name, curves| ReportedCurves { name, questions: tuning.difficulty_questions(curves) };
    let edited = &tuning.draft.curves;
    let sets = match &tuning.workbench.pinned {
        Some(pinned) => vec![
            reported(format!("A ({})", name_of(pinned)), pinned),
            reported(format!("B ({})", name_of(edited)), edited),
        ],
        None => vec![reported(name_of(edited), edited)],
    };
    let questions = sets.iter().flat_map(|set| [set.questions.average.clone(), set.questions.campaign.clone()]);
    let agenda = Agenda::requested(questions);
    let reporting = Reporting { sets, player: tuning.player().to_string().to_lowercase(), seed: tuning.draft.seed };
    tuning.commands.spawn((Name::new("Report"), agenda, LongWork::new(Phrase::new("tuning-work-report")), reporting));
}

pub fn offer_reports(
    mut commands: Commands,
    measurements: Measurements,
    dialogs: Res<Dialogs>,
    requests: Query<(Entity, &Agenda, &Reporting)>,
) {
    for (entity, agenda, reporting) in &requests {
        if !measurements.is_agenda_over(agenda) {
            continue;
        }
        commands.entity(entity).try_despawn();
        let sets: Vec<_> = reporting.sets.iter().filter_map(|set| set.measured(&measurements)).collect();
        let player = reporting.player.clone();
        let seed = reporting.seed;
        dialogs.offer(FileKind::Report, "meridian-report.html", move |_| {
            let evidence: Vec<_> = sets.iter().map(MeasuredCurves::evidence).collect();
            report(&evidence, &player, seed)
        });
    }
}

pub fn show_progress(measurements: Measurements, mut works: Query<(&Agenda, &mut LongWork)>) {
    for (agenda, mut work) in &mut works {
        work.share = measurements.agenda_progress(agenda);
    }
}
