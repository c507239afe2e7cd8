//! Why curves make no landscape, or less of one than they ask for.

use std::fmt;

use crate::geometry::Square;

/// What keeps a landscape from being played, and what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error(
        "`scanner_count` puts {0} scanners on the squares that lead up; lower it, or raise `scanner_spacing` or `size`"
    )]
    Scanners(usize),
    #[error(
        "`relief` makes {steps} terraces, which do not fit on {size} squares; lower it, or raise `step_height` or `size`"
    )]
    Terraces { steps: i32, size: u8 },
    #[error("`roughness` leaves no way up; lower it, or raise `size`")]
    Roughness,
    #[error("`step_height` leaves no way up; lower it, or raise `size`")]
    StepHeight,
    #[error("the start at {0} is not a free flat square")]
    Start(Square),
}

/// Fewer scanners or trees than the curves asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub placed: usize,
    pub wanted: usize,
    pub lack: Lack,
}

/// Scanners need high squares that are far enough apart, and trees need flat ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    HighSquares,
    Spacing,
    FlatSquares,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (things, why) = match self.lack {
            Lack::HighSquares => ("scanners", "there are too few high squares; raise `size`"),
            Lack::Spacing => {
                ("scanners", "no other high square is far enough from them; lower `scanner_spacing`, or raise `size`")
            }
            Lack::FlatSquares => ("trees", "there are too few flat squares; raise `size`"),
        };
        write!(f, "only {} of {} {things} fitted: {why}", self.placed, self.wanted)
    }
}
