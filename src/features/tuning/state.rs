//! What the panel is looking at, and the questions that follow from that.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_core::difficulty::{CurveKey, Curves, Level};
use meridian_core::generate::LandscapeId;
use meridian_core::rules::Origin;
use meridian_game::ModelTry;
use meridian_solver::{Cause, Model, Skill};
use meridian_studies::{Answer, Measure, Played, Survey};

use crate::long_work::Fitting;
use crate::measurement::{Agenda, AgendaItem};
use crate::overlay::Colouring;
use crate::preview::Preview;
use crate::question::{CurvePair, DifficultyQuestions, Question, Topic};
use crate::tabs::{Plotted, Tab};
use crate::workbench::{PlayedBy, Workbench};
use crate::{Draft, navigation};

/// The share of a survey that makes a first plot: ten seeds a level.
pub const FIRST_PLOT_SHARE: f32 = 0.1;

/// What the player has chosen to see. It lasts from one visit to the panel to the next, and is not stored.
#[derive(Resource)]
pub struct PanelChoices {
    /// The curve in the large plot.
    pub curve: CurveKey,
    pub colouring: Colouring,
    pub is_side_by_side: bool,
    pub tab: Tab,
    pub plotted: Plotted,
    pub fitted: Measure,
    pub heat_map: CurvePair,
    /// The skill that fits the player's own games, if there were enough.
    pub own_skill: Option<Skill>,
    /// It is counted so that each click on a point opens another of its games.
    pub games_watched: usize,
}

impl Default for PanelChoices {
    fn default() -> Self {
        Self {
            curve: CurveKey::Relief,
            colouring: default(),
            is_side_by_side: false,
            tab: default(),
            plotted: Plotted::WIN_RATE,
            fitted: default(),
            heat_map: CurvePair { across: CurveKey::ScannerCount, up: CurveKey::LockOnSeconds },
            own_skill: None,
            games_watched: 0,
        }
    }
}

/// One game of a model player, which can be played again to be watched.
pub struct ModelGame {
    pub level: Level,
    pub seed: u64,
    pub attempt: u32,
    /// Why it was lost, if that is known.
    pub cause: Option<Cause>,
}

/// All that the panel's widgets edit.
#[derive(SystemParam)]
pub struct TuningState<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub draft: ResMut<'w, Draft>,
    pub choices: ResMut<'w, PanelChoices>,
    pub workbench: ResMut<'w, Workbench>,
}

impl TuningState<'_, '_> {
    /// The practised player stands in for one like the player until there is enough to go by.
    pub fn player(&self) -> PlayedBy {
        if self.workbench.played_by == PlayedBy::LikeMe && self.choices.own_skill.is_none() {
            return PlayedBy::Practised;
        }
        self.workbench.played_by
    }

    pub fn skill(&self) -> Skill {
        match self.workbench.played_by.model() {
            Some(model) => model.skill(),
            None => self.choices.own_skill.unwrap_or_else(|| Model::Practised.skill()),
        }
    }

    /// A question about the curves that are being edited.
    pub fn question(&self, topic: Topic) -> Question {
        Question { topic, skill: self.skill(), curves: self.draft.curves.clone() }
    }

    pub fn difficulty_questions(&self, curves: &Curves) -> DifficultyQuestions {
        let question = |topic| Question { topic, skill: self.skill(), curves: curves.clone() };
        let chosen_seeds = self.workbench.chosen_seeds(curves).map(<[u64]>::to_vec);
        DifficultyQuestions { average: question(Topic::Average), campaign: question(Topic::Endless { chosen_seeds }) }
    }

    /// Where games on the previewed landscape are lost, if that is being shown.
    pub fn losses_question(&self) -> Option<Question> {
        if self.choices.colouring != Colouring::Losses {
            return None;
        }
        Some(self.question(Topic::Landscape { level: self.draft.level, seed: self.draft.seed }))
    }

    /// What the open tab needs beyond the average.
    pub fn tab_question(&self) -> Option<Question> {
        let level = self.draft.level;
        match self.choices.tab {
            Tab::Effects => Some(self.question(Topic::Effects { level })),
            Tab::HeatMap => Some(self.question(Topic::HeatMap { level, pair: self.choices.heat_map })),
            Tab::Difficulty | Tab::Why | Tab::Fit | Tab::Levels => None,
        }
    }

    /// Opens one of a survey's games as a replay: a lost one, if any of those wanted was lost.
    pub fn watch_one(&mut self, survey: &Survey, level: Level, is_wanted: impl Fn(&Played) -> bool) {
        let played = survey.games_at(level).into_iter().filter(|game| game.answer != Answer::NoLandscape);
        let (lost, won): (Vec<_>, Vec<_>) = played.filter(is_wanted).partition(|game| game.answer.loss().is_some());
        let games = if lost.is_empty() { won } else { lost };
        if games.is_empty() {
            return;
        }
        let game = &games[self.choices.games_watched % games.len()];
        let cause = game.answer.loss().map(|loss| loss.cause);
        self.watch(&survey.curves, ModelGame { level, seed: game.seed, attempt: game.attempt, cause });
    }

    /// The preview moves to the game's landscape, to be looked at afterwards.
    pub fn watch(&mut self, curves: &Curves, game: ModelGame) {
        let ModelGame { level, seed, attempt, cause } = game;
        let model = ModelTry { name: self.player().subject(), skill: self.skill(), attempt, cause };
        navigation::watch_model(&mut self.commands, LandscapeId::new(Origin::Level { level, seed }, curves), model);
        self.draft.level = level;
        self.draft.seed = seed;
        self.choices.games_watched += 1;
    }
}

/// A rough answer to everything on show comes before a fine answer to anything.
pub fn plan_measurements(
    tuning: TuningState,
    mut agenda: Single<&mut Agenda, With<Preview>>,
    fits: Query<(), With<Fitting>>,
) {
    let mut compared = vec![tuning.difficulty_questions(&tuning.draft.curves)];
    if let Some(pinned) = &tuning.workbench.pinned {
        compared.push(tuning.difficulty_questions(pinned));
    }
    let averages = compared.iter().map(|questions| questions.average.clone());
    let campaigns = compared.iter().map(|questions| questions.campaign.clone());
    let on_show = [tuning.losses_question(), tuning.tab_question()].into_iter().flatten();

    let rough = averages.clone().map(|question| AgendaItem { question, share: FIRST_PLOT_SHARE, can_wait: false });
    let fine = on_show.chain(averages).map(AgendaItem::whole);
    // The campaign's dots need proofs, which can take minutes.
    let dots = campaigns.map(|question| AgendaItem { question, share: 1.0, can_wait: true });
    agenda.items = rough.chain(fine).chain(dots).collect();

    // A fit's own tab plots the fit's own games.
    if tuning.choices.tab == Tab::Fit && !fits.is_empty() {
        agenda.items.iter_mut().for_each(|item| item.can_wait = true);
    }
}
