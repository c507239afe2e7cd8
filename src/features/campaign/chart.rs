//! The land of the world map: a few stages of one world, as islands in one sea. It is a landscape like any other, so
//! the game's own picture draws it.

use bevy::prelude::*;
use meridian_core::campaign::{Campaign, StageNumber};
use meridian_core::difficulty::{Level, PlayRules, ScannerParameters};
use meridian_core::generate::{Generator, LandscapeId};
use meridian_core::geometry::{Angle, Height, Square, Terrain};
use meridian_core::rules::{DiceSource, Kind, Landscape, Origin, Piece, Snapshot};
use meridian_view::camera::Vantage;
use meridian_view::coordinates;
use meridian_view::modern::{Landmark, Landmarks, Overlay};

use crate::progress::Standing;

/// The middles of the islands, on a way that winds from the foot of the picture toward the horizon.
const BERTHS: [Square; 6] = [
    Square::new(48, 20),
    Square::new(92, 22),
    Square::new(106, 62),
    Square::new(60, 60),
    Square::new(30, 100),
    Square::new(86, 106),
];
/// In squares a side. A larger land is drawn smaller.
const LARGEST_ISLAND: u8 = 38;
/// Its sun stands behind the viewer's shoulder.
const LEVEL_OF_THE_SUN: u32 = 7;
const VANTAGE: Vantage = Vantage { pitch: -0.4, field: 1.0, zoom: 0.98 };

/// The stages that are shown together. They are of one world, and there is at least one.
#[derive(Clone, PartialEq)]
pub struct Leg(pub Vec<StageNumber>);

impl Leg {
    /// The one that has this stage. A world of many stages is shared evenly among several.
    pub fn of(campaign: &Campaign, stage: StageNumber) -> Self {
        let place = campaign.place_of(stage);
        let world: Vec<_> = campaign.numbers().filter(|&other| campaign.place_of(other).world == place.world).collect();
        let length = world.len().div_ceil(world.len().div_ceil(BERTHS.len()));
        Self(world.into_iter().skip(place.within / length * length).take(length).collect())
    }

    pub fn first(&self) -> StageNumber {
        self.0[0]
    }

    pub fn last(&self) -> StageNumber {
        self.0[self.0.len() - 1]
    }

    /// Each stage, and the middle of its island at the height of the shore.
    pub fn places(&self) -> impl Iterator<Item = (StageNumber, Vec3)> {
        self.0.iter().copied().zip(BERTHS.map(|berth| coordinates::on(berth, Terrain::LOWEST_ISLAND)))
    }

    pub fn chart(&self, standing: &Standing) -> LandscapeId {
        let mut generator = Generator::default();
        let islands = self.0.iter().zip(BERTHS).filter_map(|(&stage, berth)| {
            let land = standing.campaign.stage(stage).land.design(&mut generator).ok()?.landscape();
            Some(Island::new(land, berth, standing.best(stage).is_some()))
        });
        let islands: Vec<_> = islands.collect();
        let terrain = Terrain::from_fn(Terrain::LARGEST, |x, z| {
            islands.iter().filter_map(|island| island.height_at(x, z)).max().unwrap_or(Terrain::sea_bed(z))
        });
        let pieces = islands.iter().flat_map(Island::pieces).collect();
        let dice = DiceSource::Level { level: Level::clamped(LEVEL_OF_THE_SUN), seed: 0 };
        let origin = Origin::Made { dice, world: standing.campaign.world_of(self.first()).look as u8 };
        let (scanners, rules) = (ScannerParameters::CLASSIC, PlayRules::default());
        let chart = Landscape { origin, terrain: terrain.into(), pieces, scanners, rules };
        LandscapeId::unknown(Snapshot::for_showing(&chart))
    }

    /// How its chart is seen: with its world's landmark beside it, and the next world's beyond.
    pub fn scenery(&self, campaign: &Campaign) -> impl Bundle {
        let world = campaign.place_of(self.first()).world;
        let landmark = |world: usize, bearing, distance| {
            Some(Landmark { world: campaign.worlds().get(world)?.look, bearing, distance, height: 0.42 })
        };
        let landmarks = [landmark(world, -0.42, 1.6), landmark(world + 1, 0.4, 2.8)];
        (VANTAGE, Landmarks(landmarks.into_iter().flatten().collect()), Overlay { hides_sweeps: true, ..default() })
    }
}

/// A stage's land, in its place on the chart.
struct Island {
    land: Landscape,
    /// Where its first corner is on the chart.
    corner: IVec2,
    size: u8,
    /// What sets a land with no sea of its own on the chart's shore.
    lift: Option<Height>,
    is_won: bool,
}

impl Island {
    fn new(land: Landscape, berth: Square, is_won: bool) -> Self {
        let size = land.terrain.size().min(LARGEST_ISLAND);
        let corner = ivec2(berth.x.into(), berth.z.into()) - i32::from(size / 2);
        let lift = (!land.terrain.has_inland_sea()).then(|| Terrain::LOWEST_ISLAND - land.terrain.range().0);
        Self { land, corner, size, lift, is_won }
    }

    /// Gives nothing for a corner of the chart that is out at sea.
    fn height_at(&self, x: u8, z: u8) -> Option<Height> {
        let size = i32::from(self.size);
        let within = ivec2(x.into(), z.into()) - self.corner;
        if within.min_element() < 0 || within.max_element() > size {
            return None;
        }
        let own = (within * i32::from(self.land.terrain.size()) / size).as_u8vec2();
        let height = self.land.terrain.corner(own.x, own.y) + self.lift.unwrap_or_default();
        Terrain::is_above_sea_bed(height).then_some(height.min(Terrain::HIGHEST))
    }

    /// A robot has the tower of a stage that is won, and no scanner is left there. Nothing on a chart moves.
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        /// More trees than this could not be told apart.
        const MOST_TREES: usize = 40;
        let (trees, others): (Vec<&Piece>, Vec<_>) =
            self.land.pieces.iter().partition(|piece| piece.kind == Kind::Tree);
        let kept = others.into_iter().chain(trees.into_iter().take(MOST_TREES));
        kept.filter_map(|piece| {
            let kind = match piece.kind {
                Kind::Sentinel if self.is_won => Kind::Robot,
                Kind::Tree | Kind::Tower | Kind::Sentinel => piece.kind,
                _ => return None,
            };
            Some(Piece::inert(kind, self.square_of(piece.square), Angle::HALF))
        })
    }

    /// The square of the chart whose first corner has this square's height.
    fn square_of(&self, own: Square) -> Square {
        let own_size = i32::from(self.land.terrain.size());
        let scaled = (ivec2(own.x.into(), own.z.into()) * i32::from(self.size) + own_size - 1) / own_size;
        let at = (self.corner + scaled).as_u8vec2();
        Square::new(at.x, at.y)
    }
}
