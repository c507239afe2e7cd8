//! Soft spots and beams of light, which always face the camera.

use bevy::prelude::*;

use super::mesh::MeshDraft;

pub struct Glows {
    pub draft: MeshDraft,
    pub camera: Vec3,
}

impl Glows {
    /// A colour's fourth number is its strength.
    pub fn spot(&mut self, at: Vec3, radius: f32, colour: Vec4) {
        let toward_camera = (self.camera - at).normalize_or(Vec3::Y);
        let (right, up) = toward_camera.any_orthonormal_pair();
        // Brought forward, or it would be cut in half by whatever it shines on.
        let middle = at + toward_camera * radius.min(0.3);
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        self.quad(corners.map(|corner| (middle + (right * corner.x + up * corner.y) * radius, colour, corner)));
    }

    /// Each end has its place, its radius and its colour.
    pub fn beam(&mut self, from: (Vec3, f32, Vec4), to: (Vec3, f32, Vec4)) {
        let aside = (to.0 - from.0).cross(self.camera - from.0).normalize_or_zero();
        let corners = [(from, -1.0), (from, 1.0), (to, 1.0), (to, -1.0)];
        self.quad(corners.map(|((at, radius, colour), side)| (at + aside * radius * side, colour, vec2(side, 0.0))));
    }

    /// Level, and bright along its middle.
    pub fn ring(&mut self, middle: Vec3, radius: f32, width: f32, colour: Vec4) {
        let at = |step: u32, side: f32| {
            let heading = Vec2::from_angle(step as f32 / 40.0 * std::f32::consts::TAU) * (radius + width * side);
            (middle + vec3(heading.x, 0.0, heading.y), colour, vec2(side, 0.0))
        };
        for step in 0..40 {
            self.quad([at(step, -1.0), at(step, 1.0), at(step + 1, 1.0), at(step + 1, -1.0)]);
        }
    }

    fn quad(&mut self, [a, b, c, d]: [(Vec3, Vec4, Vec2); 4]) {
        for corners in [[a, b, c], [a, c, d]] {
            self.draft.triangle(
                corners.map(|at| at.0),
                corners.map(|at| at.1),
                corners.map(|at| at.2.extend(0.0).extend(0.0)),
            );
        }
    }
}
