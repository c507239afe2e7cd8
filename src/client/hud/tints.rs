//! Washes of colour over the whole picture: the side from which you are watched, the flash of a
//! hyperspace, and the dark of death.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use meridian_app::Scripted;
use meridian_core::rules::{Event, LockStage, Status};
use meridian_core::session::Session;
use meridian_game::{GameEvent, Shown};
use meridian_storage::{Quality, Settings};
use meridian_view::camera::Viewpoint;
use meridian_view::coordinates::{self, scatter};
use meridian_view::modern::{Ink, SceneInputs};
use meridian_view::retro::{Inks, Letterbox};
use meridian_widgets::{EguiCanvas, theme};

#[derive(Component, Default)]
pub struct ScreenTints {
    /// From 1 at a jump or a drain down to 0.
    jump: f32,
    drain: f32,
    seconds_dead: f32,
}

pub fn draw(
    (mut canvas, camera): (EguiCanvas, Single<(&Viewpoint, &Letterbox)>),
    shown: Shown<(Entity, &Session, &SceneInputs, &mut ScreenTints)>,
    (settings, time, scripted): (Res<Settings>, Res<Time>, Option<Res<Scripted>>),
    mut events: MessageReader<GameEvent>,
) {
    let ((game, session, scene, mut tints), (viewpoint, letterbox)) = (shown.into_inner(), *camera);
    let (ctx, seconds, is_retro) = (canvas.context(), time.delta_secs(), letterbox.placement.is_some());
    (tints.jump, tints.drain) = ((tints.jump - seconds * 2.0).max(0.0), (tints.drain - seconds * 1.5).max(0.0));
    let is_dead = session.player().status == Status::Lost && !(session.game().is_race() && viewpoint.is_aloft);
    tints.seconds_dead = if is_dead && scripted.is_none() { tints.seconds_dead + seconds } else { 0.0 };
    for event in GameEvent::of_player(game, session, &mut events)
        .into_iter()
        .filter(|_| !settings.reduce_motion && scripted.is_none())
    {
        match event {
            Event::Hyperspaced { .. } | Event::Returned { .. } => tints.jump = 1.0,
            Event::Transferred { .. } | Event::UTurned { .. } if is_retro => tints.jump = 0.8,
            Event::Drained { .. } => tints.drain = 1.0,
            _ => {}
        }
    }
    let (painter, window, mut mesh) = (super::painter(&ctx), ctx.viewport_rect(), egui::Mesh::default());
    let dark = (tints.seconds_dead / 2.8).min(1.0);
    if let Some(placement) = letterbox.placement {
        // As in the original, a move blanks the picture to blue, and black dots eat it at the end.
        if tints.jump > 0.4 {
            mesh.add_colored_rect(placement.area, Inks::new(1, &settings).of(Ink::Blue));
        }
        for dot in 0..(dark * 24_000.0) as u32 {
            let at = (vec2(scatter(2 * dot), scatter(2 * dot + 1)) * letterbox.size.as_vec2()).floor();
            let at = placement.area.min + egui::vec2(at.x, at.y) * placement.pixel;
            mesh.add_colored_rect(egui::Rect::from_min_size(at, placement.pixel), Color32::BLACK);
        }
    } else if !viewpoint.is_aloft {
        let danger = super::ink_of(scene.look.light.danger.0);
        // Above low quality the lens darkens the picture. On any, the dark sets the glow off from a sky of its own colour.
        if !session.threats().is_empty() && scene.quality == Quality::Low {
            vignette(&mut mesh, window, 0.45, |_| Color32::from_black_alpha(150));
        }
        for threat in session.threats() {
            let strength = if threat.stage == LockStage::Draining { 0.45 + 0.3 * tints.drain } else { 0.35 };
            let from = coordinates::bearing(coordinates::place(threat.scanner.eye()) - viewpoint.pose.eye).0
                - viewpoint.pose.yaw;
            // The top of the screen is ahead, and the bottom behind.
            let glow = |turn: f32| {
                coordinates::ease(1.0 - coordinates::turn_between(from, turn).abs() / 0.9) + 0.3 * tints.drain
            };
            vignette(&mut mesh, window, 0.78, |turn| danger.gamma_multiply((glow(turn) * strength).min(1.0)));
        }
        if dark > 0.0 {
            vignette(&mut mesh, window, 0.7 - 0.6 * dark, |_| Color32::BLACK.gamma_multiply(dark));
        }
        if tints.jump > 0.0 {
            mesh.add_colored_rect(window, theme::MIND.gamma_multiply(tints.jump * tints.jump * 0.85));
        }
    }
    painter.add(mesh);
}

/// From nothing on an ellipse to a colour at the window's edge, which may differ with the turn from the top.
pub fn vignette(mesh: &mut egui::Mesh, window: egui::Rect, clear: f32, colour: impl Fn(f32) -> Color32) {
    for step in 0..=64 {
        let turn = step as f32 / 64.0 * std::f32::consts::TAU;
        let (way, first) = (egui::vec2(turn.sin(), -turn.cos()), mesh.vertices.len() as u32);
        mesh.colored_vertex(window.center() + way * window.size() / 2.0 * clear, Color32::TRANSPARENT);
        mesh.colored_vertex(window.center() + way / way.abs().max_elem() * window.size() / 2.0, colour(turn));
        if step > 0 && colour(turn).a() > 0 {
            mesh.add_triangle(first - 2, first - 1, first);
            mesh.add_triangle(first - 1, first, first + 1);
        }
    }
}
