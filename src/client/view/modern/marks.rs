//! What is drawn on the squares, as one texel for each. Both views read it.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use meridian_core::geometry::{Cover, Mist, Point, Square};
use meridian_core::rules::{Game, Object};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{Beacon, Pictured, Shown, Target, ViewOptions};

use super::forecast::NextTurn;
use super::{Figures, Forecast, SceneInputs, SceneTextures, data_texture, mist};
use crate::camera::Viewpoint;
use crate::coordinates;

/// The tuning panel's or the editor's colouring of the squares, in the terrain's order, or empty.
#[derive(Component, Default, PartialEq)]
pub struct Overlay {
    /// From 0 to 1.
    pub heat: Vec<Option<f32>>,
    pub crossed_out: Vec<Square>,
    pub hides_sweeps: bool,
}

#[derive(Component, Default)]
pub struct SquareMarks {
    pub target: Option<Square>,
    pub beacon: Option<Square>,
    painting: Painting,
}

impl SquareMarks {
    /// The x and z of the square under the sights, then of the beacon's. They are -9 if there is none.
    pub fn squares(&self) -> IVec4 {
        let pair = |square: Option<Square>| square.map_or(IVec2::splat(-9), |at| ivec2(at.x.into(), at.z.into()));
        (pair(self.target), pair(self.beacon)).into()
    }
}

/// The last painting: what it was of, and the rays that the next need not cast again.
#[derive(Default)]
struct Painting {
    inputs: PaintingInputs,
    reach: Vec<Square>,
    /// There is one for each of the inputs' gazes.
    views: Vec<ScannerView>,
}

/// The squares are painted again only when one of these changes.
#[derive(Default, PartialEq)]
struct PaintingInputs {
    gazes: Vec<Gaze>,
    sector: f32,
    /// The scanners' time, in steps, where there is mist.
    mist_time: Option<u32>,
    /// Nothing unless reach is shown.
    reach_from: Option<Vantage>,
}

#[derive(PartialEq)]
struct Gaze {
    yaw: f32,
    next_turn: Option<NextTurn>,
}

#[derive(Clone, Copy, PartialEq)]
struct Vantage {
    eye: Point,
    /// How many things there are to stand on, since each may hide a square or raise one.
    platforms: usize,
}

struct ScannerView {
    scanner: Object,
    squares: Vec<SeenSquare>,
}

struct SeenSquare {
    /// Its place in the terrain's order.
    index: usize,
    bearing: f32,
}

impl ScannerView {
    fn half_sector(&self, game: &Game) -> f32 {
        self.scanner.kind.parameters(game.parameters()).sector.degrees().to_radians() as f32 / 2.0
    }
}

/// The channels of the texture of marks, in order.
#[derive(Clone, Copy, Default)]
struct Mark {
    watched: u8,
    within_reach: u8,
    /// The overlay's heat, from 1.
    heat: u8,
    /// Up to a half, how thick the mist is; or full if the square is crossed out.
    veil: u8,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct MarkedGame {
    session: &'static Session,
    pictured: Pictured,
    scene: Ref<'static, SceneInputs>,
    overlay: Ref<'static, Overlay>,
    figures: &'static Figures,
    view: &'static ViewOptions,
    forecast: &'static Forecast,
    marks: &'static mut SquareMarks,
}

pub(super) fn mark_target(
    shown: Shown<(&ViewOptions, &Target, &Beacon, &mut SquareMarks)>,
    viewpoint: Single<&Viewpoint>,
) {
    let (view, target, &Beacon(beacon), mut marks) = shown.into_inner();
    marks.target = if view.raw || viewpoint.is_aloft { None } else { target.square.ok() };
    marks.beacon = if view.raw { None } else { beacon };
}

pub(super) fn paint_marks(shown: Shown<MarkedGame>, textures: Res<SceneTextures>, mut images: ResMut<Assets<Image>>) {
    let MarkedGameItem { session, pictured, scene, overlay, figures, view, forecast, mut marks } = shown.into_inner();
    let game = pictured.game();
    let is_sweeping = |object: Object| !overlay.hides_sweeps && object.kind.is_scanner() && object.is_solid();
    let sweeping = figures.iter().filter(|figure| is_sweeping(figure.object));
    let gazes =
        sweeping.clone().map(|figure| Gaze { yaw: figure.yaw, next_turn: shown_turn(figure.object, forecast, view) });
    let inputs = PaintingInputs {
        gazes: gazes.collect(),
        sector: game.parameters().sector.degrees().to_radians() as f32,
        mist_time: game.rules().mist.map(|_| game.watch_time().0 / 4),
        reach_from: vantage(session, view),
    };

    let painting = &mut marks.painting;
    if scene.is_changed() {
        *painting = default();
    } else if !overlay.is_changed() && painting.inputs == inputs {
        return;
    }
    let scanners: Vec<_> = sweeping.map(|figure| figure.object).collect();
    painting.update(game, &scanners, inputs);
    images.insert(&textures.marks, painting.marks_texture(game, &overlay)).ok();
    images.insert(&textures.turns, painting.turns_texture(game)).ok();
}

fn shown_turn(scanner: Object, forecast: &Forecast, view: &ViewOptions) -> Option<NextTurn> {
    /// A turn draws near in steps, so that the squares are not painted again in every frame.
    const STEPS: f32 = 64.0;
    if view.retro || scanner.kind.range().is_some() {
        return None;
    }
    let turn = forecast.of(scanner.id)?;
    Some(NextTurn { nearness: (turn.nearness * STEPS).floor() / STEPS, ..turn })
}

fn vantage(session: &Session, view: &ViewOptions) -> Option<Vantage> {
    let game = session.game();
    if !view.reach || view.raw || game.is_over() {
        return None;
    }
    let platforms = game.objects().filter(|object| object.is_solid() && object.kind.lift().is_some()).count();
    Some(Vantage { eye: session.robot()?.eye(), platforms })
}

impl Painting {
    fn update(&mut self, game: &Game, scanners: &[Object], inputs: PaintingInputs) {
        if self.inputs.reach_from != inputs.reach_from {
            self.reach = match inputs.reach_from {
                Some(vantage) => game.board().squares_in_sight(vantage.eye).collect(),
                None => Vec::new(),
            };
        }
        let known = self.views.iter().map(|view| view.scanner.id);
        if !known.eq(scanners.iter().map(|scanner| scanner.id)) {
            self.views = scanners.iter().map(|&scanner| view_from(game, scanner)).collect();
        }
        self.inputs = inputs;
    }

    fn marks_texture(&self, game: &Game, overlay: &Overlay) -> Image {
        let terrain = game.board().terrain();
        let mut marks = vec![Mark::default(); terrain.area()];
        self.mark_gazes(game, &mut marks);
        if let Some(mist) = &game.rules().mist {
            mark_mist(game, mist, &mut marks);
        }
        for &square in &self.reach {
            marks[terrain.index(square)].within_reach = u8::MAX;
        }
        for (mark, heat) in marks.iter_mut().zip(&overlay.heat) {
            mark.heat = heat.map_or(0, |heat| 1 + (heat * 254.0) as u8);
        }
        for &square in overlay.crossed_out.iter().filter(|&&square| terrain.contains(square)) {
            marks[terrain.index(square)].veil = u8::MAX;
        }
        let bytes = marks.into_iter().flat_map(|mark| [mark.watched, mark.within_reach, mark.heat, mark.veil]);
        data_texture(UVec2::splat(terrain.size().into()), TextureFormat::Rgba8Unorm, bytes.collect())
    }

    fn mark_gazes(&self, game: &Game, marks: &mut [Mark]) {
        /// Radians over which the edge of a gaze is softened.
        const SOFTNESS: f32 = 0.05;
        for (view, gaze) in self.views.iter().zip(&self.inputs.gazes) {
            let half_sector = view.half_sector(game);
            for seen in &view.squares {
                let within = half_sector - coordinates::turn_between(gaze.yaw, seen.bearing).abs();
                let mark = &mut marks[seen.index];
                mark.watched = mark.watched.max((255.0 * coordinates::ease(0.5 + within / SOFTNESS)) as u8);
            }
        }
    }

    /// Red: how soon a gaze will turn onto a square, from 1. Green and blue: the way that it will sweep over the map.
    fn turns_texture(&self, game: &Game) -> Image {
        let terrain = game.board().terrain();
        let mut texels = vec![[0_u8; 4]; terrain.area()];
        for (view, gaze) in self.views.iter().zip(&self.inputs.gazes) {
            let Some(turn) = gaze.next_turn else { continue };
            let half_sector = view.half_sector(game);
            let soon = 1 + (turn.nearness * 254.0) as u8;
            let byte = |part: f32| (127.5 + 127.5 * part * turn.way) as u8;
            for &SeenSquare { index, bearing } in &view.squares {
                if coordinates::turn_between(turn.yaw, bearing).abs() < half_sector {
                    texels[index] = texels[index].max([soon, byte(bearing.cos()), byte(-bearing.sin()), 0]);
                }
            }
        }
        data_texture(UVec2::splat(terrain.size().into()), TextureFormat::Rgba8Unorm, texels.into_flattened())
    }
}

fn mark_mist(game: &Game, mist: &Mist, marks: &mut [Mark]) {
    for (mark, square) in marks.iter_mut().zip(game.board().terrain().squares()) {
        let middle = vec2(square.x.into(), square.z.into()) + 0.5;
        let thickness = mist::thickness(mist, middle, game.watch_time().0, Tick::PER_SECOND as f32);
        mark.watched = (f32::from(mark.watched) * (1.0 - thickness)) as u8;
        mark.veil = (127.0 * thickness) as u8;
    }
}

/// This uses the rules' own test of exposure, so that a square which is never swept is one to hide on.
fn view_from(game: &Game, scanner: Object) -> ScannerView {
    let board = game.board();
    let terrain = board.terrain();
    let eye = scanner.eye();
    // On a large map sixteen rays to every square would be a visible stall.
    let is_large = terrain.size() > 48;
    let is_seen = |square: Square, floor| {
        board.is_clear(eye, square.centre(floor), Cover::WithoutTrees)
            || !is_large && board.exposure(eye, square, floor, Cover::WithoutTrees).0 > 0
    };
    let in_range = terrain.flat_squares().filter(|&(square, _)| scanner.kind.can_see_as_far(scanner.square, square));
    let seen = in_range.filter(|&(square, floor)| square != scanner.square && is_seen(square, floor));
    let squares = seen.map(|(square, _)| SeenSquare {
        index: terrain.index(square),
        bearing: coordinates::radians(scanner.square.bearing_to(square)),
    });
    ScannerView { scanner, squares: squares.collect() }
}
