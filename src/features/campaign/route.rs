//! The way across the world map: a dotted line from island to island, and a marker before each that can be pressed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, Shape, Ui};
use meridian_core::campaign::StageNumber;
use meridian_core::generate::{CurvesKey, LandscapeKey};
use meridian_core::rules::Origin;
use meridian_hud::Projector;
use meridian_storage::Progress;
use meridian_widgets::theme::{self, DIM, ENERGY, MIND, NIGHT, PAPER, SLATE};
use meridian_widgets::{MenuUi, layout, region};
use meridian_words::tr;

use crate::chart::Leg;
use crate::progress::{Standing, is_assisted};

/// A marker stands this many squares before the middle of its island, so as to hide little of it.
const BEFORE_ISLAND: f32 = 13.0;
/// The gap between the line's dots, and between a line and a marker.
const DOT_SPACING: f32 = 11.0;
const CLEARANCE: f32 = 26.0;

pub struct Route<'a> {
    standing: &'a Standing<'a>,
    progress: &'a Progress,
    markers: Vec<(StageNumber, Rect)>,
}

impl<'a> Route<'a> {
    /// Each marker takes its room on the screen, and moves aside if its island is behind the menu.
    pub fn new(
        ctx: &egui::Context,
        projector: &Projector,
        leg: &Leg,
        standing: &'a Standing<'a>,
        progress: &'a Progress,
    ) -> Self {
        let markers = leg.places().filter_map(|(stage, island)| {
            let middle = projector.locate(ctx, island + Vec3::Z * BEFORE_ISLAND);
            let wanted =
                Rect::from_center_size(middle.unwrap_or(ctx.viewport_rect().center()), egui::Vec2::splat(theme::THUMB));
            Some((stage, layout::find_room(ctx, wanted, &[])?))
        });
        Self { standing, progress, markers: markers.collect() }
    }

    /// Pointing at a stage looks at it. Says whether the one that was looked at was pressed.
    pub fn show(&self, ctx: &egui::Context, looked_at: &mut StageNumber) -> bool {
        let ui = region(ctx, "route", ctx.viewport_rect());
        let mut is_pressed = false;
        for &(stage, area) in self.markers.iter().filter(|&&(stage, _)| self.standing.is_open(stage)) {
            is_pressed |= offer(&ui, stage, area, looked_at);
        }
        for &[(stage, from), (_, to)] in self.markers.array_windows() {
            paint_way(ui.painter(), from.center(), to.center(), self.standing.best(stage).is_some());
        }
        for &(stage, area) in &self.markers {
            if stage == *looked_at {
                ui.painter().add(Shape::convex_polygon(diamond(area.center(), 24.0), NIGHT, (2.0, ENERGY)));
            }
            self.paint_marker(ui.painter(), stage, area.center());
            self.paint_medals(ui.painter(), stage, area.center());
        }
        is_pressed
    }

    fn paint_marker(&self, painter: &Painter, stage: StageNumber, middle: Pos2) {
        let is_open = self.standing.is_open(stage);
        let (fill, edge, ink) = match self.standing.best(stage) {
            Some(best) if is_assisted(best.landscape) => (MIND, NIGHT, NIGHT),
            Some(_) => (ENERGY, NIGHT, NIGHT),
            None if is_open => (NIGHT, PAPER, PAPER),
            None => (NIGHT.gamma_multiply(0.7), SLATE, DIM.gamma_multiply(0.8)),
        };
        painter.add(Shape::convex_polygon(diamond(middle, if is_open { 18.0 } else { 15.0 }), fill, (1.5, edge)));
        painter.text(middle, Align2::CENTER_CENTER, stage, theme::text(theme::SMALLEST), ink);
    }

    /// Those of the Ascent's first edition are hollow.
    fn paint_medals(&self, painter: &Painter, stage: StageNumber, middle: Pos2) {
        let held = |key: Option<LandscapeKey>| key.map_or(0, |key| self.progress.challenges.medals(key).len());
        let earlier = forerunner_key(self.standing, stage);
        let own = self.standing.best(stage).map(|best| best.landscape).filter(|&key| Some(key) != earlier);
        let (own, all) = (held(own), held(own) + held(earlier));
        for medal in 0..all {
            let at = middle + egui::vec2(9.0 * (medal as f32 - (all - 1) as f32 / 2.0), -24.0);
            let (fill, rim) = if medal < own { (PAPER, NIGHT) } else { (NIGHT, PAPER) };
            painter.circle(at, 3.5, fill, (1.0, rim));
        }
    }
}

/// The landscape that had this stage's place in the Ascent's first edition.
pub fn forerunner_key(standing: &Standing, stage: StageNumber) -> Option<LandscapeKey> {
    Some(LandscapeKey::new(Origin::Ascent(standing.of.forerunner_of(stage)?), CurvesKey::None))
}

/// Says whether it was pressed while it was being looked at.
fn offer(ui: &Ui, stage: StageNumber, area: Rect, looked_at: &mut StageNumber) -> bool {
    let response = ui.interact(area, ui.id().with(stage.get()), egui::Sense::click());
    ui.named(&response, &tr!("campaign-stage-marker", stage = stage.get()));
    let is_pressed = response.clicked() && *looked_at == stage;
    // A finger has no hovering, so its first tap only looks.
    let is_mouse_moving = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO && !input.any_touches());
    if response.hovered() && is_mouse_moving || response.gained_focus() || response.clicked() {
        *looked_at = stage;
    }
    is_pressed
}

fn paint_way(painter: &Painter, from: Pos2, to: Pos2, is_trodden: bool) {
    let gap = (to - from).normalized() * CLEARANCE;
    if from.distance(to) > 2.0 * CLEARANCE {
        let ends = [from + gap, to - gap];
        let (colour, radius) = if is_trodden { (ENERGY, 2.6) } else { (PAPER.gamma_multiply(0.7), 1.6) };
        painter.extend(Shape::dotted_line(&ends, NIGHT.gamma_multiply(0.6), DOT_SPACING, radius + 1.2));
        painter.extend(Shape::dotted_line(&ends, colour, DOT_SPACING, radius));
    }
}

fn diamond(middle: Pos2, radius: f32) -> Vec<Pos2> {
    [egui::Vec2::LEFT, egui::Vec2::UP, egui::Vec2::RIGHT, egui::Vec2::DOWN].map(|way| middle + way * radius).into()
}
