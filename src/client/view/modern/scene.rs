//! What the shown game's land is made from, and when it must be made again.

use std::sync::Arc;

use bevy::prelude::*;
use meridian_app::ReturnStack;
use meridian_core::geometry::Terrain;
use meridian_core::rules::Kind;
use meridian_core::session::Session;
use meridian_core::world::WorldName;
use meridian_game::{Shown, ShownGame};
use meridian_storage::{Quality, Settings};

use super::assets::{Art, WorldModels};
use super::light::BakedLight;
use super::{Crowd, Fineness, Forecast, LandMesh, Look, Model, SceneUniforms, SeaMesh, SquareMarks};
use crate::camera::Vantage;

pub fn plugin(app: &mut App) {
    app.add_observer(hide_game);
}

/// All that the land's mesh and light depend on. It changes only when they must be made anew.
#[derive(Component)]
#[require(BakedLight, SquareMarks, Forecast, LandMesh, SeaMesh, Crowd, SceneUniforms)]
pub struct SceneInputs {
    pub terrain: Arc<Terrain>,
    pub world: WorldName,
    pub look: Arc<Look>,
    pub models: WorldModels,
    pub toward_sun: Vec3,
    /// This is never `Auto`.
    pub quality: Quality,
    /// The land may change again in the next frame, or is seen only from afar, so its light is baked coarsely.
    pub(super) is_draft: bool,
    pub sea_level: f32,
}

impl SceneInputs {
    /// The kind's model as the modern view draws it.
    pub fn model(&self, kind: Kind) -> &Model {
        self.models.modern(kind)
    }

    /// The land or the sea at this x and z of the picture.
    pub(super) fn on_the_ground(&self, place: Vec2) -> Vec3 {
        let size = f32::from(self.terrain.size());
        let on_map = vec2(place.x, -place.y);
        let within = on_map.clamp(Vec2::ZERO, Vec2::splat(size - 0.001));
        let corner = |x, z| self.terrain.corner(within.x as u8 + x, within.y as u8 + z).squares() as f32;
        let near = corner(0, 0).lerp(corner(1, 0), within.x.fract());
        let far = corner(0, 1).lerp(corner(1, 1), within.x.fract());
        let land = near.lerp(far, within.y.fract());
        // Beyond the map the land falls away to the sea.
        let height = (land - 2.0 * within.distance(on_map)).max(self.sea_level);
        vec3(place.x, height, place.y)
    }
}

/// The textures of light and marks will be another game's, so its scene is made anew if it is shown again.
fn hide_game(hidden: On<Remove, ShownGame>, mut commands: Commands) {
    commands.entity(hidden.entity).try_remove::<(SceneInputs, BakedLight, SquareMarks, LandMesh, SeaMesh, Crowd)>();
}

pub(super) fn follow_game(
    mut commands: Commands,
    shown: Shown<(Entity, &Session, Option<&SceneInputs>, Has<Vantage>)>,
    settings: Res<Settings>,
    stack: Res<ReturnStack>,
    fineness: Single<&Fineness>,
    art: Art,
) {
    let (game, session, old, is_far_off) = *shown;
    let quality = fineness.quality;
    let terrain = session.game().board().terrain();
    let is_draft = stack.screen().is_workshop() || is_far_off;
    let origin = session.game().origin();
    let world = WorldName::of(origin);
    let look = art.worlds[world].look(settings.colour_blind);
    let is_current = old.is_some_and(|old| {
        Arc::ptr_eq(&old.terrain, terrain)
            && Arc::ptr_eq(&old.look, look)
            && old.quality == quality
            && old.is_draft == is_draft
    });
    if is_current && !art.is_changed() {
        return;
    }
    commands.entity(game).insert(SceneInputs {
        terrain: terrain.clone(),
        world,
        look: look.clone(),
        models: art.models_in(world),
        toward_sun: look.toward_sun(origin),
        quality,
        is_draft,
        sea_level: sea_level(terrain),
    });
}

fn sea_level(terrain: &Terrain) -> f32 {
    let (lowest, _) = terrain.range();
    lowest.squares() as f32 + if terrain.has_inland_sea() { 1.3 } else { -1.1 }
}
