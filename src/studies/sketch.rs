//! A landscape as flat shapes, back to front, for where there is no camera: a report, and two lands side by side.

use meridian_core::geometry::Square;
use meridian_core::rules::{Kind, Landscape};

/// A convex shape. The land fits within 1 of the origin along x, which runs right; y runs down.
pub struct Facet {
    pub corners: Vec<[f32; 2]>,
    pub colour: [u8; 3],
}

const SQUARES: [[f32; 3]; 2] = [[222.0, 214.0, 178.0], [126.0, 160.0, 138.0]];
const SLOPE: [f32; 3] = [136.0, 128.0, 150.0];
const CLIFF: [f32; 3] = [74.0, 66.0, 92.0];
/// In squares, beneath the lowest ground.
const BASE: f32 = 1.2;

/// The landscape as seen along this yaw from this far above the horizon, both in radians.
pub fn sketch(landscape: &Landscape, yaw: f32, elevation: f32) -> Vec<Facet> {
    let terrain = &landscape.terrain;
    let size = terrain.size();
    let (low, high) = terrain.range();
    let half = f32::from(size) / 2.0;
    let low = low.squares() as f32;
    let high = high.squares() as f32;
    let (sin, cos) = yaw.sin_cos();
    let (lift, upright) = elevation.sin_cos();
    let reach = (half * std::f32::consts::SQRT_2).max((high - low + 4.0) * 0.9);
    let depth = |x: f32, z: f32| (x - half) * sin + (z - half) * cos;
    let project = |[x, y, z]: [f32; 3]| {
        [(x - half) * cos - (z - half) * sin, -(y - (low * 0.7 + high * 0.3)) * upright - depth(x, z) * lift]
            .map(|at| at / reach)
    };
    let corner = |x: u8, z: u8| [x.into(), terrain.corner(x, z).squares() as f32, z.into()];

    let mut squares: Vec<_> = terrain.dry_squares().collect();
    squares.sort_by(|a, b| depth(b.x.into(), b.z.into()).total_cmp(&depth(a.x.into(), a.z.into())));
    let mut facets = Vec::new();
    for square @ Square { x, z } in squares {
        let mut add = |corners: Vec<[f32; 2]>, colour: [f32; 3], light: f32| {
            facets.push(Facet { corners, colour: colour.map(|part| (part * light) as u8) });
        };
        let rim = [corner(x, z), corner(x + 1, z), corner(x + 1, z + 1), corner(x, z + 1)];
        let paleness = 0.62 + 0.38 * (rim[0][1] - low) / (high - low).max(0.1);
        if terrain.floor(square).is_some() {
            add(rim.map(project).into(), SQUARES[usize::from(x ^ z) & 1], paleness);
        } else {
            for triangle in terrain.diagonal(square).triangles() {
                let corners = triangle.map(|[dx, dz]| corner(x + dx, z + dz));
                add(corners.map(project).into(), SLOPE, paleness * sunlight(corners));
            }
        }
        let faces_us =
            [z == 0 && cos > 0.0, x + 1 == size && sin < 0.0, z + 1 == size && cos < 0.0, x == 0 && sin > 0.0];
        for side in (0..4).filter(|&side| faces_us[side]) {
            let from = rim[side];
            let to = rim[(side + 1) % 4];
            let foot = |[x, _, z]: [f32; 3]| [x, low - BASE, z];
            add([from, to, foot(to), foot(from)].map(project).into(), CLIFF, if side % 2 == 0 { 1.0 } else { 0.72 });
        }

        let mut feet = rim[0][1];
        for piece in landscape.pieces.iter().filter(|piece| piece.square == square) {
            let (outline, colour) = silhouette(piece.kind);
            let [across, down] = project([f32::from(x) + 0.5, feet, f32::from(z) + 0.5]);
            add(outline.iter().map(|[right, up]| [across + right / reach, down - up / reach]).collect(), colour, 1.0);
            feet += piece.kind.lift().unwrap_or_default().squares() as f32;
        }
    }
    facets
}

fn sunlight([a, b, c]: [[f32; 3]; 3]) -> f32 {
    let [u, v] = [b, c].map(|to| [0, 1, 2].map(|axis| to[axis] - a[axis]));
    let normal = [0, 1, 2].map(|axis| u[(axis + 1) % 3] * v[(axis + 2) % 3] - u[(axis + 2) % 3] * v[(axis + 1) % 3]);
    let length = normal.iter().map(|part| part * part).sum::<f32>().sqrt() * normal[1].signum();
    0.78 + 0.38 * (-0.8 * normal[0] - 0.5 * normal[2]) / length
}

/// Larger than life, so that the scanners and the start can be found at a glance.
fn silhouette(kind: Kind) -> (&'static [[f32; 2]], [f32; 3]) {
    match kind {
        Kind::Tree | Kind::Meanie => (&[[-0.35, 0.0], [0.35, 0.0], [0.0, 1.5]], [34.0, 96.0, 70.0]),
        Kind::Robot => (&[[0.0, 0.0], [0.6, 1.0], [0.0, 2.0], [-0.6, 1.0]], [132.0, 220.0, 255.0]),
        Kind::Sentinel => (&[[0.0, -0.2], [0.7, 1.5], [0.0, 2.2], [-0.7, 1.5]], [255.0, 84.0, 64.0]),
        other if other.is_scanner() => (&[[0.0, 0.0], [0.5, 1.1], [0.0, 1.6], [-0.5, 1.1]], [255.0, 112.0, 92.0]),
        // Boulders, the tower and whatever else only stands there are pale blocks.
        _ => (&[[-0.45, 0.0], [0.45, 0.0], [0.3, 1.0], [-0.3, 1.0]], [244.0, 240.0, 230.0]),
    }
}
