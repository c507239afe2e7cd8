//! The pass that casts a ray for each pixel: a material on a screen-filling triangle, with a camera
//! of its own that draws into an image.

use bevy::asset::uuid_handle;
use bevy::camera::RenderTarget;
use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType, TextureFormat};
use bevy::shader::ShaderRef;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};

use super::tables::RetroTables;
use super::{Inks, Letterbox, PANORAMA};
use crate::client::game::{Shown, ViewOptions};
use crate::client::storage::Settings;
use crate::client::view::camera::plain_camera;
use crate::client::view::coordinates::mirror;
use crate::client::view::modern::{SceneSystems, SquareMarks, load_shader, screen_filler};

const SHADER: Handle<Shader> = uuid_handle!("5e1f1986-0002-4000-8000-6d6572696469");
const LAYER: RenderLayers = RenderLayers::layer(1);

pub fn plugin(app: &mut App) {
    load_shader(app, &SHADER, "retro.wgsl", include_str!("../../../../assets/shaders/retro.wgsl"));
    app.add_plugins(MaterialPlugin::<RetroMaterial>::default()).init_resource::<RetroPass>();
    app.add_systems(Update, (aim_camera, describe_view.run_if(is_wanted)).in_set(SceneSystems::Materials));
}

/// While it is present the pass draws the whole panorama instead of the letterbox.
#[derive(Resource)]
pub struct Panorama {
    pub image: Handle<Image>,
    /// Only while this is set, since a software renderer takes seconds over each frame of it.
    pub is_exposed: bool,
}

impl Panorama {
    pub fn new(images: &mut Assets<Image>) -> Self {
        Self { image: images.add(target(PANORAMA)), is_exposed: false }
    }
}

pub(super) fn is_wanted(view: Res<ViewOptions>, panorama: Option<Res<Panorama>>) -> bool {
    view.retro || panorama.is_some()
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct RetroMaterial {
    #[uniform(0)]
    view: RetroUniforms,
    #[texture(1, sample_type = "float", filterable = false)]
    squares: Handle<Image>,
    #[texture(2, sample_type = "float", filterable = false)]
    objects: Handle<Image>,
    #[texture(3, sample_type = "float", filterable = false)]
    triangles: Handle<Image>,
    #[texture(4)]
    marks: Handle<Image>,
}

/// As `RetroUniforms` in the shader, where the fields are explained.
#[derive(ShaderType, Clone, Default)]
struct RetroUniforms {
    inks: [Vec4; 4],
    eye: Vec3,
    ceiling: f32,
    marked: IVec4,
    corner: IVec2,
    size: i32,
    is_preview: i32,
}

impl Material for RetroMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

#[derive(Resource)]
pub struct RetroPass {
    /// The letterbox's own pixels.
    pub image: Handle<Image>,
    pub texture: egui::TextureId,
    material: Handle<RetroMaterial>,
    camera: Entity,
}

fn target(size: IVec2) -> Image {
    let image = Image::new_target_texture(size.x as u32, size.y as u32, TextureFormat::Rgba8UnormSrgb, None);
    Image { sampler: ImageSampler::nearest(), ..image }
}

impl FromWorld for RetroPass {
    fn from_world(world: &mut World) -> Self {
        let RetroTables { squares, objects, triangles, .. } = world.resource();
        let (squares, objects, triangles) = (squares.clone(), objects.clone(), triangles.clone());
        let marks = world.resource::<SquareMarks>().image.clone();
        let material = world.add_asset(RetroMaterial { view: default(), squares, objects, triangles, marks });
        let (mesh, image) = (Mesh3d(world.add_asset(screen_filler())), world.add_asset(target(IVec2::ONE)));
        world.spawn((Name::new("Retro pass"), mesh, MeshMaterial3d(material.clone()), LAYER, NoFrustumCulling));
        let camera = Camera { order: -1, is_active: false, ..default() };
        let camera = world
            .spawn((Name::new("Retro camera"), plain_camera(), camera, RenderTarget::from(image.clone()), LAYER))
            .id();
        let texture = world.resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Weak(image.id()));
        Self { image, texture, material, camera }
    }
}

fn aim_camera(
    (view, letterbox, pass): (Res<ViewOptions>, Res<Letterbox>, Res<RetroPass>),
    panorama: Option<Res<Panorama>>,
    mut cameras: Query<(&mut Camera, &mut RenderTarget, &mut Projection)>,
    mut images: ResMut<Assets<Image>>,
) {
    let Ok((mut camera, mut drawn_to, mut projection)) = cameras.get_mut(pass.camera) else { return };
    camera.is_active = view.retro || panorama.is_some();
    let image =
        panorama.as_ref().filter(|panorama| panorama.is_exposed).map_or(&pass.image, |panorama| &panorama.image);
    if drawn_to.as_image() != Some(image) {
        *drawn_to = image.clone().into();
        // Bevy measures a camera's target again only when its projection changes.
        projection.set_changed();
    }
    if images.get(&pass.image).is_some_and(|image| image.size().as_ivec2() != letterbox.size) {
        images.insert(&pass.image, target(letterbox.size)).ok();
    }
}

fn describe_view(
    (shown, settings): (Shown, Res<Settings>),
    (letterbox, marks, tables, pass): (Res<Letterbox>, Res<SquareMarks>, Res<RetroTables>, Res<RetroPass>),
    panorama: Option<Res<Panorama>>,
    mut materials: ResMut<Assets<RetroMaterial>>,
) {
    let Some(mut material) = materials.get_mut(&pass.material) else { return };
    let inks = Inks::new(shown.game().scanners_at_start(), settings.colour_blind);
    material.view = RetroUniforms {
        inks: inks.0.map(|ink| egui::Rgba::from(ink).to_array().into()),
        eye: mirror(letterbox.eye),
        ceiling: tables.ceiling,
        marked: marks.squares(),
        corner: if panorama.is_some_and(|panorama| panorama.is_exposed) { IVec2::ZERO } else { letterbox.corner() },
        size: shown.game().board().terrain().size().into(),
        is_preview: letterbox.is_preview.into(),
    };
}
