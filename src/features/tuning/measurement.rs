//! Questions that model players answer. Each that has been asked is an entity, and they are worked on one at a
//! time, in the order in which they are wanted. Recent ones are kept, so undo brings its plots back at once.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_app::{Notify, StayAwake};
use meridian_core::difficulty::{CurveKey, Curves, Level};
use meridian_platform::Workers;
use meridian_solver::Skill;
use meridian_studies::{Batch, Effects, Fit, HeatMap, SeedChoice, Study, Survey, Target};

const MOST_KEPT: usize = 24;
/// A drag asks a new question in every frame, and only one that it rests on is worth starting.
const REST_SECONDS: f32 = 0.1;

#[derive(Clone, PartialEq)]
pub struct Question {
    pub topic: Topic,
    pub skill: Skill,
    pub curves: Curves,
}

#[derive(Clone, PartialEq)]
pub enum Topic {
    Average,
    /// With the seeds that were chosen for these curves, if any were.
    Campaign(Option<Vec<u64>>),
    Landscape(Level, u64),
    Effects(Level),
    HeatMap(Level, [CurveKey; 2]),
    /// With the curves that are locked.
    Fit(Target, Vec<CurveKey>),
    Seeds(Target),
}

pub enum Findings {
    Survey(Survey),
    Effects(Effects),
    HeatMap(HeatMap),
    Fit(Fit),
    Seeds(SeedChoice),
}

impl Findings {
    fn new(Question { topic, skill, curves }: &Question) -> Self {
        match (topic, *skill) {
            (Topic::Average, skill) => Self::Survey(Survey::of_every_tenth_level(curves, skill)),
            (Topic::Campaign(seeds), skill) => Self::Survey(Survey::of_campaign(curves, skill, seeds.as_deref())),
            (&Topic::Landscape(level, seed), skill) => Self::Survey(Survey::of_landscape(curves, skill, level, seed)),
            (&Topic::Effects(level), skill) => Self::Effects(Effects::new(curves, skill, level, Effects::SEEDS)),
            (&Topic::HeatMap(level, keys), skill) => Self::HeatMap(HeatMap::new(curves, skill, level, keys)),
            (Topic::Fit(target, locked), skill) => Self::Fit(Fit::new(curves, skill, target, locked)),
            (Topic::Seeds(target), skill) => Self::Seeds(SeedChoice::new(curves, skill, target)),
        }
    }

    fn study(&mut self) -> &mut dyn Study {
        match self {
            Self::Survey(study) => study,
            Self::Effects(study) => study,
            Self::HeatMap(study) => study,
            Self::Fit(study) => study,
            Self::Seeds(study) => study,
        }
    }
}

/// The questions that an entity wants answered, the most pressing first, each up to a share of its games.
#[derive(Component, Default)]
pub struct Agenda {
    pub questions: Vec<(Question, f32)>,
    /// The player pressed a button for it, so it goes before what is merely on show.
    pub is_requested: bool,
}

impl Agenda {
    pub fn requested(questions: impl IntoIterator<Item = Question>) -> Self {
        Self { questions: questions.into_iter().map(|question| (question, 1.0)).collect(), is_requested: true }
    }
}

#[derive(Component)]
pub struct Measurement {
    pub question: Question,
    pub findings: Findings,
    /// From 0 to 1.
    pub progress: f32,
    /// What is being played. Nothing, once the study is done or has failed.
    batch: Option<Batch>,
    is_answered: Vec<bool>,
    workers: Option<Workers>,
    last_wanted: f64,
}

impl Measurement {
    fn new(question: Question, now: f64) -> Self {
        let mut findings = Findings::new(&question);
        let batch = findings.study().next_batch();
        Self { question, findings, progress: 0.0, batch, is_answered: Vec::new(), workers: None, last_wanted: now }
    }

    pub fn is_over(&self) -> bool {
        self.batch.is_none()
    }

    fn has_reached(&self, share: f32) -> bool {
        self.is_over() || share < 1.0 && self.progress >= share
    }

    fn work(&mut self, commands: &mut Commands) {
        let Some(batch) = &mut self.batch else { return };
        let workers = self.workers.get_or_insert_with(|| {
            let mut is_answered = self.is_answered.iter();
            batch.jobs.retain(|_| is_answered.next() != Some(&true));
            self.is_answered = vec![false; batch.jobs.len()];
            Workers::new(batch)
        });
        let (study, answers) = (self.findings.study(), workers.take());
        for &(index, answer) in answers.iter().flatten() {
            self.is_answered[index] = true;
            study.take(batch.jobs[index], answer);
        }
        self.progress = study.progress();
        if let Err(failure) = answers {
            commands.notify(failure);
            (self.batch, self.workers) = (None, None);
        } else if !self.is_answered.contains(&false) {
            (self.batch, self.workers, self.is_answered) = (study.next_batch(), None, Vec::new());
        }
    }
}

pub fn run_measurements(
    mut commands: Commands,
    (time, agendas): (Res<Time>, Query<&Agenda>),
    mut measurements: Query<(Entity, &mut Measurement)>,
    mut unstarted: Local<Option<(Question, f32)>>,
) {
    let (now, mut due) = (time.elapsed_secs_f64(), None);
    let in_order = [true, false].map(|first| agendas.iter().filter(move |agenda| agenda.is_requested == first));
    for (question, share) in in_order.into_iter().flatten().flat_map(|agenda| &agenda.questions) {
        let mut found = measurements.iter_mut().map(|found| found.1).find(|found| found.question == *question);
        found.iter_mut().for_each(|found| found.last_wanted = now);
        due = due.or(found.is_none_or(|found| !found.has_reached(*share)).then_some(question));
    }
    // Before any work starts, since a page has only one set of workers.
    for (_, mut other) in measurements.iter_mut().filter(|(_, other)| Some(&other.question) != due) {
        other.workers = None;
    }
    let Some(question) = due else { return };
    commands.trigger(StayAwake);
    if let Some((_, mut measurement)) = measurements.iter_mut().find(|(_, found)| found.question == *question) {
        return measurement.work(&mut commands);
    }
    let rested =
        unstarted.take().filter(|earlier| earlier.0 == *question).map_or(0.0, |earlier| earlier.1 + time.delta_secs());
    if rested < REST_SECONDS {
        return *unstarted = Some((question.clone(), rested));
    }
    commands.spawn((Name::new("Measurement"), Measurement::new(question.clone(), now)));
    let oldest = measurements.iter().min_by(|a, b| a.1.last_wanted.total_cmp(&b.1.last_wanted));
    if let Some((oldest, _)) = oldest.filter(|_| measurements.iter().len() >= MOST_KEPT) {
        commands.entity(oldest).despawn();
    }
}

/// What is known so far.
#[derive(SystemParam)]
pub struct Measurements<'w, 's>(Query<'w, 's, &'static Measurement>);

impl Measurements<'_, '_> {
    pub fn all(&self) -> impl Iterator<Item = &Measurement> {
        self.0.iter()
    }

    pub fn find(&self, question: &Question) -> Option<&Measurement> {
        self.all().find(|found| found.question == *question)
    }

    pub fn findings(&self, question: &Question) -> Option<&Findings> {
        self.find(question).map(|found| &found.findings)
    }

    pub fn survey(&self, question: &Question) -> Option<&Survey> {
        if let Findings::Survey(survey) = self.findings(question)? { Some(survey) } else { None }
    }

    pub fn progress(&self, question: &Question) -> f32 {
        self.find(question).map_or(0.0, |found| if found.is_over() { 1.0 } else { found.progress })
    }

    /// The share of an agenda that is done, or nothing once all of it is.
    pub fn progress_of(&self, agenda: &Agenda) -> Option<f32> {
        let questions = agenda.questions.iter().map(|(question, _)| question);
        let is_over = questions.clone().all(|question| self.find(question).is_some_and(Measurement::is_over));
        (!is_over)
            .then(|| questions.map(|question| self.progress(question)).sum::<f32>() / agenda.questions.len() as f32)
    }
}
