//! How a race stands: who is highest, and what is happening to each.

use std::cmp::Reverse;

use meridian_core::geometry::Height;
use meridian_core::rules::{Kind, LockStage, Player, PlayerId, Status};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_race::Occupant;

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

/// The highest first. `seats` is who the room says is in each, if the race is in one.
pub fn standings(session: &Session, seats: &[Occupant]) -> Vec<Standing> {
    let (game, threats) = (session.game(), session.game().threats());
    let lowest = game.board().terrain().flat_squares().map(|(_, floor)| floor).min().unwrap_or_default();
    let top = game.objects().find(|it| it.kind == Kind::Tower).map_or(lowest, |tower| tower.feet + Height::TOWER);
    let feet = |player: &Player| game.object(player.robot).filter(|_| player.status != Status::Lost).map(|it| it.feet);
    let mut players: Vec<_> = game.players().collect();
    players.sort_by_key(|player| Reverse((player.status == Status::Won, feet(player))));
    let describe = |player: Player| {
        let locks = threats.iter().filter(|it| it.robot == Some(player.robot) && player.status == Status::Playing);
        let left = |until: Option<Tick>| until.map(|until| (until - game.now()).seconds().ceil());
        let (claim, absence) = player.racer.map_or((None, None), |it| (left(it.claim_ends), left(it.returns_at)));
        let remark = match (seats.get(usize::from(player.id.0)), absence, claim) {
            _ if player.status == Status::Won => "won".into(),
            _ if game.is_over() => String::new(),
            (Some(Occupant::Nobody), ..) => "left".into(),
            (Some(Occupant::Person { is_away: true, .. }), ..) => "away".into(),
            (_, Some(seconds), _) => format!("out {seconds}"),
            (.., Some(seconds)) => format!("tower {seconds}"),
            _ => String::new(),
        };
        Standing {
            seat: player.id,
            name: session.name_of(player.id),
            climbed: (f32::from((feet(&player).unwrap_or(lowest) - lowest).0) / f32::from((top - lowest).0.max(1)))
                .clamp(0.0, 1.0),
            is_out: player.status == Status::Lost,
            lock: locks
                .map(|it| it.stage)
                .max_by_key(|&it| (it == LockStage::Draining, it == LockStage::LockedOn))
                .filter(|_| !game.is_over()),
            remark,
            is_ahead: player.status == Status::Won || claim.is_some(),
        }
    };
    players.into_iter().map(describe).collect()
}
