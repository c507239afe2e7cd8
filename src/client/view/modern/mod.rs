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

pub use self::marks::{Overlay, SquareMarks};
#[cfg(feature = "internals")]
pub use self::material::FacetMaterial;
pub use self::material::{data_texture, load_shader};
pub use self::mesh::screen_filler;
pub use self::model::{Ink, Model};
pub use self::objects::{Figure, Figures};
pub use self::palette::Palette;
use crate::client::app::states::{FrameSystems, Screen};
use crate::client::game::{Shown, ViewOptions};
use crate::client::storage::{Quality, Settings};
use crate::client::view::camera::MainCamera;
use crate::geometry::Terrain;

pub fn plugin(app: &mut App) {
    let stages = (SceneSystems::SceneInputs, SceneSystems::Figures, SceneSystems::Meshes, SceneSystems::Materials);
    app.configure_sets(Update, stages.chain().in_set(FrameSystems::Show));
    app.add_plugins((marks::plugin, light::plugin, material::plugin, land::plugin, objects::plugin, effects::plugin));
    app.add_systems(Update, (follow_setting, smooth_edges).chain().in_set(SceneSystems::SceneInputs));
}

/// The making of a picture, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SceneSystems {
    SceneInputs,
    Figures,
    Meshes,
    Materials,
}

/// All that the land's mesh and light depend on. It changes only when they must be made anew.
#[derive(Resource)]
pub struct SceneInputs {
    pub terrain: Arc<Terrain>,
    pub palette: &'static Palette,
    pub quality: Quality,
    /// The land may change again in the next frame, so its light is baked coarsely.
    is_draft: bool,
}

fn follow_setting(
    mut commands: Commands,
    (shown, settings, screen): (Shown, Res<Settings>, Res<State<Screen>>),
    adapter: Option<Res<RenderAdapterInfo>>,
    old: Option<Res<SceneInputs>>,
) {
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
    let (terrain, is_draft) = (shown.game().board().terrain(), *screen.get() == Screen::Tuning);
    let palette = Palette::of(shown.game().origin(), settings.colour_blind);
    let is_current = |old: Res<SceneInputs>| {
        Arc::ptr_eq(&old.terrain, terrain)
            && std::ptr::eq(old.palette, palette)
            && (old.quality, old.is_draft) == (quality, is_draft)
    };
    if !old.is_some_and(is_current) {
        commands.insert_resource(SceneInputs { terrain: terrain.clone(), palette, quality, is_draft });
    }
}

fn smooth_edges(scene: Res<SceneInputs>, view: Res<ViewOptions>, mut msaa: Single<&mut Msaa, With<MainCamera>>) {
    msaa.set_if_neq(if scene.quality == Quality::High && !view.retro { Msaa::Sample4 } else { Msaa::Off });
}
