//! The drone: four loops of unequal lengths, which drift against each other and so are slow to
//! repeat. Danger decides how much is heard of each.

use super::{Sound, ease};

/// Each loop's linear gain, for a danger from 0 (the scanners sleep) to 1 (about to die).
pub fn drone_gains(danger: f32) -> [(Sound, f32); 4] {
    let rise = |from: f32, to: f32| ease((danger - from) / (to - from));
    [
        // The calm chord never quite goes, since the others are dissonant only against it.
        (Sound::DroneCalm, 1.0 - 0.6 * rise(0.3, 0.9)),
        (Sound::DroneUnease, 0.15 + 0.85 * rise(0.0, 0.4) - 0.4 * rise(0.6, 1.0)),
        (Sound::DroneDread, rise(0.35, 0.75)),
        (Sound::DronePanic, rise(0.65, 1.0)),
    ]
}
