//! The colour and the shape of each seat of a race. Either alone tells them apart.

use std::f32::consts::TAU;

use bevy::prelude::*;
use meridian_core::rules::PlayerId;

#[derive(Clone, Copy)]
pub struct Livery {
    /// In sRGB. None is the gold of energy or the red of danger.
    pub colour: [u8; 3],
    corners: u8,
    /// Of its first corner, in turns from the top.
    tilt: f32,
    /// So that all look the same size.
    radius: f32,
}

impl Livery {
    pub fn of(seat: PlayerId) -> Self {
        let (colour, corners, tilt, radius) = match seat.0 % 4 {
            0 => ([73, 182, 255], 16, 0.0, 0.9),
            1 => ([255, 109, 255], 3, 0.0, 1.2),
            2 => ([109, 255, 85], 4, 0.125, 1.12),
            _ => ([255, 255, 255], 4, 0.0, 1.15),
        };
        Self { colour, corners, tilt, radius }
    }

    /// About a unit from its middle, clockwise, with y upward.
    pub fn outline(self) -> impl Iterator<Item = Vec2> + Clone {
        let corner =
            move |number: u8| Vec2::from_angle((self.tilt + f32::from(number) / f32::from(self.corners)) * TAU).yx();
        (0..self.corners).map(move |number| corner(number) * self.radius)
    }

    pub fn linear(self) -> Vec3 {
        Color::srgb_u8(self.colour[0], self.colour[1], self.colour[2]).to_linear().to_vec3()
    }

    /// As `placing.wgsl` unpacks it: three bits of red, three of green and two of blue.
    pub fn packed(self) -> u8 {
        self.colour[0] & 0xe0 | self.colour[1] >> 5 << 2 | self.colour[2] >> 6
    }
}
