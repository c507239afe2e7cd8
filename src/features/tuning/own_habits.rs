//! *Like me*: reads the player's stored games, one in each frame, for their pace and their slips.

use bevy::prelude::*;
use meridian_core::record::Record;
use meridian_solver::Habits;
use meridian_storage::{Progress, SavedGame, Saves, Win};
use meridian_words::{decimal, tr};

use crate::state::PanelChoices;
use crate::workbench::{PlayedBy, Workbench};

/// Of each kind, won and unfinished. People get better, so only the latest count.
const MOST_GAMES: usize = 15;

#[derive(Component, Default)]
pub struct OwnHabits {
    habits: Habits,
    /// The files that are still to be read, once they have been listed.
    unread: Option<Vec<String>>,
}

impl OwnHabits {
    pub fn describe(&self) -> String {
        let has_read_all = self.unread.as_ref().is_some_and(Vec::is_empty);
        if !has_read_all {
            return tr!("tuning-habits-reading").into();
        }
        let Some(skill) = self.habits.skill() else {
            return tr!("tuning-habits-too-few").into();
        };
        tr!(
            "tuning-habits",
            games = self.habits.games,
            seconds = decimal(skill.seconds_to_collect(), 1),
            queued = decimal(skill.queue_rate * 100.0, 0),
            astray = decimal(skill.miss_rate * 100.0, 0),
        )
    }
}

pub fn read_games(
    mut own: Single<&mut OwnHabits>,
    workbench: Res<Workbench>,
    mut saves: Saves,
    mut choices: ResMut<PanelChoices>,
) {
    if workbench.played_by != PlayedBy::LikeMe {
        return;
    }
    let unread = own.unread.get_or_insert_with(|| latest_games(&saves.progress));
    let Some(file) = unread.pop() else {
        choices.own_skill = own.habits.skill();
        return;
    };
    if let Some(record) = saves.storage.load::<Record>(&file)
        && record.is_replayable()
    {
        own.habits.add_game(&record.first, &record.commands);
    }
}

/// Gives the names of their files.
fn latest_games(progress: &Progress) -> Vec<String> {
    let saved = progress.saved_games();
    let won = progress.wins.iter().rev().take(MOST_GAMES).map(Win::file);
    let unfinished = saved.iter().rev().take(MOST_GAMES).map(SavedGame::file);
    won.chain(unfinished).collect()
}
