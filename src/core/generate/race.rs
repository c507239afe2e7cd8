//! A landscape with several starts, and the squares that could be among them.

use super::climb::StartFinder;
use super::{Generator, LandscapeId, Obstacle, Unplayable};
use crate::difficulty::{CurveKey, PlayRules};
use crate::geometry::Square;
use crate::rules::{Kind, Landscape, Piece, Role};

/// How many squares are looked from for each candidate that is wanted.
const LOOKS: usize = 4;
/// Flat squares. A start that sees fewer is in a pit.
const ROOMY_VIEW: usize = 8;

/// Lets starts be tried on a landscape whose own has been taken away.
pub struct RaceGround {
    bare: Landscape,
    finder: StartFinder,
}

impl RaceGround {
    pub fn new(mut bare: Landscape) -> Self {
        bare.pieces.retain(|piece| piece.role != Role::Player);
        Self { finder: StartFinder::on(&bare), bare }
    }

    fn is_free(&self, square: Square) -> bool {
        self.bare.terrain.floor(square).is_some() && self.bare.pieces.iter().all(|piece| piece.square != square)
    }

    /// Low squares, as far apart as they can be. Those in a pit or up against a tree come last.
    pub fn candidates(&self, count: usize) -> Vec<Square> {
        let terrain = &self.bare.terrain;
        let mut is_taken = vec![false; terrain.area()];
        self.bare.pieces.iter().for_each(|piece| is_taken[terrain.index(piece.square)] = true);
        let mut free: Vec<_> = terrain.flat_squares().filter(|&(square, _)| !is_taken[terrain.index(square)]).collect();
        free.sort_unstable_by_key(|&(square, height)| (height, square));
        let highest = free.get((free.len() / 3).max(count).min(free.len().saturating_sub(1))).map(|low| low.1);
        let low = free.into_iter().take_while(|&(_, height)| Some(height) <= highest);
        // Each with its distance from the nearest that has been looked from.
        let mut left: Vec<_> = low.map(|(square, _)| (u32::MAX, square)).collect();
        let mut dice = self.bare.origin.dice("race starts");
        let mut good = Vec::new();
        let mut poor = Vec::new();
        let mut next = dice.draw(&mut left);
        while let Some((_, square)) = next.filter(|_| good.len() < count && good.len() + poor.len() < LOOKS * count) {
            let is_crowded = self.bare.pieces.iter().any(|piece| piece.square.distance_squared(square) <= 2);
            if !is_crowded && self.finder.view(square).0 >= ROOMY_VIEW { &mut good } else { &mut poor }.push(square);
            left.iter_mut().for_each(|other| other.0 = other.0.min(other.1.distance_squared(square)));
            next = (0..left.len()).max_by_key(|&index| left[index]).map(|index| left.swap_remove(index));
        }
        good.into_iter().chain(poor).take(count).collect()
    }

    /// Under a race's rules, even for one. Each start must be a free flat square.
    pub fn with_starts(&self, starts: &[Square]) -> Landscape {
        let robot =
            |&square: &Square| Piece { kind: Kind::Robot, square, yaw: self.finder.view(square).1, role: Role::Player };
        let pieces = self.bare.pieces.iter().copied().chain(starts.iter().map(robot)).collect();
        Landscape { pieces, rules: PlayRules { is_race: true, ..self.bare.rules }, ..self.bare.clone() }
    }
}

impl Generator {
    pub fn race_ground(&mut self, land: &LandscapeId) -> Result<RaceGround, Unplayable> {
        Ok(RaceGround::new(self.landscape(land)?))
    }
}

/// Makes a race of a landscape for one. The starts may have come from anybody, so they are checked.
pub(super) fn with_starts(landscape: Landscape, starts: &[Square]) -> Result<Landscape, Unplayable> {
    let ground = RaceGround::new(landscape);
    for (seat, start) in starts.iter().enumerate() {
        if !ground.is_free(*start) || starts[..seat].contains(start) {
            return Err(Unplayable::new(ground.bare.origin, CurveKey::Size, Obstacle::Start(*start)));
        }
    }
    Ok(ground.with_starts(starts))
}
