//! Why a design cannot be played.

use std::collections::BTreeMap;

use super::Design;
use crate::geometry::{Square, Terrain};
use crate::rules::{Kind, MOST_SCANNERS, Piece};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    /// The place in the list of a piece that cannot stand where it is. Otherwise something is missing.
    pub piece: Option<usize>,
    pub cause: String,
    /// The same cause, for the window to put into the player's language.
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the {} at {square} {objection}", name_of(*.kind))]
    Misplaced { kind: Kind, square: Square, objection: Objection },
    #[error("there is no {}", name_of(*.0))]
    Missing(Kind),
}

/// Why a piece cannot be where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("is off the map, whose squares run from 0 to {last}")]
    OffTheMap { last: u8 },
    #[error("is on a slope; its four corners must be level")]
    OnSlope,
    #[error("is a second one; there can be only one")]
    Second,
    #[error("is past the limit of {MOST_SCANNERS} scanners")]
    TooManyScanners,
    #[error("is past the limit of {} boulders on a square", Design::TALLEST_STACK)]
    TooTall,
    #[error("must stand on the tower, and come after it")]
    OffTheTower,
    #[error("cannot stand on the {} that is there", name_of(*.0))]
    StandsOn(Kind),
}

impl Fault {
    fn new(piece: Option<usize>, flaw: Flaw) -> Self {
        Self { piece, cause: flaw.to_string(), flaw }
    }
}

/// The one robot of a design is where the player begins.
pub fn name_of(kind: Kind) -> String {
    if kind == Kind::Robot { "start".into() } else { kind.to_string() }
}

/// The pieces that have been found to stand where they can.
#[derive(Default)]
struct Standing {
    stacks: BTreeMap<Square, Vec<Kind>>,
    /// Those of the tower, the Sentinel and the start that are among them.
    only_ones: Vec<Kind>,
    scanners: usize,
}

impl Standing {
    fn add(&mut self, Piece { kind, square, .. }: Piece) {
        self.stacks.entry(square).or_default().push(kind);
        self.scanners += usize::from(kind.is_scanner());
        if matches!(kind, Kind::Tower | Kind::Sentinel | Kind::Robot) {
            self.only_ones.push(kind);
        }
    }

    /// Why a piece cannot join them, in words that follow its name.
    fn objection_to(&self, Piece { kind, square, .. }: Piece, terrain: &Terrain) -> Option<Objection> {
        if !terrain.contains(square) {
            return Some(Objection::OffTheMap { last: terrain.size() - 1 });
        }
        if terrain.floor(square).is_none() {
            return Some(Objection::OnSlope);
        }
        if self.only_ones.contains(&kind) {
            return Some(Objection::Second);
        }
        if kind.is_scanner() && self.scanners == MOST_SCANNERS {
            return Some(Objection::TooManyScanners);
        }
        let stack = self.stacks.get(&square).map_or(&[][..], Vec::as_slice);
        if stack.len() > Design::TALLEST_STACK {
            return Some(Objection::TooTall);
        }
        match (kind, stack.last()) {
            (Kind::Sentinel, Some(Kind::Tower)) => None,
            (Kind::Sentinel, _) => Some(Objection::OffTheTower),
            (_, None) | (Kind::Tree | Kind::Boulder | Kind::Robot, Some(Kind::Boulder)) => None,
            (_, Some(&beneath)) => Some(Objection::StandsOn(beneath)),
        }
    }
}

impl Design {
    /// The faults of its pieces in their order, and then what is missing.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut standing = Standing::default();
        for (place, &piece) in self.pieces.iter().enumerate() {
            match standing.objection_to(piece, &self.terrain) {
                None => standing.add(piece),
                Some(objection) => {
                    let flaw = Flaw::Misplaced { kind: piece.kind, square: piece.square, objection };
                    faults.push(Fault::new(Some(place), flaw));
                }
            }
        }
        // The Sentinel is placed with its tower, so only the first of the two that is missing is told.
        for needed in [&[Kind::Tower, Kind::Sentinel][..], &[Kind::Robot]] {
            if let Some(&kind) = needed.iter().find(|&&kind| self.pieces.iter().all(|piece| piece.kind != kind)) {
                faults.push(Fault::new(None, Flaw::Missing(kind)));
            }
        }
        faults
    }
}
