//! The files of `assets/worlds/` and `assets/models/`, as assets.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_app::assets::{AssetTable, TomlAsset};
use meridian_assets::{TomlError, from_toml};
use meridian_core::rules::Kind;
use meridian_core::world::WorldName;
use serde::Deserialize;
use strum::VariantArray;

use super::lathe::Lathe;
use super::model_file::ModelFile;
use super::{Look, Model};

pub fn plugin(app: &mut App) {
    Worlds::load(app, WorldName::VARIANTS.iter().copied(), WorldName::file);
    Models::load(app, Kind::VARIANTS.iter().copied(), model_file);
}

pub type Worlds = AssetTable<WorldName, WorldAsset>;
pub type Models = AssetTable<Kind, ModelAsset>;

fn model_file(kind: Kind) -> String {
    format!("models/{kind}.toml").to_lowercase()
}

/// What is wrong with a world's or a model's file.
#[derive(Debug, thiserror::Error)]
pub enum ArtError {
    #[error(transparent)]
    Toml(#[from] TomlError),
    #[error("a face names point {index}, but there are only {count} points, counted from 0")]
    NoSuchPoint { index: usize, count: usize },
    #[error("`sides` must be at most {}, not {sides}", Lathe::MOST_SIDES)]
    TooManySides { sides: u32 },
    #[error("a model needs faces above its feet, and every measure of it must be finite")]
    Shapeless,
}

/// What can be seen of a world. The audio reads the same file for its music.
#[derive(Asset, TypePath, Clone)]
pub struct WorldAsset {
    look: Arc<Look>,
    colour_blind_look: Arc<Look>,
    tree: Arc<Model>,
    pub(super) landmark: Arc<Model>,
}

impl WorldAsset {
    pub fn look(&self, is_colour_blind: bool) -> &Arc<Look> {
        if is_colour_blind { &self.colour_blind_look } else { &self.look }
    }
}

impl TomlAsset for WorldAsset {
    type Error = ArtError;

    fn parse(text: &str) -> Result<Self, ArtError> {
        #[derive(Deserialize)]
        struct Shapes {
            tree: Vec<Lathe>,
            landmark: Vec<Lathe>,
        }
        let look: Look = from_toml(text)?;
        let Shapes { tree, landmark } = from_toml(text)?;
        Ok(Self {
            colour_blind_look: Arc::new(look.clone().in_blue_and_orange()),
            look: Arc::new(look),
            tree: turned(&tree)?,
            landmark: turned(&landmark)?,
        })
    }
}

fn turned(lathes: &[Lathe]) -> Result<Arc<Model>, ArtError> {
    let mut triangles = Vec::new();
    for lathe in lathes {
        triangles.extend(lathe.triangles()?);
    }
    Model::new(triangles).map(Arc::new)
}

/// A kind of object, as each view draws it.
#[derive(Asset, TypePath, Clone)]
pub struct ModelAsset {
    pub retro: Arc<Model>,
    pub modern: Arc<Model>,
}

impl TomlAsset for ModelAsset {
    type Error = ArtError;

    fn parse(text: &str) -> Result<Self, ArtError> {
        let file: ModelFile = from_toml(text)?;
        Ok(Self { retro: Arc::new(file.retro_model()?), modern: Arc::new(file.modern_model()?) })
    }
}

/// All the worlds and models.
#[derive(SystemParam)]
pub struct Art<'w> {
    pub worlds: Res<'w, Worlds>,
    models: Res<'w, Models>,
}

impl Art<'_> {
    /// Whether a file has been loaded again since the system last ran.
    pub fn is_changed(&self) -> bool {
        self.worlds.is_changed() || self.models.is_changed()
    }

    pub fn models_in(&self, world: WorldName) -> WorldModels {
        WorldModels::new(&self.worlds[world], |kind| self.models[kind].clone())
    }
}

/// Every kind's model in one world, which in the modern view has a tree of its own.
pub struct WorldModels {
    /// In the order of [`Kind`].
    models: Vec<ModelAsset>,
}

impl WorldModels {
    pub(super) fn new(world: &WorldAsset, model_of: impl Fn(Kind) -> ModelAsset) -> Self {
        let mut models: Vec<_> = Kind::VARIANTS.iter().map(|&kind| model_of(kind)).collect();
        models[Kind::Tree as usize].modern = world.tree.clone();
        Self { models }
    }

    pub fn modern(&self, kind: Kind) -> &Arc<Model> {
        &self.models[kind as usize].modern
    }

    pub fn retro(&self, kind: Kind) -> &Arc<Model> {
        &self.models[kind as usize].retro
    }
}

/// For tests that have no app, and so no asset server.
#[cfg(test)]
pub mod built_in {
    use super::*;

    fn parse<A: TomlAsset>(path: String) -> A {
        A::parse(meridian_assets::text(&path).unwrap()).unwrap()
    }

    pub fn world(name: WorldName) -> WorldAsset {
        parse(name.file())
    }

    pub fn models_in(name: WorldName) -> WorldModels {
        WorldModels::new(&world(name), |kind| parse(model_file(kind)))
    }
}
