//! The render world's half. While the headset is worn the window's camera runs these passes in place of its own.

mod passes;
mod props;
mod timer;

use bevy::asset::embedded_asset;
use bevy::ecs::schedule::{ScheduleConfigs, ScheduleLabel};
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::render::render_resource::{SpecializedRenderPipelines, TextureView};
use bevy::render::{Extract, GpuResourceAppExt, Render, RenderApp, RenderSystems};
use meridian_view::modern::Facets;
use meridian_view::render::{ExtractedScene, EyePicture, interface_passes, scene_passes};
use meridian_view::retro::Panorama;

use crate::props::Sketch;
use crate::{Side, Staging, Tracking, Venue};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HeadsetPasses;

/// In the render world, in the order of [`Side`]. Nothing is drawn in a frame that does not have this.
#[derive(Resource)]
pub struct Eyes(pub [Eye; 2]);

pub struct Eye {
    /// In the room.
    pub pose: Transform,
    pub clip_from_view: Mat4,
    pub texture: TextureView,
}

/// What the render world is told while the headset is worn.
#[derive(Resource)]
pub struct Worn {
    venue: Venue,
    world_from_room: Transform,
    picture: EyePicture,
    sea: Option<Facets>,
    sketch: Sketch,
    panorama: Option<AssetId<Image>>,
}

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "props.wgsl");
    let Some(render) = app.get_sub_app_mut(RenderApp) else { return };
    render.init_gpu_resource::<props::PropsPipeline>().init_gpu_resource::<props::PropsBuffers>();
    render.init_gpu_resource::<SpecializedRenderPipelines<props::PropsPipeline>>().init_gpu_resource::<timer::Timer>();
    render.add_systems(ExtractSchedule, (extract, timer::report.run_if(resource_exists::<Worn>)).chain());
    render.add_systems(Render, adapt_scene.in_set(RenderSystems::PrepareViews).run_if(resource_exists::<Worn>));
    render.add_systems(Render, props::prepare.in_set(RenderSystems::PrepareBindGroups).run_if(resource_exists::<Worn>));

    let on_television = |worn: If<Res<Worn>>| worn.venue == Venue::Television;
    let flat =
        (scene_passes().run_if(on_television), interface_passes(), passes::draw_television.run_if(on_television));
    // The mirror shows the last eye's scene again.
    let all =
        (timer::start, flat.chain(), eye_passes(Side::Right), eye_passes(Side::Left), passes::draw_mirror, timer::stop);
    render.add_systems(HeadsetPasses, all.chain().run_if(resource_exists::<Worn>.and_then(resource_exists::<Eyes>)));
    meridian_app::run_on_one_thread(render.world_mut());
}

fn eye_passes(side: Side) -> ScheduleConfigs<ScheduleSystem> {
    let has_scene = |worn: If<Res<Worn>>| worn.venue.has_modern_picture();
    let scene = (passes::look_from.with_input(side), scene_passes()).chain().run_if(has_scene);
    (scene, passes::draw_eye.with_input(side)).chain()
}

fn extract(
    mut commands: Commands,
    headsets: Extract<Query<(&Tracking, &Staging, &Sketch)>>,
    panoramas: Extract<Query<&Panorama>>,
) {
    commands.remove_resource::<Worn>();
    let Ok((tracking, staging, sketch)) = headsets.single() else { return };
    commands.insert_resource(Worn {
        venue: staging.venue,
        world_from_room: staging.world_from_room,
        picture: tracking.picture,
        sea: staging.sea.clone(),
        sketch: sketch.clone(),
        panorama: panoramas.single().ok().map(|panorama| panorama.image.id()),
    });
}

fn adapt_scene(worn: Res<Worn>, mut scene: ResMut<ExtractedScene>) {
    if worn.venue.has_modern_picture() {
        scene.draw_for_eyes(worn.picture);
    }
    if let Some(sea) = &worn.sea {
        scene.cut_out(sea.clone());
    }
}
