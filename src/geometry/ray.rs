//! The ray caster: a walk from square to square, exact against the triangles that are drawn.
//!
//! Nothing is ever divided. Progress along the ray is scaled by |dx| * |dz|, which makes it a whole
//! number wherever the ray crosses the edge of a square.

use super::{Aim, Board, Diagonal, Pile, Point, Square};

const SIDE: i64 = Point::SQUARE as i64;

/// Whether trees stop a ray. They hide things from scanners, but never from the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    WithTrees,
    WithoutTrees,
}

/// What stopped a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The top of a flat square with no boulder or tower on it.
    Floor,
    /// The part of a flat square that shows round a boulder or the tower.
    FloorRoundPile,
    Slope,
    TopBoulder,
    LowerBoulder,
    TowerTop,
    TowerSide,
    Tree,
}

impl Surface {
    /// Whether a gaze that ends here selects the square.
    pub fn selects(self) -> bool {
        matches!(self, Self::Floor | Self::TopBoulder | Self::TowerTop)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub square: Square,
    pub surface: Surface,
}

/// The line from `origin` to `origin + direction`. A gaze is one that is longer than any map.
pub(super) struct Ray {
    pub origin: Point,
    pub direction: [i64; 3],
}

impl Board {
    /// What a gaze from an eye over the middle of a square meets first, if it meets anything.
    pub fn gaze(&self, eye: Point, aim: Aim) -> Option<Hit> {
        self.trace(&Ray { origin: eye, direction: aim.direction() }, None, Cover::WithoutTrees)
    }

    /// Whether nothing lies between two points, leaving aside the piles on their own squares.
    pub fn is_clear(&self, eye: Point, target: Point, cover: Cover) -> bool {
        let ray = Ray { origin: eye, direction: eye.offset_to(target) };
        self.trace(&ray, Some(target.square()), cover).is_none()
    }

    fn trace(&self, ray: &Ray, target: Option<Square>, cover: Cover) -> Option<Hit> {
        let [dx, dy, dz] = ray.direction;
        let (per_x, per_z) = (dz.abs().max(1), dx.abs().max(1));
        let scale = per_x * per_z;
        let first_edge = |at: i32, speed: i64, per: i64| match speed.signum() {
            0 => i64::MAX,
            1 => (SIDE - i64::from(at) % SIDE) * per,
            _ => i64::from(at) % SIDE * per,
        };
        let mut next_x = first_edge(ray.origin.x, dx, per_x);
        let mut next_z = first_edge(ray.origin.z, dz, per_z);
        let (start, terrain) = (ray.origin.square(), &**self.terrain());
        let base = i64::from(ray.origin.y) * scale;
        let (mut square, mut entry) = (start, 0);

        while terrain.contains(square) {
            let exit = next_x.min(next_z).min(scale);
            let lowest = base + dy * if dy < 0 { exit } else { entry };
            if lowest < i64::from(self.ceilings[terrain.index(square)]) * scale {
                let pile = self.pile(square);
                let counts = pile != Pile::default() && square != start && Some(square) != target;
                let floor = || square.centre(terrain.corner(square.x, square.z));
                let surface = (counts.then(|| ray.meets_pile(pile, floor(), cover)).flatten())
                    .or_else(|| self.meets_ground(ray, square, scale, [entry, exit]));
                if let Some(surface) = surface {
                    return Some(Hit { square, surface });
                }
            }
            if exit == scale {
                break;
            }
            // Through a corner it takes both steps: it only touches the squares on either side.
            let (across, along) = (next_x == exit, next_z == exit);
            square.x = square.x.wrapping_add_signed(i8::from(across) * dx.signum() as i8);
            square.z = square.z.wrapping_add_signed(i8::from(along) * dz.signum() as i8);
            next_x += i64::from(across) * SIDE * per_x;
            next_z += i64::from(along) * SIDE * per_z;
            entry = exit;
        }
        None
    }

    /// Whether a ray that enters the square above ground goes below it. Ray and triangles are
    /// straight, so that can only show where it leaves or where it crosses the diagonal.
    fn meets_ground(&self, ray: &Ray, square: Square, scale: i64, span: [i64; 2]) -> Option<Surface> {
        let [a, b, c, d] = self.terrain().corners(square).map(|corner| i64::from(corner.0));
        let corner = Point { x: i32::from(square.x) << 8, y: 0, z: i32::from(square.z) << 8 };
        let (origin, direction) = (corner.offset_to(ray.origin), ray.direction);
        let [entry, exit] = span.map(|t| [0, 1, 2].map(|i| origin[i] * scale + direction[i] * t));
        let side = SIDE * scale;
        // Corners are in eighths, hence the 8.
        let clearance = |[x, y, z]: [i64; 3], [height, slope_x, slope_z]: [i64; 3]| {
            8 * y - height * side - slope_x * x - slope_z * z
        };

        if a == b && a == c && a == d {
            let bare = self.pile(square).lift().0 == 0;
            let surface = if bare { Surface::Floor } else { Surface::FloorRoundPile };
            return (clearance(exit, [a, 0, 0]) < 0).then_some(surface);
        }
        let (planes, [before, after]) = match self.terrain().diagonal(square) {
            Diagonal::Main => ([[a, b - a, d - b], [a, d - c, c - a]], [entry, exit].map(|[x, _, z]| x - z)),
            Diagonal::Cross => {
                ([[b + c - d, d - c, d - b], [a, b - a, c - a]], [entry, exit].map(|[x, _, z]| x + z - side))
            }
        };
        let plane = planes[usize::from(after < 0)];
        let leaving = clearance(exit, plane);
        let weigh = |clearance: i64, weight: i64| i128::from(clearance) * i128::from(weight.abs());
        let below = leaving < 0
            || (before < 0) != (after < 0) && weigh(clearance(entry, plane), after) + weigh(leaving, before) < 0;
        below.then_some(Surface::Slope)
    }
}
