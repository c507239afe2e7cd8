//! Strokes of the editor's brushes.

use meridian_core::design::{Brush, Design, Mirror, Tool};
use meridian_core::geometry::{Height, Square};
use meridian_core::rules::Kind;
use proptest::prelude::*;

use super::at;

pub fn stroke(design: &Design, tool: Tool, path: &[Square]) -> Design {
    Brush { tool, radius: 1, ..Brush::default() }.stroke(design, path).unwrap()
}

/// Any brushes along any paths, on land of nine squares a side.
pub fn strokes(mirrors: &'static [Mirror]) -> impl Strategy<Value = Vec<(Brush, Vec<Square>)>> {
    use Tool::*;
    let kinds = [Kind::Tree, Kind::Boulder, Kind::Robot, Kind::Tower, Kind::Sentry, Kind::Warden].map(Place);
    let tools = [&[Raise, Lower, Terrace, Ramp, Roughen, Turn, Remove][..], &kinds].concat();
    let brush = (prop::sample::select(tools), 0..4_u8, 1..200_i16, prop::sample::select(mirrors));
    let brush = brush.prop_map(|(tool, radius, step, mirror)| Brush {
        tool,
        radius,
        step: Height(step),
        terrace: None,
        mirror,
    });
    let path = prop::collection::vec((0..9_u8, 0..9_u8).prop_map(|(x, z)| at(x, z)), 1..4);
    prop::collection::vec((brush, path), 1..30)
}
