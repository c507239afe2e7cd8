//! Everything that can stop a ray: the terrain, and the pile on each square.

use std::sync::Arc;

use super::solid::TREE_HEIGHT;
use super::{Height, Square, Terrain};

/// What stands on a square, as far as a ray can tell: from the ground up, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pile {
    pub tower: bool,
    pub boulders: u16,
    pub tree: bool,
}

impl Pile {
    /// Far more than a landscape has the energy for, and few enough that rays cannot overflow.
    pub const MOST_BOULDERS: u16 = 1000;

    /// How far it raises what stands on it.
    pub fn lift(self) -> Height {
        Height::of_boulders(self.boulders) + if self.tower { Height::TOWER } else { Height(0) }
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    terrain: Arc<Terrain>,
    piles: Vec<Pile>,
    /// The top of everything on each square. Most of a ray passes above it and needs no other test.
    pub(super) ceilings: Vec<i32>,
}

impl Board {
    /// Bare land.
    pub fn new(terrain: Arc<Terrain>) -> Self {
        let highest = |square| terrain.corners(square).into_iter().fold(Height(0), Height::max);
        Self {
            piles: vec![Pile::default(); terrain.area()],
            ceilings: terrain.squares().map(|square| highest(square).fine()).collect(),
            terrain,
        }
    }

    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.terrain
    }

    pub fn pile(&self, square: Square) -> Pile {
        self.piles[self.terrain.index(square)]
    }

    /// Replaces the pile on a flat square.
    pub fn set_pile(&mut self, square: Square, pile: Pile) {
        let index = self.terrain.index(square);
        let top = self.terrain.corner(square.x, square.z) + pile.lift();
        self.piles[index] = pile;
        self.ceilings[index] = top.fine() + if pile.tree { TREE_HEIGHT } else { 0 };
    }

    /// The height at which the next thing on a flat square would stand.
    pub fn platform(&self, square: Square) -> Option<Height> {
        Some(self.terrain.floor(square)? + self.pile(square).lift())
    }
}
