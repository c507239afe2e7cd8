//! Screenshots and panoramas.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::image::IntoDynamicImageError;
use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::render::{Render, RenderApp, RenderSystems};
use meridian_app::{FrameSystems, Notify, ReturnStack, Scripted, StayAwake};
use meridian_core::files::FileError;
use meridian_game::{Shown, ViewOptions};
use meridian_input::Controls;
use meridian_storage::Control;
use meridian_words::InWords;

use super::retro::{Panorama, RetroPass};

pub fn plugin(app: &mut App) {
    let settled = SettledFrames::default();
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .insert_resource(settled.clone())
            .add_systems(Render, count_settled_frames.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(settled).add_message::<CaptureFailed>();
    let systems = (
        uncover_page,
        read_keys.run_if(not(any_with_component::<Capture>)),
        leave_out_interface,
        take_picture,
        super::clip::take_frames,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSystems::Camera).before(super::camera::CameraSystems));
}

/// A change reaches the screen only after its meshes and pipelines have been through the
/// render world, a frame behind, and egui has laid itself out.
const FRAMES_TO_SETTLE: u32 = 4;

/// How many frames in a row have had every pipeline that they asked for.
#[derive(Resource, Clone, Default)]
pub struct SettledFrames {
    /// The render world counts them, and the main world reads the count.
    count: Arc<AtomicU32>,
}

impl SettledFrames {
    pub fn frames(&self) -> u32 {
        self.count.load(Ordering::Relaxed)
    }
}

fn count_settled_frames(pipelines: Res<PipelineCache>, settled: Res<SettledFrames>) {
    // Bevy queues some compute pipelines that the game never gives it the means to build.
    let is_settled = pipelines.pipelines().all(|pipeline| {
        matches!(pipeline.state, CachedPipelineState::Ok(_))
            || matches!(pipeline.descriptor, PipelineDescriptor::ComputePipelineDescriptor(_))
    });
    let count = if is_settled { settled.frames().saturating_add(1) } else { 0 };
    settled.count.store(count, Ordering::Relaxed);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    Window,
    /// The scene with no HUD or marks, and in the retro view in its own pixels.
    Scene,
    /// The panorama in its own pixels, which the game shows twice as wide as they are tall.
    Panorama,
    /// The panorama with each pixel doubled in width.
    PanoramaAsSeen,
}

/// An entity of its own, from the asking for a picture until its file is written.
#[derive(Component)]
pub struct Capture {
    framing: Framing,
    file: PathBuf,
    frames: u32,
    is_taken: bool,
}

/// A picture could not be saved.
#[derive(Message)]
pub struct CaptureFailed(pub CaptureError);

#[derive(Debug, thiserror::Error)]
pub enum CaptureError {
    #[error(transparent)]
    Pixels(#[from] IntoDynamicImageError),
    #[error(transparent)]
    Png(#[from] image::ImageError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
    #[error(transparent)]
    Delivery(Box<dyn std::error::Error + Send + Sync>),
}

impl InWords for CaptureError {
    fn in_words(&self) -> String {
        if let Self::Delivery(cause) = self
            && let Some(cause) = cause.downcast_ref::<FileError>()
        {
            return cause.in_words();
        }
        // The libraries' errors are in English alone.
        self.to_string()
    }
}

/// Saves a file on a desktop, and downloads it in a page. Gives the words that say where it went.
pub(super) fn deliver(file: &Path, bytes: &[u8]) -> Result<String, CaptureError> {
    meridian_platform::deliver(file, bytes).map_err(|error| CaptureError::Delivery(error.into()))
}

impl Capture {
    pub fn new(framing: Framing, file: PathBuf) -> Self {
        Self { framing, file, frames: 0, is_taken: false }
    }
}

fn uncover_page(settled: Res<SettledFrames>, mut is_done: Local<bool>) {
    if !*is_done && settled.frames() >= FRAMES_TO_SETTLE {
        meridian_platform::show_first_picture();
        *is_done = true;
    }
}

fn read_keys(mut commands: Commands, controls: Res<Controls>, stack: Res<ReturnStack>) {
    if controls.pressed(Control::Screenshot) {
        commands.spawn(Capture::new(Framing::Window, meridian_platform::new_picture("meridian", "png")));
    } else if controls.pressed(Control::Panorama) && stack.is_playing() {
        commands
            .spawn(Capture::new(Framing::PanoramaAsSeen, meridian_platform::new_picture("meridian-panorama", "png")));
    }
}

fn leave_out_interface(captures: Query<&Capture>, mut views: Query<&mut ViewOptions>) {
    let raw = captures.iter().any(|capture| capture.framing != Framing::Window);
    for mut view in &mut views {
        if view.raw != raw {
            view.raw = raw;
        }
    }
}

fn take_picture(
    mut commands: Commands,
    settled: Res<SettledFrames>,
    view: Shown<&ViewOptions>,
    mut captures: Query<(Entity, &mut Capture)>,
    pass: Single<(Entity, &RetroPass, Option<&mut Panorama>)>,
    mut images: ResMut<Assets<Image>>,
) {
    // Several that are typed at once take turns.
    let Some((entity, mut capture)) = captures.iter_mut().max_by_key(|(_, capture)| capture.frames) else { return };
    let (camera, pass, mut panorama) = pass.into_inner();
    commands.trigger(StayAwake);
    if capture.frames == 0 && matches!(capture.framing, Framing::Panorama | Framing::PanoramaAsSeen) {
        commands.entity(camera).insert(Panorama::new(&mut images));
    }
    capture.frames += 1;
    let is_due = !capture.is_taken && capture.frames.min(settled.frames()) > FRAMES_TO_SETTLE;
    if let Some(panorama) = &mut panorama {
        panorama.is_exposed = is_due;
    }
    if is_due {
        capture.is_taken = true;
        let screenshot = match panorama {
            Some(panorama) => Screenshot::image(panorama.image.clone()),
            None if view.raw && view.retro => Screenshot::image(pass.image.clone()),
            None => Screenshot::primary_window(),
        };
        // Bevy despawns it once the picture has been handed over.
        commands.entity(entity).insert(screenshot).observe(save_picture);
    }
}

fn save_picture(
    picture: On<ScreenshotCaptured>,
    mut commands: Commands,
    captures: Query<&Capture>,
    camera: Single<Entity, With<RetroPass>>,
    scripted: Option<Res<Scripted>>,
) {
    let Ok(capture) = captures.get(picture.entity) else { return };
    let saved = png(picture.image.clone(), capture.framing).and_then(|bytes| deliver(&capture.file, &bytes));
    // A script's next picture should not have a notice of this one in it.
    if scripted.is_none() {
        match &saved {
            Ok(where_it_went) => commands.notify(where_it_went),
            Err(cause) => commands.notify(cause.in_words()),
        }
    }
    if let Err(cause) = saved {
        commands.write_message(CaptureFailed(cause));
    }
    commands.entity(picture.entity).remove::<Capture>();
    commands.entity(*camera).remove::<Panorama>();
}

fn png(picture: Image, framing: Framing) -> Result<Vec<u8>, CaptureError> {
    let mut pixels = picture.try_into_dynamic()?.into_rgb8();
    if framing == Framing::PanoramaAsSeen {
        pixels = image::RgbImage::from_fn(2 * pixels.width(), pixels.height(), |x, y| *pixels.get_pixel(x / 2, y));
    }
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, image::ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_panorama_is_twice_as_wide_as_the_consoles() {
        let widths = [Framing::Panorama, Framing::PanoramaAsSeen]
            .map(|framing| image::load_from_memory(&png(Image::default(), framing).unwrap()).unwrap().width());
        assert_eq!(widths, [1, 2]);
    }
}
