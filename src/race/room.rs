//! A room: its lobby, its countdown, its race and its rematch. It has no part in any other.

use std::time::Duration;

use meridian_core::geometry::Aim;
use meridian_core::rules::PlayerId;
use meridian_core::tick::Tick;

use super::protocol::RaceState;
use super::referee::Ruling;
use super::seating::Seating;
use super::{Hello, Offer, Phase, Plan, Referee, RoomCode, RoomView, Starts, ToGuest, ToRelay, Token};

/// In the game's time.
const COUNTDOWN: Duration = Duration::from_secs(6);
/// How often the clock and the digest are sent: each second of the game, but not more often than the second figure.
const HEARTBEAT: [Duration; 2] = [Duration::from_secs(1), Duration::from_millis(50)];
/// Long enough to go and send its link from a phone, which cuts the connection meanwhile.
const EMPTY_FOR: Duration = Duration::from_secs(5 * 60);
const IDLE_FOR: Duration = Duration::from_secs(30 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    All,
    One(Token),
}

pub struct Room {
    code: RoomCode,
    speed: f64,
    has_page: bool,
    plan: Plan,
    seating: Seating,
    offer: Option<Result<Starts, String>>,
    /// For whoever runs the room to take away and work on.
    search: Option<Offer>,
    /// It is kept when it is over, for a player who missed the end.
    race: Option<Race>,
    outbox: Vec<(Recipient, ToGuest)>,
    last_raced: Duration,
    /// When the last connection broke. Nothing while there is one.
    empty_since: Option<Duration>,
    is_closed: bool,
}

struct Race {
    round: u32,
    referee: Referee,
    starts_at: Duration,
    next_beat: Duration,
}

impl Room {
    /// `speed` is of its game's clock, and `has_page` says whether its relay serves the game.
    pub fn new(code: RoomCode, plan: Plan, speed: f64, has_page: bool, now: Duration) -> Result<Self, String> {
        plan.check()?;
        Ok(Self {
            code,
            speed,
            has_page,
            seating: Seating::new(&plan),
            offer: None,
            search: Some(Offer::new(plan.clone())),
            plan,
            race: None,
            outbox: Vec::new(),
            last_raced: now,
            empty_since: None,
            is_closed: false,
        })
    }

    pub fn take_outbox(&mut self) -> Vec<(Recipient, ToGuest)> {
        std::mem::take(&mut self.outbox)
    }

    /// Its answer is to be given to [`Self::offer`].
    pub fn take_search(&mut self) -> Option<Offer> {
        self.search.take()
    }

    pub fn offer(&mut self, answer: Result<Starts, String>, now: Duration) {
        self.offer = Some(answer);
        self.settle(now);
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn is_racing(&self) -> bool {
        self.race.as_ref().is_some_and(|race| !race.referee.playthrough().game().is_over())
    }

    /// The outbox must have been emptied, or they would be sent what came before them.
    pub fn enter(&mut self, hello: &Hello, fresh: Token, now: Duration) -> Result<Token, String> {
        let token = self.seating.admit(hello, fresh, self.is_racing())?;
        let Self { code, speed, has_page, .. } = *self;
        self.outbox.push((Recipient::One(token), ToGuest::Welcome { code, token, speed, has_page, time: now }));
        if self.is_racing() || self.seating.member(token).is_some_and(|member| member.saw_race) {
            self.send_race(token, true);
        }
        self.empty_since = None;
        self.settle(now);
        Ok(token)
    }

    /// Their connection has broken, and they may come back.
    pub fn lose(&mut self, token: Token, now: Duration) {
        self.seating.lose(token, now);
        self.settle(now);
    }

    pub fn receive(&mut self, token: Token, message: ToRelay, now: Duration) {
        // Whatever it asks for happens now, and not when the game was last looked at.
        self.advance(now);
        let (is_racing, free_seat) = (self.is_racing(), self.seating.free_seat());
        let is_host = !is_racing && self.seating.host() == Some(token);
        let Some(member) = self.seating.member(token) else { return };
        match message {
            ToRelay::Ping(sent) => return self.outbox.push((Recipient::One(token), ToGuest::Pong(sent, now))),
            ToRelay::Act { round, number, intent } => {
                if let Some((seat, race)) = member.seat.zip(self.race.as_mut().filter(|race| race.round == round)) {
                    race.referee.receive(seat, number, intent);
                }
                return self.advance(now);
            }
            ToRelay::Repair => return self.send_race(token, true),
            ToRelay::Ready(is_ready) if !is_racing && member.seat.is_some() => member.is_ready = is_ready,
            ToRelay::TakeSeat if !is_racing && member.seat.is_none() && free_seat.is_some() => {
                (member.seat, member.is_ready) = (free_seat, true)
            }
            ToRelay::SeatModel(seat, model) if is_host => self.seating.seat_model(seat, model),
            ToRelay::Redraw if is_host => self.redraw(),
            ToRelay::Leave => {
                self.seating.members.retain(|member| member.token != token);
                self.is_closed = self.seating.members.is_empty();
            }
            ToRelay::Hello(_) | ToRelay::Ready(_) | ToRelay::TakeSeat | ToRelay::SeatModel(..) | ToRelay::Redraw => {
                return;
            }
        }
        self.settle(now);
    }

    /// By when [`Self::advance`] should next be called.
    pub fn due(&self, now: Duration) -> Duration {
        let Some(race) = self.race.as_ref().filter(|_| self.is_racing()) else { return now + HEARTBEAT[0] };
        // A little into the tick, or rounding might leave it just short.
        let time_of = |tick: Tick| race.starts_at + Duration::from_secs_f64((tick.seconds() + 0.001) / self.speed);
        race.referee.due().map_or(race.next_beat, |tick| race.next_beat.min(time_of(tick)))
    }

    pub fn advance(&mut self, now: Duration) {
        let is_racing = self.is_racing();
        if is_racing {
            self.run_race(now);
        } else if now.saturating_sub(self.last_raced) > IDLE_FOR {
            let why = format!("the room was closed after {} minutes with no race", IDLE_FOR.as_secs() / 60);
            self.outbox.push((Recipient::All, ToGuest::Refused(why)));
            self.is_closed = true;
        }
        self.is_closed |= self.empty_since.is_some_and(|since| now.saturating_sub(since) > EMPTY_FOR);
        if self.seating.let_go_of_absent(now, is_racing) {
            self.settle(now);
        }
    }

    fn run_race(&mut self, now: Duration) {
        self.last_raced = now;
        let Some(race) = self.race.as_mut().filter(|race| now >= race.starts_at) else { return };
        let ticks = (now - race.starts_at).as_secs_f64() * self.speed * f64::from(Tick::PER_SECOND);
        let token_of = |seat: PlayerId| self.seating.members.iter().find(|it| it.seat == Some(seat)).map(|it| it.token);
        self.outbox.extend(race.referee.advance_to(Tick(ticks as u32)).into_iter().filter_map(|ruling| match ruling {
            Ruling::Done(command) => Some((Recipient::All, ToGuest::Done(command))),
            Ruling::Declined(seat, why) => Some((Recipient::One(token_of(seat)?), ToGuest::Declined(why.to_string()))),
        }));
        let game = race.referee.playthrough().game();
        if now >= race.next_beat || game.is_over() {
            race.next_beat = now + HEARTBEAT[0].div_f64(self.speed).max(HEARTBEAT[1]);
            self.outbox.push((Recipient::All, ToGuest::Clock(game.now(), game.snapshot().digest().0)));
        }
        if game.is_over() {
            for member in &mut self.seating.members {
                // Whoever is away has as long again to come and see how it ended.
                (member.is_ready, member.away_since) = (false, member.away_since.map(|_| now));
            }
            self.redraw();
            self.settle(now);
        }
    }

    /// One search at a time, so that no room can ask for more than its share.
    fn redraw(&mut self) {
        if let Some(last) = self.offer.take_if(|_| !self.plan.is_exact) {
            let tried = self.plan.land.origin().seed().wrapping_add(Offer::SEEDS.into());
            self.plan.pass(last.map_or(tried, |starts| starts.landscape.origin().seed()));
            self.search = Some(Offer::new(self.plan.clone()));
        }
    }

    /// Starts the race if all is ready, and tells everybody how the room stands.
    fn settle(&mut self, now: Duration) {
        if !self.is_racing() {
            self.start_if_ready(now);
        }
        let present = self.seating.members.iter().filter(|member| member.away_since.is_none());
        self.empty_since = (present.clone().count() == 0).then(|| self.empty_since.unwrap_or(now));
        let offer = self.offer.clone().map(|offer| offer.map(|starts| (starts.landscape, starts.is_fair)));
        let views = present.map(|member| {
            let view = RoomView {
                phase: if self.is_racing() { Phase::Racing } else { Phase::Lobby },
                seats: self.seating.occupants(),
                own_seat: member.seat,
                is_host: self.seating.host() == Some(member.token),
                watchers: self.seating.watchers(),
                can_redraw: !self.plan.is_exact,
                offer: offer.clone(),
            };
            (Recipient::One(member.token), ToGuest::Room(view.into()))
        });
        let views: Vec<_> = views.collect();
        self.outbox.extend(views);
    }

    fn start_if_ready(&mut self, now: Duration) {
        let (Some(Ok(starts)), Some(seats)) = (&self.offer, self.seating.line_up()) else { return };
        let (round, starts_at) =
            (self.race.as_ref().map_or(1, |last| last.round + 1), now + COUNTDOWN.div_f64(self.speed));
        match Referee::new(starts.landscape.clone(), seats, round) {
            Ok(referee) => self.race = Some(Race { round, referee, starts_at, next_beat: starts_at }),
            Err(unplayable) => return self.offer = Some(Err(unplayable.to_string())),
        }
        let tokens: Vec<_> = self.seating.members.iter().map(|member| member.token).collect();
        tokens.into_iter().for_each(|token| self.send_race(token, false));
    }

    fn send_race(&mut self, token: Token, with_record: bool) {
        let (Some(race), Some(member)) = (&mut self.race, self.seating.member(token)) else { return };
        member.saw_race = true;
        let settled = member.seat.map_or(0, |seat| race.referee.restart_actions(seat));
        let playthrough = race.referee.playthrough();
        let state = RaceState {
            round: race.round,
            starts_at: race.starts_at,
            landscape: playthrough.landscape().clone(),
            names: playthrough.names.clone(),
            seat: member.seat,
            settled,
            record: with_record.then(|| playthrough.record(Aim::default())),
        };
        self.outbox.push((Recipient::One(token), ToGuest::Race(state.into())));
    }
}
