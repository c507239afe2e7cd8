//! Places: squares of the map, heights above it and points in space.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use super::Angle;

/// A square of the map, named by its corner nearest the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Square {
    pub x: u8,
    pub z: u8,
}

impl Square {
    #[inline]
    pub const fn new(x: u8, z: u8) -> Self {
        Self { x, z }
    }

    /// The point over the middle of the square.
    #[inline]
    pub fn centre(self, height: Height) -> Point {
        let middle = |corner: u8| i32::from(corner) * Point::SQUARE + Point::SQUARE / 2;
        Point { x: middle(self.x), y: height.fine(), z: middle(self.z) }
    }

    #[inline]
    pub fn offset_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x) - i32::from(self.x), i32::from(other.z) - i32::from(self.z))
    }

    #[inline]
    pub fn distance_squared(self, other: Self) -> u32 {
        let (x, z) = self.offset_to(other);
        (x * x + z * z) as u32
    }

    /// The greater of the distances in x and in z.
    #[inline]
    pub fn span_to(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.z.abs_diff(other.z))
    }

    pub fn bearing_to(self, other: Self) -> Angle {
        let (x, z) = self.offset_to(other);
        Angle::atan2(x.into(), z.into())
    }
}

impl From<[u8; 2]> for Square {
    fn from([x, z]: [u8; 2]) -> Self {
        Self { x, z }
    }
}

impl From<Square> for [u8; 2] {
    fn from(square: Square) -> Self {
        [square.x, square.z]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.z)
    }
}

/// A height in eighths of a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Height(pub i16);

impl Height {
    /// Every eye is this far above its owner's feet.
    pub const EYE: Self = Self(7);
    pub const BOULDER: Self = Self(4);
    pub const TOWER: Self = Self(8);

    pub const fn whole(squares: i16) -> Self {
        Self(squares * 8)
    }

    #[inline]
    pub fn of_boulders(count: u16) -> Self {
        Self(Self::BOULDER.0 * count as i16)
    }

    #[inline]
    pub fn squares(self) -> f64 {
        f64::from(self.0) / 8.0
    }

    /// In the units of a [`Point`].
    #[inline]
    pub(super) fn fine(self) -> i32 {
        i32::from(self.0) * (Point::SQUARE / 8)
    }
}

impl Add for Height {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Height {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A point in space, in 256ths of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl Point {
    /// The side of a square.
    pub const SQUARE: i32 = 256;

    /// The square beneath, for a point that is over the map.
    pub fn square(self) -> Square {
        Square::new((self.x / Self::SQUARE) as u8, (self.z / Self::SQUARE) as u8)
    }

    #[inline]
    pub fn moved(self, x: i32, y: i32, z: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, z: self.z + z }
    }

    #[inline]
    pub(super) fn offset_to(self, other: Self) -> [i64; 3] {
        [other.x - self.x, other.y - self.y, other.z - self.z].map(i64::from)
    }
}
