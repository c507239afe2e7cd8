//! What the panel is looking at, and the questions that follow from that.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_core::difficulty::{CurveKey, Curves, Level};
use meridian_core::generate::LandscapeId;
use meridian_core::rules::Origin;
use meridian_game::{ModelTry, StartGame, Watch};
use meridian_solver::{Cause, Model, Skill};
use meridian_storage::{PlayedBy, Workbench};
use meridian_studies::{Answer, Measure, Played, Survey};

use super::measurement::{Agenda, Question, Topic};
use super::preview::Colouring;
use super::tabs::{Plotted, Tab};
use super::{Draft, Preview};

/// The share of a survey that makes a first plot: ten seeds a level.
pub const PROVISIONAL: f32 = 0.1;

/// It lasts from one visit to the panel to the next.
#[derive(Resource)]
pub struct Viewing {
    /// The curve in the editor.
    pub key: CurveKey,
    pub colouring: Colouring,
    pub is_side_by_side: bool,
    pub tab: Tab,
    pub plotted: Plotted,
    pub fitted: Measure,
    /// Of the heat map: across and up.
    pub pair: [CurveKey; 2],
    /// Fitted to the player's own games, if there were enough.
    pub own_skill: Option<Skill>,
    /// So that each click on a point opens another of its games.
    pub games_watched: usize,
}

impl Default for Viewing {
    fn default() -> Self {
        Self {
            key: CurveKey::Relief,
            colouring: default(),
            is_side_by_side: false,
            tab: default(),
            plotted: Plotted::Measure(Measure::WinRate),
            fitted: default(),
            pair: [CurveKey::ScannerCount, CurveKey::LockOnSeconds],
            own_skill: None,
            games_watched: 0,
        }
    }
}

#[derive(SystemParam)]
pub struct Bench<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub draft: ResMut<'w, Draft>,
    pub viewing: ResMut<'w, Viewing>,
    pub workbench: ResMut<'w, Workbench>,
}

impl Bench<'_, '_> {
    /// The practised player stands in for one like the player until there is enough to go by.
    pub fn player(&self) -> PlayedBy {
        match (self.workbench.played_by, self.viewing.own_skill) {
            (PlayedBy::LikeMe, None) => PlayedBy::Practised,
            (chosen, _) => chosen,
        }
    }

    pub fn skill(&self) -> Skill {
        self.player().model().map(Model::skill).or(self.viewing.own_skill).unwrap_or_else(|| Model::Practised.skill())
    }

    /// About the curves that are being edited.
    pub fn ask(&self, topic: Topic) -> Question {
        Question { topic, skill: self.skill(), curves: self.draft.curves.clone() }
    }

    pub fn ask_landscape(&self) -> Question {
        self.ask(Topic::Landscape(self.draft.level, self.draft.seed))
    }

    /// How hard these curves are on average, and on the campaign's own seeds.
    pub fn ask_difficulty(&self, curves: &Curves) -> [Question; 2] {
        let seeds = self.workbench.chosen_seeds(curves).map(Into::into);
        [Topic::Average, Topic::Campaign(seeds)].map(|topic| Question {
            topic,
            skill: self.skill(),
            curves: curves.clone(),
        })
    }

    /// What the open tab needs beyond the average.
    pub fn ask_tab(&self) -> Option<Question> {
        match self.viewing.tab {
            Tab::Effects => Some(self.ask(Topic::Effects(self.draft.level))),
            Tab::HeatMap => Some(self.ask(Topic::HeatMap(self.draft.level, self.viewing.pair))),
            Tab::Difficulty | Tab::Why | Tab::Fit | Tab::Levels => None,
        }
    }

    /// Opens one of a survey's games as a replay: a lost one, if any of those wanted was lost.
    pub fn watch_one(&mut self, survey: &Survey, level: Level, is_wanted: impl Fn(&Played) -> bool) {
        let played = survey.games_at(level).into_iter().filter(|game| game.answer != Answer::NoLandscape);
        let (lost, won): (Vec<_>, Vec<_>) = played.filter(is_wanted).partition(|game| game.answer.loss().is_some());
        let games = if lost.is_empty() { won } else { lost };
        if let Some(game) = games.get(self.viewing.games_watched % games.len().max(1)) {
            self.watch(&survey.curves, level, game.seed, game.attempt, game.answer.loss().map(|loss| loss.cause));
        }
    }

    /// The preview moves to its landscape, to be looked at afterwards.
    pub fn watch(&mut self, curves: &Curves, level: Level, seed: u64, attempt: u32, cause: Option<Cause>) {
        let model = ModelTry { name: self.player().subject(), skill: self.skill(), attempt, cause };
        let landscape = LandscapeId::new(Origin::Level { level, seed }, curves);
        self.commands.write_message(StartGame::Watch(Watch::Model(landscape, model)));
        (self.draft.level, self.draft.seed) = (level, seed);
        self.viewing.games_watched += 1;
    }
}

/// A rough answer to everything on show comes before a fine answer to anything.
pub fn plan(bench: Bench, mut agenda: Single<&mut Agenda, With<Preview>>) {
    let sets = [Some(&bench.draft.curves), bench.workbench.pinned.as_ref()].into_iter().flatten();
    let (averages, campaigns): (Vec<_>, Vec<_>) = sets.map(|curves| bench.ask_difficulty(curves).into()).unzip();
    let losses = (bench.viewing.colouring == Colouring::Losses).then(|| bench.ask_landscape());
    let rough = averages.clone().into_iter().map(|question| (question, PROVISIONAL));
    let fine = losses.into_iter().chain(bench.ask_tab()).chain(averages).chain(campaigns);
    agenda.questions = rough.chain(fine.map(|question| (question, 1.0))).collect();
}
