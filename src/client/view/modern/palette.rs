//! The colours and the hour of day of each band of levels, from `assets/palettes.toml`.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::client::view::coordinates;
use crate::rules::Origin;

/// Linear red, green and blue, written in a file as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint(pub Vec3);

impl<'de> Deserialize<'de> for Tint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let colour = Srgba::hex(String::deserialize(deserializer)?).map_err(D::Error::custom)?;
        Ok(Self(LinearRgba::from(colour).to_vec3()))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    from_level: u32,
    sun_yaw: f32,
    sun_height: f32,
    pub sun: Tint,
    pub skylight: Tint,
    pub zenith: Tint,
    pub horizon: Tint,
    pub haze: Tint,
    pub stars: f32,
    pub fog: f32,
    pub squares: [Tint; 2],
    pub slope: Tint,
    pub cliff: Tint,
    pub danger: Tint,
}

#[derive(Deserialize)]
struct Palettes {
    palette: Vec<Palette>,
    colour_blind: Palette,
}

static PALETTES: LazyLock<Palettes> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../../assets/palettes.toml")).expect("a test reads the palettes")
});

impl Palette {
    pub fn of(origin: Origin, is_colour_blind: bool) -> &'static Self {
        let all = &PALETTES.palette;
        match origin {
            _ if is_colour_blind => &PALETTES.colour_blind,
            Origin::Level { level, .. } => all.iter().rfind(|at| at.from_level <= level.number()).unwrap_or(&all[0]),
            // A win moves on by a dozen or so, which should not mean a dozen landscapes in one light.
            Origin::Classic(number) => &all[usize::from(number.value() >> 4) % all.len()],
            Origin::Lesson(_) => &all[0],
        }
    }

    pub fn toward_sun(&self) -> Vec3 {
        coordinates::rotation(self.sun_yaw.to_radians(), self.sun_height.to_radians()) * Vec3::NEG_Z
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::difficulty::Level;

    #[test]
    fn the_levels_pass_through_at_least_eight_palettes_with_the_sun_up() {
        let mut palettes: Vec<_> =
            Level::all().map(|level| Palette::of(Origin::Level { level, seed: 0 }, false)).collect();
        palettes.dedup_by_key(|palette| palette.zenith);
        assert!(palettes.len() >= 8);
        assert!(palettes.iter().all(|palette| palette.toward_sun().y > 0.1));
    }
}
