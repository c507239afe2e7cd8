//! What can be seen: a ray that selects a square, and how exposed a square is to a scanner.

use super::solid::{BOULDER_HALF_WIDTH, TOWER_HALF_WIDTH};
use super::{Aim, Board, Cover, Height, Point, Square};

/// How many of 16 points across a square an eye reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exposure(pub u8);

impl Exposure {
    pub const NONE: Self = Self(0);
    pub const FULL: Self = Self(16);
}

/// The middles of the 4 x 4 cells of a face that reaches `half` to each side of its centre.
fn grid(half: i32) -> impl Iterator<Item = (i32, i32)> {
    let offsets = [-1, 1, -3, 3].map(move |quarters| quarters * half / 4);
    offsets.into_iter().flat_map(move |u| offsets.map(|v| (u, v)))
}

impl Board {
    /// The exposure of something whose feet are at this height, from above or from below.
    pub fn exposure(&self, eye: Point, square: Square, feet: Height, cover: Cover) -> Exposure {
        let centre = square.centre(feet);
        let reached =
            grid(Point::SQUARE / 2).filter(|&(x, z)| self.is_clear(eye, centre.moved(x, 0, z), cover)).count();
        // A single point is a chink that nobody could be expected to notice and avoid.
        if reached > 1 { Exposure(reached as u8) } else { Exposure::NONE }
    }

    /// A gaze that selects the square: to its centre if that will do, or else to another point.
    pub fn aim_at(&self, eye: Point, square: Square) -> Option<Aim> {
        let top = square.centre(self.platform(square)?);
        let pile = self.pile(square);
        let half = match (pile.boulders, pile.tower) {
            (1.., _) => BOULDER_HALF_WIDTH,
            (0, true) => TOWER_HALF_WIDTH,
            (0, false) => Point::SQUARE / 2,
        };
        let face = || [(0, 0)].into_iter().chain(grid(half));
        let selects = |point| self.aim_through(eye, point);

        let on_top = || face().find_map(|(x, z)| selects(top.moved(x, 0, z)));
        let on_sides = || {
            let middle = -Height::BOULDER.fine() / 2;
            let near = [(eye.x - top.x).signum(), (eye.z - top.z).signum()];
            // Toward the boulder's own centre first, so that the gaze is on the square's true bearing.
            selects(top.moved(0, middle, 0)).or_else(|| {
                face().find_map(|(u, v)| {
                    let points = [(near[0] * half, u), (u, near[1] * half)];
                    let facing = points.into_iter().zip(near).filter(|(_, near)| *near != 0);
                    facing.map(|((x, z), _)| top.moved(x, middle + v, z)).find_map(selects)
                })
            })
        };
        (eye.y > top.y).then(on_top).flatten().or_else(|| (pile.boulders > 0).then(on_sides)?)
    }

    /// The gaze through a point, if it selects the square that the point is over.
    pub fn aim_through(&self, eye: Point, point: Point) -> Option<Aim> {
        // The straight line is cheap and rejects most. The gaze, whose angles are rounded, decides.
        if point.square() == eye.square() || !self.is_clear(eye, point, Cover::WithoutTrees) {
            return None;
        }
        let aim = Aim::between(eye, point).clamped();
        let hit = self.gaze(eye, aim)?;
        (hit.square == point.square() && hit.surface.selects()).then_some(aim)
    }

    /// Every square that [`Self::aim_at`] can reach.
    pub fn squares_in_sight(&self, eye: Point) -> impl Iterator<Item = Square> {
        self.terrain().squares().filter(move |&square| self.aim_at(eye, square).is_some())
    }
}
