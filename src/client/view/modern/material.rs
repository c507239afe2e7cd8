//! The one material of the modern view. Bevy's own lights every pixel for a world that might hold
//! anything; ours needs a sun, a baked shadow and fog, and is several times cheaper for it.

use bevy::asset::{RenderAssetUsages, embedded_asset};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError, TextureDimension,
    TextureFormat,
};
use bevy::shader::ShaderRef;
use strum::VariantArray;

use super::mesh::{FACET, screen_filler};
use super::objects::model_mesh;
use super::{SceneInputs, SquareMarks};
use crate::client::game::Shown;
use crate::client::storage::{Quality, Settings};
use crate::client::view::camera::Viewpoint;
use crate::rules::Kind;

const SHADER: &str = "embedded://meridian/client/view/modern/facets.wgsl";

pub fn plugin(app: &mut App) {
    // Built in, so that an installed game needs no folder beside it.
    embedded_asset!(app, "facets.wgsl");
    app.add_plugins(MaterialPlugin::<FacetMaterial>::default()).init_resource::<SceneAssets>();
    let world = app.world_mut();
    let sky = (Mesh3d(world.add_asset(screen_filler())), world.resource::<SceneAssets>().material(Part::Sky));
    world.spawn((Name::new("Sky"), sky, NoFrustumCulling));
}

pub fn data_texture(size: UVec2, format: TextureFormat, bytes: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(extent, TextureDimension::D2, bytes, format, RenderAssetUsages::default())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Part {
    Land,
    Object,
    Sky,
    Glow,
}

/// Chooses the shader's variant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    part: Part,
    is_detailed: bool,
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
    variant: Variant,
}

/// As `SceneUniforms` in the shader, where the fields are explained.
#[derive(ShaderType, Clone, Default)]
struct SceneUniforms {
    toward_sun: Vec3,
    stars: f32,
    sun: Vec3,
    fog: f32,
    skylight: Vec3,
    lowest: f32,
    zenith: Vec3,
    size: f32,
    horizon: Vec3,
    seconds: f32,
    haze: Vec3,
    aloft: f32,
    danger: Vec3,
    padding: f32,
    marked: Vec4,
}

impl From<&FacetMaterial> for Variant {
    fn from(material: &FacetMaterial) -> Self {
        material.variant
    }
}

impl Material for FacetMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.variant.part {
            Part::Land | Part::Object => AlphaMode::Opaque,
            // Masked things are drawn after opaque ones, so only the sky that shows is worked out.
            Part::Sky => AlphaMode::Mask(0.5),
            Part::Glow => AlphaMode::Premultiplied,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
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
        // A model's faces may be listed either way round.
        descriptor.primitive.cull_mode = None;
        let Variant { part, is_detailed } = key.bind_group_data;
        for name in [part.to_string()].into_iter().chain(is_detailed.then(|| "DETAILED".into())) {
            descriptor.vertex.shader_defs.push(name.clone().into());
            if let Some(fragment) = &mut descriptor.fragment {
                fragment.shader_defs.push(name.into());
            }
        }
        Ok(())
    }
}

/// What every game is drawn with. The two textures hold the shown game's light and marks.
#[derive(Resource)]
pub struct SceneAssets {
    /// One for each [`Part`]. All objects share theirs, so Bevy draws each kind in one call.
    materials: [Handle<FacetMaterial>; 4],
    /// In the order of [`Kind`].
    models: Vec<Handle<Mesh>>,
    pub light: Handle<Image>,
    pub marks: Handle<Image>,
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
        let marks = world.add_asset(data_texture(UVec2::ONE, TextureFormat::Rgba8Unorm, vec![0; 4]));
        let materials = [Part::Land, Part::Object, Part::Sky, Part::Glow].map(|part| {
            let variant = Variant { part, is_detailed: false };
            world.add_asset(FacetMaterial { uniforms: default(), light: light.clone(), marks: marks.clone(), variant })
        });
        let models = Kind::VARIANTS.iter().map(|&kind| world.add_asset(model_mesh(kind))).collect();
        Self { materials, models, light, marks }
    }
}

pub(super) fn describe_scene(
    (shown, viewpoint): (Shown<(&SceneInputs, &SquareMarks)>, Single<&Viewpoint>),
    (settings, time, assets): (Res<Settings>, Res<Time>, Res<SceneAssets>),
    mut materials: ResMut<Assets<FacetMaterial>>,
) {
    let (scene, marks) = *shown;
    let (palette, size, aloft) = (scene.palette, f32::from(scene.terrain.size()), viewpoint.pose.aloft);
    let uniforms = SceneUniforms {
        toward_sun: palette.toward_sun(),
        stars: palette.stars,
        sun: palette.sun.0,
        // The far side of any map stays in sight, and from aloft all of it is clear.
        fog: palette.fog / size.max(24.0) * (1.0 - 0.88 * aloft.sqrt()),
        skylight: palette.skylight.0,
        lowest: scene.terrain.range().0.squares() as f32,
        zenith: palette.zenith.0,
        size,
        horizon: palette.horizon.0,
        seconds: if settings.reduce_motion { 0.0 } else { time.elapsed_secs_wrapped() },
        haze: palette.haze.0,
        aloft,
        danger: palette.danger.0,
        padding: 0.0,
        marked: marks.squares().as_vec4(),
    };
    for handle in &assets.materials {
        if let Some(mut material) = materials.get_mut(handle) {
            material.uniforms = uniforms.clone();
            material.variant.is_detailed = scene.quality != Quality::Low;
        }
    }
}
