//! The one material of the modern view. Bevy's own lights every pixel for a world that might hold
//! anything; ours needs a sun, a baked shadow and fog, and is several times cheaper for it.

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError, TextureDimension,
    TextureFormat,
};
use bevy::shader::ShaderRef;

use super::light::BakedLight;
use super::mesh::{FACET, screen_filler};
use super::{SceneInputs, SceneSystems, SquareMarks};
use crate::client::game::ViewOptions;
use crate::client::storage::{Quality, Settings};
use crate::client::view::camera::Viewpoint;

const SHADER: Handle<Shader> = uuid_handle!("5e1f1986-0001-4000-8000-6d6572696469");

pub fn plugin(app: &mut App) {
    load_shader(app, &SHADER, "facets.wgsl", include_str!("../../../../assets/shaders/facets.wgsl"));
    app.add_plugins(MaterialPlugin::<FacetMaterial>::default())
        .init_resource::<Materials>()
        .add_systems(Startup, spawn_sky);
    app.add_systems(Update, describe_air.in_set(SceneSystems::Materials).run_if(|view: Res<ViewOptions>| !view.retro));
}

/// Shaders are built in, so that an installed game needs no folder beside it.
pub fn load_shader(app: &mut App, handle: &Handle<Shader>, name: &str, source: &'static str) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders.insert(handle, Shader::from_wgsl(source, name)).expect("a fixed handle is always valid");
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
    air: SceneUniforms,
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

/// One for each [`Part`]. All objects share theirs, so Bevy draws each kind in one call.
#[derive(Resource)]
pub struct Materials([Handle<FacetMaterial>; 4]);

impl Materials {
    pub fn of(&self, part: Part) -> MeshMaterial3d<FacetMaterial> {
        MeshMaterial3d(self.0[part as usize].clone())
    }
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let (light, marks) =
            (world.resource::<BakedLight>().image.clone(), world.resource::<SquareMarks>().image.clone());
        Self([Part::Land, Part::Object, Part::Sky, Part::Glow].map(|part| {
            let variant = Variant { part, is_detailed: false };
            world.add_asset(FacetMaterial { air: default(), light: light.clone(), marks: marks.clone(), variant })
        }))
    }
}

fn spawn_sky(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, materials: Res<Materials>) {
    commands.spawn((Name::new("Sky"), Mesh3d(meshes.add(screen_filler())), materials.of(Part::Sky), NoFrustumCulling));
}

fn describe_air(
    (scene, marks, viewpoint): (Res<SceneInputs>, Res<SquareMarks>, Res<Viewpoint>),
    (settings, time): (Res<Settings>, Res<Time>),
    handles: Res<Materials>,
    mut materials: ResMut<Assets<FacetMaterial>>,
) {
    let (palette, size, aloft) = (scene.palette, f32::from(scene.terrain.size()), viewpoint.pose.aloft);
    let air = SceneUniforms {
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
    for handle in &handles.0 {
        if let Some(mut material) = materials.get_mut(handle) {
            material.air = air.clone();
            material.variant.is_detailed = scene.quality != Quality::Low;
        }
    }
}
