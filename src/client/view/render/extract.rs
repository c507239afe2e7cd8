//! What the render world is told of the modern view in each frame. Meshes are shared, not copied.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy::render::Extract;
use meridian_game::{ShownGame, ViewOptions};
use meridian_storage::Quality;

use super::eyes::EyePicture;
use crate::modern::{Crowd, Facets, Fineness, Glows, LandMesh, SceneInputs, SceneTextures, SceneUniforms, SeaMesh};

/// There is none in the 1986 view, or while no game is shown.
#[derive(Resource, Default)]
pub struct ExtractedScene(pub(super) Option<Scene>);

impl ExtractedScene {
    pub fn is_there(&self) -> bool {
        self.0.is_some()
    }

    pub fn draw_for_eyes(&mut self, picture: EyePicture) {
        if let Some(scene) = &mut self.0 {
            scene.eye = Some(picture);
        }
    }

    /// Leaves only the land, on this much of the sea. The rest of the picture is clear.
    pub fn cut_out(&mut self, sea: Facets) {
        let Some(scene) = &mut self.0 else { return };
        scene.sea = sea;
        scene.has_sky = false;
        scene.crowd.batches = scene.crowd.on_the_land().to_vec();
        scene.uniforms.stop_weather();
    }
}

pub struct Scene {
    pub uniforms: SceneUniforms,
    pub quality: Quality,
    /// The share of the window's width and height that is drawn.
    pub scale: f32,
    /// With none, it is drawn for the window.
    pub eye: Option<EyePicture>,
    pub has_sky: bool,
    pub has_cloud_floor: bool,
    pub land: Facets,
    pub sea: Facets,
    pub glows: Facets,
    pub crowd: Crowd,
    pub textures: SceneTextures,
}

#[derive(QueryData)]
pub struct DrawnGame {
    view: &'static ViewOptions,
    inputs: &'static SceneInputs,
    uniforms: &'static SceneUniforms,
    land: &'static LandMesh,
    sea: &'static SeaMesh,
    crowd: &'static Crowd,
}

pub fn extract_scene(
    games: Extract<Query<DrawnGame, With<ShownGame>>>,
    cameras: Extract<Query<(&Glows, &Fineness)>>,
    textures: Extract<Res<SceneTextures>>,
    mut extracted: ResMut<ExtractedScene>,
) {
    let game = games.single().ok().filter(|game| !game.view.retro);
    extracted.0 = game.zip(cameras.single().ok()).map(|(game, (glows, fineness))| Scene {
        uniforms: game.uniforms.clone(),
        quality: game.inputs.quality,
        scale: fineness.scale,
        eye: None,
        has_sky: true,
        has_cloud_floor: game.inputs.look.sea.is_cloud,
        land: game.land.0.clone(),
        sea: game.sea.0.clone(),
        glows: glows.finished.clone(),
        crowd: game.crowd.clone(),
        textures: textures.clone(),
    });
}
