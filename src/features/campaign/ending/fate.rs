//! What the player did about the climber, and the last words for it.

use meridian_core::geometry::Square;
use meridian_core::rules::{Event, Game, Kind, PlayerId, Status};
use meridian_words::tr;

use super::summit::CLIMBER;

/// The climber stops once this many of its works have been taken.
pub const MOST_TAKEN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The player absorbed what the climber built, until it stopped.
    Kept,
    /// The climber came up to look down on the tower.
    Watched,
    /// It did so after the player had given something.
    Helped,
    /// The player went down into another robot.
    CameDown,
    /// The player hyperspaced.
    Left,
}

/// What has passed between the two so far.
#[derive(Default)]
pub struct Deeds {
    pub taken: u32,
    pub has_given: bool,
    /// Where the climber last built, or arrived.
    pub climbers_work: Option<Square>,
    built_by_climber: Vec<Square>,
}

impl Deeds {
    pub fn note(&mut self, event: Event) {
        match event {
            Event::Created { player: CLIMBER, object } => {
                self.climbers_work = Some(object.square);
                self.built_by_climber.push(object.square);
            }
            Event::Created { .. } => self.has_given = true,
            Event::Absorbed { player, object } => {
                let was_the_climbers = self.built_by_climber.contains(&object.square);
                self.built_by_climber.retain(|&square| square != object.square);
                self.taken += u32::from(was_the_climbers && player != CLIMBER);
            }
            _ => {}
        }
    }

    /// `has_given_up` is the climber's own verdict, on land that it cannot climb.
    pub fn fate(&self, game: &Game, has_given_up: bool) -> Option<Fate> {
        let robot_of = |player| game.object(game.player(player)?.robot);
        let tower = game.objects().find(|object| object.kind == Kind::Tower)?.square;
        if game.status(PlayerId::FIRST) != Status::Playing {
            return Some(Fate::Left);
        }
        if robot_of(PlayerId::FIRST)?.square != tower {
            return Some(Fate::CameDown);
        }
        let is_done = has_given_up || game.status(CLIMBER) != Status::Playing;
        if self.taken >= MOST_TAKEN || is_done && self.taken > 0 {
            return Some(Fate::Kept);
        }
        let has_arrived = is_done || game.board().aim_at(robot_of(CLIMBER)?.eye(), tower).is_some();
        has_arrived.then_some(if self.has_given { Fate::Helped } else { Fate::Watched })
    }
}

impl Fate {
    pub fn epilogue(self) -> [&'static str; 3] {
        match self {
            Self::Kept => [tr!("campaign-fate-kept-1"), tr!("campaign-fate-kept-2"), tr!("campaign-fate-kept-3")],
            Self::Watched => {
                [tr!("campaign-fate-watched-1"), tr!("campaign-fate-watched-2"), tr!("campaign-fate-watched-3")]
            }
            Self::Helped => {
                [tr!("campaign-fate-helped-1"), tr!("campaign-fate-helped-2"), tr!("campaign-fate-helped-3")]
            }
            Self::CameDown => {
                [tr!("campaign-fate-came-down-1"), tr!("campaign-fate-came-down-2"), tr!("campaign-fate-came-down-3")]
            }
            Self::Left => [tr!("campaign-fate-left-1"), tr!("campaign-fate-left-2"), tr!("campaign-fate-left-3")],
        }
    }
}
