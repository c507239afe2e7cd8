//! Puts the Sentinel on the highest square and the sentries on the highest that are left.

use bevy_ecs::prelude::*;

use super::SquareHeights;
use crate::difficulty::{Parameters, ScannerParameters};
use crate::geometry::{Angle, Square};
use crate::rules::{Kind, Origin, Piece, Role, Rotation};
use crate::tick::Tick;

#[derive(Resource, Clone, Debug)]
pub struct ScannerPlacement {
    /// The tower's square, then the sentries'.
    pub squares: Vec<Square>,
    /// The high squares that were too near a scanner to take another.
    pub thinned: Vec<Square>,
}

pub(super) fn place_scanners(mut commands: Commands, heights: Res<SquareHeights>, parameters: Res<Parameters>) {
    let top_half = &heights.0[..heights.0.len().div_ceil(2)];
    let mut left: Vec<_> = top_half.iter().map(|&(square, _)| square).collect();
    let mut posts = ScannerPlacement { squares: Vec::new(), thinned: Vec::new() };
    while posts.squares.len() < parameters.scanner_count.into() && !left.is_empty() {
        let post = left.remove(0);
        let is_near =
            |square: &mut Square| post.distance_squared(*square) * 100 * 100 < parameters.scanner_spacing.pow(2);
        posts.thinned.extend(left.extract_if(.., is_near));
        posts.squares.push(post);
    }
    if !posts.squares.is_empty() {
        commands.insert_resource(posts);
    }
}

impl ScannerPlacement {
    pub fn tower(&self) -> Square {
        self.squares[0]
    }

    /// Each scanner starts from a third of a circle to a whole one short of the player, who so has
    /// time for a first move.
    pub(super) fn pieces(&self, player: Square, parameters: &ScannerParameters, origin: Origin) -> Vec<Piece> {
        let mut dice = origin.dice("scanners");
        let mut pieces = vec![Piece::inert(Kind::Tower, self.tower(), Angle(0))];
        for &square in &self.squares {
            let rotation = if dice.below(2) == 0 { Rotation::Clockwise } else { Rotation::Anticlockwise };
            let short_by = Angle::units(dice.between(85, 240));
            let first_delay = Tick(dice.below(parameters.stop().0 / 2));
            pieces.push(Piece {
                kind: if square == self.tower() { Kind::Sentinel } else { Kind::Sentry },
                square,
                yaw: square.bearing_to(player) - Angle(rotation.signed(short_by) as u32),
                role: Role::Scanner { rotation, first_delay, looks_first: false },
            });
        }
        pieces
    }
}
