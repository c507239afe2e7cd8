//! A landscape with several starts, and the squares that could be among them.

use serde::{Deserialize, Serialize};

use super::climb::StartFinder;
use super::{Generator, LandscapeId, Unplayable};
use crate::difficulty::{CurveKey, PlayRules};
use crate::geometry::Square;
use crate::rules::{Kind, Landscape, Piece, Role, SEATS};

/// How many squares are looked from for each candidate that is wanted.
const LOOKS: usize = 4;
/// Flat squares. A start that sees fewer is in a pit.
const ROOMY_VIEW: usize = 8;

/// A landscape for one, and where each seat starts in place of its own start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRace")]
pub struct RaceLandscape {
    land: LandscapeId,
    starts: Vec<Square>,
}

#[derive(Deserialize)]
struct UncheckedRace {
    land: LandscapeId,
    starts: Vec<Square>,
}

impl TryFrom<UncheckedRace> for RaceLandscape {
    type Error = String;

    fn try_from(UncheckedRace { land, starts }: UncheckedRace) -> Result<Self, String> {
        Self::check(&land, starts.len()).map(|()| Self { land, starts })
    }
}

impl RaceLandscape {
    pub fn check(land: &LandscapeId, seats: usize) -> Result<(), String> {
        if !SEATS.contains(&seats) {
            Err(format!("a race has from {} to {} players, not {seats}", SEATS.start(), SEATS.end()))
        } else if land.key().variant.is_some() || matches!(land, LandscapeId::Unknown(_)) {
            Err("a race is on a plain level, stage, classic or made landscape".into())
        } else {
            Ok(())
        }
    }

    pub fn id(land: LandscapeId, starts: Vec<Square>) -> Result<LandscapeId, String> {
        Self::try_from(UncheckedRace { land, starts }).map(|race| LandscapeId::Race(race.into()))
    }

    pub fn land(&self) -> &LandscapeId {
        &self.land
    }

    pub fn starts(&self) -> &[Square] {
        &self.starts
    }
}

/// Lets starts be tried on a landscape whose own has been taken away.
pub struct RaceGround {
    bare: Landscape,
    finder: StartFinder,
}

impl RaceGround {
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
        let (mut good, mut poor, mut next) = (Vec::new(), Vec::new(), dice.draw(&mut left));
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
        let mut bare = self.landscape(land)?;
        bare.pieces.retain(|piece| piece.role != Role::Player);
        Ok(RaceGround { finder: StartFinder::on(&bare), bare })
    }

    pub(super) fn race(&mut self, RaceLandscape { land, starts }: &RaceLandscape) -> Result<Landscape, Unplayable> {
        let ground = self.race_ground(land)?;
        match (0..starts.len()).find(|&seat| !ground.is_free(starts[seat]) || starts[..seat].contains(&starts[seat])) {
            None => Ok(ground.with_starts(starts)),
            Some(seat) => Err(Unplayable {
                origin: land.origin(),
                curve: CurveKey::Size,
                advice: format!("the start at {} is not a free flat square", starts[seat]),
            }),
        }
    }
}
