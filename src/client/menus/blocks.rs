//! Words built of cubes, as the original's title and codes were. They are projected here and drawn by
//! egui, so that they take their place in a menu's layout in either view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

/// In cubes, between letters. At less, the side of one letter would touch the face of the next.
const GAP: f32 = 1.8;

/// Each row's five bits run from left to right.
fn glyph(character: char) -> [u8; 5] {
    match character {
        '0' => [14, 17, 17, 17, 14],
        '1' => [12, 4, 4, 4, 14],
        '2' => [30, 1, 14, 16, 31],
        '3' => [30, 1, 14, 1, 30],
        '4' => [18, 18, 31, 2, 2],
        '5' => [31, 16, 30, 1, 30],
        '6' => [14, 16, 30, 17, 14],
        '7' => [31, 1, 2, 4, 4],
        '8' => [14, 17, 14, 17, 14],
        '9' => [14, 17, 15, 1, 14],
        'A' => [14, 17, 31, 17, 17],
        'B' => [30, 17, 30, 17, 30],
        'C' => [15, 16, 16, 16, 15],
        'D' => [30, 17, 17, 17, 30],
        'E' => [31, 16, 30, 16, 31],
        'F' => [31, 16, 30, 16, 16],
        'I' => [14, 4, 4, 4, 14],
        'M' => [17, 27, 21, 17, 17],
        'N' => [17, 25, 21, 19, 17],
        'R' => [30, 17, 30, 18, 17],
        _ => [0; 5],
    }
}

/// Fills this much of the width, in this colour. They sway as the seconds pass.
pub fn blocks(ui: &mut egui::Ui, text: &str, width: f32, colour: Color32, seconds: f32) {
    let (mut cubes, mut columns) = (Vec::new(), 0.0_f32);
    for rows in text.chars().map(glyph) {
        for bit in (0..5).rev().filter(|bit| rows.iter().any(|row| row >> bit & 1 == 1)) {
            cubes.extend((0..5).filter(|&row| rows[row] >> bit & 1 == 1).map(|row| vec3(columns, row as f32, 0.0)));
            columns += 1.0;
        }
        columns += GAP;
    }
    let side = width.min(ui.available_width()) / (columns + 0.5);
    let (area, _) = ui.allocate_exact_size(egui::vec2(side * columns, side * 7.5), egui::Sense::hover());
    // The viewer is above and to the right, so that each cube shows its top and one side.
    let viewer = vec3(columns * (1.2 + 0.35 * (seconds * 0.4).sin()), -34.0, -80.0);
    let project = |at: Vec3| {
        let seen = viewer.xy() + (at - viewer).xy() * -viewer.z / (at.z - viewer.z);
        area.min + egui::vec2(seen.x, seen.y + 1.2) * side
    };
    let (across, down, back) = (Vec3::X, Vec3::Y, Vec3::Z * 0.8);
    let faces = [(across, down, back, 0.26), (Vec3::ZERO, across, back, 0.45), (Vec3::ZERO, across, down, 1.0)];
    // Far cubes first: from the left, and from the bottom.
    cubes.sort_by(|a, b| a.x.total_cmp(&b.x).then(b.y.total_cmp(&a.y)));
    // A mesh, since the smoothed outline of a face that is seen edge on shoots out as a spike.
    let mut mesh = egui::Mesh::default();
    for cube in cubes {
        let chequer = if (cube.x.round() + cube.y) % 2.0 == 0.0 { 1.0 } else { 0.88 };
        for (start, u, v, light) in faces {
            let corners = [Vec3::ZERO, u, u + v, v].map(|corner| project(cube + start + corner));
            let fill = meridian_widgets::theme::NIGHT.lerp_to_gamma(colour, light * chequer);
            let first = mesh.vertices.len() as u32;
            corners.into_iter().for_each(|corner| mesh.colored_vertex(corner, fill));
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        }
    }
    ui.painter().add(mesh);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_shoots_out_of_the_letters_as_they_sway() {
        let ctx = egui::Context::default();
        for seconds in 0..16 {
            let mut room = egui::Rect::NOTHING;
            let mut output = ctx.run_ui(default(), |ui| {
                room = ui.scope(|ui| blocks(ui, "06045387", 380.0, Color32::WHITE, seconds as f32)).response.rect;
            });
            output.textures_delta.clear();
            for drawn in ctx.tessellate(output.shapes, 1.0) {
                let egui::epaint::Primitive::Mesh(mesh) = drawn.primitive else { continue };
                assert!(mesh.vertices.len() > 1000 && room.expand(4.0).contains_rect(mesh.calc_bounds()));
            }
        }
    }

    #[test]
    fn any_two_digits_differ_by_more_than_one_cube() {
        for (a, b) in ('0'..='9').flat_map(|a| ('0'..a).map(move |b| (a, b))) {
            let differences: u32 = glyph(a).into_iter().zip(glyph(b)).map(|(a, b)| (a ^ b).count_ones()).sum();
            assert!(differences >= 2, "{a} and {b}");
        }
    }
}
