//! Long work that a button asks for: a fit, a choice of seeds, a report. Each is an entity with an [`Agenda`],
//! and despawning it stops the work.

use bevy::prelude::*;
use meridian_app::{LongWork, Notify, Screen};
use meridian_core::difficulty::Curves;
use meridian_platform::{Dialogs, FileKind};
use meridian_storage::Workbench;
use meridian_studies::{Evidence, Survey, Target, report};

use super::Draft;
use super::bench::Bench;
use super::measurement::{Agenda, Findings, Measurements, Question, Topic};

/// While there is one, the draft's edit in hand stays open, so that the whole fit is one step of undo.
#[derive(Component)]
pub struct Fitting {
    pub question: Question,
    /// What it last gave the draft. If that differs, the player has taken over.
    applied: Curves,
}

#[derive(Component)]
pub struct ChoosingSeeds(Question);

#[derive(Component)]
pub struct Reporting {
    /// Each set's name, and the questions of its average and its campaign.
    sets: Vec<(String, [Question; 2])>,
    player: String,
    seed: u64,
}

impl Bench<'_, '_> {
    pub fn start_fit(&mut self, target: Target) {
        self.draft.settle();
        let question = self.ask(Topic::Fit(target, self.workbench.locked.clone()));
        let (agenda, applied) = (Agenda::requested([question.clone()]), self.draft.curves.clone());
        self.commands.spawn((Name::new("Fit"), agenda, Fitting { question, applied }, DespawnOnExit(Screen::Tuning)));
    }

    pub fn start_choosing_seeds(&mut self, target: Target) {
        let question = self.ask(Topic::Seeds(target));
        let (agenda, work) = (Agenda::requested([question.clone()]), LongWork::new("choosing seeds"));
        self.commands.spawn((Name::new("Choice of seeds"), agenda, work, ChoosingSeeds(question)));
    }

    pub fn start_report(&mut self) {
        let name = |curves: &Curves| curves.preset().map_or("tuned curves".into(), |preset| preset.name());
        let (present, pinned) = (&self.draft.curves, self.workbench.pinned.as_ref());
        let named = match pinned {
            Some(pinned) => {
                vec![(format!("A ({})", name(pinned)), pinned), (format!("B ({})", name(present)), present)]
            }
            None => vec![(name(present), present)],
        };
        let sets: Vec<_> = named.into_iter().map(|(name, curves)| (name, self.ask_difficulty(curves))).collect();
        let agenda = Agenda::requested(sets.iter().flat_map(|set| set.1.clone()));
        let reporting = Reporting { sets, player: self.player().to_string().to_lowercase(), seed: self.draft.seed };
        self.commands.spawn((Name::new("Report"), agenda, LongWork::new("playing the report's games"), reporting));
    }
}

pub fn follow_fit(mut bench: Bench, measurements: Measurements, fitting: Single<(Entity, &mut Fitting)>) {
    let (entity, mut fitting) = fitting.into_inner();
    let is_taken_over = bench.draft.curves != fitting.applied || bench.skill() != fitting.question.skill;
    let measurement = measurements.find(&fitting.question);
    if let Some(Findings::Fit(fit)) = measurement.filter(|_| !is_taken_over).map(|found| &found.findings) {
        (bench.draft.curves, fitting.applied) = (fit.curves().clone(), fit.curves().clone());
    }
    if is_taken_over || measurement.is_some_and(|found| found.is_over()) {
        bench.commands.entity(entity).try_despawn();
    }
}

pub fn end_fit(_: On<Remove, Fitting>, mut draft: ResMut<Draft>) {
    draft.settle();
}

pub fn show_progress(measurements: Measurements, mut works: Query<(&Agenda, &mut LongWork)>) {
    for (agenda, mut work) in &mut works {
        work.share = measurements.progress_of(agenda).unwrap_or(1.0);
    }
}

pub fn take_seeds(
    mut commands: Commands,
    (measurements, mut workbench): (Measurements, ResMut<Workbench>),
    requests: Query<(Entity, &Agenda, &ChoosingSeeds)>,
) {
    for (entity, _, choosing) in requests.iter().filter(|request| measurements.progress_of(request.1).is_none()) {
        commands.entity(entity).try_despawn();
        let Some(Findings::Seeds(choice)) = measurements.findings(&choosing.0) else { continue };
        match choice.seeds() {
            Ok(seeds) => {
                workbench.choose_seeds(&choice.curves, seeds);
                commands
                    .notify("Each level of these curves now has a seed near the target, proved at this player's pace.");
            }
            Err(level) => {
                commands.notify(format!("No seeds were chosen: no win of level {level} was found at this pace."))
            }
        }
    }
}

pub fn offer_reports(
    mut commands: Commands,
    (measurements, dialogs): (Measurements, Res<Dialogs>),
    requests: Query<(Entity, &Agenda, &Reporting)>,
) {
    for (entity, _, reporting) in requests.iter().filter(|request| measurements.progress_of(request.1).is_none()) {
        commands.entity(entity).try_despawn();
        let measured = |(name, [average, campaign]): &(String, [Question; 2])| {
            Some((name.clone(), measurements.survey(average)?.clone(), measurements.survey(campaign)?.clone()))
        };
        let sets: Vec<(String, Survey, Survey)> = reporting.sets.iter().filter_map(measured).collect();
        let (player, seed) = (reporting.player.clone(), reporting.seed);
        dialogs.offer(FileKind::Report, "meridian-report.html", move |_| {
            let evidence =
                sets.iter().map(|(name, average, campaign)| Evidence { name, average, campaign: Some(campaign) });
            report(&evidence.collect::<Vec<_>>(), &player, seed)
        });
    }
}
