//! The land: a height at every corner, and two triangles over every square.

use serde::{Deserialize, Serialize};

use super::{Height, Square};

/// Where a square is cut into its two triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    /// From corner (x, z) to (x + 1, z + 1).
    Main,
    /// From corner (x + 1, z) to (x, z + 1).
    Cross,
}

impl Diagonal {
    /// A fold is cut through its odd corner, and everything else along the main diagonal.
    fn of([a, b, c, d]: [Height; 4]) -> Self {
        if a == d && (a == b) != (a == c) { Self::Cross } else { Self::Main }
    }

    /// Each triangle's corners, as offsets (x, z) from the square's own.
    pub fn triangles(self) -> [[[u8; 2]; 3]; 2] {
        match self {
            Self::Main => [[[0, 0], [1, 0], [1, 1]], [[0, 0], [1, 1], [0, 1]]],
            Self::Cross => [[[1, 0], [1, 1], [0, 1]], [[0, 0], [1, 0], [0, 1]]],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Height>>", into = "Vec<Vec<Height>>")]
pub struct Terrain {
    size: u8,
    /// Row by row, each row of one z.
    corners: Vec<Height>,
}

impl Terrain {
    pub const LARGEST: u8 = 127;
    pub const HIGHEST: Height = Height::whole(64);
    /// The shores of an archipelago, whose sea has its bed at 0.
    pub const LOWEST_ISLAND: Height = Height::whole(2);

    /// Land of `size` squares a side, from the height of each corner (x, z).
    pub fn from_fn(size: u8, height: impl Fn(u8, u8) -> Height) -> Self {
        let side = usize::from(size) + 1;
        let corners = (0..side * side).map(|at| height((at % side) as u8, (at / side) as u8));
        Self { size, corners: corners.collect() }
    }

    /// Squares a side.
    #[inline]
    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn area(&self) -> usize {
        usize::from(self.size).pow(2)
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        square.x < self.size && square.z < self.size
    }

    /// The square's place in the order of [`Self::squares`].
    #[inline]
    pub fn index(&self, square: Square) -> usize {
        usize::from(square.z) * usize::from(self.size) + usize::from(square.x)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let size = self.size;
        (0..size).flat_map(move |z| (0..size).map(move |x| Square::new(x, z)))
    }

    #[inline]
    pub fn corner(&self, x: u8, z: u8) -> Height {
        self.corners[usize::from(z) * (usize::from(self.size) + 1) + usize::from(x)]
    }

    /// The corners (x, z), (x + 1, z), (x, z + 1) and (x + 1, z + 1).
    #[inline]
    pub fn corners(&self, Square { x, z }: Square) -> [Height; 4] {
        [self.corner(x, z), self.corner(x + 1, z), self.corner(x, z + 1), self.corner(x + 1, z + 1)]
    }

    /// Row by row.
    pub(super) fn all_corners(&self) -> &[Height] {
        &self.corners
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Height]> {
        self.corners.chunks(usize::from(self.size) + 1)
    }

    pub fn diagonal(&self, square: Square) -> Diagonal {
        Diagonal::of(self.corners(square))
    }

    /// The square's height, if it is on the map and flat.
    #[inline]
    pub fn floor(&self, square: Square) -> Option<Height> {
        let [a, b, c, d] = self.contains(square).then(|| self.corners(square))?;
        (a == b && a == c && a == d).then_some(a)
    }

    /// The height of a corner in this row of a sea's bed, which is rippled so that no square of it can be used.
    pub fn sea_bed(z: u8) -> Height {
        Height((z % 2).into())
    }

    pub fn is_above_sea_bed(height: Height) -> bool {
        height > Self::sea_bed(1)
    }

    /// Whether it is an archipelago, whose lowest land is the bed of a sea.
    pub fn has_inland_sea(&self) -> bool {
        self.range().0 == Height(0) && self.flat_squares().all(|(_, floor)| floor >= Self::LOWEST_ISLAND)
    }

    /// All but those on the bed of an archipelago's sea.
    pub fn dry_squares(&self) -> impl Iterator<Item = Square> {
        let has_sea = self.has_inland_sea();
        self.squares().filter(move |&square| !has_sea || self.corners(square).into_iter().any(Self::is_above_sea_bed))
    }

    pub fn flat_squares(&self) -> impl Iterator<Item = (Square, Height)> {
        self.squares().filter_map(|square| Some((square, self.floor(square)?)))
    }

    /// The lowest and the highest corner.
    pub fn range(&self) -> (Height, Height) {
        let start = (Self::HIGHEST, Height(0));
        self.corners.iter().fold(start, |(low, high), &at| (low.min(at), high.max(at)))
    }
}

impl TryFrom<Vec<Vec<Height>>> for Terrain {
    type Error = &'static str;

    fn try_from(rows: Vec<Vec<Height>>) -> Result<Self, Self::Error> {
        if !(2..=usize::from(Self::LARGEST) + 1).contains(&rows.len()) {
            return Err("the terrain must be from 1 to 127 squares a side");
        }
        if rows.iter().any(|row| row.len() != rows.len()) {
            return Err("the terrain is not square");
        }
        let corners = rows.concat();
        if !corners.iter().all(|corner| (Height(0)..=Self::HIGHEST).contains(corner)) {
            return Err("the terrain's heights must be from 0 to 64 squares");
        }
        Ok(Self { size: (rows.len() - 1) as u8, corners })
    }
}

impl From<Terrain> for Vec<Vec<Height>> {
    fn from(terrain: Terrain) -> Self {
        terrain.rows().map(<[Height]>::to_vec).collect()
    }
}
