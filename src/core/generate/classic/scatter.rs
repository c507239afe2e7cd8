//! The player and the trees, which the original drops on random low squares.

use bevy_ecs::prelude::*;

use super::land::{HIGHEST, SIZE};
use super::{ClassicLand, Layout, Stream};
use crate::geometry::Square;
use crate::rules::{ClassicNumber, Kind, Piece, Role};

/// Where every new player began.
const FIRST_START: Square = Square::new(8, 17);
/// The player starts below this height, however high the scanners are.
const START_LIMIT: u8 = 6;
/// The misses after which squares one step higher will do.
const TRIES: usize = 255;

pub(super) fn place_player(
    number: Res<ClassicNumber>,
    land: Res<ClassicLand>,
    mut layout: ResMut<Layout>,
    mut stream: ResMut<Stream>,
) {
    let start = match *number {
        ClassicNumber::FIRST => Some(FIRST_START),
        _ => layout.empty_square(layout.ceiling.min(START_LIMIT), &land, &mut stream),
    };
    let robot = start.map(|square| Piece { kind: Kind::Robot, square, yaw: stream.facing(), role: Role::Player });
    layout.pieces.extend(robot);
}

pub(super) fn plant_trees(land: Res<ClassicLand>, mut layout: ResMut<Layout>, mut stream: ResMut<Stream>) {
    // This keeps all the energy of the landscape within the original's counter of six bits.
    let room = 48 - 3 * layout.pieces.iter().filter(|piece| piece.kind.is_scanner()).count();
    for _ in 0..usize::from(stream.small_number() + 10).min(room) {
        if let Some(square) = layout.empty_square(layout.ceiling, &land, &mut stream) {
            layout.pieces.push(Piece::inert(Kind::Tree, square, stream.facing()));
        }
    }
}

impl Layout {
    /// A flat one that is lower than the limit or, failing that, not much higher.
    fn empty_square(&self, limit: u8, land: &ClassicLand, stream: &mut Stream) -> Option<Square> {
        (limit..=HIGHEST).flat_map(|limit| std::iter::repeat_n(limit, TRIES)).find_map(|limit| {
            let square = Square::new(stream.below(SIZE), stream.below(SIZE));
            let is_low = land.floor(square).is_some_and(|height| height < limit);
            (is_low && self.pieces.iter().all(|piece| piece.square != square)).then_some(square)
        })
    }
}
