//! The land of the ending: the last stage with no scanner left, the player on its tower, and a climber far below.

use meridian_core::campaign::Campaign;
use meridian_core::difficulty::PlayRules;
use meridian_core::generate::{Generator, LandscapeId};
use meridian_core::geometry::{Angle, Height, Square};
use meridian_core::rules::{Game, Kind, Landscape, Piece, PlayerId, Role, Snapshot};
use meridian_view::coordinates;

pub const CLIMBER: PlayerId = PlayerId(1);
/// From so high up, a level gaze would show only the sky.
pub const FIRST_PITCH: Angle = Angle::units(-7);
/// The player begins facing this far from the climber, so that it is theirs to find.
const TURNED_AWAY: Angle = Angle::units(-42);
/// With this the climber needs under two minutes for the Ascent's last stage.
const ENERGY: u32 = 21;

pub struct Summit {
    pub landscape: LandscapeId,
    /// The way that the player faces at first, in radians.
    pub first_yaw: f32,
}

impl Summit {
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let last = campaign.landscape(campaign.last(), &mut Generator::default()).ok()?;
        let mut land = Generator::default().landscape(&last).ok()?;
        let tower = land.pieces.iter().find(|piece| piece.kind == Kind::Tower)?.square;
        land.pieces.retain(|piece| piece.role == Role::Inert);
        land.rules =
            PlayRules { starting_energy: ENERGY, absorb_depth: land.rules.absorb_depth, ..PlayRules::default() };

        let foot = foot_of_the_climb(&land, tower)?;
        let yaw = tower.bearing_to(foot) + TURNED_AWAY;
        let robot = |square, yaw| Piece { kind: Kind::Robot, square, yaw, role: Role::Player };
        land.pieces.extend([robot(tower, yaw), robot(foot, foot.bearing_to(tower))]);
        Some(Self { landscape: LandscapeId::unknown(Snapshot::at_start(&land)), first_yaw: coordinates::radians(yaw) })
    }
}

/// The lowest free square that shows from the tower, and of those the one with the most room round it.
fn foot_of_the_climb(land: &Landscape, tower: Square) -> Option<Square> {
    let game = Game::from_snapshot(&Snapshot::for_showing(land));
    let board = game.board();
    let eye = tower.centre(board.platform(tower)? + Height::EYE);
    let in_sight: Vec<_> = board.squares_in_sight(eye).filter(|&square| game.top(square).is_none()).collect();
    let lowest = in_sight.iter().filter_map(|&square| land.terrain.floor(square)).min();
    let low: Vec<_> = in_sight.into_iter().filter(|&square| land.terrain.floor(square) == lowest).collect();
    let room = |square: Square| low.iter().filter(|other| other.span_to(square) <= 2).count();
    let unseen = || land.terrain.flat_squares().map(|(square, _)| square).find(|&square| game.top(square).is_none());
    low.iter().copied().max_by_key(|&square| room(square)).or_else(unseen)
}
