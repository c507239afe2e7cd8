//! Why a design cannot be played.

use std::collections::BTreeMap;

use super::Design;
use crate::geometry::Square;
use crate::rules::{Kind, MOST_SCANNERS};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    /// The place in the list of a piece that cannot stand where it is. Otherwise something is missing.
    pub piece: Option<usize>,
    pub cause: String,
}

/// The one robot of a design is where the player begins.
pub fn name_of(kind: Kind) -> String {
    if kind == Kind::Robot { "start".into() } else { kind.to_string() }
}

impl Design {
    /// Those of the pieces in their order, and then what is missing.
    pub fn faults(&self) -> Vec<Fault> {
        let (mut faults, mut stacks) = (Vec::new(), BTreeMap::<Square, Vec<Kind>>::new());
        let (mut only_ones, mut scanners) = (Vec::new(), 0);
        for (place, piece) in self.pieces.iter().enumerate() {
            let (kind, square, stack) = (piece.kind, piece.square, stacks.entry(piece.square).or_default());
            let wrong = match (kind, stack.last()) {
                _ if !self.terrain.contains(square) => {
                    format!("is off the map, whose squares run from 0 to {}", self.terrain.size() - 1)
                }
                _ if self.terrain.floor(square).is_none() => "is on a slope; its four corners must be level".into(),
                _ if only_ones.contains(&kind) => "is a second one; there can be only one".into(),
                _ if kind.is_scanner() && scanners == MOST_SCANNERS => {
                    format!("is past the limit of {MOST_SCANNERS} scanners")
                }
                _ if stack.len() > Self::TALLEST_STACK => {
                    format!("is past the limit of {} boulders on a square", Self::TALLEST_STACK)
                }
                (Kind::Sentinel, Some(Kind::Tower)) => String::new(),
                (Kind::Sentinel, _) => "must stand on the tower, and come after it".into(),
                (_, None) | (Kind::Tree | Kind::Boulder | Kind::Robot, Some(Kind::Boulder)) => String::new(),
                (_, Some(&beneath)) => format!("cannot stand on the {} that is there", name_of(beneath)),
            };
            if wrong.is_empty() {
                stack.push(kind);
                scanners += usize::from(kind.is_scanner());
                only_ones.extend(matches!(kind, Kind::Tower | Kind::Sentinel | Kind::Robot).then_some(kind));
            } else {
                faults.push(Fault { piece: Some(place), cause: format!("the {} at {square} {wrong}", name_of(kind)) });
            }
        }
        let is_missing = |kind| self.pieces.iter().all(|piece| piece.kind != kind);
        let missing = [[Kind::Tower, Kind::Sentinel].into_iter().find(|&kind| is_missing(kind))];
        let missing = missing.into_iter().flatten().chain(is_missing(Kind::Robot).then_some(Kind::Robot));
        faults.extend(missing.map(|kind| Fault { piece: None, cause: format!("there is no {}", name_of(kind)) }));
        faults
    }
}
