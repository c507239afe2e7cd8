//! Markers: on the map, for robots and scanners; and in a robot, for a beacon that is out of the picture.

use std::f32::consts::TAU;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Shape};
use meridian_core::rules::{Kind, Status};
use meridian_core::session::Session;
use meridian_game::{Replay, Shown};
use meridian_storage::Settings;
use meridian_view::camera::{Pose, Viewpoint};
use meridian_view::coordinates;
use meridian_view::modern::{Figure, Figures, Forecast, GhostFigures, Ink, SceneInputs, SquareMarks};
use meridian_view::retro::Inks;
use meridian_widgets::layout::{self, Plate};
use meridian_widgets::{EguiCanvas, keyed, sentence, theme};
use meridian_words::{InWords, tr};

use crate::Projector;
use crate::projector::beacon_place;
use crate::shapes::{arrow, arrowhead, clockwise_from_up};

/// Markers appear once the camera has gone this share of its way up to the map.
const LEAST_ALOFT: f32 = 0.9;
const WIDEST_LABEL: f32 = 140.0;

#[derive(QueryData)]
pub struct MappedGame {
    session: &'static Session,
    figures: &'static Figures,
    ghost_figures: &'static GhostFigures,
    marks: &'static SquareMarks,
    forecast: &'static Forecast,
    scene: &'static SceneInputs,
    replay: Option<&'static Replay>,
}

/// The markers' colours in the view that is shown.
struct Palette {
    friend: Color32,
    foe: Color32,
    ghost: Color32,
    /// For an empty robot that any racer may take.
    unclaimed: Color32,
}

impl Palette {
    fn new(projector: &Projector, game: &MappedGameItem, settings: &Settings) -> Self {
        if projector.is_retro() {
            let inks = Inks::new(game.session.game().scanners_at_start(), settings);
            let friend = inks.of(Ink::Slope);
            return Self { friend, foe: inks.of(Ink::Tile), ghost: friend, unclaimed: friend };
        }
        let foe = crate::ink_of(game.scene.look.light.danger.0);
        Self { friend: theme::MIND, foe, ghost: theme::PAPER, unclaimed: theme::ENERGY }
    }
}

/// A dot over a figure.
struct Marker<'a> {
    figure: &'a Figure,
    colour: Color32,
    label: Option<String>,
    /// The yaw that its arrow shows.
    facing: Option<f32>,
}

pub fn draw(
    mut canvas: EguiCanvas,
    projector: Projector,
    game: Shown<MappedGame>,
    viewpoint: Single<&Viewpoint>,
    settings: Res<Settings>,
) {
    let ctx = canvas.context();
    let overlay = Overlay {
        painter: crate::painter(&ctx),
        projector: &projector,
        pose: viewpoint.pose,
        palette: Palette::new(&projector, &game, &settings),
        boxes: layout::taken(&ctx),
    };
    if viewpoint.pose.aloft > LEAST_ALOFT && game.session.player().status == Status::Playing {
        let markers = game.figures.0.iter().filter_map(|figure| marker_for(figure, &game, &overlay.palette));
        for marker in markers.chain(ghost_marker(&game, &overlay.palette)) {
            overlay.draw_marker(&marker, &game);
        }
    }
    if !viewpoint.is_aloft
        && !viewpoint.is_surrounding
        && let Some(beacon) = beacon_place(game.session, game.marks)
    {
        overlay.point_to(beacon);
    }
}

/// What markers are drawn with.
struct Overlay<'a, 'w, 's> {
    painter: Painter,
    projector: &'a Projector<'w, 's>,
    pose: Pose,
    palette: Palette,
    /// The room that the rest of the HUD has taken.
    boxes: Vec<egui::Rect>,
}

impl Overlay<'_, '_, '_> {
    fn draw_marker(&self, marker: &Marker, game: &MappedGameItem) {
        let head = above_head(marker.figure, game.scene, self.projector);
        let Some(at) = self.projector.locate(self.painter.ctx(), head) else { return };
        let middle = at - egui::vec2(0.0, 10.0);
        if self.is_near_a_box(middle, 8.0) {
            return;
        }
        let is_retro = self.projector.is_retro();
        self.painter.circle(middle, 4.5, marker.colour, (1.0, theme::NIGHT));
        if let Some(yaw) = marker.facing {
            // The retro map is always seen from the same side.
            let camera_yaw = if is_retro { 0.0 } else { self.pose.yaw };
            draw_facing(&self.painter, middle, yaw - camera_yaw, marker, game.forecast);
        }
        if let Some(label) = &marker.label {
            let ink = if is_retro { marker.colour } else { marker.colour.lerp_to_gamma(theme::PAPER, 0.5) };
            draw_label(&self.painter, middle, label, ink);
        }
    }

    /// If a place is out of the picture, an arrow shows which way to turn for it.
    fn point_to(&self, place: Vec3) {
        const LENGTH: f32 = 56.0;
        /// The arrow goes as far out as it can and stay clear of the boxes. These are shares of the picture.
        const DISTANCES: [f32; 4] = [0.36, 0.28, 0.2, 0.13];

        let ctx = self.painter.ctx();
        if self.projector.locate(ctx, place).is_some() {
            return;
        }
        let (yaw, pitch) = coordinates::bearing(place - self.pose.eye);
        let way = egui::vec2(coordinates::turn_between(self.pose.yaw, yaw), self.pose.pitch - pitch).normalized();
        let picture = self.projector.picture(ctx);
        let tips = DISTANCES.map(|share| picture.center() + way * picture.size() * share);
        let is_clear = |&tip: &Pos2| !self.is_near_a_box(tip - way * (LENGTH / 2.0), 16.0);
        if let Some(tip) = tips.into_iter().find(is_clear) {
            arrow(&self.painter, tip, way, LENGTH, self.palette.friend);
        }
    }

    fn is_near_a_box(&self, at: Pos2, distance: f32) -> bool {
        self.boxes.iter().any(|area| area.expand(distance).contains(at))
    }
}

fn marker_for<'a>(figure: &'a Figure, game: &MappedGameItem, palette: &Palette) -> Option<Marker<'a>> {
    let kind = figure.object.kind;
    if kind == Kind::Robot {
        return robot_marker(figure, game, palette);
    }
    if !kind.is_scanner() && kind != Kind::Meanie {
        return None;
    }
    let is_labelled = !matches!(kind, Kind::Sentry | Kind::Meanie);
    Some(Marker {
        figure,
        colour: palette.foe,
        label: is_labelled.then(|| sentence(&kind.in_words())),
        facing: kind.has_facing().then_some(figure.yaw),
    })
}

fn robot_marker<'a>(figure: &'a Figure, game: &MappedGameItem, palette: &Palette) -> Option<Marker<'a>> {
    // A racer has a badge instead.
    if figure.seat.is_some() {
        return None;
    }
    let session = game.session;
    if figure.object.id == session.player().robot {
        let name = game.replay.map_or(tr!("hud-map-you"), |replay| replay.subject.player_name());
        let gaze = coordinates::radians(session.gaze.yaw);
        return Some(Marker { figure, colour: palette.friend, label: Some(name.into()), facing: Some(gaze) });
    }
    // Among several players an empty robot is anybody's for the taking, and blue is a player's colour.
    let colour = if session.game().has_several_players() { palette.unclaimed } else { palette.friend };
    Some(Marker { figure, colour, label: None, facing: None })
}

/// A ghost on the player's own square has none.
fn ghost_marker<'a>(game: &'a MappedGameItem, palette: &Palette) -> Option<Marker<'a>> {
    let figure = game.ghost_figures.0.first()?;
    if game.session.robot().is_some_and(|own| own.square == figure.object.square) {
        return None;
    }
    Some(Marker { figure, colour: palette.ghost, label: Some(tr!("hud-map-ghost").into()), facing: None })
}

/// A place just clear of a figure, which the map draws larger than life.
fn above_head(figure: &Figure, scene: &SceneInputs, projector: &Projector) -> Vec3 {
    let kind = figure.object.kind;
    let height = if kind == Kind::Sentinel && !projector.is_retro() {
        scene.model(kind).height * 1.5
    } else {
        scene.models.retro(kind).height * 2.0
    };
    figure.feet + Vec3::Y * (height + 0.2)
}

/// An arrow at this angle, and a ring that closes, the way that a scanner will turn, as its turn nears.
fn draw_facing(painter: &Painter, middle: Pos2, angle: f32, marker: &Marker, forecast: &Forecast) {
    const RING_STEPS: u8 = 24;
    let way = clockwise_from_up(angle);
    arrowhead(painter, middle + way * 16.0, way, 10.0, marker.colour);

    let Some(turn) = forecast.of(marker.figure.object.id) else { return };
    let point_at = |step: u8| {
        let swept = turn.way * turn.nearness * f32::from(step) / f32::from(RING_STEPS) * TAU;
        middle + clockwise_from_up(angle + swept) * 9.0
    };
    let ring: Vec<_> = (0..=RING_STEPS).map(point_at).collect();
    painter.add(Shape::line(ring.clone(), (4.0, theme::NIGHT)));
    painter.add(Shape::line(ring, (2.0, marker.colour)));
}

fn draw_label(painter: &Painter, middle: Pos2, label: &str, ink: Color32) {
    let plate = Plate {
        at: middle - egui::vec2(0.0, 17.0),
        anchor: Align2::CENTER_BOTTOM,
        widest: WIDEST_LABEL,
        fill: theme::NIGHT.gamma_multiply(0.9),
        spared: &[],
    };
    plate.show(painter, |scale| keyed(label, theme::shrunk(14.0, scale), ink, ink, WIDEST_LABEL));
}
