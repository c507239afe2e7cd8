//! What is drawn on the squares, as one texel for each. Both views read it.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use meridian_core::geometry::{Cover, Point, Square};
use meridian_core::rules::{Game, Object};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{Beacon, Shown, Target, ViewOptions};

use super::forecast::NextTurn;
use super::{Figures, Forecast, SceneAssets, SceneInputs, data_texture, mist};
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
    painted: Painted,
}

impl SquareMarks {
    /// The x and z of the square under the sights, then of the beacon's. They are -9 if there is none.
    pub fn squares(&self) -> IVec4 {
        let pair = |square: Option<Square>| square.map_or(IVec2::splat(-9), |at| ivec2(at.x.into(), at.z.into()));
        (pair(self.target), pair(self.beacon)).into()
    }
}

/// What the last painting was of, and the rays that it need not cast again.
#[derive(Default)]
struct Painted {
    yaws: Vec<f32>,
    turns: Vec<Option<NextTurn>>,
    sector: f32,
    /// The scanners' time, in steps, where there is mist.
    mist_time: Option<u32>,
    /// The eye, and how many piles there were, if reach was shown.
    reach_from: Option<(Point, usize)>,
    reach: Vec<Square>,
    views: Vec<ScannerView>,
}

struct ScannerView {
    scanner: Object,
    /// Those that it can see, and their bearings.
    squares: Vec<(usize, f32)>,
}

impl ScannerView {
    fn half_sector(&self, game: &Game) -> f32 {
        self.scanner.kind.parameters(game.parameters()).sector.degrees().to_radians() as f32 / 2.0
    }
}

type Marked<'a> = (&'a Session, Ref<'a, SceneInputs>, Ref<'a, Overlay>, &'a Figures, &'a mut SquareMarks);

/// Red: how much a square is watched. Green: within reach. Blue: the overlay's heat, from 1. Alpha: up to a half,
/// how thick the mist is; or 1 if it is crossed out.
pub(super) fn paint_marks(
    shown: Shown<(Marked, &ViewOptions, &Target, &Beacon, &Forecast)>,
    viewpoint: Single<&Viewpoint>,
    (assets, mut images): (Res<SceneAssets>, ResMut<Assets<Image>>),
) {
    let ((session, scene, overlay, figures, mut marks), view, target, beacon, forecast) = shown.into_inner();
    marks.target = target.square.ok().filter(|_| !view.raw && !viewpoint.is_aloft);
    marks.beacon = beacon.0.filter(|_| !view.raw);

    let (game, terrain, painted) = (session.game(), &scene.terrain, &mut marks.painted);
    let sweeping =
        figures.0.iter().filter(|at| !overlay.hides_sweeps && at.object.kind.is_scanner() && at.object.is_solid());
    let (scanners, yaws): (Vec<_>, Vec<_>) = sweeping.map(|figure| (figure.object, figure.yaw)).unzip();
    let in_steps = |turn: NextTurn| NextTurn { nearness: (turn.nearness * 64.0).floor() / 64.0, ..turn };
    let turns: Vec<_> = scanners
        .iter()
        .map(|scanner| forecast.of(scanner.id).filter(|_| !view.retro && scanner.kind.range().is_none()).map(in_steps))
        .collect();
    let sector = game.parameters().sector.degrees().to_radians() as f32;
    let mist_time = game.rules().mist.map(|_| game.watch_time().0 / 4);
    let solid = game.objects().filter(|object| object.is_solid() && object.kind.lift().is_some()).count();
    let reach_from =
        session.robot().filter(|_| view.reach && !view.raw && !game.is_over()).map(|robot| (robot.eye(), solid));
    if scene.is_changed() {
        *painted = default();
    } else if !overlay.is_changed()
        && painted.mist_time == mist_time
        && (&painted.yaws, &painted.turns, painted.sector, painted.reach_from) == (&yaws, &turns, sector, reach_from)
    {
        return;
    }
    if painted.reach_from != reach_from {
        painted.reach = reach_from.into_iter().flat_map(|(eye, _)| game.board().squares_in_sight(eye)).collect();
    }
    if !painted.views.iter().map(|view| view.scanner.id).eq(scanners.iter().map(|scanner| scanner.id)) {
        painted.views = scanners.iter().map(|&scanner| view_from(game, scanner)).collect();
    }

    let mut texels = vec![[0_u8; 4]; terrain.area()];
    for (view, &yaw) in painted.views.iter().zip(&yaws) {
        let half_sector = view.half_sector(game);
        for &(at, bearing) in &view.squares {
            let within = half_sector - coordinates::turn_between(yaw, bearing).abs();
            texels[at][0] = texels[at][0].max((255.0 * coordinates::ease(0.5 + within / 0.05)) as u8);
        }
    }
    if let Some(mist) = &game.rules().mist {
        for (texel, square) in texels.iter_mut().zip(terrain.squares()) {
            let middle = vec2(square.x.into(), square.z.into()) + 0.5;
            let thickness = mist::thickness(mist, middle, game.watch_time().0, Tick::PER_SECOND as f32);
            (texel[0], texel[3]) = ((f32::from(texel[0]) * (1.0 - thickness)) as u8, (127.0 * thickness) as u8);
        }
    }
    for &square in &painted.reach {
        texels[terrain.index(square)][1] = 255;
    }
    for (texel, heat) in texels.iter_mut().zip(&overlay.heat) {
        texel[2] = heat.map_or(0, |heat| 1 + (heat * 254.0) as u8);
    }
    for &square in overlay.crossed_out.iter().filter(|&&square| terrain.contains(square)) {
        texels[terrain.index(square)][3] = 255;
    }
    let image = data_texture(UVec2::splat(terrain.size().into()), TextureFormat::Rgba8Unorm, texels.into_flattened());
    images.insert(&assets.marks, image).ok();
    (painted.yaws, painted.turns, painted.sector, painted.reach_from) = (yaws, turns, sector, reach_from);
    painted.mist_time = mist_time;
    images.insert(&assets.turns, paint_turns(painted, game)).ok();
}

/// Red: how soon a gaze will turn onto a square, from 1. Green and blue: the way that it will sweep over the map.
fn paint_turns(painted: &Painted, game: &Game) -> Image {
    let terrain = game.board().terrain();
    let mut texels = vec![[0_u8; 4]; terrain.area()];
    for (view, turn) in painted.views.iter().zip(&painted.turns).filter_map(|(view, turn)| Some((view, (*turn)?))) {
        let half_sector = view.half_sector(game);
        for &(at, bearing) in
            view.squares.iter().filter(|at| coordinates::turn_between(turn.yaw, at.1).abs() < half_sector)
        {
            let [x, z] = [bearing.cos(), -bearing.sin()].map(|part| (127.5 + 127.5 * part * turn.way) as u8);
            texels[at] = texels[at].max([1 + (turn.nearness * 254.0) as u8, x, z, 0]);
        }
    }
    data_texture(UVec2::splat(terrain.size().into()), TextureFormat::Rgba8Unorm, texels.into_flattened())
}

/// By the rules' own test of exposure, so that a square which is never swept is one to hide on.
fn view_from(game: &Game, scanner: Object) -> ScannerView {
    let (board, terrain, eye) = (game.board(), game.board().terrain(), scanner.eye());
    // On a large map sixteen rays to every square would be a visible stall.
    let is_large = terrain.size() > 48;
    let is_seen = |square: Square, floor| {
        board.is_clear(eye, square.centre(floor), Cover::WithoutTrees)
            || !is_large && board.exposure(eye, square, floor, Cover::WithoutTrees).0 > 0
    };
    let in_range = terrain.flat_squares().filter(|&(square, _)| scanner.kind.can_see_as_far(scanner.square, square));
    let seen = in_range.filter(|&(square, floor)| square != scanner.square && is_seen(square, floor));
    let squares =
        seen.map(|(square, _)| (terrain.index(square), coordinates::radians(scanner.square.bearing_to(square))));
    ScannerView { scanner, squares: squares.collect() }
}
