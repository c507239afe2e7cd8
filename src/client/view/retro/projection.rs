//! The plate carrée: a pixel's column is a yaw and its row a pitch. Every view is a rectangle of one
//! panorama, which has yaw 0 at its left edge and a pitch of 59 units at its top.

use bevy::prelude::*;
use meridian_core::geometry::{Aim, Angle};

pub const PANORAMA: IVec2 = ivec2(2048, 1856);
pub const PIXELS_PER_UNIT: IVec2 = ivec2(8, 16);
pub const HEIGHT: i32 = 192;
/// The step of a pan, in pixels both ways.
pub const PAN: i32 = 64;

/// The pitch of the panorama's top edge.
pub const TOP: Angle = Angle::units(59);
/// A pixel's width and height are these angles.
const PIXEL_WIDTH: u32 = Angle::units(1).0 / PIXELS_PER_UNIT.x as u32;
const PIXEL_HEIGHT: u32 = Angle::units(1).0 / PIXELS_PER_UNIT.y as u32;

/// The pixel of the panorama that a gaze falls on.
pub fn pixel_of(aim: Aim) -> IVec2 {
    ivec2((aim.yaw.0 / PIXEL_WIDTH) as i32, (TOP - aim.pitch).signed().div_euclid(PIXEL_HEIGHT as i32))
}

/// The gaze through the middle of the same pixel, which is the ray that coloured it.
pub fn centred_on_pixel(aim: Aim) -> Aim {
    aim_through(pixel_of(aim))
}

/// The gaze through the middle of a pixel of the panorama, as far as the head can turn.
pub fn aim_through(pixel: IVec2) -> Aim {
    let middle = |number: i32, size: u32| Angle((number as u32).wrapping_mul(size) + size / 2);
    Aim { yaw: middle(pixel.x, PIXEL_WIDTH), pitch: TOP - middle(pixel.y, PIXEL_HEIGHT) }.clamped()
}

/// The shorter way from one pixel to another, since the columns wrap.
pub fn offset(from: IVec2, to: IVec2) -> IVec2 {
    ivec2((to.x - from.x + PANORAMA.x / 2).rem_euclid(PANORAMA.x) - PANORAMA.x / 2, to.y - from.y)
}

/// The nearest middle of a view that keeps it all within the panorama.
pub fn allowed(middle: IVec2) -> IVec2 {
    ivec2(middle.x.rem_euclid(PANORAMA.x), middle.y.clamp(HEIGHT / 2, PANORAMA.y - HEIGHT / 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_centres_on_pitches_from_minus_51_to_53_units() {
        let middle = |pitch| allowed(pixel_of(Aim { yaw: Angle::units(-8), pitch: Angle::units(pitch) }));
        assert_eq!(middle(55), ivec2(1984, 96));
        assert_eq!([middle(53), middle(-51), middle(-53)].map(|at| at.y), [96, 96 + 26 * PAN, 96 + 26 * PAN]);
    }
}
