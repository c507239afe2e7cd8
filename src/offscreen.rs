//! Bevy with no window, drawing into an image. No screen then holds a frame back, so its time is the machine's own.

use bevy::app::ScheduleRunnerPlugin;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::{Render, RenderApp, RenderSystems};
use meridian_app::engine;
use meridian_view::camera::MainCamera;

/// Takes the place of [`engine::with_window`].
#[derive(Resource, Clone, Copy)]
pub struct Offscreen {
    pub size: UVec2,
}

impl Plugin for Offscreen {
    fn build(&self, app: &mut App) {
        let plugins = engine::plugins(meridian_platform::graphics_settings());
        let plugins = plugins.disable::<bevy::winit::WinitPlugin>().disable::<bevy::gilrs::GilrsPlugin>();
        app.add_plugins((plugins, ScheduleRunnerPlugin::default()));
        app.insert_resource(*self).add_systems(PostStartup, draw_into_image);
        app.sub_app_mut(RenderApp).add_systems(Render, wait_for_card.in_set(RenderSystems::Cleanup));
    }
}

/// The processor would otherwise run ahead, and the card's time would not count.
fn wait_for_card(device: Res<RenderDevice>) {
    device.poll(PollType::wait_indefinitely()).ok();
}

fn draw_into_image(
    offscreen: Res<Offscreen>,
    mut images: ResMut<Assets<Image>>,
    mut window: Single<&mut Window>,
    mut target: Single<&mut RenderTarget, With<MainCamera>>,
) {
    let UVec2 { x, y } = offscreen.size;
    window.resolution.set_physical_resolution(x, y);
    **target = images.add(Image::new_target_texture(x, y, TextureFormat::Rgba8UnormSrgb, None)).into();
}
