//! A world's sky, light, ground, sea and weather, from its file in `assets/worlds/`. `docs/worlds.md` explains each key.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use meridian_core::rules::{DiceSource, Origin};
use meridian_core::world::WorldName;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use strum::VariantArray;

use super::assets::{WorldAsset, Worlds};
use crate::coordinates;

/// How bright red, green and blue each seem.
const LUMINANCE: Vec3 = vec3(0.2126, 0.7152, 0.0722);
/// Steps of this many degrees round a circle never bunch.
const GOLDEN_ANGLE: f32 = 137.5;

/// Linear red, green and blue, written in a file as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deref)]
pub struct Tint(pub Vec3);

impl<'de> Deserialize<'de> for Tint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let colour = Srgba::hex(String::deserialize(deserializer)?).map_err(D::Error::custom)?;
        Ok(Self(LinearRgba::from(colour).to_vec3()))
    }
}

#[derive(Clone, Default, Deserialize)]
pub struct Look {
    pub sky: Sky,
    pub light: Light,
    pub ground: Ground,
    pub sea: Sea,
    pub weather: Weather,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    pub zenith: Tint,
    pub horizon: Tint,
    pub haze: Tint,
    pub cloud: Tint,
    pub cover: f32,
    pub stars: f32,
    pub aurora: f32,
    pub mountains: f32,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub sun: Tint,
    pub strength: f32,
    /// The sun's height in degrees, on the world's first level and on its last.
    height: [f32; 2],
    pub disc: f32,
    pub skylight: Tint,
    pub danger: Tint,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    pub squares: [Tint; 2],
    pub rock: [Tint; 2],
    pub grain: f32,
    pub ripples: f32,
    pub gloss: f32,
    pub cracks: f32,
    pub crack: Tint,
    pub crack_glow: f32,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sea {
    pub deep: Tint,
    pub shallow: Tint,
    pub foam: Tint,
    pub is_cloud: bool,
    pub waves: f32,
    pub crust: f32,
    pub glow: f32,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub fog: f32,
    pub mist: Tint,
    pub mist_density: f32,
    pub bank: Tint,
    pub lightning: f32,
    pub flake: Tint,
    pub flake_glow: f32,
    pub flakes: f32,
    pub flake_size: [f32; 2],
    pub wind: Vec3,
}

/// Widgets are plain functions that have only egui's context, so the worlds are kept in its memory for them.
pub(super) fn share_with_widgets(worlds: Res<Worlds>, mut context: Single<&mut EguiContext>) {
    context.get_mut().data_mut(|memory| {
        for &world in WorldName::VARIANTS {
            memory.insert_temp(egui::Id::new(world), worlds[world].clone());
        }
    });
}

impl Look {
    /// A world's look, for a widget. A system asks [`Worlds`] instead.
    pub fn of(ctx: &egui::Context, world: WorldName, is_colour_blind: bool) -> Arc<Self> {
        let asset = ctx.data(|memory| memory.get_temp::<WorldAsset>(egui::Id::new(world)));
        asset.map(|asset| asset.look(is_colour_blind).clone()).unwrap_or_default()
    }

    /// The world keeps its shapes and its brightness, and leaves orange to danger alone.
    pub(super) fn in_blue_and_orange(mut self) -> Self {
        let Self { sky, light, ground, sea, weather } = &mut self;
        let [pale, dark] = &mut ground.squares;
        let [rock, strata] = &mut ground.rock;
        let recolour = |tint: &mut Tint, hue: Vec3| *tint = Tint(hue * tint.dot(LUMINANCE));
        for tint in [&mut light.sun, pale, rock, strata, &mut sky.cloud, &mut sea.foam, &mut weather.flake] {
            recolour(tint, vec3(0.96, 1.0, 1.08));
        }
        let air = [&mut sky.zenith, &mut sky.horizon, &mut sky.haze, &mut light.skylight, &mut weather.mist];
        for tint in air.into_iter().chain([dark, &mut ground.crack, &mut sea.deep, &mut sea.shallow]) {
            recolour(tint, vec3(0.66, 1.02, 1.75));
        }
        light.danger = Tint(vec3(1.0, 0.34, 0.0));
        self
    }

    /// Each landscape has a bearing and an hour of its own. Seeds share them, so that they can be compared.
    pub fn toward_sun(&self, origin: Origin) -> Vec3 {
        let number = match origin.source() {
            DiceSource::Level { level, .. } => level.number(),
            DiceSource::Classic(number) => number.value().into(),
            DiceSource::Lesson(_) => 1,
            DiceSource::Ascent(stage) => stage.level_alike().number(),
        };
        let [first_height, last_height] = self.light.height;
        let height = first_height.lerp(last_height, ((number + 19) % 20) as f32 / 19.0);
        let yaw = 115.0 + GOLDEN_ANGLE * (number as f32 - 1.0);
        coordinates::rotation(yaw.to_radians(), height.to_radians()) * Vec3::NEG_Z
    }
}

#[cfg(test)]
mod tests {
    use meridian_core::difficulty::Level;

    use super::*;
    use crate::modern::built_in;

    fn perceived(colour: Vec3) -> Vec3 {
        Oklaba::from(LinearRgba::from_vec3(colour)).to_vec3()
    }

    /// Roughly, to an eye that cannot tell red from green.
    fn without_red_and_green(colour: Vec3) -> Vec3 {
        perceived(colour).with_y(0.0)
    }

    #[test]
    fn the_levels_pass_through_every_world_in_order_with_the_sun_up() {
        let origins = || Level::all().map(|level| Origin::Level { level, seed: 0 });
        let mut worlds: Vec<_> = origins().map(WorldName::of).collect();
        worlds.dedup();
        assert_eq!(worlds, WorldName::VARIANTS);
        for origin in origins() {
            assert!(built_in::world(WorldName::of(origin)).look(false).toward_sun(origin).y > 0.12);
        }
    }

    #[test]
    fn danger_stands_out_from_the_ground_and_the_sky_and_squares_from_each_other_in_every_world() {
        for (&world, is_colour_blind) in WorldName::VARIANTS.iter().flat_map(|world| [(world, false), (world, true)]) {
            let look = built_in::world(world).look(is_colour_blind).clone();
            let Look { sky, light, ground, weather, .. } = &*look;
            let seen = if is_colour_blind { without_red_and_green } else { perceived };
            for behind in [ground.squares, ground.rock, [sky.zenith, sky.horizon], [sky.cloud, weather.mist]].concat() {
                let apart = seen(light.danger.0).distance(seen(behind.0));
                assert!(apart > 0.16, "{world}: {apart} from {behind:?}");
            }
            assert!(perceived(ground.squares[0].0).x - perceived(ground.squares[1].0).x > 0.15, "{world}");
        }
    }
}
