//! One player's or watcher's side of a room. It comes back by itself when its connection breaks.

mod ending;
mod hearing;
mod seat_hold;

use std::time::Duration;

use meridian_core::record::Playthrough;
use meridian_core::rules::{Event, Intent, PlayerId, WorkLimit};
use meridian_core::session::Session;
use meridian_core::tick::Tick;

pub use self::ending::Ending;
pub use self::seat_hold::SeatHold;
use super::clock::RelayClock;
use super::prediction::Prediction;
use super::{Denial, Hello, RoomCode, RoomView, SavedRace, ToGuest, ToRelay, Token, Wish};

/// The time between pings, and between tries to come back. The limits count pulses and not time, which leaps when a
/// hidden tab is shown.
const PULSE: Duration = Duration::from_secs(1);
const MOST_UNANSWERED: u32 = 6;
const MOST_AWAY: u32 = 90;

pub trait Connection: Send + Sync {
    /// What is sent before it has opened waits, and what is sent after it has broken is lost.
    fn send(&mut self, message: ToRelay, now: Duration);
    /// What has come since the last call, and last of all why it broke, if it has.
    fn receive(&mut self, now: Duration) -> Vec<Result<ToGuest, String>>;
    /// Drops it, and opens another to the same place.
    fn reopen(&mut self);
    /// Reopens it at its address [with a last slash](super::RelayAddress::with_last_slash), and says whether that is
    /// another address. A proxy redirects `/east` to `/east/`, and a WebSocket follows no redirect.
    fn reopen_with_last_slash(&mut self) -> bool {
        false
    }
    /// What the room's landscapes are held to. A relay may be anybody's, and those already released have no limit.
    fn work_limit(&self) -> WorkLimit {
        WorkLimit::Stated
    }
    /// The race of a room that is in this program. A relay keeps its own races, so a socket has none.
    fn saved_race(&self, _now: Duration) -> Option<SavedRace> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contact {
    Opening,
    Open,
    /// It is trying to come back, and has been for so many pulses.
    Broken(u32),
    /// It has ended for good, for this reason.
    Ended(Ending),
}

/// What the room said on letting the guest in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Admission {
    pub code: RoomCode,
    pub token: Token,
    pub has_page: bool,
    pub speed: f64,
}

struct FollowedRace {
    round: u32,
    starts_at: Duration,
    prediction: Prediction,
    is_being_repaired: bool,
}

pub struct Guest {
    connection: Box<dyn Connection>,
    hello: Hello,
    pub contact: Contact,
    pub admission: Option<Admission>,
    /// The relay itself ended the contact, so there is no use in trying again.
    pub was_refused: bool,
    /// What the relay's refusal meant, if its words are known.
    denial: Option<Denial>,
    pub room: Option<RoomView>,
    race: Option<FollowedRace>,
    clock: RelayClock,
    next_pulse: Duration,
    unanswered: u32,
    /// Why actions of the player's were not carried out after all.
    pub declined: Vec<String>,
    /// Lines for a log.
    pub mismatches: Vec<String>,
}

impl Guest {
    pub fn new(mut connection: Box<dyn Connection>, hello: Hello, now: Duration) -> Self {
        connection.send(ToRelay::Hello(hello.clone()), now);
        Self {
            connection,
            hello,
            contact: Contact::Opening,
            admission: None,
            was_refused: false,
            denial: None,
            room: None,
            race: None,
            clock: RelayClock::default(),
            next_pulse: now + PULSE,
            unanswered: 0,
            declined: Vec::new(),
            mismatches: Vec::new(),
        }
    }

    /// A request that the room could not read is not sent.
    pub fn send(&mut self, message: ToRelay, now: Duration) {
        let frees_seats = self.room.as_ref().is_some_and(|room| room.frees_seats);
        let is_readable = frees_seats || !matches!(message, ToRelay::FreeSeat(_));
        if self.contact == Contact::Open && is_readable {
            self.connection.send(message, now);
        }
    }

    /// Whether it was refused a seat in a room that can be watched.
    pub fn may_watch(&self) -> bool {
        self.denial.is_some_and(Denial::allows_watching)
    }

    /// Whether the relay said that the room is no more, or that none of this guest's tokens holds a seat in it. After any
    /// other ending they may still be good.
    pub fn is_seat_gone(&self) -> bool {
        self.denial.is_some_and(Denial::means_seat_is_gone)
    }

    /// The race of a [`LocalRoom`](super::LocalRoom), from its countdown until the next race's or until the room is left.
    pub fn saved_race(&self, now: Duration) -> Option<SavedRace> {
        self.connection.saved_race(now)
    }

    /// The number of the latest race, from 1.
    pub fn round(&self) -> Option<u32> {
        self.race.as_ref().map(|race| race.round)
    }

    /// The guest's seat in the latest race. A watcher has none.
    pub fn seat(&self) -> Option<PlayerId> {
        self.race.as_ref()?.prediction.seat
    }

    /// The latest race, as far as the room has confirmed it.
    pub fn confirmed(&self) -> Option<&Playthrough> {
        self.race.as_ref().filter(|race| !race.is_being_repaired).map(|race| &race.prediction.confirmed)
    }

    /// A game in which to show the latest race, to be given to [`Self::play`] from then on.
    pub fn new_session(&self) -> Option<Session> {
        self.race.as_ref().map(|race| race.prediction.session())
    }

    /// The game's ticks since the latest race's start. They are fewer than none in the countdown.
    pub fn ticks(&self, now: Duration) -> f64 {
        let (Some(race), Some(admission)) = (&self.race, self.admission) else { return 0.0 };
        self.clock.since(race.starts_at, now) * admission.speed * f64::from(Tick::PER_SECOND)
    }

    /// Sends what the player has done in the session, and brings it up to now. Gives what is new.
    pub fn play(&mut self, session: &mut Session, now: Duration) -> Vec<Event> {
        let goal = Tick(self.ticks(now) as u32);
        let Some(race) = &mut self.race else { return Vec::new() };
        let actions = race.prediction.take_actions(session);
        let events = race.prediction.predict(session, goal);
        self.send_actions(actions, now);
        events
    }

    fn send_actions(&mut self, actions: Vec<(u32, Intent)>, now: Duration) {
        let round = self.round().unwrap_or_default();
        for (number, intent) in actions {
            self.send(ToRelay::Act { round, number, intent }, now);
        }
    }

    /// To be called in every frame.
    pub fn listen(&mut self, now: Duration) {
        for arrival in self.connection.receive(now) {
            if matches!(self.contact, Contact::Ended(_)) {
                return;
            }
            match arrival {
                Ok(message) => self.hear(message, now),
                Err(cause) => self.hear_of_break(&cause, now),
            }
        }
        self.clock.steer(now);
        if now >= self.next_pulse {
            self.next_pulse = now + PULSE;
            self.unanswered += 1;
            self.pulse(now);
        }
    }

    fn pulse(&mut self, now: Duration) {
        let is_unanswered = self.unanswered > MOST_UNANSWERED;
        match self.contact {
            Contact::Ended(_) => {}
            Contact::Broken(MOST_AWAY) => self.contact = Contact::Ended(Ending::NotReachedAgain),
            Contact::Broken(pulses) => {
                self.contact = Contact::Broken(pulses + 1);
                if is_unanswered {
                    self.come_back(now);
                }
            }
            Contact::Opening | Contact::Open if is_unanswered => self.break_off(Ending::Unanswered),
            Contact::Opening | Contact::Open => self.send(ToRelay::Ping(now), now),
        }
    }

    fn come_back(&mut self, now: Duration) {
        let Some(Admission { code, token, .. }) = self.admission else { return };
        let is_watcher = self.room.as_ref().is_some_and(|room| room.own_seat.is_none());
        let wish = Wish::Enter { code, is_watcher, token: Some(token), stored: Vec::new() };
        self.unanswered = 0;
        self.connection.reopen();
        self.connection.send(ToRelay::Hello(Hello { wish, ..self.hello.clone() }), now);
    }

    fn hear_of_break(&mut self, cause: &str, now: Duration) {
        if self.contact == Contact::Opening && self.connection.reopen_with_last_slash() {
            self.unanswered = 0;
            self.connection.send(ToRelay::Hello(self.hello.clone()), now);
        } else {
            self.break_off(Ending::Unreached(cause.into()));
        }
    }

    /// The ending holds only for a guest who was never let in. Any other tries to come back.
    fn break_off(&mut self, ending: Ending) {
        // This makes the next pulse try again.
        self.unanswered = MOST_UNANSWERED;
        match self.contact {
            Contact::Opening => self.contact = Contact::Ended(ending),
            Contact::Open => {
                self.contact = Contact::Broken(0);
                self.next_pulse = Duration::ZERO;
            }
            Contact::Broken(_) | Contact::Ended(_) => {}
        }
    }
}
