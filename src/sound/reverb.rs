//! The ring of a stone hollow: delays that all feed one another, losing their highs as they go.

use std::f32::consts::TAU;

use super::effects::Delay;
use super::from_decibels;

/// Seconds in which the lows fall by 60 dB.
const RING_SECONDS: f32 = 2.2;
/// Above this, each reflection loses more.
const ABSORPTION_HERTZ: f32 = 3200.0;
/// Delays in seconds. They share no rhythm, or their echoes would pile up into a pitch.
const WALLS: [f32; 8] = [0.0371, 0.0439, 0.0533, 0.0617, 0.0731, 0.0839, 0.0971, 0.1133];
const DIFFUSERS: [f32; 4] = [0.0047, 0.0079, 0.0127, 0.0193];

struct Wall {
    delay: Delay,
    reflection: f32,
    /// What comes back from it, with the highs taken off.
    softened: f32,
}

pub struct Reverb {
    diffusers: [Delay; DIFFUSERS.len()],
    walls: [Wall; WALLS.len()],
    hardness: f32,
}

impl Reverb {
    /// How long it is worth listening after the input has stopped.
    pub const TAIL_SECONDS: f32 = 1.2;

    pub fn new(rate: u32) -> Self {
        let wall = |seconds| Wall {
            delay: Delay::new(seconds, rate),
            reflection: from_decibels(-60.0 * seconds / RING_SECONDS),
            softened: 0.0,
        };
        Self {
            diffusers: DIFFUSERS.map(|seconds| Delay::new(seconds, rate)),
            walls: WALLS.map(wall),
            hardness: 1.0 - (-TAU * ABSORPTION_HERTZ / rate as f32).exp(),
        }
    }

    /// The reflections alone, with none of the input.
    pub fn next(&mut self, input: f32) -> f32 {
        let diffused = self.diffusers.iter_mut().fold(input, |sample, delay| delay.diffuse(sample));
        let mut sum = 0.0;
        for wall in &mut self.walls {
            wall.softened += self.hardness * (wall.reflection * wall.delay.output() - wall.softened);
            sum += wall.softened;
        }
        // Taking twice the mean from each mixes them all and keeps their energy (a Householder matrix).
        let mean = sum / WALLS.len() as f32;
        for wall in &mut self.walls {
            wall.delay.push(diffused + wall.softened - 2.0 * mean);
        }
        mean
    }
}
