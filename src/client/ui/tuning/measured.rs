//! Measured difficulty: the bot plays the draft's levels in the background, and the plots fill in.

use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_plot::{FilledArea, Line, MarkerShape, Points};

use super::Draft;
use super::contact_sheet::levels;
use super::level_plot::level_plot;
use crate::client::app::{Notify, StayAwake};
use crate::client::platform::BackgroundTask;
use crate::client::ui::fields::Number;
use crate::client::ui::theme;
use crate::difficulty::{Curves, Level};
use crate::generate::Generator;
use crate::rules::Snapshot;
use crate::solver::{Bot, Outcome, Pace};
use crate::task::Task;

const SEEDS: u64 = 40;

#[derive(Component, Default)]
pub struct BotSurvey {
    /// A level that could not be made has no outcome, and counts as lost.
    pub games: Vec<(Level, Option<Outcome>)>,
    played_on: Option<(Curves, Pace)>,
    players: Vec<BackgroundTask<(Level, Option<Outcome>)>>,
}

/// Every level on one seed before any on the next, so that the whole plot sharpens together.
fn play(
    curves: Curves,
    pace: Pace,
    seeds: impl Iterator<Item = u64> + Send + 'static,
) -> BackgroundTask<(Level, Option<Outcome>)> {
    let mut generator = Generator::default();
    BackgroundTask::new(seeds.flat_map(|seed| levels().map(move |level| (level, seed))).flat_map(
        move |(level, seed)| {
            let made = generator.level(&curves, level, seed);
            let mut game = Some(made.ok().map(|made| Bot::new(&Snapshot::at_start(&made.landscape), pace)));
            std::iter::from_fn(move || {
                let outcome = match game.as_mut()?.as_mut().map(Bot::slice) {
                    Some(Poll::Pending) => return Some(None),
                    Some(Poll::Ready(outcome)) => Some(outcome),
                    None => None,
                };
                game = None;
                Some(Some((level, outcome)))
            })
        },
    ))
}

pub fn run_survey(mut commands: Commands, draft: Res<Draft>, mut survey: Single<&mut BotSurvey>) {
    if survey.played_on.as_ref().is_none_or(|on| (&on.0, on.1) != (&draft.curves, draft.pace)) {
        let count = bevy::tasks::AsyncComputeTaskPool::get().thread_num().max(1);
        let players =
            (0..count).map(|first| play(draft.curves.clone(), draft.pace, (first as u64..SEEDS).step_by(count)));
        **survey = BotSurvey {
            games: Vec::new(),
            played_on: Some((draft.curves.clone(), draft.pace)),
            players: players.collect(),
        };
    }
    match survey.players.iter_mut().map(BackgroundTask::take).collect::<Result<Vec<_>, _>>() {
        Ok(finished) => survey.games.extend(finished.into_iter().flatten()),
        Err(failure) => {
            commands.notify(failure);
            survey.players.clear();
        }
    }
    if !survey.players.is_empty() && survey.games.len() < levels().count() * SEEDS as usize {
        commands.trigger(StayAwake);
    }
}

/// The 95% interval of a win rate, by Wilson's method, which holds up with few games and at the ends.
fn interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let half = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-half, half].map(|side| (wins + Z * Z / 2.0 + side) / (games + Z * Z))
}

impl BotSurvey {
    /// For each level that has been played: its number, how many games, and those that were won.
    fn tallies(&self) -> Vec<(f64, f64, Vec<&Outcome>)> {
        let tally = |level: Level| {
            let games = self.games.iter().filter(|game| game.0 == level);
            let wins = games.clone().filter_map(|game| game.1.as_ref().filter(|outcome| outcome.won));
            (f64::from(level.number()), games.count() as f64, wins.collect())
        };
        levels().map(tally).filter(|tally| tally.1 > 0.0).collect()
    }

    pub fn show_win_rate(&self, ui: &mut Ui, height: f32) {
        let tallies = self.tallies();
        level_plot("win rate", height).show(ui, |plot| {
            plot.set_plot_bounds_y(-6.0..=106.0);
            let levels: Vec<_> = tallies.iter().map(|tally| tally.0).collect();
            let [low, high] = [0, 1].map(|end| {
                tallies
                    .iter()
                    .map(|(_, games, wins)| 100.0 * interval(wins.len() as f64, *games)[end])
                    .collect::<Vec<_>>()
            });
            plot.add(FilledArea::new("95%", &levels, &low, &high).fill_color(theme::MIND.gamma_multiply(0.18)));
            let rates: Vec<_> =
                tallies.iter().map(|(level, games, wins)| [*level, 100.0 * wins.len() as f64 / games]).collect();
            let unwon: Vec<_> = rates.iter().copied().filter(|rate| rate[1] == 0.0).collect();
            plot.line(Line::new("won", rates).color(theme::MIND).width(2.0));
            plot.points(Points::new("no win", unwon).shape(MarkerShape::Cross).radius(6.0).color(theme::DANGER));
        });
    }

    pub fn show(&self, ui: &mut Ui, pace: &mut Pace, height: f32) {
        let count = format!("{} of {} games", self.games.len(), levels().count() * SEEDS as usize);
        ui.label(format!("The bot has played {count}. Its time for an action:"));
        ui.horizontal(|ui| {
            let number = Number { name: "Pace", range: 0.5..=10.0, step: 0.5, unit: " s" };
            *pace = number.slider(ui, pace.ticks().seconds(), 110.0).map_or(*pace, Pace::clamped);
        });
        ui.label("Games won, in %. The band is the 95% interval, and a cross is a level with no win found.");
        self.show_win_rate(ui, height * 1.4);
        type Measure = fn(&Outcome) -> f64;
        let measures: [(&str, Measure); 2] =
            [("Minutes to win", |win| win.duration.seconds() / 60.0), ("Energy to spare", |win| win.energy.into())];
        for (name, measure) in measures {
            let won = self.tallies().into_iter().filter(|tally| !tally.2.is_empty());
            let means: Vec<_> = won
                .map(|(level, _, wins)| [level, wins.iter().copied().map(measure).sum::<f64>() / wins.len() as f64])
                .collect();
            ui.label(format!("{name}, on average"));
            level_plot(name, height * 0.8).show(ui, |plot| {
                plot.set_plot_bounds_y(0.0..=means.iter().map(|mean| mean[1]).fold(1.0, f64::max) * 1.15);
                plot.line(Line::new(name, means).color(theme::ENERGY).width(2.0));
            });
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn eight_wins_in_ten_have_the_textbook_interval() {
        let [low, high] = super::interval(8.0, 10.0);
        assert!((low - 0.490).abs() < 1e-3 && (high - 0.943).abs() < 1e-3, "{low} to {high}");
    }
}
