//! The textures that the modern view's shaders read. They are remade for whichever game is shown.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use meridian_game::Shown;
use meridian_storage::Quality;

use super::SceneInputs;
use super::noise::noise_texture;

#[derive(Resource, Clone)]
pub struct SceneTextures {
    pub light: Handle<Image>,
    pub marks: Handle<Image>,
    pub turns: Handle<Image>,
    pub depths: Handle<Image>,
    /// It is blank until a quality needs it.
    pub noise: Handle<Image>,
}

/// A texture that a shader reads as a table of numbers.
pub fn data_texture(size: UVec2, format: TextureFormat, bytes: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(extent, TextureDimension::D2, bytes, format, RenderAssetUsages::default())
}

impl FromWorld for SceneTextures {
    fn from_world(world: &mut World) -> Self {
        let light = world.add_asset(data_texture(UVec2::ONE, TextureFormat::Rg8Unorm, vec![255; 2]));
        let mut blank = || world.add_asset(data_texture(UVec2::ONE, TextureFormat::Rgba8Unorm, vec![0; 4]));
        Self { light, marks: blank(), turns: blank(), depths: blank(), noise: blank() }
    }
}

pub(super) fn make_noise(
    scene: Shown<&SceneInputs>,
    textures: Res<SceneTextures>,
    mut images: ResMut<Assets<Image>>,
    mut is_made: Local<bool>,
) {
    if scene.quality != Quality::Low && !*is_made {
        *is_made = images.insert(&textures.noise, noise_texture()).is_ok();
    }
}
