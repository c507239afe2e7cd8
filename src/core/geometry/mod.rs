//! Angles, squares, terrain and rays, all in integers so that every platform agrees.
//!
//! Seen from above, x runs right and z away; y is up. Yaw 0 looks along +z and a quarter turn
//! along +x. That is left-handed, and the client converts it once, in `meridian_view::coordinates`.

mod angle;
mod board;
mod edges;
mod mist;
mod ray;
mod sector;
mod sight;
mod solid;
mod square;
mod terrain;
#[cfg(test)]
mod tests;

pub use angle::{Aim, Angle};
pub use board::{Board, Pile};
pub use mist::Mist;
pub use ray::{Cover, Surface};
pub use sector::Sector;
pub use sight::Exposure;
pub use square::{Height, Point, Square};
pub use terrain::{Diagonal, Terrain};
