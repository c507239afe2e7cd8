//! The dark room, with its table or its television, and the globe that the panorama is painted on.

use std::f32::consts::{FRAC_PI_2, SQRT_2, TAU};

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use meridian_view::coordinates::{self, ease};
use meridian_view::retro::{PANORAMA, PIXELS_PER_UNIT, TOP};

use super::layer::{Layer, ink};
use crate::round_sea::SPOKES;
use crate::staging::TABLE_RADIUS;
use crate::{Pane, Staging};

const TILES: [Color32; 2] = [Color32::from_rgb(50, 55, 80), Color32::from_rgb(33, 37, 56)];
const STONE: Color32 = Color32::from_rgb(104, 108, 130);
const BRASS: Color32 = Color32::from_rgb(200, 160, 92);
const WOOD: Color32 = Color32::from_rgb(124, 82, 52);
const BEZEL: Color32 = Color32::from_rgb(70, 68, 72);

/// A chessboard that fades into the dark, so that there is always something level and still to go by.
fn floor(layer: &mut Layer, middle: Transform) {
    const REACH: i8 = 7;
    for (x, z) in (-REACH..REACH).flat_map(|x| (-REACH..REACH).map(move |z| (x, z))) {
        let tile = ink(TILES[usize::from((x + z) % 2 != 0)]);
        layer.quad([(x, z), (x + 1, z), (x + 1, z + 1), (x, z + 1)].map(|(x, z)| {
            let corner = vec3(x.into(), 0.0, z.into());
            (middle * corner, tile * ease(1.0 - corner.length() / f32::from(REACH)))
        }));
    }
}

pub fn table(layer: &mut Layer, staging: &Staging, floor_height: f32) {
    let top = staging.seat.with_translation(staging.table_middle());
    let foot = (floor_height - top.translation.y).min(-0.3);
    floor(layer, top * Transform::from_xyz(0.0, foot, 0.0));
    let rim = TABLE_RADIUS + 0.035;
    layer.lathe(
        top,
        8,
        &[(0.45, foot), (0.42, foot + 0.05), (0.2, foot + 0.1), (0.15, -0.25), (0.4, -0.08)],
        ink(STONE),
    );
    layer.lathe(top, SPOKES, &[(0.0, -0.08), (rim - 0.04, -0.08), (rim, -0.04), (rim, -0.012)], ink(STONE));
    layer.lathe(top, SPOKES, &[(rim, -0.012), (rim - 0.012, 0.0), (0.0, 0.0)], ink(BRASS));
}

pub fn television(layer: &mut Layer, staging: &Staging, screens: &[Pane], floor_height: f32) {
    let [screen] = screens else { return };
    let foot = (floor_height - screen.placed.translation.y).min(-screen.size.y / 2.0 - 0.3);
    floor(layer, staging.seat.with_translation(screen.placed * vec3(0.0, foot, 0.5)));
    for (x, z) in [(-0.4, -0.9), (0.4, -0.9), (-0.4, -0.2), (0.4, -0.2)] {
        let leg = screen.placed * Transform::from_xyz(x * screen.size.x, 0.0, z);
        layer.lathe(leg, 8, &[(0.03, foot), (0.07, -screen.size.y / 2.0)], ink(WOOD));
    }
    // A lathe of four sides makes a box. This one's axis comes out of the screen.
    let cabinet = |margin: f32| {
        let half = (screen.size / 2.0 + margin) * SQRT_2;
        screen.placed * Transform::from_rotation(Quat::from_rotation_x(FRAC_PI_2)).with_scale(vec3(half.x, 1.0, half.y))
    };
    layer.lathe(
        cabinet(0.17),
        4,
        &[(0.0, -1.2), (0.85, -1.2), (1.0, -0.1), (1.0, -0.02), (0.98, 0.0), (0.0, 0.0)],
        ink(WOOD),
    );
    layer.lathe(cabinet(0.07), 4, &[(1.0, 0.0), (0.985, 0.02), (0.0, 0.0)], ink(BEZEL));
}

/// Each of its texels is seen in the very direction whose ray coloured it.
pub fn panorama(layer: &mut Layer, staging: &Staging) {
    const CELLS: IVec2 = ivec2(64, 32);
    const RADIUS: f32 = 100.0;
    let room_from_world = staging.world_from_room.rotation.inverse();
    let height = (PANORAMA.y / PIXELS_PER_UNIT.y) as f32 / (PANORAMA.x / PIXELS_PER_UNIT.x) as f32 * TAU;
    let head = layer.head;
    let corner = |cell: IVec2| {
        let uv = cell.as_vec2() / CELLS.as_vec2();
        // The first and last rows are drawn out to the poles, which the picture does not reach.
        let pitch = coordinates::radians(TOP) - uv.y * height;
        let pitch = if cell.y < 0 || cell.y > CELLS.y { FRAC_PI_2.copysign(pitch) } else { pitch };
        let way = room_from_world * coordinates::rotation(uv.x * TAU, pitch) * Vec3::NEG_Z;
        (head + way * RADIUS, uv.clamp(Vec2::ZERO, Vec2::ONE), Vec4::ONE)
    };
    for cell in (-1..=CELLS.y).flat_map(|y| (0..CELLS.x).map(move |x| ivec2(x, y))) {
        layer.textured([IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|offset| corner(cell + offset)));
    }
}
