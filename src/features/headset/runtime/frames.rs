//! Each frame's round with the runtime: wait for its turn, take an image, find the eyes, and hand the image back.

use bevy::prelude::*;
use bevy::render::render_resource::{TextureViewDescriptor, TextureViewDimension};
use bevy::render::view::ViewTarget;
use bevy_egui::render::EguiCameraView;
use bevy_mod_openxr::helper_traits::ToTransform;
use bevy_mod_openxr::layer_builder::{
    CompositionLayer, CompositionLayerProjection, CompositionLayerProjectionView, SwapchainSubImage,
};
use bevy_mod_openxr::resources::{OxrFrameStream, OxrFrameWaiter, OxrSwapchain, OxrSwapchainImages};
use bevy_mod_openxr::types::Result;
use bevy_mod_xr::camera::{Fov, calculate_projection};
use openxr::{EnvironmentBlendMode, FrameState, Time, View, ViewConfigurationType, ViewStateFlags};

use super::session::Link;
use crate::render::Worn;
use crate::{Eye, Eyes};

/// In metres.
const NEAREST: f32 = 0.04;

pub struct Frames {
    waiter: OxrFrameWaiter,
    stream: OxrFrameStream,
    swapchain: OxrSwapchain,
    images: OxrSwapchainImages,
    blend_mode: EnvironmentBlendMode,
    latest: Option<FrameState>,
    /// The views of the frame that has been begun, or none of them if it has no image.
    begun: Option<Vec<View>>,
    pub has_failed: bool,
}

impl Frames {
    pub fn new(
        waiter: OxrFrameWaiter,
        stream: OxrFrameStream,
        swapchain: OxrSwapchain,
        images: OxrSwapchainImages,
        blend_mode: EnvironmentBlendMode,
    ) -> Self {
        Self { waiter, stream, swapchain, images, blend_mode, latest: None, begun: None, has_failed: false }
    }

    /// A runtime may refuse to say where things were long ago.
    pub fn forget_time(&mut self) {
        self.latest = None;
    }

    /// When the frame that the main world is about to play will be shown, and the seconds between frames. One other
    /// is still to be drawn before it.
    pub fn next_to_be_played(&self) -> Option<(Time, f32)> {
        let FrameState { predicted_display_time: time, predicted_display_period: period, .. } = self.latest?;
        Some((Time::from_nanos(time.as_nanos() + 2 * period.as_nanos()), period.as_nanos() as f32 / 1e9))
    }
}

fn eye(view: &View, image: &wgpu::Texture, layer: u32) -> Eye {
    let openxr::Fovf { angle_left, angle_right, angle_up, angle_down } = view.fov;
    let descriptor = TextureViewDescriptor {
        dimension: Some(TextureViewDimension::D2),
        base_array_layer: layer,
        array_layer_count: Some(1),
        ..default()
    };
    Eye {
        pose: view.pose.to_transform(),
        clip_from_view: calculate_projection(NEAREST, Fov { angle_left, angle_right, angle_up, angle_down }),
        texture: image.create_view(&descriptor).into(),
    }
}

impl Link {
    /// The eyes are found here, as late as can be, and not from the head that the main world played with.
    fn begin_frame(&mut self, will_draw: bool) -> Result<Option<Eyes>> {
        let frames = &mut self.frames;
        let state = *frames.latest.insert(frames.waiter.wait()?);
        frames.stream.begin()?;
        frames.begun = Some(Vec::new());
        let (flags, views) = self.session.locate_views(
            ViewConfigurationType::PRIMARY_STEREO,
            state.predicted_display_time,
            &self.room,
        )?;
        let is_wanted = will_draw && state.should_render && flags.contains(ViewStateFlags::ORIENTATION_VALID);
        let ([left, right], true) = (&views[..], is_wanted) else { return Ok(None) };

        let image = &frames.images.0[frames.swapchain.acquire_image()? as usize];
        frames.swapchain.wait_image(openxr::Duration::INFINITE)?;
        let eyes = Eyes([eye(left, image, 0), eye(right, image, 1)]);
        frames.begun = Some(views);
        Ok(Some(eyes))
    }

    fn end_frame(&mut self) -> Result<()> {
        let Frames { stream, swapchain, blend_mode, latest, begun, .. } = &mut self.frames;
        let (Some(views), Some(state)) = (begun.take(), *latest) else { return Ok(()) };
        if views.is_empty() {
            return stream.end(state.predicted_display_time, *blend_mode, &[]);
        }
        swapchain.release_image()?;
        let IVec2 { x: width, y: height } = self.picture.size.as_ivec2();
        let whole = openxr::Rect2Di { offset: default(), extent: openxr::Extent2Di { width, height } };
        let shown = |(view, layer): (&View, u32)| {
            let image = SwapchainSubImage::new().swapchain(swapchain).image_array_index(layer).image_rect(whole);
            CompositionLayerProjectionView::new().pose(view.pose).fov(view.fov).sub_image(image)
        };
        let layer = CompositionLayerProjection::new()
            .space(&self.room)
            .views(&Vec::from_iter(views.iter().zip(0..).map(shown)));
        stream.end(state.predicted_display_time, *blend_mode, &[&layer as &dyn CompositionLayer])
    }
}

pub fn begin(
    mut commands: Commands,
    mut link: If<ResMut<Link>>,
    worn: Option<Res<Worn>>,
    cameras: Query<(), (With<ViewTarget>, With<EguiCameraView>)>,
) {
    if !link.is_running() {
        return;
    }
    match link.begin_frame(worn.is_some() && !cameras.is_empty()) {
        Ok(Some(eyes)) => commands.insert_resource(eyes),
        Ok(None) => {}
        Err(_) => link.frames.has_failed = true,
    }
}

pub fn end(mut commands: Commands, mut link: If<ResMut<Link>>) {
    commands.remove_resource::<Eyes>();
    link.frames.has_failed |= link.end_frame().is_err();
}
