//! Chance that repeats: the same key gives the same numbers on every platform.

use std::hash::Hasher;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::tick::Tick;

/// A stream of random numbers.
///
/// Ranges and shuffles are built here on `next_u32`, because `rand` does not promise the same
/// results from one version to the next, and every level and replay depends on them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredDice", into = "StoredDice")]
pub struct Dice(ChaCha8Rng);

/// The whole state of the generator.
#[derive(Serialize, Deserialize)]
pub struct StoredDice {
    pub seed: [u8; 32],
    #[serde(with = "crate::text::large_number")]
    pub stream: u64,
    #[serde(with = "crate::text::large_number")]
    pub word_pos: u128,
}

impl From<Dice> for StoredDice {
    fn from(Dice(rng): Dice) -> Self {
        Self { seed: rng.get_seed(), stream: rng.get_stream(), word_pos: rng.get_word_pos() }
    }
}

impl From<StoredDice> for Dice {
    fn from(stored: StoredDice) -> Self {
        let mut rng = ChaCha8Rng::from_seed(stored.seed);
        rng.set_stream(stored.stream);
        rng.set_word_pos(stored.word_pos);
        Self(rng)
    }
}

impl Dice {
    /// Each purpose has a stream of its own, so that drawing more for one disturbs no other.
    pub fn new(seed: u64, landscape: u32, purpose: &str) -> Self {
        let mut stream = fnv::FnvHasher::default();
        stream.write(&landscape.to_le_bytes());
        stream.write(purpose.as_bytes());
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream.finish());
        Self(rng)
    }

    /// Dice for one throw, which falls differently at each moment.
    pub fn at(&mut self, moment: Tick) -> Self {
        Self(ChaCha8Rng::seed_from_u64(self.0.next_u64() ^ u64::from(moment.0)))
    }

    /// A number in `0..bound`, or 0 if there is none.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u32) as i32
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    pub fn chance(&mut self, odds: f64) -> bool {
        self.fraction() < odds
    }

    /// Nearly normal, with a mean of 0 and a standard deviation of 1, and never beyond 3.
    pub fn normal(&mut self) -> f64 {
        2.0 * (self.fraction() + self.fraction() + self.fraction()) - 3.0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// Removes and returns one of the items.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = self.below(items.len() as u32) as usize;
        (index < items.len()).then(|| items.swap_remove(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(mut dice: Dice) -> [u32; 4] {
        [(); 4].map(|()| dice.below(1000))
    }

    #[test]
    fn the_numbers_never_change() {
        assert_eq!(rolls(Dice::new(0, 1, "play")), [86, 209, 436, 513]);
    }

    #[test]
    fn every_part_of_the_key_matters() {
        let plain = rolls(Dice::new(0, 1, "play"));
        assert_ne!(plain, rolls(Dice::new(1, 1, "play")));
        assert_ne!(plain, rolls(Dice::new(0, 2, "play")));
        assert_ne!(plain, rolls(Dice::new(0, 1, "trees")));
    }
}
