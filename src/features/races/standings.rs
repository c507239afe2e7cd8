//! How a race stands: who is highest, and what is happening to each.

use std::cmp::Reverse;

use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems};
use meridian_core::geometry::Height;
use meridian_core::rules::{Game, Kind, LockStage, Player, PlayerId, Status, Threat};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::Shown;
use meridian_race::Occupant;
use meridian_words::{decimal, tr};

use crate::names::racer_name;
use crate::{Racing, RoomVisit};

pub fn plugin(app: &mut App) {
    app.add_observer(measure_climb);
    app.add_in_turn(Update, FrameSystems::Features, update_standings);
}

/// On any game that is a race, whether it is run or replayed.
#[derive(Component)]
pub struct Standings {
    /// The highest player comes first.
    pub rows: Vec<Standing>,
    range: ClimbRange,
}

impl Standings {
    pub(crate) fn name_of(&self, seat: PlayerId) -> &str {
        self.rows.iter().find(|standing| standing.seat == seat).map_or("", |standing| &standing.name)
    }
}

/// A race's land never changes, so its heights are measured once.
fn measure_climb(added: On<Add, Session>, mut commands: Commands, sessions: Query<&Session>) {
    if let Ok(session) = sessions.get(added.entity)
        && session.game().is_race()
    {
        commands.entity(added.entity).try_insert(Standings { rows: Vec::new(), range: ClimbRange::of(session.game()) });
    }
}

fn update_standings(shown: Shown<(&Session, &mut Standings, Has<Racing>)>, visit: Option<Single<&RoomVisit>>) {
    let (session, mut standings, is_in_room) = shown.into_inner();
    let room = visit.as_ref().and_then(|visit| visit.guest.room.as_ref());
    standings.rows = rank(session, standings.range, room.map_or(&[], |room| &room.seats), is_in_room);
}

#[derive(Clone)]
pub struct Standing {
    pub seat: PlayerId,
    /// Anybody's text.
    pub name: String,
    /// From 0 on the lowest square to 1 on the tower.
    pub climbed: f32,
    pub is_out: bool,
    /// The worst that a scanner is doing to them.
    pub lock: Option<LockStage>,
    pub remark: String,
    /// They have won, or have the tower.
    pub is_ahead: bool,
}

/// The heights between which a race is climbed.
#[derive(Clone, Copy)]
struct ClimbRange {
    lowest: Height,
    tower_top: Height,
}

impl ClimbRange {
    fn of(game: &Game) -> Self {
        let floors = game.board().terrain().flat_squares().map(|(_, floor)| floor);
        let lowest = floors.min().unwrap_or_default();
        let tower = game.objects().find(|object| object.kind == Kind::Tower);
        Self { lowest, tower_top: tower.map_or(lowest, |tower| tower.feet + Height::TOWER) }
    }

    /// From 0 on the lowest square to 1 on the tower.
    fn share_climbed(self, feet: Height) -> f32 {
        let climbed = f32::from((feet - self.lowest).0);
        let whole = f32::from((self.tower_top - self.lowest).0.max(1));
        (climbed / whole).clamp(0.0, 1.0)
    }
}

/// `seats` is who the player's room says is in each. A replay is not in that room, and takes only names from it.
fn rank(session: &Session, range: ClimbRange, seats: &[Occupant], is_in_room: bool) -> Vec<Standing> {
    let game = session.game();
    let threats = game.threats();
    let mut players: Vec<_> = game.players().collect();
    players.sort_by_key(|player| Reverse((player.status == Status::Won, feet_of(game, player))));
    let standing_of = |player: &Player| {
        let has_tower = player.racer.is_some_and(|racer| racer.claim_ends.is_some());
        let occupant = seats.get(usize::from(player.id.0));
        Standing {
            seat: player.id,
            name: racer_name(session, player.id, occupant),
            climbed: feet_of(game, player).map_or(0.0, |feet| range.share_climbed(feet)),
            is_out: player.status == Status::Lost,
            lock: worst_lock(game, player, &threats),
            remark: remark_on(game, player, occupant.filter(|_| is_in_room)),
            is_ahead: player.status == Status::Won || has_tower,
        }
    };
    players.iter().map(standing_of).collect()
}

/// A player who is out has no height.
fn feet_of(game: &Game, player: &Player) -> Option<Height> {
    if player.status == Status::Lost {
        return None;
    }
    Some(game.object(player.robot)?.feet)
}

fn worst_lock(game: &Game, player: &Player, threats: &[Threat]) -> Option<LockStage> {
    if game.is_over() || player.status != Status::Playing {
        return None;
    }
    let on_player = threats.iter().filter(|threat| threat.robot == Some(player.robot));
    on_player.map(|threat| threat.stage).max_by_key(|stage| match stage {
        LockStage::HalfSeen | LockStage::Hunted { .. } => 0,
        LockStage::LockedOn => 1,
        LockStage::Draining => 2,
    })
}

fn remark_on(game: &Game, player: &Player, occupant: Option<&Occupant>) -> String {
    if player.status == Status::Won {
        return tr!("race-standing-won").into();
    }
    if game.is_over() {
        return String::new();
    }
    match occupant {
        Some(Occupant::Nobody) => return tr!("race-standing-left").into(),
        Some(Occupant::Person { is_away: true, .. }) => return tr!("race-standing-away").into(),
        _ => {}
    }
    let Some(racer) = player.racer else { return String::new() };
    let seconds_until = |tick: Tick| decimal((tick - game.now()).seconds().ceil(), 0);
    if let Some(returns_at) = racer.returns_at {
        return tr!("race-standing-out", seconds = seconds_until(returns_at));
    }
    if let Some(claim_ends) = racer.claim_ends {
        return tr!("race-standing-tower", seconds = seconds_until(claim_ends));
    }
    String::new()
}
