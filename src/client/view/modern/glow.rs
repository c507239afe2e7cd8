//! Soft spots and beams of light, which always face the camera. They are made anew in each frame as one
//! mesh, and each is a pure function of its age, so there is nothing to simulate.
//!
//! The fourth number of every colour here is its strength.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Model;
use super::mesh::{Facets, MeshDraft, Vertex};
use crate::camera::Viewpoint;

pub const ENERGY: Vec3 = vec3(1.0, 0.72, 0.25);
pub const MIND: Vec3 = vec3(0.45, 0.85, 1.0);

const RING_STEPS: u32 = 40;

/// A component of the camera.
#[derive(Component, Default)]
pub struct Glows {
    /// Those that have been drawn so far in this frame.
    draft: MeshDraft,
    pub finished: Facets,
    pub camera: Vec3,
}

/// A point that a beam or a ribbon passes through.
#[derive(Clone, Copy)]
pub struct Knot {
    place: Vec3,
    radius: f32,
    colour: Vec4,
}

impl Knot {
    pub fn new(place: Vec3, radius: f32, colour: Vec4) -> Self {
        Self { place, radius, colour }
    }
}

#[derive(Clone, Copy)]
struct Corner {
    place: Vec3,
    colour: Vec4,
    /// Where it lies within its glow, from which the shader softens the edge.
    within: Vec3,
}

pub(super) fn face_camera(viewpoint: Single<&Viewpoint>, mut glows: Single<&mut Glows>) {
    glows.camera = viewpoint.pose.eye;
}

pub(super) fn finish_glows(glows: Single<&mut Glows>) {
    let Glows { draft, finished, .. } = glows.into_inner().into_inner();
    if **finished != *draft.0 {
        *finished = draft.0.as_slice().into();
    }
    draft.0.clear();
}

impl Glows {
    pub fn spot(&mut self, at: Vec3, radius: f32, colour: Vec4) {
        let toward_camera = (self.camera - at).normalize_or(Vec3::Y);
        let (right, up) = toward_camera.any_orthonormal_pair();
        // It is brought forward, or it would be cut in half by whatever it shines on.
        let middle = at + toward_camera * radius.min(0.3);
        let corner =
            |x: f32, y: f32| Corner { place: middle + (right * x + up * y) * radius, colour, within: vec3(x, y, 0.0) };
        self.quad([corner(-1.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)]);
    }

    pub fn beam(&mut self, from: Knot, to: Knot) {
        let aside = (to.place - from.place).cross(self.camera - from.place).normalize_or_zero();
        let corner = |knot: Knot, side: f32| Corner {
            place: knot.place + aside * knot.radius * side,
            colour: knot.colour,
            within: vec3(side, 0.0, 0.0),
        };
        self.quad([corner(from, -1.0), corner(from, 1.0), corner(to, 1.0), corner(to, -1.0)]);
    }

    /// A beam through these knots, with no gap where it bends.
    pub fn ribbon(&mut self, knots: impl IntoIterator<Item = Knot>) {
        self.strip(knots.into_iter().collect(), |side, _| vec3(side, 0.0, 0.0));
    }

    /// A ribbon of lit mist, which thins out near the camera. The shader divides by the radius in each
    /// pixel, which keeps its rays straight as it widens.
    pub fn shaft(&mut self, knots: impl IntoIterator<Item = Knot>) {
        self.strip(knots.into_iter().collect(), |side, radius| vec3(side * radius, 0.0, radius));
    }

    fn strip(&mut self, knots: Vec<Knot>, within: fn(side: f32, radius: f32) -> Vec3) {
        let camera = self.camera;
        let corner = |index: usize, side: f32| {
            let Knot { place, radius, colour } = knots[index];
            let before = knots[index.saturating_sub(1)].place;
            let after = knots[(index + 1).min(knots.len() - 1)].place;
            let aside = (after - before).cross(camera - place).normalize_or_zero();
            Corner { place: place + aside * radius * side, colour, within: within(side, radius) }
        };
        for next in 1..knots.len() {
            self.quad([corner(next - 1, -1.0), corner(next - 1, 1.0), corner(next, 1.0), corner(next, -1.0)]);
        }
    }

    /// An upright sheet along these knots, which fades away over each one's radius: upward, or downward if that is
    /// negative. It fades where it passes the camera too.
    pub fn curtain(&mut self, knots: impl IntoIterator<Item = Knot>) {
        let knots: Vec<_> = knots.into_iter().collect();
        let camera = self.camera;
        let corner = |Knot { place, radius, colour }: Knot, up: f32| Corner {
            place: place + Vec3::Y * radius * up,
            colour: colour.with_w(colour.w * (place.distance(camera) / 3.0).min(1.0)),
            within: vec3(up, 0.0, 0.0),
        };
        for pair in knots.windows(2) {
            self.quad([corner(pair[0], 0.0), corner(pair[0], 1.0), corner(pair[1], 1.0), corner(pair[1], 0.0)]);
        }
    }

    /// A line that is about as thick on the screen however far away it is. `thickness` is 1 for a few pixels.
    pub fn line(&mut self, places: impl IntoIterator<Item = Vec3>, thickness: f32, colour: Vec4) {
        let camera = self.camera;
        let knot = |place: Vec3| Knot::new(place, thickness * (0.004 + 0.0022 * place.distance(camera)), colour);
        self.ribbon(places.into_iter().map(knot));
    }

    /// A model made of light, brightest where it is seen edge on.
    pub fn outline(&mut self, model: &Model, placed: Transform, colour: Vec4) {
        let to_camera = (self.camera - placed.translation).normalize_or_zero();
        for triangle in &model.triangles {
            let [a, b, c] = triangle.corners.map(|corner| placed * corner);
            let edge_on = 1.0 - (b - a).cross(c - a).normalize_or_zero().dot(to_camera).abs();
            let strength = colour.w * (0.08 + 0.24 * edge_on + 0.4 * triangle.glow);
            self.draft.triangle([a, b, c], [colour.with_w(strength); 3], default());
        }
    }

    /// A level ring, bright along its middle. It fades where it passes the camera.
    pub fn ring(&mut self, middle: Vec3, radius: f32, width: f32, colour: Vec4) {
        let camera = self.camera;
        let corner = |step: u32, side: f32| {
            let out = Vec2::from_angle(step as f32 / RING_STEPS as f32 * TAU) * (radius + width * side);
            let place = middle + vec3(out.x, 0.0, out.y);
            let strength = colour.w * (place.distance(camera) / 4.0).min(1.0).powi(2);
            Corner { place, colour: colour.with_w(strength), within: vec3(side, 0.0, 0.0) }
        };
        for step in 0..RING_STEPS {
            self.quad([corner(step, -1.0), corner(step, 1.0), corner(step + 1, 1.0), corner(step + 1, -1.0)]);
        }
    }

    fn quad(&mut self, corners: [Corner; 4]) {
        let [a, b, c, d] = corners.map(|Corner { place, colour, within }| Vertex {
            position: place.into(),
            normal: default(),
            colour: colour.into(),
            facet: within.extend(0.0).into(),
        });
        self.draft.0.extend([a, b, c, a, c, d]);
    }
}
