//! The camera that draws the 1986 view into an image, and what its shader is told.

use bevy::camera::RenderTarget;
use bevy::diagnostic::FrameCount;
use bevy::ecs::query::QueryData;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{ShaderType, TextureFormat};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use meridian_core::session::Session;
use meridian_game::{Shown, ShownGame, ViewOptions};
use meridian_storage::Settings;

use super::tables::RetroTables;
use super::{Inks, Letterbox, PANORAMA};
use crate::coordinates::mirror;
use crate::modern::SquareMarks;
use crate::render::{RetroPasses, camera_with};

/// The pass runs unseen in these, so that its shader is compiled before play and not at the first Tab.
const WARMING_FRAMES: std::ops::Range<u32> = 12..14;

pub fn plugin(app: &mut App) {
    spawn_pass(app.world_mut());
}

/// While its camera has this, the pass draws the whole panorama instead of the letterbox.
#[derive(Component)]
pub struct Panorama {
    pub image: Handle<Image>,
    /// The panorama is drawn only while this is set, since a software renderer takes seconds over each frame of it.
    pub is_exposed: bool,
}

impl Panorama {
    pub fn new(images: &mut Assets<Image>) -> Self {
        Self { image: images.add(target(PANORAMA)), is_exposed: false }
    }
}

pub(super) fn is_wanted(views: Query<&ViewOptions, With<ShownGame>>, panoramas: Query<&Panorama>) -> bool {
    views.iter().any(|view| view.retro) || !panoramas.is_empty()
}

/// As `RetroUniforms` in the shader, where the fields are explained.
#[derive(Component, ShaderType, Clone, Default)]
pub struct RetroUniforms {
    inks: [Vec4; 4],
    eye: Vec3,
    ceiling: f32,
    marked: IVec4,
    corner: IVec2,
    size: i32,
    is_preview: i32,
}

#[derive(Component)]
#[require(RetroUniforms)]
pub struct RetroPass {
    /// The letterbox's own pixels.
    pub image: Handle<Image>,
    pub texture: egui::TextureId,
}

fn target(size: IVec2) -> Image {
    let image = Image::new_target_texture(size.x as u32, size.y as u32, TextureFormat::Rgba8UnormSrgb, None);
    Image { sampler: ImageSampler::nearest(), ..image }
}

fn spawn_pass(world: &mut World) {
    let tables = RetroTables::from_world(world);
    let image = world.add_asset(target(IVec2::ONE));
    let texture = world.resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Weak(image.id()));
    world.spawn((
        Name::new("Retro camera"),
        camera_with(RetroPasses, Camera { order: -1, is_active: false, ..default() }),
        RenderTarget::from(image.clone()),
        RetroPass { image, texture },
        tables,
    ));
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct RetroCamera {
    pass: &'static RetroPass,
    panorama: Option<&'static Panorama>,
    camera: &'static mut Camera,
    drawn_to: &'static mut RenderTarget,
    projection: &'static mut Projection,
}

pub(super) fn aim_camera(
    view: Shown<&ViewOptions>,
    letterbox: Single<&Letterbox>,
    frame: Res<FrameCount>,
    camera: Single<RetroCamera>,
    mut images: ResMut<Assets<Image>>,
) {
    let RetroCameraItem { pass, panorama, mut camera, mut drawn_to, mut projection } = camera.into_inner();
    camera.is_active = view.retro || panorama.is_some() || WARMING_FRAMES.contains(&frame.0);
    let image = match panorama {
        Some(panorama) if panorama.is_exposed => &panorama.image,
        _ => &pass.image,
    };
    if drawn_to.as_image() != Some(image) {
        *drawn_to = image.clone().into();
        // Bevy measures a camera's target again only when its projection changes.
        projection.set_changed();
    }
    if images.get(&pass.image).is_some_and(|image| image.size().as_ivec2() != letterbox.size) {
        images.insert(&pass.image, target(letterbox.size)).ok();
    }
}

pub(super) fn describe_view(
    shown: Shown<(&Session, &SquareMarks)>,
    letterbox: Single<&Letterbox>,
    settings: Res<Settings>,
    camera: Single<(&mut RetroUniforms, &RetroTables, Option<&Panorama>)>,
) {
    let (session, marks) = *shown;
    let (mut uniforms, tables, panorama) = camera.into_inner();
    let inks = Inks::new(session.game().scanners_at_start(), &settings);
    *uniforms = RetroUniforms {
        inks: inks.0.map(|ink| egui::Rgba::from(ink).to_array().into()),
        eye: mirror(letterbox.eye),
        ceiling: tables.ceiling,
        marked: marks.squares(),
        corner: if panorama.is_some_and(|panorama| panorama.is_exposed) { IVec2::ZERO } else { letterbox.corner() },
        size: session.game().board().terrain().size().into(),
        is_preview: letterbox.is_preview.into(),
    };
}
