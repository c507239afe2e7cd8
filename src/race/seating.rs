//! Who is in a room, and in which seat.

use std::time::Duration;

use meridian_core::rules::PlayerId;
use meridian_core::text::name::clean_name;
use meridian_solver::Model;

use super::{Hello, Occupant, Plan, Token, Wish};

const MOST_WATCHERS: usize = 12;
/// How long a seat is kept for somebody whose connection broke. In a race it is kept to the end.
const KEPT_FOR: Duration = Duration::from_secs(90);

pub struct Member {
    pub token: Token,
    name: String,
    pub seat: Option<PlayerId>,
    pub is_ready: bool,
    pub away_since: Option<Duration>,
    /// They have played or watched the latest race.
    pub saw_race: bool,
}

pub struct Seating {
    /// In the order in which they came.
    pub members: Vec<Member>,
    /// One for each seat.
    models: Vec<Option<Model>>,
}

impl Seating {
    pub fn new(plan: &Plan) -> Self {
        let people = std::iter::repeat_n(None, plan.seats.saturating_sub(plan.models.len()));
        Self { members: Vec::new(), models: people.chain(plan.models.iter().copied().map(Some)).collect() }
    }

    pub fn member(&mut self, token: Token) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.token == token)
    }

    /// The player who has been here longest.
    pub fn host(&self) -> Option<Token> {
        self.members.iter().find(|member| member.seat.is_some() && member.away_since.is_none()).map(|host| host.token)
    }

    pub fn watchers(&self) -> usize {
        self.members.iter().filter(|member| member.seat.is_none()).count()
    }

    pub fn occupants(&self) -> Vec<Occupant> {
        let occupant = |(seat, model): (u8, &Option<Model>)| {
            let person = self.members.iter().find(|member| member.seat == Some(PlayerId(seat)));
            let person = person.map(|Member { name, is_ready, away_since, .. }| Occupant::Person {
                name: name.clone(),
                is_ready: *is_ready,
                is_away: away_since.is_some(),
            });
            person.or(model.map(Occupant::Model)).unwrap_or(Occupant::Nobody)
        };
        (0..).zip(&self.models).map(occupant).collect()
    }

    pub fn free_seat(&self) -> Option<PlayerId> {
        self.occupants().iter().position(|seat| *seat == Occupant::Nobody).map(|seat| PlayerId(seat as u8))
    }

    /// The name and any model of each seat, if all are taken and ready.
    pub fn line_up(&self) -> Option<Vec<(String, Option<Model>)>> {
        let entry = |occupant| match occupant {
            Occupant::Model(model) => Some((model.title(), Some(model))),
            Occupant::Person { name, is_ready: true, is_away: false } => Some((name, None)),
            Occupant::Person { .. } | Occupant::Nobody => None,
        };
        self.occupants().into_iter().map(entry).collect()
    }

    /// Gives the token that they go by: their own if they are coming back, or else the fresh one.
    pub fn admit(&mut self, hello: &Hello, fresh: Token, is_racing: bool) -> Result<Token, String> {
        let (is_watcher, token, stored) = match &hello.wish {
            Wish::Make(_) => (false, None, &[][..]),
            Wish::Enter { is_watcher, token, stored, .. } => (*is_watcher, *token, &stored[..]),
        };
        let is_theirs = |member: &&mut Member| {
            Some(member.token) == token || member.away_since.is_some() && stored.contains(&member.token)
        };
        if let Some(member) = self.members.iter_mut().find(is_theirs) {
            member.away_since = None;
            return Ok(member.token);
        }
        let seat = match self.free_seat() {
            _ if is_watcher && self.watchers() >= MOST_WATCHERS => {
                return Err(format!("the room has its limit of {MOST_WATCHERS} watchers"));
            }
            _ if is_watcher => None,
            _ if is_racing => return Err("the room's race has begun, so it can only be watched".into()),
            None => return Err("the room is full, so it can only be watched".into()),
            free => free,
        };
        let name = clean_name(&hello.name).trim().into();
        self.members.push(Member {
            token: fresh,
            name,
            seat,
            is_ready: hello.is_ready,
            away_since: None,
            saw_race: false,
        });
        Ok(fresh)
    }

    pub fn seat_model(&mut self, seat: PlayerId, model: Option<Model>) {
        if self.members.iter().all(|member| member.seat != Some(seat))
            && let Some(place) = self.models.get_mut(usize::from(seat.0))
        {
            *place = model;
        }
    }

    /// A watcher has no place to keep, and simply enters again.
    pub fn lose(&mut self, token: Token, now: Duration) {
        self.members.retain(|member| member.token != token || member.seat.is_some());
        self.member(token).into_iter().for_each(|member| member.away_since = Some(now));
    }

    /// Says whether anybody was let go.
    pub fn let_go_of_absent(&mut self, now: Duration, is_racing: bool) -> bool {
        let before = self.members.len();
        let is_kept = |member: &Member| member.away_since.is_none_or(|since| now.saturating_sub(since) < KEPT_FOR);
        self.members.retain(|member| is_racing || is_kept(member));
        self.members.len() < before
    }
}
