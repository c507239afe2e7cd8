//! The original's random numbers.

use bevy_ecs::resource::Resource;

use crate::geometry::Angle;
use crate::rules::ClassicNumber;

/// A shift register of 40 bits, fed with its bit 19 XOR its bit 32.
#[derive(Resource, Clone, Copy)]
pub struct Stream(u64);

impl Stream {
    pub fn new(number: ClassicNumber) -> Self {
        Self(0x1_0000 + u64::from(number.value()))
    }

    /// The register's top byte after eight steps. No new bit reaches a tap so soon, so all eight
    /// can be taken at once.
    pub fn draw(&mut self) -> u8 {
        let fed = ((self.0 >> 12) ^ (self.0 >> 25)) & 0xFF;
        self.0 = (self.0 << 8) | fed;
        (self.0 >> 32) as u8
    }

    pub fn skip(&mut self, draws: usize) {
        for _ in 0..draws {
            self.draw();
        }
    }

    /// From 0 to 22, and most often near the middle.
    pub fn small_number(&mut self) -> u8 {
        let byte = self.draw();
        (byte & 7) + ((byte >> 3) & 15)
    }

    /// A number under `bound`, which is from 1 to 127: as many bits as the bound has, until they fit.
    pub fn below(&mut self, bound: u8) -> u8 {
        let mask = u8::MAX >> bound.leading_zeros();
        loop {
            let number = self.draw() & mask;
            if number < bound {
                return number;
            }
        }
    }

    /// One of the 32 ways that an object may face.
    pub fn facing(&mut self) -> Angle {
        Angle::units(i32::from(self.draw() & 0xF8) + 0x60)
    }
}
