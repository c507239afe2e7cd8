//! Somewhere for a benchmark's player to wait for days.

use meridian_core::geometry::{Cover, Exposure, Height, Square};
use meridian_core::rules::Game;

/// A flat square on which no scanner can see a robot.
pub fn hiding_place(game: &Game) -> Square {
    let board = game.board();
    let is_hidden = |&(square, floor): &(Square, Height)| {
        game.objects().filter(|object| object.kind.is_scanner()).all(|scanner| {
            board.exposure(scanner.eye(), square, floor, Cover::WithoutTrees) == Exposure::NONE
                && !board.is_clear(scanner.eye(), square.centre(floor + Height::EYE), Cover::WithoutTrees)
        })
    };
    board.terrain().flat_squares().find(is_hidden).unwrap().0
}
