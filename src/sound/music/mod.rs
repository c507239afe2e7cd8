//! Music that follows the climb. A [`Composer`] chooses notes as the game goes, and each is played by speeding up
//! or slowing down the one note that its instrument's recipe makes.

mod composer;
mod score;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use meridian_core::dice::Dice;
use meridian_core::rules::Status;
use meridian_core::world::WorldName;

pub use self::composer::{Composer, Mood};
pub use self::score::{Instrument, instruments};
use super::{Buffer, Layer, RecipeError, SoundSet};

/// A minute that goes from low ground to the summit, past one gaze, and ends in a win.
pub fn sample_minute(world: WorldName) -> Result<Buffer, RecipeError> {
    const RATE: u32 = 24_000;
    let notes: HashMap<_, _> = instruments(world, SoundSet::Modern)?.flatten().collect();
    let (mut composer, mut samples) = (Composer::new(world, Dice::new(0, 0, "music")), vec![0.0; 60 * RATE as usize]);
    let mut seconds = 0.0_f32;
    while seconds < 60.0 {
        let status = if seconds > 49.0 { Status::Won } else { Status::Playing };
        let mood = Mood {
            height: ((seconds - 6.0) / 36.0).clamp(0.0, 1.0),
            tension: (1.0 - (seconds - 30.0).abs() / 8.0).max(0.0),
            status,
        };
        for strike in composer.step(mood) {
            let note = &notes[&strike.instrument];
            let places = (0..)
                .map(|sample| f64::from(sample) * f64::from(strike.speed()) * f64::from(note.rate) / f64::from(RATE));
            let played = places.map_while(|at| {
                let pair = note.samples.get(at as usize..at as usize + 2)?;
                Some(pair[0] + (pair[1] - pair[0]) * at.fract() as f32)
            });
            samples[(seconds * RATE as f32) as usize..]
                .iter_mut()
                .zip(played)
                .for_each(|(mixed, sample)| *mixed += sample * strike.gain);
        }
        seconds += composer.step_seconds(mood);
    }
    for (sample, left) in samples.iter_mut().rev().zip(0..RATE) {
        *sample *= left as f32 / RATE as f32;
    }
    Ok(Buffer { layer: Layer::Dry, rate: RATE, samples })
}
