//! What the pointer does to a design. A stroke is worked out afresh from the design as it was when the stroke began,
//! so passing twice over a square does no more than passing once.

use strum::{Display, VariantArray};

use super::{Design, StrokeError, placing, shaping};
use crate::geometry::{Height, Square};
use crate::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// To one step above the square where the stroke begins.
    Raise,
    Lower,
    Terrace,
    /// A stair of flat landings, from the stroke's first square to its last.
    Ramp,
    Roughen,
    /// Sinks the land, so that the shore can have any shape.
    Sea,
    /// A tower comes with its Sentinel, and a robot is the start.
    Place(Kind),
    Turn,
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Mirror {
    Off,
    #[strum(to_string = "In x")]
    InX,
    #[strum(to_string = "In z")]
    InZ,
    Both,
}

impl Mirror {
    /// A place and its images, where x and z run from 0 to `last`.
    pub fn images(self, [x, z]: [u8; 2], last: u8) -> Vec<[u8; 2]> {
        let mut all = match self {
            Self::Off => vec![[x, z]],
            Self::InX => vec![[x, z], [last - x, z]],
            Self::InZ => vec![[x, z], [x, last - z]],
            Self::Both => vec![[x, z], [last - x, z], [x, last - z], [last - x, last - z]],
        };
        all.sort_unstable();
        all.dedup();
        all
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub tool: Tool,
    /// How many squares it reaches to each side.
    pub radius: u8,
    pub step: Height,
    /// If no height is given, a terrace takes the height of the square where the stroke begins.
    pub terrace: Option<Height>,
    pub mirror: Mirror,
}

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tool::Raise, radius: 2, step: Height::whole(1), terrace: None, mirror: Mirror::Off }
    }
}

impl Tool {
    pub fn shapes_land(self) -> bool {
        !matches!(self, Self::Place(_) | Self::Turn | Self::Remove)
    }
}

impl Brush {
    /// The squares that it touches from this one, before mirroring.
    pub fn footprint(&self, middle: Square, size: u8) -> impl Iterator<Item = Square> + use<> {
        let radius = if self.tool.shapes_land() { self.radius } else { 0 };
        let span = move |at: u8| at.saturating_sub(radius)..=at.saturating_add(radius).min(size - 1);
        let around = span(middle.z).flat_map(move |z| span(middle.x).map(move |x| Square::new(x, z)));
        around.filter(move |square| square.distance_squared(middle) <= u32::from(radius) * (u32::from(radius) + 1))
    }

    /// `path` is the squares of the map that the pointer has been seen over. A stroke that can do nothing says why.
    pub fn stroke(&self, design: &Design, path: &[Square]) -> Result<Design, StrokeError> {
        let Some((&first, &last)) = path.first().zip(path.last()) else { return Ok(design.clone()) };
        let mut changed = design.clone();
        let images = |square: Square| self.mirror.images(square.into(), design.terrain.size() - 1);
        let trail = trail(path);
        let mirrored = || trail.iter().flat_map(|&square| images(square)).map(Square::from);
        match self.tool {
            Tool::Place(Kind::Tree) => placing::plant(&mut changed, mirrored())?,
            Tool::Place(kind) => placing::place(&mut changed, kind, first, last, self.mirror)?,
            Tool::Turn => placing::turn(&mut changed, first, last)?,
            Tool::Remove => placing::remove(&mut changed, mirrored()),
            Tool::Ramp => shaping::shape(&mut changed, self, &self::trail(&[first, last])),
            Tool::Raise | Tool::Lower | Tool::Terrace | Tool::Roughen | Tool::Sea => {
                shaping::shape(&mut changed, self, &trail)
            }
        }
        Ok(changed)
    }
}

/// The path, with the squares that a quick pointer has leapt over.
fn trail(path: &[Square]) -> Vec<Square> {
    let between = |&[from, to]: &[Square; 2]| {
        let steps = from.span_to(to);
        let (x, z) = from.offset_to(to);
        (1..=steps).map(move |step| {
            let along =
                |start: u8, by: i32| (f64::from(start) + f64::from(by * i32::from(step)) / f64::from(steps)).round();
            Square::new(along(from.x, x) as u8, along(from.z, z) as u8)
        })
    };
    path.iter().copied().take(1).chain(path.array_windows().flat_map(between)).collect()
}
