//! The modern picture: land, sea, objects, sky, weather and glows, all on one material. `docs/worlds.md` is the tour.

mod assets;
mod bursts;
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
mod lens;
mod light;
mod look;
mod marks;
mod material;
mod mesh;
mod mist;
mod model;
mod model_file;
mod noise;
mod objects;
mod prospect;
mod quality;
mod racers;
mod scene;
mod scene_assets;
mod sea;
mod sector;
mod sight_lines;
mod sun;
mod uniforms;

use bevy::prelude::*;
use meridian_app::Scripted;
use meridian_core::session::Session;
use meridian_game::{ShownGame, ViewOptions};

#[cfg(test)]
pub(crate) use self::assets::built_in;
pub use self::assets::{Art, Models, WorldModels, Worlds};
pub use self::figures::{Figure, Figures};
pub use self::forecast::Forecast;
pub use self::ghost::GhostFigures;
pub use self::landmarks::{Landmark, Landmarks};
pub use self::ledges::Ledges;
pub use self::lens::Dread;
pub use self::look::Look;
pub use self::marks::{Overlay, SquareMarks};
pub use self::material::FacetMaterial;
pub use self::mesh::screen_filler;
pub use self::model::{Ink, Model};
pub use self::scene::SceneInputs;
pub use self::scene_assets::{SceneAssets, data_texture};
use super::SceneSystems;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Session, Figures>();
    app.register_required_components::<Session, Overlay>();
    app.register_required_components::<Session, GhostFigures>();
    app.register_required_components::<Session, Ledges>();
    app.add_plugins((
        assets::plugin,
        material::plugin,
        scene_assets::plugin,
        scene::plugin,
        figures::plugin,
        bursts::plugin,
        glow::plugin,
        quality::plugin,
        lens::plugin,
        sun::plugin,
    ));

    let inputs = (
        look::share_with_widgets,
        quality::choose_first_quality,
        quality::watch_frames,
        scene::follow_game,
        lens::equip_camera,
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
        landmarks::raise_landmarks,
        light::bake_land,
        light::stamp_objects,
        objects::mirror_figures,
    );
    let motion = (bursts::start_bursts, lens::feel_dread, lens::focus_lens, sun::aim_sun);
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
        scene_assets::show_weather,
        scene_assets::follow_quality,
        scene_assets::describe_scene,
    );
    let modern = (solids.chain(), motion.chain(), air.chain().run_if(is_modern_view));
    app.add_systems(Update, modern.chain().in_set(SceneSystems::Modern));
}

fn is_modern_view(views: Query<&ViewOptions, With<ShownGame>>) -> bool {
    views.iter().any(|view| !view.retro)
}
