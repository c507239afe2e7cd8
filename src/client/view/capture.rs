//! Screenshots and panoramas.

use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::render::{Render, RenderApp, RenderSystems};

use crate::client::app::notices::Notices;
use crate::client::app::states::{FrameSystems, Scripted, is_playing};
use crate::client::game::ViewOptions;
use crate::client::input::Controls;
use crate::client::platform;
use crate::client::storage::controls::Control;
use crate::client::view::retro::{Panorama, RetroPass};

pub fn plugin(app: &mut App) {
    let settled = SettledFrames::default();
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .insert_resource(settled.clone())
            .add_systems(Render, count_settled_frames.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(settled).add_message::<Captured>();
    let keys = (screenshot_key, panorama_key.run_if(is_playing)).run_if(not(resource_exists::<Capture>));
    app.add_systems(
        Update,
        (
            keys.in_set(FrameSystems::Decide),
            take_picture.run_if(resource_exists::<Capture>).in_set(FrameSystems::React),
        ),
    );
}

/// A change reaches the screen only after its meshes, materials and pipelines have been through the
/// render world, a frame behind, and egui has laid itself out.
const FRAMES_TO_SETTLE: u32 = 4;

/// How many frames in a row have had every pipeline that they asked for.
#[derive(Resource, Clone, Default)]
pub struct SettledFrames(Arc<AtomicU32>);

impl SettledFrames {
    pub fn frames(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

fn count_settled_frames(pipelines: Res<PipelineCache>, settled: Res<SettledFrames>) {
    // Bevy queues some compute pipelines that WebGL2's limits never let it build.
    let is_settled = pipelines.pipelines().all(|pipeline| {
        matches!(pipeline.state, CachedPipelineState::Ok(_))
            || matches!(pipeline.descriptor, PipelineDescriptor::ComputePipelineDescriptor(_))
    });
    settled.0.store(if is_settled { settled.frames().saturating_add(1) } else { 0 }, Ordering::Relaxed);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Window,
    /// With no HUD or marks, and in the retro view its own pixels.
    Scene,
    Panorama,
}

/// Present from the asking for a picture until its file is written.
#[derive(Resource)]
pub struct Capture {
    subject: Subject,
    file: PathBuf,
    frames: u32,
    is_taken: bool,
}

/// Where the picture went, or why it could not be saved.
#[derive(Message)]
pub struct Captured(pub Result<String, String>);

impl Capture {
    pub fn new(subject: Subject, file: PathBuf) -> Self {
        Self { subject, file, frames: 0, is_taken: false }
    }
}

fn screenshot_key(mut commands: Commands, controls: Controls) {
    if controls.pressed(Control::Screenshot) {
        commands.insert_resource(Capture::new(Subject::Window, platform::new_picture("meridian")));
    }
}

fn panorama_key(mut commands: Commands, controls: Controls) {
    if controls.pressed(Control::Panorama) {
        commands.insert_resource(Capture::new(Subject::Panorama, platform::new_picture("meridian-panorama")));
    }
}

fn take_picture(
    mut commands: Commands,
    (settled, pass): (Res<SettledFrames>, Res<RetroPass>),
    mut capture: ResMut<Capture>,
    mut view: ResMut<ViewOptions>,
    mut panorama: Option<ResMut<Panorama>>,
    mut images: ResMut<Assets<Image>>,
) {
    if capture.frames == 0 {
        view.raw = capture.subject != Subject::Window;
        if capture.subject == Subject::Panorama {
            commands.insert_resource(Panorama::new(&mut images));
        }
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
        commands.spawn(screenshot).observe(save_picture);
    }
}

fn save_picture(
    picture: On<ScreenshotCaptured>,
    mut commands: Commands,
    (capture, scripted): (Res<Capture>, Option<Res<Scripted>>),
    (mut view, mut notices): (ResMut<ViewOptions>, ResMut<Notices>),
    mut captured: MessageWriter<Captured>,
) {
    let outcome = png(picture.image.clone())
        .and_then(|bytes| platform::deliver(&capture.file, &bytes).map_err(|error| error.to_string()));
    // A script's next picture should not have a notice of this one in it.
    if scripted.is_none() {
        notices.say(outcome.as_ref().unwrap_or_else(|cause| cause));
    }
    captured.write(Captured(outcome));
    view.raw = false;
    commands.remove_resource::<Capture>();
    commands.remove_resource::<Panorama>();
}

fn png(picture: Image) -> Result<Vec<u8>, String> {
    let pixels = picture.try_into_dynamic().map_err(|error| error.to_string())?.into_rgb8();
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, image::ImageFormat::Png).map_err(|error| error.to_string())?;
    Ok(bytes.into_inner())
}
