//! One small texture that tiles, from which the shaders make rock, cloud, mist and waves.

use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::data_texture;
use crate::coordinates::scatter;

const SIDE: usize = 256;
const CELLS: i32 = 12;

/// The same at each whole multiple of the period.
fn luck(cell: IVec2, period: i32, purpose: u32) -> f32 {
    let cell = cell.rem_euclid(IVec2::splat(period));
    scatter((cell.y * 256 + cell.x) as u32 + ((period as u32 * 4 + purpose) << 16))
}

/// Adds hills of one size, as slopes of random direction blended between the corners of a grid.
fn add_octave(heights: &mut [f32], period: i32, strength: f32) {
    let corners = (0..=period).flat_map(|y| (0..=period).map(move |x| ivec2(x, y)));
    let slopes: Vec<_> = corners.map(|cell| Vec2::from_angle(luck(cell, period, 0) * std::f32::consts::TAU)).collect();
    let (span, row) = (SIDE / period as usize, period as usize + 1);
    for (index, height) in heights.iter_mut().enumerate() {
        let (x, y) = (index % SIDE, index / SIDE);
        let (first, within) = (y / span * row + x / span, vec2((x % span) as f32, (y % span) as f32) / span as f32);
        let rise = |dx: usize, dy: usize| slopes[first + dy * row + dx].dot(within - vec2(dx as f32, dy as f32));
        let share = within * within * (3.0 - 2.0 * within);
        *height += strength * rise(0, 0).lerp(rise(1, 0), share.x).lerp(rise(0, 1).lerp(rise(1, 1), share.x), share.y);
    }
}

/// Red: hills of every size. Green: 0 along the cracks between cells. Blue and alpha: the slope of the hills.
pub fn noise_texture() -> Image {
    let mut heights = vec![0.5; SIDE * SIDE];
    for (period, strength) in [(4, 0.52), (8, 0.3), (16, 0.16), (32, 0.085), (64, 0.04)] {
        add_octave(&mut heights, period, strength);
    }
    let cells = (-1..=CELLS).flat_map(|y| (-1..=CELLS).map(move |x| ivec2(x, y)));
    let middles: Vec<_> = cells.map(|cell| cell.as_vec2() + vec2(luck(cell, CELLS, 1), luck(cell, CELLS, 2))).collect();
    let texel = |index: usize| {
        let (x, y) = (index % SIDE, index / SIDE);
        let (at, row) = (vec2(x as f32, y as f32) * CELLS as f32 / SIDE as f32, CELLS as usize + 2);
        let (mut nearest, mut next) = (9.0_f32, 9.0_f32);
        for around in 0..9 {
            let distance = middles[(at.y as usize + around / 3) * row + at.x as usize + around % 3].distance(at);
            (nearest, next) = (nearest.min(distance), next.min(distance.max(nearest)));
        }
        let slope =
            |dx: usize, dy: usize| 0.5 + 7.0 * (heights[(y + dy) % SIDE * SIDE + (x + dx) % SIDE] - heights[index]);
        vec4(heights[index], (next - nearest) * 1.6, slope(1, 0), slope(0, 1))
    };
    let bytes = |level: &[Vec4]| -> Vec<u8> {
        level.iter().flat_map(|texel| texel.to_array().map(|part| (part * 255.0 + 0.5) as u8)).collect()
    };
    let mut level: Vec<_> = (0..SIDE * SIDE).map(texel).collect();
    let mut image = data_texture(UVec2::splat(SIDE as u32), TextureFormat::Rgba8Unorm, bytes(&level));
    // Without smaller copies, far ground would sparkle.
    for side in (0..SIDE.ilog2()).rev().map(|power| 1 << power) {
        let mean =
            |at: usize| [0, 1, 2 * side, 2 * side + 1].map(|by| level[at / side * 4 * side + at % side * 2 + by] / 4.0);
        level = (0..side * side).map(|at| mean(at).into_iter().sum()).collect();
        image.data.get_or_insert_default().extend(bytes(&level));
        image.texture_descriptor.mip_level_count += 1;
    }
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    Image { sampler: ImageSampler::Descriptor(sampler), ..image }
}
