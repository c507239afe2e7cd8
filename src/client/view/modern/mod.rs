//! The modern picture: land, objects, sky and effects, all on one small material.

mod effects;
mod glow;
mod land;
mod light;
mod marks;
mod material;
mod mesh;
mod model;
mod objects;
mod palette;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use self::light::BakedLight;
pub use self::marks::{Overlay, SquareMarks};
#[cfg(feature = "internals")]
pub use self::material::FacetMaterial;
pub use self::material::{SceneAssets, data_texture};
pub use self::mesh::screen_filler;
pub use self::model::{Ink, Model};
pub use self::objects::{Figure, Figures};
pub use self::palette::Palette;
use super::SceneSystems;
use super::camera::MainCamera;
use crate::client::app::{ReturnStack, Screen};
use crate::client::game::{GameMode, Shown, ShownGame, ViewOptions};
use crate::client::storage::{Quality, Settings};
use crate::geometry::Terrain;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.register_required_components::<GameMode, Figures>().register_required_components::<GameMode, Overlay>();
    app.add_plugins((material::plugin, objects::plugin, effects::plugin)).add_observer(show).add_observer(hide);
    app.add_systems(Update, (follow_game, smooth_edges).chain().in_set(SceneSystems::Inputs));
    app.add_systems(Update, (objects::pose_figures, marks::paint_marks).chain().in_set(SceneSystems::Figures));
    let land =
        (land::shape_land, light::bake_land, light::stamp_objects, objects::mirror_figures, effects::start_bursts);
    let is_modern = |view: Query<&ViewOptions, With<ShownGame>>| view.iter().any(|view| !view.retro);
    let air = (effects::draw_glows, material::describe_scene).chain().run_if(is_modern);
    app.add_systems(Update, (land.chain(), air).chain().in_set(SceneSystems::Modern));
}

/// All that the land's mesh and light depend on. It changes only when they must be made anew.
#[derive(Component)]
#[require(BakedLight, SquareMarks)]
pub struct SceneInputs {
    pub terrain: Arc<Terrain>,
    pub palette: &'static Palette,
    pub quality: Quality,
    /// The land may change again in the next frame, so its light is baked coarsely.
    is_draft: bool,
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
    (settings, stack, adapter): (Res<Settings>, Res<ReturnStack>, Option<Res<RenderAdapterInfo>>),
) {
    let (game, session, old) = *shown;
    let is_software = adapter.is_none_or(|adapter| {
        // A browser gives no type of device, only its name.
        let is_named = |name| adapter.name.to_lowercase().contains(name);
        adapter.device_type == wgpu::DeviceType::Cpu || ["swiftshader", "llvmpipe"].into_iter().any(is_named)
    });
    let quality = match settings.quality {
        Quality::Auto if is_software => Quality::Low,
        Quality::Auto => Quality::High,
        chosen => chosen,
    };
    let (terrain, is_draft) = (session.game().board().terrain(), stack.screen() == Screen::Tuning);
    let palette = Palette::of(session.game().origin(), settings.colour_blind);
    let is_current = |old: &SceneInputs| {
        Arc::ptr_eq(&old.terrain, terrain)
            && std::ptr::eq(old.palette, palette)
            && (old.quality, old.is_draft) == (quality, is_draft)
    };
    if !old.is_some_and(is_current) {
        commands.entity(game).insert(SceneInputs { terrain: terrain.clone(), palette, quality, is_draft });
    }
}

fn smooth_edges(shown: Shown<(&SceneInputs, &ViewOptions)>, mut msaa: Single<&mut Msaa, With<MainCamera>>) {
    let (scene, view) = *shown;
    msaa.set_if_neq(if scene.quality == Quality::High && !view.retro { Msaa::Sample4 } else { Msaa::Off });
}
