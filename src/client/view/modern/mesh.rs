//! Gathers flat-shaded triangles into the vertices that the shaders take.

use std::sync::Arc;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::coordinates::scatter;

/// Three to a triangle. The render world knows one mesh from another by its address.
pub type Facets = Arc<[Vertex]>;

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    /// Its fourth number is an object's glow, or a glow's opacity.
    pub colour: [f32; 4],
    /// The middle of the vertex's face, toward which it shrinks in a fade, and that face's place in the order of
    /// fading. A glow or a flake holds its place within the quad here instead, and the shore a 1 that marks it.
    pub facet: [f32; 4],
}

#[derive(Default)]
pub struct MeshDraft(pub Vec<Vertex>);

impl MeshDraft {
    pub fn triangle(&mut self, corners: [Vec3; 3], colours: [Vec4; 3], facets: [Vec4; 3]) {
        let [a, b, c] = corners;
        let normal = (b - a).cross(c - a).normalize_or(Vec3::Y).into();
        self.0.extend([0, 1, 2].map(|corner| Vertex {
            position: corners[corner].into(),
            normal,
            colour: colours[corner].into(),
            facet: facets[corner].into(),
        }));
    }

    /// A triangle whose colour is all the shader's work.
    pub fn bare_triangle(&mut self, corners: [Vec3; 3]) {
        self.triangle(corners, default(), default());
    }

    pub fn finish(self) -> Facets {
        self.0.into()
    }
}

/// Rain, snow or embers: quads at random places in a unit cube, which the shader moves and wraps round the camera.
pub fn flakes() -> Facets {
    const COUNT: u32 = 1500;
    let mut draft = MeshDraft::default();
    for flake in 0..COUNT {
        let place = Vec3::from([0, 1, 2].map(|axis| scatter(flake * 4 + axis)));
        let corner = |(x, y): (f32, f32)| vec4(x, y, flake as f32 / COUNT as f32, scatter(flake * 4 + 3));
        for half in [[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)], [(-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]] {
            draft.triangle([place; 3], default(), half.map(corner));
        }
    }
    draft.finish()
}

/// A pyramid of directions from the horizon up. The sea fills the rest of the picture.
pub fn sky_dome() -> Facets {
    const RIM: [Vec3; 4] = [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z];
    let mut draft = MeshDraft::default();
    for side in 0..RIM.len() {
        draft.bare_triangle([Vec3::Y, RIM[side], RIM[(side + 1) % RIM.len()]]);
    }
    draft.finish()
}
