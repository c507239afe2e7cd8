//! Shapes made of rings, one above another: each world's tree and landmark, and the Sentinel's crest.

use bevy::prelude::*;
use serde::Deserialize;

use super::assets::ArtError;
use super::look::Tint;
use super::model::{Ink, Triangle};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lathe {
    colour: Tint,
    #[serde(default)]
    glow: f32,
    sides: u32,
    /// How far each ring is turned from the last, in sides.
    #[serde(default)]
    twist: f32,
    /// A radius, and then where the middle is: up, right and forward.
    rings: Vec<[f32; 4]>,
}

impl Lathe {
    pub const MOST_SIDES: u32 = 256;

    pub fn triangles(&self) -> Result<Vec<Triangle>, ArtError> {
        if self.sides > Self::MOST_SIDES {
            return Err(ArtError::TooManySides { sides: self.sides });
        }
        let mut triangles = Vec::new();
        for ring in 1..self.rings.len() {
            for side in 0..self.sides {
                let a = self.point(ring - 1, side);
                let b = self.point(ring - 1, side + 1);
                let c = self.point(ring, side + 1);
                let d = self.point(ring, side);
                // Beside a ring of no radius, half of each quad has no area.
                for corners in [[a, b, d], [b, c, d]].into_iter().filter(has_area) {
                    triangles.push(self.triangle(corners, triangles.len() as u32));
                }
            }
        }
        Ok(triangles)
    }

    fn point(&self, ring: usize, side: u32) -> Vec3 {
        let [radius, up, right, forward] = self.rings[ring];
        let turns = (side as f32 + self.twist * ring as f32) / self.sides as f32;
        let round = Vec2::from_angle(turns * std::f32::consts::TAU) * radius;
        vec3(right + round.x, up, round.y - forward)
    }

    fn triangle(&self, corners: [Vec3; 3], face: u32) -> Triangle {
        Triangle {
            corners,
            face,
            face_middle: corners.iter().sum::<Vec3>() / 3.0,
            colour: *self.colour,
            glow: self.glow,
            fill: Ink::Black,
            edges: [None; 3],
        }
    }
}

fn has_area(&[a, b, c]: &[Vec3; 3]) -> bool {
    (b - a).cross(c - a).length() > 1e-6
}
