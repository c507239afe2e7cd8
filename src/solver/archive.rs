//! Every different place that the search has reached, so that it can go on from one that it has
//! neglected. The best line alone never leaves a pit whose way out begins with a loss.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use meridian_core::geometry::{Height, Square};
use meridian_core::rules::{Command, Game, PlayerId, Snapshot};

use super::score::Score;

/// What a place's promise falls by each time that its tries double.
const WEARINESS: Score = 250;
const MOST_PLACES: usize = 4000;

/// A position that can be gone back to.
#[derive(Clone)]
pub struct Checkpoint {
    pub snapshot: Snapshot,
    pub commands: Vec<Command>,
    pub score: Score,
}

/// Positions that agree in this are taken for the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    square: Square,
    feet: Height,
    energy: u32,
}

impl Place {
    fn of(game: &Game) -> Option<Self> {
        let player = game.player(PlayerId::FIRST)?;
        let body = game.object(player.robot)?;
        Some(Self { square: body.square, feet: body.feet, energy: player.energy })
    }
}

struct Kept {
    best: Checkpoint,
    tries: u32,
}

#[derive(Default)]
pub struct Archive(BTreeMap<Place, Kept>);

impl Archive {
    /// Keeps the game's checkpoint if it is the first or the best at its place.
    pub fn offer(&mut self, game: &Game, checkpoint: &Checkpoint) {
        let has_room = self.0.len() < MOST_PLACES;
        match Place::of(game).map(|place| self.0.entry(place)) {
            Some(Entry::Vacant(place)) if has_room => {
                place.insert(Kept { best: checkpoint.clone(), tries: 0 });
            }
            Some(Entry::Occupied(mut place)) if place.get().best.score < checkpoint.score => {
                place.get_mut().best = checkpoint.clone();
            }
            _ => {}
        }
    }

    pub fn try_most_promising(&mut self) -> Option<&Checkpoint> {
        let promise = |kept: &&mut Kept| kept.best.score - WEARINESS * (kept.tries + 1).ilog2() as Score;
        let kept = self.0.values_mut().max_by_key(promise)?;
        kept.tries += 1;
        Some(&kept.best)
    }
}
