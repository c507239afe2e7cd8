//! The modern picture: land, sea, objects, sky, weather and glows, all on one material. `docs/worlds.md` is the tour.

mod bursts;
mod forecast;
mod gaze;
mod ghost;
mod glow;
mod land;
mod lathe;
mod lens;
mod light;
mod look;
mod marks;
mod material;
mod mesh;
mod mist;
mod model;
mod noise;
mod objects;
mod prospect;
mod quality;
mod racers;
mod sea;
mod sun;
mod uniforms;

use std::sync::Arc;

use bevy::prelude::*;
use meridian_app::ReturnStack;
use meridian_core::geometry::Terrain;
use meridian_core::rules::Kind;
use meridian_core::session::Session;
use meridian_core::world::WorldName;
use meridian_game::{GameMode, Shown, ShownGame, ViewOptions};
use meridian_storage::{Quality, Settings};

pub use self::forecast::Forecast;
pub use self::ghost::GhostFigures;
pub use self::lens::Dread;
use self::light::BakedLight;
pub use self::look::Look;
pub use self::marks::{Overlay, SquareMarks};
pub use self::material::{FacetMaterial, SceneAssets, data_texture};
pub use self::mesh::screen_filler;
pub use self::model::{Ink, Model};
pub use self::objects::{Figure, Figures};
use self::quality::AutoQuality;
use super::SceneSystems;

pub fn plugin(app: &mut App) {
    app.register_required_components::<GameMode, Figures>().register_required_components::<GameMode, Overlay>();
    app.register_required_components::<GameMode, GhostFigures>();
    app.add_plugins((material::plugin, objects::plugin, bursts::plugin, glow::plugin));
    app.add_plugins((quality::plugin, lens::plugin, sun::plugin)).add_observer(show).add_observer(hide);
    app.add_systems(
        Update,
        (quality::watch_frames, follow_game, lens::equip_camera).chain().in_set(SceneSystems::Inputs),
    );
    let figures = (objects::pose_figures, ghost::pose_ghost, forecast::foresee_turns, marks::paint_marks);
    app.add_systems(Update, figures.chain().in_set(SceneSystems::Figures));
    let land = (land::shape_land, sea::shape_sea, light::bake_land, light::stamp_objects, objects::mirror_figures);
    let is_modern = |view: Query<&ViewOptions, With<ShownGame>>| view.iter().any(|view| !view.retro);
    let glows = (
        mist::draw_mist,
        gaze::draw_gazes,
        prospect::draw_prospect,
        ghost::draw_ghost,
        racers::draw_racers,
        bursts::draw_bursts,
        glow::finish_glows,
    )
        .chain();
    let air = (glows, material::describe_scene).chain().run_if(is_modern);
    let motion = (bursts::start_bursts, lens::feel_dread, sun::aim_sun);
    app.add_systems(Update, (land.chain(), motion.chain(), air).chain().in_set(SceneSystems::Modern));
}

/// All that the land's mesh and light depend on. It changes only when they must be made anew.
#[derive(Component)]
#[require(BakedLight, SquareMarks, Forecast)]
pub struct SceneInputs {
    pub terrain: Arc<Terrain>,
    pub world: WorldName,
    pub look: &'static Look,
    pub toward_sun: Vec3,
    /// Never `Auto`.
    pub quality: Quality,
    /// The land may change again in the next frame, so its light is baked coarsely.
    is_draft: bool,
    sea_level: f32,
}

impl SceneInputs {
    pub fn model(&self, kind: Kind) -> &'static Model {
        Model::in_world(kind, self.world)
    }

    /// The land or the sea at this x and z of the picture.
    fn on_the_ground(&self, place: Vec2) -> Vec3 {
        let (size, on_map) = (f32::from(self.terrain.size()), vec2(place.x, -place.y));
        let within = on_map.clamp(Vec2::ZERO, Vec2::splat(size - 0.001));
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(x, z)| self.terrain.corner(within.x as u8 + x, within.y as u8 + z).squares() as f32);
        let land = a.lerp(b, within.x.fract()).lerp(c.lerp(d, within.x.fract()), within.y.fract());
        vec3(place.x, (land - 2.0 * within.distance(on_map)).max(self.sea_level), place.y)
    }
}

fn show(shown: On<Add, ShownGame>, mut commands: Commands) {
    commands.entity(shown.entity).insert(Visibility::Inherited);
}

/// The textures of light and marks will be another game's, so it is made anew if it is shown again.
fn hide(hidden: On<Remove, ShownGame>, mut commands: Commands) {
    commands
        .entity(hidden.entity)
        .try_insert(Visibility::Hidden)
        .try_remove::<(SceneInputs, BakedLight, SquareMarks)>();
}

fn follow_game(
    mut commands: Commands,
    shown: Shown<(Entity, &Session, Option<&SceneInputs>)>,
    (settings, stack, auto): (Res<Settings>, Res<ReturnStack>, Single<&AutoQuality>),
) {
    let (game, session, old) = *shown;
    let quality = if settings.quality == Quality::Auto { auto.chosen() } else { settings.quality };
    let (terrain, is_draft) = (session.game().board().terrain(), stack.screen().is_workshop());
    let (origin, world) = (session.game().origin(), WorldName::of(session.game().origin()));
    let look = Look::of(world, settings.colour_blind);
    let is_current = |old: &SceneInputs| {
        Arc::ptr_eq(&old.terrain, terrain)
            && std::ptr::eq(old.look, look)
            && (old.quality, old.is_draft) == (quality, is_draft)
    };
    if !old.is_some_and(is_current) {
        let (terrain, toward_sun) = (terrain.clone(), look.toward_sun(origin));
        let sea_level = terrain.range().0.squares() as f32 + if terrain.has_inland_sea() { 1.3 } else { -1.1 };
        commands.entity(game).insert(SceneInputs { terrain, world, look, toward_sun, quality, is_draft, sea_level });
    }
}
