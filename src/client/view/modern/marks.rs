//! What is drawn on the squares, as one texel for each. Both views read it.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::{SceneInputs, SceneSystems, data_texture};
use crate::client::game::{Beacon, Exhibit, Shown, Target, ViewOptions};
use crate::client::view::camera::Viewpoint;
use crate::client::view::coordinates;
use crate::geometry::{Cover, Point, Square};
use crate::rules::{Game, ObjectId};

pub fn plugin(app: &mut App) {
    app.init_resource::<SquareMarks>().init_resource::<Overlay>();
    app.add_systems(Update, (mark_squares, paint_marks).chain().in_set(SceneSystems::Meshes));
}

/// The tuning panel's colouring of the squares, in the terrain's order, or empty.
#[derive(Resource, Default)]
pub struct Overlay {
    /// From 0 to 1.
    pub heat: Vec<Option<f32>>,
    pub crossed_out: Vec<Square>,
    pub hides_sweeps: bool,
}

#[derive(Resource)]
pub struct SquareMarks {
    /// Red: how much it is watched. Green: within reach. Blue: the overlay's heat, from 1. Alpha: crossed out.
    pub image: Handle<Image>,
    target: Option<Square>,
    beacon: Option<Square>,
}

impl FromWorld for SquareMarks {
    fn from_world(world: &mut World) -> Self {
        Self {
            image: world.add_asset(data_texture(UVec2::ONE, TextureFormat::Rgba8Unorm, vec![0; 4])),
            target: None,
            beacon: None,
        }
    }
}

impl SquareMarks {
    /// The x and z of the square under the sights, then of the beacon's. They are -9 if there is none.
    pub fn squares(&self) -> IVec4 {
        let pair = |square: Option<Square>| square.map_or(IVec2::splat(-9), |at| ivec2(at.x.into(), at.z.into()));
        (pair(self.target), pair(self.beacon)).into()
    }
}

fn mark_squares(
    (target, beacon): (Res<Target>, Res<Beacon>),
    (view, exhibit, viewpoint): (Res<ViewOptions>, Res<Exhibit>, Res<Viewpoint>),
    mut marks: ResMut<SquareMarks>,
) {
    let is_marked = exhibit.0.is_none() && !view.raw;
    marks.target = target.square.ok().filter(|_| is_marked && !viewpoint.is_aloft);
    marks.beacon = beacon.0.filter(|_| is_marked);
}

/// What the last painting was of, and the rays that it need not cast again.
#[derive(Default)]
struct Painted {
    yaws: Vec<f32>,
    sector: f32,
    /// The eye, and how many piles there were, if reach was shown.
    reach_from: Option<(Point, usize)>,
    reach: Vec<Square>,
    /// For each scanner, the squares that it can see and their bearings.
    views: Vec<(ObjectId, Vec<(usize, f32)>)>,
}

fn paint_marks(
    (shown, scene, overlay, view): (Shown, Res<SceneInputs>, Res<Overlay>, Res<ViewOptions>),
    marks: Res<SquareMarks>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<Painted>,
) {
    let (game, terrain) = (shown.game(), &scene.terrain);
    let shows_sweeps = !overlay.hides_sweeps;
    let scanners: Vec<_> = game.objects().filter(|at| shows_sweeps && at.kind.is_scanner() && at.is_solid()).collect();
    let yaws: Vec<_> = scanners.iter().map(|scanner| coordinates::radians(scanner.yaw_at(game.watch_time()))).collect();
    let sector = game.parameters().sector.degrees().to_radians() as f32;
    let solid = game.objects().filter(|object| object.is_solid() && object.kind.lift().is_some()).count();
    let reach_from =
        shown.robot().filter(|_| view.reach && !view.raw && !game.is_over()).map(|robot| (robot.eye(), solid));
    if scene.is_changed() {
        *painted = default();
    } else if !overlay.is_changed()
        && (&painted.yaws, painted.sector, painted.reach_from) == (&yaws, sector, reach_from)
    {
        return;
    }
    if painted.reach_from != reach_from {
        painted.reach = reach_from.into_iter().flat_map(|(eye, _)| game.board().squares_in_sight(eye)).collect();
    }
    if !painted.views.iter().map(|view| view.0).eq(scanners.iter().map(|scanner| scanner.id)) {
        painted.views = scanners.iter().map(|scanner| (scanner.id, view_from(game, scanner.eye()))).collect();
    }

    let mut texels = vec![[0_u8; 4]; terrain.area()];
    for ((_, view), &yaw) in painted.views.iter().zip(&yaws) {
        for &(at, bearing) in view {
            let within = sector / 2.0 - coordinates::turn_between(yaw, bearing).abs();
            texels[at][0] = texels[at][0].max((255.0 * coordinates::ease(0.5 + within / 0.05)) as u8);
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
    images.insert(&marks.image, image).ok();
    (painted.yaws, painted.sector, painted.reach_from) = (yaws, sector, reach_from);
}

/// By the rules' own test of exposure, so that a square which is never swept is one to hide on.
fn view_from(game: &Game, eye: Point) -> Vec<(usize, f32)> {
    let (board, terrain) = (game.board(), game.board().terrain());
    // On a large map sixteen rays to every square would be a visible stall.
    let is_large = terrain.size() > 48;
    let is_seen = |square: Square, floor| {
        board.is_clear(eye, square.centre(floor), Cover::WithoutTrees)
            || !is_large && board.exposure(eye, square, floor, Cover::WithoutTrees).0 > 0
    };
    let seen = terrain.flat_squares().filter(|&(square, floor)| square != eye.square() && is_seen(square, floor));
    seen.map(|(square, _)| (terrain.index(square), coordinates::radians(eye.square().bearing_to(square)))).collect()
}
