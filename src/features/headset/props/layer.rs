//! Triangles in the room, with no depth: what is added later covers what was added before.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use bytemuck::{Pod, Zeroable};

use crate::Pane;

/// Tells the shader that a vertex has only its colour.
const NO_TEXTURE: Vec2 = Vec2::NEG_ONE;
const TOWARD_LAMP: Vec3 = vec3(-0.36, 0.8, 0.48);

/// As in `props.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    position: [f32; 3],
    uv: [f32; 2],
    /// Linear, and multiplied by its opacity.
    colour: [f32; 4],
}

#[derive(Clone, Default)]
pub struct Layer {
    pub vertices: Vec<Vertex>,
    pub(super) head: Vec3,
}

pub fn ink(colour: Color32) -> Vec4 {
    egui::Rgba::from(colour).to_array().into()
}

impl Layer {
    pub fn begin(&mut self, head: Vec3) {
        self.vertices.clear();
        self.head = head;
    }

    pub fn textured(&mut self, corners: [(Vec3, Vec2, Vec4); 4]) {
        let [a, b, c, d] =
            corners.map(|(place, uv, colour)| Vertex { position: place.into(), uv: uv.into(), colour: colour.into() });
        self.vertices.extend([a, b, c, a, c, d]);
    }

    pub fn quad(&mut self, corners: [(Vec3, Vec4); 4]) {
        self.textured(corners.map(|(place, colour)| (place, NO_TEXTURE, colour)));
    }

    pub fn pane(&mut self, pane: &Pane, canvas: egui::Rect) {
        let area = pane.area;
        let corners = [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()];
        self.textured(corners.map(|at| {
            (pane.place_of(at), vec2(at.x / canvas.width(), at.y / canvas.height()), Vec4::splat(pane.opacity))
        }));
    }

    /// Darkens all that has been drawn.
    pub fn veil(&mut self, head: Transform, darkness: f32) {
        if darkness > 0.0 {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            self.quad(corners.map(|(x, y)| (head * vec3(x * 20.0, y * 20.0, -1.0), Vec4::W * darkness)));
        }
    }

    /// A disc that faces the head, and spans this many degrees there.
    pub fn spot(&mut self, at: Vec3, degrees: f32, colour: Vec4) {
        const SIDES: u8 = 12;
        let (right, up) = (self.head - at).normalize_or(Vec3::Y).any_orthonormal_pair();
        let radius = self.head.distance(at) * degrees.to_radians() / 2.0;
        let rim = |side: u8| {
            let way = Vec2::from_angle(f32::from(side) / f32::from(SIDES) * TAU) * radius;
            at + right * way.x + up * way.y
        };
        for side in (0..SIDES).step_by(2) {
            self.quad([at, rim(side), rim(side + 1), rim(side + 2)].map(|place| (place, colour)));
        }
    }

    /// A solid that is turned about its y, from pairs of a radius and a height. They go up its outside, and the faces
    /// that are turned away are left out, so later parts must be nearer the head.
    pub fn lathe(&mut self, placed: Transform, sides: u8, profile: &[(f32, f32)], colour: Vec4) {
        let corner = |side: u8, (radius, height): (f32, f32)| {
            let out = Vec2::from_angle((f32::from(side) + 0.5) / f32::from(sides) * TAU) * radius;
            placed * vec3(out.x, height, -out.y)
        };
        for &[lower, upper] in profile.array_windows() {
            for side in 0..sides {
                let corners @ [a, b, c, d] =
                    [corner(side, lower), corner(side + 1, lower), corner(side + 1, upper), corner(side, upper)];
                let normal = (c - a).cross(d - b).normalize_or_zero();
                if normal.dot(self.head - a) > 0.0 {
                    let light = 0.55 + 0.45 * normal.dot(TOWARD_LAMP);
                    self.quad(corners.map(|place| (place, (colour.xyz() * light).extend(colour.w))));
                }
            }
        }
    }
}
