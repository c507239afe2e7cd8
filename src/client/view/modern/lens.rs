//! What happens to the picture after it is drawn: bloom, tone mapping, and the dread of being drained.

use bevy::asset::embedded_asset;
use bevy::camera::Hdr;
use bevy::core_pipeline::Core3dSystems;
use bevy::core_pipeline::fullscreen_material::{FullscreenMaterial, FullscreenMaterialPlugin};
use bevy::core_pipeline::tonemapping::tonemapping;
use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::BoxedSystem;
use bevy::post_process::bloom::{Bloom, BloomPlugin, BloomPrefilter};
use bevy::prelude::*;
use bevy::render::extract_component::ExtractComponent;
use bevy::render::render_resource::{ShaderType, TextureFormat, TextureUsages};
use bevy::render::renderer::RenderAdapter;
use bevy::shader::ShaderRef;
use meridian_app::Scripted;
use meridian_core::rules::{Event, LockStage};
use meridian_core::session::Session;
use meridian_game::{GameEvent, Shown, ViewOptions};
use meridian_storage::{Quality, Settings};

use super::SceneInputs;
use crate::camera::{MainCamera, Viewpoint};
use crate::coordinates;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "shaders/lens.wgsl");
    app.add_plugins((BloomPlugin, FullscreenMaterialPlugin::<Lens>::default()));
    app.register_required_components::<MainCamera, Dread>();
}

/// As `Lens` in the shader, where the fields are explained.
#[derive(Component, ExtractComponent, ShaderType, Clone, Copy, Default)]
pub(super) struct Lens {
    danger: Vec3,
    dread: f32,
    source: Vec2,
    pull: f32,
    padding: f32,
}

impl FullscreenMaterial for Lens {
    fn fragment_shader() -> ShaderRef {
        "embedded://meridian_view/client/view/modern/shaders/lens.wgsl".into()
    }

    /// It stands in for Bevy's tone mapping, which comes after bloom.
    fn schedule_configs(system: ScheduleConfigs<BoxedSystem>) -> ScheduleConfigs<BoxedSystem> {
        system.in_set(Core3dSystems::PostProcess).after(tonemapping)
    }
}

/// How the player's own danger shows in the picture.
#[derive(Component, Default)]
pub struct Dread {
    /// From 0 when safe to 1 when drained.
    pub level: f32,
    /// From 1 as a unit is taken down to 0.
    pub pulse: f32,
}

/// In WebGL2 each of these is an extension.
pub(super) struct Abilities {
    has_hdr: bool,
    has_bloom: bool,
    smooths_hdr: bool,
}

impl Abilities {
    fn of(adapter: &RenderAdapter) -> Self {
        let hdr = adapter.get_texture_format_features(TextureFormat::Rgba16Float);
        Self {
            has_hdr: hdr.allowed_usages.contains(TextureUsages::RENDER_ATTACHMENT),
            has_bloom: adapter.features().contains(wgpu::Features::RG11B10UFLOAT_RENDERABLE),
            smooths_hdr: hdr.flags.sample_count_supported(4),
        }
    }
}

pub(super) fn equip_camera(
    mut commands: Commands,
    (shown, adapter): (Shown<(&SceneInputs, &ViewOptions)>, Option<Res<RenderAdapter>>),
    camera: Single<(Entity, &mut Msaa, Has<Lens>), With<MainCamera>>,
    mut abilities: Local<Option<Abilities>>,
) {
    let ((scene, view), (camera, mut msaa, has_lens), Some(adapter)) = (*shown, camera.into_inner(), adapter) else {
        return;
    };
    let abilities = abilities.get_or_insert_with(|| Abilities::of(&adapter));
    let wants_lens = scene.quality != Quality::Low && !view.retro && abilities.has_hdr;
    let is_smoothed = scene.quality == Quality::High && !view.retro && (abilities.smooths_hdr || !wants_lens);
    msaa.set_if_neq(if is_smoothed { Msaa::Sample4 } else { Msaa::Off });
    if wants_lens && !has_lens {
        // Only what is brighter than white blooms, or the whole picture would be veiled.
        let prefilter = BloomPrefilter { threshold: 0.9, threshold_softness: 0.4 };
        let bloom = Bloom { intensity: 0.3, prefilter, max_mip_dimension: 256, ..Bloom::OLD_SCHOOL };
        commands.entity(camera).insert((Hdr, Lens::default())).insert_if(bloom, || abilities.has_bloom);
    } else if has_lens && !wants_lens {
        commands.entity(camera).remove::<(Hdr, Lens, Bloom)>();
    }
}

pub(super) fn feel_dread(
    shown: Shown<(Entity, &Session, &SceneInputs)>,
    (settings, time, scripted): (Res<Settings>, Res<Time>, Option<Res<Scripted>>),
    mut events: MessageReader<GameEvent>,
    camera: Single<(&Viewpoint, &mut Dread, Option<&mut Lens>)>,
) {
    let ((game, session, scene), (viewpoint, mut dread, lens)) = (*shown, camera.into_inner());
    let (threat, pose) = (session.threats().first().copied().filter(|_| !viewpoint.is_aloft), viewpoint.pose);
    let goal = threat.map_or(0.0, |threat| match threat.stage {
        LockStage::Draining => 1.0,
        LockStage::LockedOn => 0.55 - 0.35 * (threat.left.seconds() as f32 / 5.0).min(1.0),
        LockStage::HalfSeen | LockStage::Hunted { .. } => 0.15,
    });
    let is_drained =
        GameEvent::of_player(game, session, &mut events).iter().any(|event| matches!(event, Event::Drained { .. }));
    dread.level = dread.level.lerp(goal, if scripted.is_some() { 1.0 } else { (4.0 * time.delta_secs()).min(1.0) });
    dread.pulse = (dread.pulse - 1.4 * time.delta_secs())
        .max(f32::from(is_drained && !settings.reduce_motion && scripted.is_none()));
    let Some(mut lens) = lens else { return };
    if let Some(threat) = threat {
        let toward = coordinates::rotation(pose.yaw, pose.pitch).inverse()
            * (coordinates::place(threat.scanner.eye()) - pose.eye);
        // What is behind the head pulls from beyond the edge.
        let ahead = (-toward.z).max(0.15 * toward.length()) * 2.0 * (pose.field / 2.0).tan();
        lens.source = (vec2(toward.x, -toward.y) / ahead).clamp_length_max(1.5);
    }
    let pull = if settings.reduce_motion {
        0.0
    } else {
        dread.level.powi(3) * (0.35 + dread.pulse) * f32::from(threat.is_some())
    };
    *lens = Lens { danger: scene.look.light.danger.0, dread: dread.level, pull, ..*lens };
}
