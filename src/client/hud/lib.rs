//! What is drawn over the game. `text` decides what there is to say, and each view says it its own way.

mod letterbox;
mod map;
mod modern;
mod race;
mod retro;
mod text;
mod timeline;
mod tints;
mod touch;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use meridian_app::{FrameSystems, Menu, ReturnStack, Screen};
use meridian_core::geometry::Aim;
use meridian_core::rules::LockStage;
use meridian_core::session::Session;
use meridian_game::GameMode;
use meridian_view::camera::MainCamera;
use meridian_view::coordinates;
use meridian_view::modern::SquareMarks;
use meridian_view::retro::{Letterbox, pixel_of};
use meridian_widgets::UiSystems;
use meridian_widgets::theme::{DANGER, NIGHT};

pub use self::text::HudText;

pub fn plugin(app: &mut App) {
    app.register_required_components::<GameMode, HudText>()
        .register_required_components::<GameMode, tints::ScreenTints>();
    let words = (text::describe_game, text::describe_target, text::choose_card, race::describe);
    app.add_systems(Update, words.chain().in_set(FrameSystems::Hud));
    let is_up =
        |stack: Res<ReturnStack>| matches!(stack.screen(), Screen::Game | Screen::Replay) && stack.menu() == Menu::None;
    let marks = (touch::draw, modern::draw, retro::draw, race::draw_marks, map::draw).chain().run_if(is_up);
    let layers = (tints::draw.run_if(is_up.or_else(in_state(Menu::Result))), marks);
    app.add_systems(EguiPrimaryContextPass, layers.chain().in_set(UiSystems::Hud));
    app.add_systems(EguiPrimaryContextPass, timeline::draw.in_set(UiSystems::Replay));
    app.add_systems(EguiPrimaryContextPass, letterbox::draw.in_set(UiSystems::Picture));
}

/// What no box may cover, round the sights.
const SIGHTS: egui::Vec2 = egui::vec2(30.0, 30.0);

fn painter(ctx: &egui::Context) -> egui::Painter {
    ctx.layer_painter(egui::LayerId::background())
}

fn ink_of(linear: Vec3) -> egui::Color32 {
    egui::Rgba::from_rgb(linear.x, linear.y, linear.z).into()
}

/// Finds where on the screen a place is, in either view.
#[derive(SystemParam)]
struct Projector<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<MainCamera>>,
    letterbox: Single<'w, 's, &'static Letterbox>,
}

impl Projector<'_, '_> {
    /// The marked square and what stands on it, which a card should not hide.
    fn beacon_area(&self, ctx: &egui::Context, session: &Session, marks: &SquareMarks) -> Option<egui::Rect> {
        let at = self.locate(ctx, beacon_place(session, marks)?)?;
        Some(egui::Rect::from_min_max(at - egui::vec2(26.0, 36.0), at + egui::vec2(26.0, 14.0)))
    }

    /// Nothing if it is out of the picture.
    fn locate(&self, ctx: &egui::Context, place: Vec3) -> Option<egui::Pos2> {
        let (at, picture) = match self.letterbox.placement {
            Some(placement) => {
                let (yaw, pitch) = coordinates::bearing(place - self.letterbox.eye);
                let pixel = self
                    .letterbox
                    .locate(pixel_of(Aim { yaw: coordinates::angle(yaw), pitch: coordinates::angle(pitch) }));
                (placement.area.min + egui::vec2(pixel.x as f32, pixel.y as f32) * placement.pixel, placement.area)
            }
            None => {
                let at = self.camera.0.world_to_viewport(&GlobalTransform::from(*self.camera.1), place).ok()?;
                (egui::pos2(at.x, at.y) / ctx.zoom_factor(), ctx.viewport_rect())
            }
        };
        picture.contains(at).then_some(at)
    }
}

fn beacon_place(session: &Session, marks: &SquareMarks) -> Option<Vec3> {
    marks.beacon.and_then(|square| Some(coordinates::on(square, session.game().board().platform(square)?)))
}

/// A triangle that points this way.
fn arrowhead(painter: &egui::Painter, tip: egui::Pos2, way: egui::Vec2, size: f32, colour: egui::Color32) {
    let (back, aside) = (tip - way * size, way.rot90() * size * 0.55);
    painter.add(egui::Shape::convex_polygon(vec![tip, back + aside, back - aside], colour, (1.0, NIGHT)));
}

/// Half shut when half seen, open when locked on, and filled while draining.
fn draw_eye(painter: &egui::Painter, middle: egui::Pos2, scale: f32, stage: LockStage) {
    let is_open = matches!(stage, LockStage::LockedOn | LockStage::Draining);
    let lid = |rise: f32| {
        let at = move |step: f32| egui::vec2(step * 2.8 * rise.signum(), -rise * (1.0 - (step / 6.0).powi(2)));
        (-6..6).map(move |step| middle + at(step as f32) * scale)
    };
    let (white, pupil) = if stage == LockStage::Draining { (DANGER, NIGHT) } else { (NIGHT, DANGER) };
    let outline = lid(if is_open { 9.0 } else { 2.0 }).chain(lid(-9.0)).collect();
    painter.add(egui::Shape::convex_polygon(outline, white, (2.0 * scale.sqrt(), DANGER)));
    painter.circle_filled(middle + egui::vec2(0.0, if is_open { 0.0 } else { 3.0 * scale }), 4.5 * scale, pupil);
}
