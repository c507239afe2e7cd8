//! A finished sound.

use strum::Display;

use super::Sound;

/// The audio library has no effects, so a placed sound comes in three versions, to be played
/// together at the gains of a [`Placement`](super::Placement).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Layer {
    Dry,
    /// With its highs taken off.
    Dull,
    /// Its reflections alone.
    Reverberant,
}

/// Mono samples from -1 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Buffer {
    pub layer: Layer,
    /// Samples a second. A buffer with no highs has a lower rate, to save memory.
    pub rate: u32,
    pub samples: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RenderedSound {
    pub sound: Sound,
    /// The length of the dry buffer. A creak played at `seconds / turn_seconds` lasts as long as the turn.
    pub seconds: f32,
    /// The dry one, and for a placed sound the dull and the reverberant too.
    pub buffers: Vec<Buffer>,
}
