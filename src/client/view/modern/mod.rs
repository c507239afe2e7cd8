//! The modern picture: land, sea, objects, sky, weather and glows, as the meshes and numbers that `render` draws.
//! `docs/worlds.md` is the tour.

mod assets;
mod bursts;
mod dread;
mod figures;
mod forecast;
mod gaze;
mod ghost;
mod glow;
mod grip;
mod land;
mod landmarks;
mod lathe;
mod ledges;
mod light;
mod look;
mod marks;
mod mesh;
mod mist;
mod model;
mod model_file;
mod noise;
mod objects;
mod prospect;
mod quality;
mod racers;
mod recovery;
mod scene;
mod sea;
mod sector;
mod sight_lines;
mod textures;
mod uniforms;

use bevy::prelude::*;
use meridian_app::Scripted;
use meridian_core::session::Session;
use meridian_game::{ShownGame, ViewOptions};

#[cfg(test)]
pub(crate) use self::assets::built_in;
pub use self::assets::{Art, Models, WorldModels, Worlds};
pub use self::dread::Dread;
pub use self::figures::{Figure, Figures};
pub use self::forecast::Forecast;
pub use self::ghost::GhostFigures;
pub use self::glow::Glows;
pub use self::land::LandMesh;
pub use self::landmarks::{Landmark, Landmarks};
pub use self::ledges::Ledges;
pub use self::look::Look;
pub use self::marks::{Overlay, SquareMarks};
pub use self::mesh::{Facets, MeshDraft, Vertex, flakes, sky_dome};
pub use self::model::{Ink, Model};
pub use self::objects::{Batch, Crowd, Instance};
pub use self::quality::{AutoQuality, Fineness, FrameLoad};
pub use self::recovery::GraphicsRecord;
pub use self::scene::SceneInputs;
pub use self::sea::SeaMesh;
pub use self::textures::{SceneTextures, data_texture};
pub use self::uniforms::SceneUniforms;
use super::SceneSystems;
use crate::camera::MainCamera;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Session, Figures>();
    app.register_required_components::<Session, Overlay>();
    app.register_required_components::<Session, GhostFigures>();
    app.register_required_components::<Session, Ledges>();
    app.register_required_components::<MainCamera, Dread>();
    app.register_required_components::<MainCamera, Glows>();
    app.init_resource::<SceneTextures>();
    app.add_plugins((
        assets::plugin,
        scene::plugin,
        figures::plugin,
        bursts::plugin,
        quality::plugin,
        recovery::plugin,
    ));

    let inputs = (
        look::share_with_widgets,
        recovery::follow_settings,
        quality::watch_frames,
        quality::choose_fineness,
        recovery::note_attempt,
        scene::follow_game,
    );
    app.add_systems(Update, inputs.chain().in_set(SceneSystems::Inputs));

    let figures = (
        figures::note_former_objects.run_if(not(resource_exists::<Scripted>)),
        figures::pose_figures,
        ghost::pose_ghost,
        forecast::foresee_turns,
        marks::mark_target,
        marks::paint_marks,
        ledges::find_ledges,
    );
    app.add_systems(Update, figures.chain().in_set(SceneSystems::Figures));

    let solids = (
        land::shape_land,
        objects::shape_models,
        sea::shape_sea,
        light::bake_land,
        light::stamp_objects,
        objects::gather_crowd,
    );
    let motion = (bursts::start_bursts, dread::feel_dread, dread::tear_picture);
    let air = (
        glow::face_camera,
        mist::draw_mist,
        gaze::draw_gazes,
        prospect::draw_beacon,
        prospect::draw_prospect,
        ledges::draw_ledges,
        sight_lines::draw_coming_sight,
        sight_lines::draw_fatal_sight,
        ghost::draw_ghost,
        racers::draw_racers,
        bursts::draw_bursts,
        bursts::draw_trail,
        glow::finish_glows,
        textures::make_noise,
        uniforms::describe_scene,
    );
    let modern = (solids.chain(), motion.chain(), air.chain().run_if(is_modern_view));
    app.add_systems(Update, modern.chain().in_set(SceneSystems::Modern));
}

fn is_modern_view(views: Query<&ViewOptions, With<ShownGame>>) -> bool {
    views.iter().any(|view| !view.retro)
}
