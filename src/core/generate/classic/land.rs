//! The original's terrain: noise that is smoothed, cut into whole heights and rid of its spikes.

use std::array;

use bevy_ecs::prelude::*;

use super::Stream;
use crate::geometry::{Height, Square, Terrain};
use crate::rules::ClassicNumber;

/// Squares a side.
pub const SIZE: u8 = 31;
/// In whole squares, as all heights are here.
pub const HIGHEST: u8 = 11;
const CORNERS: usize = SIZE as usize + 1;

/// The corners of one z, or of one x.
type Line = [u8; CORNERS];

/// The height of every corner, in rows of one z.
#[derive(Resource)]
pub struct ClassicLand([Line; CORNERS]);

pub(super) fn raise_land(mut commands: Commands, number: Res<ClassicNumber>, mut stream: ResMut<Stream>) {
    stream.skip(81);
    let steepness = if *number == ClassicNumber::FIRST { 24 } else { stream.small_number() + 14 };
    let mut land = ClassicLand([[0; CORNERS]; CORNERS]);
    for corner in land.0.as_flattened_mut().iter_mut().rev() {
        *corner = stream.draw();
    }
    land.filter(smooth);
    for corner in land.0.as_flattened_mut() {
        let above_middle = ((i16::from(*corner) - 128) * i16::from(steepness)).div_euclid(256);
        *corner = (above_middle + 7).clamp(1, HIGHEST.into()) as u8;
    }
    land.filter(remove_spikes);
    commands.insert_resource(land);
}

/// Each corner becomes the mean of itself and the next three, going round at the end.
fn smooth(line: Line) -> Line {
    array::from_fn(|at| ((at..at + 4).map(|next| u16::from(line[next % CORNERS])).sum::<u16>() / 4) as u8)
}

/// From the far end, each corner becomes the median of itself, the old one before it and the new
/// one after it. The first has none before it, and stays.
fn remove_spikes(mut line: Line) -> Line {
    let median = |a: u8, b: u8, c: u8| a.min(b).max(a.max(b).min(c));
    let mut after = median(line[CORNERS - 1], line[0], line[1]);
    for at in (1..CORNERS).rev() {
        after = median(line[at - 1], line[at], after);
        line[at] = after;
    }
    line
}

impl ClassicLand {
    /// Changes every row, then every column, then both again.
    fn filter(&mut self, change: impl Fn(Line) -> Line) {
        for _ in 0..4 {
            let changed = self.0.map(&change);
            // Columns become rows, and an even number of passes leaves them as they were.
            self.0 = array::from_fn(|x| array::from_fn(|z| changed[z][x]));
        }
    }

    fn corner(&self, x: u8, z: u8) -> u8 {
        self.0[usize::from(z)][usize::from(x)]
    }

    /// The square's height, if it is flat.
    pub fn floor(&self, Square { x, z }: Square) -> Option<u8> {
        let height = self.corner(x, z);
        ([self.corner(x + 1, z), self.corner(x, z + 1), self.corner(x + 1, z + 1)] == [height; 3]).then_some(height)
    }

    pub fn terrain(&self) -> Terrain {
        Terrain::from_fn(SIZE, |x, z| Height::whole(self.corner(x, z).into()))
    }
}
