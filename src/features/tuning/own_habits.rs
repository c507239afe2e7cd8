//! *Like me*: reads the player's stored games, one in each frame, for their pace and their slips.

use bevy::prelude::*;
use meridian_core::record::Record;
use meridian_solver::Habits;
use meridian_storage::{Best, PlayedBy, SavedGame, Saves, Workbench};

use super::bench::Viewing;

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
        match self.habits.skill() {
            _ if self.unread.as_ref().is_none_or(|unread| !unread.is_empty()) => "Reading your games...".into(),
            Some(skill) => format!(
                "From {} of your games: {:.1} s from tree to tree, {:.0}% of keys queued, {:.0}% of aims astray.",
                self.habits.games,
                skill.seconds_to_collect(),
                skill.queue_rate * 100.0,
                skill.miss_rate * 100.0
            ),
            None => "Play a level or two first. Until then the practised player stands in for you.".into(),
        }
    }
}

pub fn read_games(
    mut own: Single<&mut OwnHabits>,
    workbench: Res<Workbench>,
    mut saves: Saves,
    mut viewing: ResMut<Viewing>,
) {
    if workbench.played_by != PlayedBy::LikeMe {
        return;
    }
    let unread = own.unread.get_or_insert_with(|| {
        let (won, unfinished) = (saves.progress.bests.iter().rev().take(MOST_GAMES), saves.progress.saved_games());
        won.map(Best::file).chain(unfinished.iter().rev().take(MOST_GAMES).map(SavedGame::file)).collect()
    });
    let Some(file) = unread.pop() else { return viewing.own_skill = own.habits.skill() };
    if let Some(record) = saves.storage.load::<Record>(&file).filter(Record::is_replayable) {
        own.habits.add_game(&record.first, &record.commands);
    }
}
