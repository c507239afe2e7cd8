//! The one material of the modern view. Bevy's own lights every pixel for a world that might hold
//! anything; ours knows its few surfaces, and on low quality works out light only at their corners.

use bevy::asset::{RenderAssetUsages, embedded_asset};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::light::NotShadowCaster;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, Face, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureDimension,
    TextureFormat,
};
use bevy::shader::{ShaderRef, load_shader_library};
use meridian_app::Scripted;
use meridian_core::rules::Kind;
use meridian_core::world::WorldName;
use meridian_game::Shown;
use meridian_storage::{Quality, Settings};
use strum::VariantArray;

use super::mesh::{FACET, flakes, sky_dome};
use super::noise::noise_texture;
use super::objects::model_mesh;
use super::uniforms::SceneUniforms;
use super::{Dread, Model, SceneInputs, SquareMarks};
use crate::camera::Viewpoint;

const SHADERS: &str = "embedded://meridian_view/client/view/modern/shaders";

pub fn plugin(app: &mut App) {
    // Built in, so that an installed game needs no folder beside it.
    load_shader_library!(app, "shaders/air.wgsl");
    load_shader_library!(app, "shaders/marks.wgsl");
    load_shader_library!(app, "shaders/placing.wgsl");
    load_shader_library!(app, "shaders/sunlight.wgsl");
    embedded_asset!(app, "shaders/glow.wgsl");
    embedded_asset!(app, "shaders/plain.wgsl");
    embedded_asset!(app, "shaders/sea.wgsl");
    embedded_asset!(app, "shaders/shadow.wgsl");
    embedded_asset!(app, "shaders/sky.wgsl");
    embedded_asset!(app, "shaders/surface.wgsl");
    app.add_plugins(MaterialPlugin::<FacetMaterial>::default()).init_resource::<SceneAssets>();
    let world = app.world_mut();
    let sky = (Mesh3d(world.add_asset(sky_dome())), world.resource::<SceneAssets>().material(Part::Sky));
    world.spawn((Name::new("Sky"), sky, NoFrustumCulling, NotShadowCaster));
    let weather = (Mesh3d(world.add_asset(flakes())), world.resource::<SceneAssets>().material(Part::Flake));
    world.spawn((Name::new("Weather"), Flakes, weather, NoFrustumCulling, NotShadowCaster, Visibility::Hidden));
}

#[derive(Component)]
pub(super) struct Flakes;

pub fn data_texture(size: UVec2, format: TextureFormat, bytes: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(extent, TextureDimension::D2, bytes, format, RenderAssetUsages::default())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Part {
    Land,
    Object,
    Sea,
    Sky,
    Glow,
    Flake,
}

impl Part {
    fn shader(self, quality: Quality) -> &'static str {
        match self {
            Self::Land | Self::Object | Self::Sea if quality == Quality::Low => "plain",
            Self::Land | Self::Object => "surface",
            Self::Sea => "sea",
            Self::Sky => "sky",
            Self::Glow | Self::Flake => "glow",
        }
    }
}

/// Chooses the shader, and its variant.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Variant {
    part: Part,
    quality: Quality,
    /// Only a detailed sea is drawn differently for it.
    has_cloud_floor: bool,
    shader: Handle<Shader>,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variant)]
pub struct FacetMaterial {
    #[uniform(0)]
    uniforms: SceneUniforms,
    #[texture(1)]
    #[sampler(2)]
    light: Handle<Image>,
    #[texture(3)]
    marks: Handle<Image>,
    #[texture(4)]
    turns: Handle<Image>,
    #[texture(5)]
    depths: Handle<Image>,
    /// Made only once a quality needs it.
    #[texture(6)]
    #[sampler(7)]
    noise: Option<Handle<Image>>,
    variant: Variant,
}

impl Variant {
    fn new(part: Part, quality: Quality, server: &AssetServer) -> Self {
        Self {
            part,
            quality,
            has_cloud_floor: false,
            shader: server.load(format!("{SHADERS}/{}.wgsl", part.shader(quality))),
        }
    }
}

impl From<&FacetMaterial> for Variant {
    fn from(material: &FacetMaterial) -> Self {
        material.variant.clone()
    }
}

impl Material for FacetMaterial {
    fn prepass_vertex_shader() -> ShaderRef {
        bevy::asset::AssetPath::from(format!("{SHADERS}/shadow.wgsl")).into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.variant.part {
            Part::Land | Part::Object => AlphaMode::Opaque,
            // Masked things are drawn after opaque ones, so only the sea and sky that show are worked out.
            Part::Sea | Part::Sky => AlphaMode::Mask(0.5),
            Part::Glow | Part::Flake => AlphaMode::Premultiplied,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let attributes = [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_NORMAL, Mesh::ATTRIBUTE_COLOR, FACET];
        let located: Vec<_> =
            attributes.iter().zip(0..).map(|(attribute, at)| attribute.at_shader_location(at)).collect();
        descriptor.vertex.buffers = vec![layout.0.get_layout(&located)?];
        let Variant { part, quality, has_cloud_floor, shader } = key.bind_group_data;
        // A model's faces may be listed either way round.
        descriptor.primitive.cull_mode = (part == Part::Land).then_some(Face::Back);
        let names = [
            (part.to_string(), true),
            ("DETAILED".into(), quality != Quality::Low),
            ("CLOUD".into(), has_cloud_floor),
            ("SHADOW_MAPS".into(), quality == Quality::High),
        ];
        let names = names.into_iter().filter(|name| name.1).map(|name| name.0.into());
        let is_for_shadows = descriptor.vertex.shader_defs.contains(&"PREPASS_PIPELINE".into());
        descriptor.vertex.shader_defs.extend(names.clone());
        if let Some(fragment) = descriptor.fragment.as_mut().filter(|_| !is_for_shadows) {
            fragment.shader_defs.extend(names);
            (descriptor.vertex.shader, fragment.shader) = (shader.clone(), shader);
        }
        Ok(())
    }
}

/// What every game is drawn with. The textures, and the tree, are the shown game's.
#[derive(Resource)]
pub struct SceneAssets {
    /// One for each [`Part`]. All objects share theirs, so Bevy draws each kind in one call.
    materials: [Handle<FacetMaterial>; 6],
    /// In the order of [`Kind`].
    models: Vec<Handle<Mesh>>,
    pub light: Handle<Image>,
    pub marks: Handle<Image>,
    pub(super) turns: Handle<Image>,
    pub(super) depths: Handle<Image>,
}

impl SceneAssets {
    pub(super) fn material(&self, part: Part) -> MeshMaterial3d<FacetMaterial> {
        MeshMaterial3d(self.materials[part as usize].clone())
    }

    pub(super) fn model(&self, kind: Kind) -> Mesh3d {
        Mesh3d(self.models[kind as usize].clone())
    }
}

impl FromWorld for SceneAssets {
    fn from_world(world: &mut World) -> Self {
        let light = world.add_asset(data_texture(UVec2::ONE, TextureFormat::Rg8Unorm, vec![255; 2]));
        let [marks, turns, depths] =
            [(); 3].map(|()| world.add_asset(data_texture(UVec2::ONE, TextureFormat::Rgba8Unorm, vec![0; 4])));
        let materials = [Part::Land, Part::Object, Part::Sea, Part::Sky, Part::Glow, Part::Flake].map(|part| {
            let [light, marks, turns, depths] = [&light, &marks, &turns, &depths].map(Handle::clone);
            let variant = Variant::new(part, Quality::Low, world.resource());
            world.add_asset(FacetMaterial { uniforms: default(), light, marks, turns, depths, noise: None, variant })
        });
        let models =
            Kind::VARIANTS.iter().map(|&kind| world.add_asset(model_mesh(Model::in_world(kind, WorldName::Chalk))));
        Self { materials, models: models.collect(), light, marks, turns, depths }
    }
}

pub(super) fn describe_scene(
    shown: Shown<(&SceneInputs, &SquareMarks)>,
    camera: Single<(&Viewpoint, &Dread)>,
    (settings, time, scripted): (Res<Settings>, Res<Time>, Option<Res<Scripted>>),
    (assets, server): (Res<SceneAssets>, Res<AssetServer>),
    (mut materials, mut images): (ResMut<Assets<FacetMaterial>>, ResMut<Assets<Image>>),
    mut flakes: Single<&mut Visibility, With<Flakes>>,
    mut noise: Local<Option<Handle<Image>>>,
) {
    let ((scene, marks), (viewpoint, dread)) = (*shown, *camera);
    let seconds = if settings.reduce_motion || scripted.is_some() { 0.0 } else { time.elapsed_secs_wrapped() };
    let uniforms = SceneUniforms::new(scene, marks, viewpoint.pose.aloft, dread, seconds);
    let is_detailed = scene.quality != Quality::Low;
    flakes.set_if_neq(if is_detailed && !settings.reduce_motion { Visibility::Inherited } else { Visibility::Hidden });
    for handle in &assets.materials {
        let Some(mut material) = materials.get_mut(handle) else { continue };
        material.uniforms = uniforms.clone();
        if material.variant.quality != scene.quality {
            material.variant = Variant::new(material.variant.part, scene.quality, &server);
            material.noise = is_detailed.then(|| noise.get_or_insert_with(|| images.add(noise_texture())).clone());
        }
        material.variant.has_cloud_floor = is_detailed && material.variant.part == Part::Sea && scene.look.sea.is_cloud;
    }
}
