//! Deleting what the player asks to be rid of. Nothing else ever deletes a game that has a move in it, a win or a
//! challenge.

use bevy::prelude::*;
use meridian_app::Notify;
use meridian_core::record::Record;
use meridian_words::tr;

use crate::{Progress, ReceivedLink, SavedGame, Saves, Win};

pub fn plugin(app: &mut App) {
    app.add_observer(delete);
}

#[derive(Event)]
pub enum Delete {
    Games(Vec<SavedGame>),
    Wins(Vec<Win>),
    Challenges(Vec<ReceivedLink>),
    /// All of those, with the medals, the streak and what has been opened.
    AllProgress,
}

impl Delete {
    fn done(&self) -> String {
        match self {
            Self::Games(games) => tr!("storage-games-deleted", count = games.len()),
            Self::Wins(wins) => tr!("storage-wins-deleted", count = wins.len()),
            Self::Challenges(links) => tr!("storage-challenges-deleted", count = links.len()),
            Self::AllProgress => tr!("storage-all-deleted").into(),
        }
    }

    fn apply_to(&self, progress: &mut Progress) {
        match self {
            Self::Games(games) => {
                // One that another window has played on since it was listed is no longer what was meant.
                let is_meant =
                    |saved: &SavedGame| games.iter().any(|game| game.is_same_game(saved) && !saved.is_newer_than(game));
                progress.saves.retain(|saved| !is_meant(saved));
                progress.unwritten.retain(|unwritten| !is_meant(&unwritten.saved));
            }
            Self::Wins(wins) => {
                let is_meant = |win: &Win| wins.iter().any(|meant| meant.is_same_win(win));
                progress.wins.retain(|win| !is_meant(win));
                progress.unwritten_wins.retain(|unwritten| !is_meant(&unwritten.win));
            }
            Self::Challenges(links) => progress.challenges.received.retain(|link| !links.contains(link)),
            Self::AllProgress => *progress = Progress { revision: progress.revision, ..default() },
        }
    }
}

/// The records go only once the stored progress has stopped naming them.
fn delete(request: On<Delete>, mut commands: Commands, saves: Saves) {
    let Saves { mut storage, mut progress } = saves;
    let _others_wait = storage.lock();
    progress.refresh(&mut storage);

    let mut tidied = progress.clone();
    request.apply_to(&mut tidied);
    tidied.deletions = progress.deletions.saturating_add(1);
    // The count of what there is to lose has fallen, so it no longer tells what is new.
    tidied.backed_up = 0;
    if !tidied.write(&mut storage) {
        commands.notify(tr!("storage-nothing-deleted"));
        return;
    }
    for file in progress.record_files().difference(&tidied.record_files()) {
        storage.remove::<Record>(file);
    }
    *progress = tidied;
    commands.notify(request.done());
}
