//! Washes of colour over the whole picture: the side from which you are watched, the flash of a
//! hyperspace, and the dark of death.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use meridian_app::Scripted;
use meridian_core::rules::{Event, LockStage, Status, Threat};
use meridian_core::session::Session;
use meridian_game::{GameEvent, Shown};
use meridian_storage::{Quality, Settings};
use meridian_view::camera::{Pose, Viewpoint};
use meridian_view::coordinates::{self, scatter};
use meridian_view::modern::{Ink, SceneInputs};
use meridian_view::retro::{Inks, Letterbox, Placement};
use meridian_widgets::{EguiCanvas, theme};

use crate::shapes::vignette;

const JUMP_FADE_PER_SECOND: f32 = 2.0;
const DRAIN_FADE_PER_SECOND: f32 = 1.5;
const SECONDS_TO_DARKEN: f32 = 2.8;
/// How many black dots have eaten the retro picture when it is darkest.
const MOST_DOTS: f32 = 24_000.0;
/// The radians to each side of a scanner's bearing over which its glow fades.
const GLOW_SPREAD: f32 = 0.9;

#[derive(Component, Default)]
pub struct ScreenTints {
    /// From 1 at a jump down to 0.
    jump: f32,
    /// From 1 at a drain down to 0.
    drain: f32,
    seconds_dead: f32,
}

impl ScreenTints {
    /// From 0 at the player's death up to 1.
    fn darkness(&self) -> f32 {
        (self.seconds_dead / SECONDS_TO_DARKEN).min(1.0)
    }
}

/// Fades the tints, and starts them again at the events that cause them.
pub fn update(
    camera: Single<(&Viewpoint, &Letterbox)>,
    shown: Shown<(Entity, &Session, &mut ScreenTints)>,
    settings: Res<Settings>,
    time: Res<Time>,
    scripted: Option<Res<Scripted>>,
    mut events: MessageReader<GameEvent>,
) {
    let (game, session, mut tints) = shown.into_inner();
    let (viewpoint, letterbox) = *camera;
    let seconds = time.delta_secs();
    tints.jump = (tints.jump - seconds * JUMP_FADE_PER_SECOND).max(0.0);
    tints.drain = (tints.drain - seconds * DRAIN_FADE_PER_SECOND).max(0.0);
    let is_elsewhere = viewpoint.is_in_scanner || session.game().has_several_players() && viewpoint.is_aloft;
    let is_dead = session.player().status == Status::Lost && !is_elsewhere;
    tints.seconds_dead = if is_dead && scripted.is_none() { tints.seconds_dead + seconds } else { 0.0 };

    // Events are read even when they are not shown, so that none is left for later.
    let events = GameEvent::of_player(game, session, &mut events);
    if settings.reduce_motion || scripted.is_some() {
        return;
    }
    let is_retro = letterbox.placement.is_some();
    for event in events {
        match event {
            Event::Hyperspaced { .. } | Event::Returned { .. } => tints.jump = 1.0,
            Event::Transferred { .. } | Event::UTurned { .. } if is_retro => tints.jump = 0.8,
            Event::Drained { .. } => tints.drain = 1.0,
            _ => {}
        }
    }
}

pub fn draw(
    mut canvas: EguiCanvas,
    camera: Single<(&Viewpoint, &Letterbox)>,
    shown: Shown<(&Session, &SceneInputs, &ScreenTints)>,
    settings: Res<Settings>,
) {
    let (session, scene, tints) = *shown;
    let (viewpoint, letterbox) = *camera;
    if viewpoint.is_surrounding {
        return;
    }
    let ctx = canvas.context();
    let mut mesh = egui::Mesh::default();
    if let Some(placement) = letterbox.placement {
        // As in the original, a move blanks the picture to blue, and black dots eat it at the end.
        if tints.jump > 0.4 {
            mesh.add_colored_rect(placement.area, Inks::new(1, &settings).of(Ink::Blue));
        }
        add_black_dots(&mut mesh, placement, letterbox.size, tints.darkness());
    } else if viewpoint.is_in_scanner {
        let danger = crate::ink_of(scene.look.light.danger.0 * 0.1);
        vignette(&mut mesh, ctx.viewport_rect(), 0.55, |_| danger.gamma_multiply(0.85));
    } else if !viewpoint.is_aloft {
        let window = ctx.viewport_rect();
        add_threat_glows(&mut mesh, window, &session.threats(), viewpoint.pose, scene, tints.drain);
        add_dark_and_flash(&mut mesh, window, tints);
    }
    crate::painter(&ctx).add(mesh);
}

fn add_black_dots(mesh: &mut egui::Mesh, placement: Placement, pixels: IVec2, darkness: f32) {
    for dot in 0..(darkness * MOST_DOTS) as u32 {
        let pixel = (vec2(scatter(2 * dot), scatter(2 * dot + 1)) * pixels.as_vec2()).floor();
        let corner = placement.area.min + egui::vec2(pixel.x, pixel.y) * placement.pixel;
        mesh.add_colored_rect(egui::Rect::from_min_size(corner, placement.pixel), Color32::BLACK);
    }
}

/// The window's edge glows toward each scanner that is a threat. Its top is ahead, and its bottom behind.
fn add_threat_glows(
    mesh: &mut egui::Mesh,
    window: egui::Rect,
    threats: &[Threat],
    pose: Pose,
    scene: &SceneInputs,
    drain: f32,
) {
    // Darkness sets a glow off from a sky of its own colour. Above low quality the lens provides it.
    if !threats.is_empty() && scene.quality == Quality::Low {
        vignette(mesh, window, 0.45, |_| Color32::from_black_alpha(150));
    }
    let danger = crate::ink_of(scene.look.light.danger.0);
    for threat in threats {
        let strength = if threat.stage == LockStage::Draining { 0.45 + 0.3 * drain } else { 0.35 };
        let (yaw, _) = coordinates::bearing(coordinates::place(threat.scanner.eye()) - pose.eye);
        vignette(mesh, window, 0.78, |angle| {
            let away = coordinates::turn_between(yaw - pose.yaw, angle).abs();
            let glow = coordinates::ease(1.0 - away / GLOW_SPREAD) + 0.3 * drain;
            danger.gamma_multiply((glow * strength).min(1.0))
        });
    }
}

fn add_dark_and_flash(mesh: &mut egui::Mesh, window: egui::Rect, tints: &ScreenTints) {
    let darkness = tints.darkness();
    if darkness > 0.0 {
        vignette(mesh, window, 0.7 - 0.6 * darkness, |_| Color32::BLACK.gamma_multiply(darkness));
    }
    if tints.jump > 0.0 {
        mesh.add_colored_rect(window, theme::MIND.gamma_multiply(tints.jump * tints.jump * 0.85));
    }
}
