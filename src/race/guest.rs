//! One player's or watcher's side of a room. It comes back by itself when its connection breaks.

use std::time::Duration;

use meridian_core::record::Playthrough;
use meridian_core::rules::{Event, Intent, PlayerId};
use meridian_core::session::Session;
use meridian_core::tick::Tick;

use super::clock::RelayClock;
use super::prediction::{Mismatch, Prediction};
use super::protocol::{RaceState, SPEEDS, plain};
use super::{Hello, Phase, RoomCode, RoomView, ToGuest, ToRelay, Token, Wish};

/// Of pings, and of tries to come back. The limits count those and not time, which leaps when a hidden tab is shown.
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contact {
    Opening,
    Open,
    /// It is trying to come back, and has been for so many pulses.
    Broken(u32),
    /// For good, and why.
    Ended(String),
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
            room: None,
            race: None,
            clock: RelayClock::default(),
            next_pulse: now + PULSE,
            unanswered: 0,
            declined: Vec::new(),
            mismatches: Vec::new(),
        }
    }

    pub fn send(&mut self, message: ToRelay, now: Duration) {
        if self.contact == Contact::Open {
            self.connection.send(message, now);
        }
    }

    /// Of the latest race, from 1.
    pub fn round(&self) -> Option<u32> {
        self.race.as_ref().map(|race| race.round)
    }

    /// In that race. A watcher has none.
    pub fn seat(&self) -> Option<PlayerId> {
        self.race.as_ref()?.prediction.seat
    }

    /// That race, as far as the room has confirmed it.
    pub fn confirmed(&self) -> Option<&Playthrough> {
        self.race.as_ref().filter(|race| !race.is_being_repaired).map(|race| &race.prediction.confirmed)
    }

    /// A game in which to show that race, to be given to [`Self::play`] from then on.
    pub fn new_session(&self) -> Option<Session> {
        self.race.as_ref().map(|race| race.prediction.session())
    }

    /// Of the game, since that race's start. They are fewer than none in the countdown.
    pub fn ticks(&self, now: Duration) -> f64 {
        let seconds =
            |(race, admission): (&FollowedRace, Admission)| self.clock.since(race.starts_at, now) * admission.speed;
        self.race.as_ref().zip(self.admission).map_or(0.0, seconds) * f64::from(Tick::PER_SECOND)
    }

    /// Sends what the player has done in the session, and brings it up to now. Gives what is new.
    pub fn play(&mut self, session: &mut Session, now: Duration) -> Vec<Event> {
        let goal = Tick(self.ticks(now) as u32);
        let Some(race) = &mut self.race else { return Vec::new() };
        let (actions, events) = (race.prediction.take_actions(session), race.prediction.predict(session, goal));
        self.send_actions(actions, now);
        events
    }

    fn send_actions(&mut self, actions: Vec<(u32, Intent)>, now: Duration) {
        let round = self.round().unwrap_or_default();
        actions.into_iter().for_each(|(number, intent)| self.send(ToRelay::Act { round, number, intent }, now));
    }

    /// To be called in every frame.
    pub fn listen(&mut self, now: Duration) {
        for arrival in self.connection.receive(now) {
            match arrival {
                _ if matches!(self.contact, Contact::Ended(_)) => return,
                Ok(message) => self.hear(message, now),
                Err(cause) => self.break_off(cause),
            }
        }
        self.clock.steer(now);
        if now >= self.next_pulse {
            (self.next_pulse, self.unanswered) = (now + PULSE, self.unanswered + 1);
            self.pulse(now);
        }
    }

    fn pulse(&mut self, now: Duration) {
        match (&mut self.contact, self.admission) {
            (Contact::Ended(_), _) => {}
            (Contact::Broken(MOST_AWAY), _) => {
                self.contact = Contact::Ended("the relay could not be reached again".into())
            }
            (Contact::Broken(pulses), Some(Admission { code, token, .. })) => {
                *pulses += 1;
                if self.unanswered > MOST_UNANSWERED {
                    let is_watcher = self.room.as_ref().is_some_and(|room| room.own_seat.is_none());
                    let wish = Wish::Enter { code, is_watcher, token: Some(token), stored: Vec::new() };
                    self.unanswered = 0;
                    self.connection.reopen();
                    self.connection.send(ToRelay::Hello(Hello { wish, ..self.hello.clone() }), now);
                }
            }
            _ if self.unanswered > MOST_UNANSWERED => self.break_off("it does not answer".into()),
            _ => self.send(ToRelay::Ping(now), now),
        }
    }

    fn break_off(&mut self, cause: String) {
        // So the next pulse tries again.
        self.unanswered = MOST_UNANSWERED;
        match self.contact {
            Contact::Opening => self.contact = Contact::Ended(format!("no relay could be reached there: {cause}")),
            Contact::Open => (self.contact, self.next_pulse) = (Contact::Broken(0), Duration::ZERO),
            Contact::Broken(_) | Contact::Ended(_) => {}
        }
    }

    fn hear(&mut self, message: ToGuest, now: Duration) {
        self.unanswered = 0;
        let race = self.race.as_mut().filter(|race| !race.is_being_repaired);
        let agreement = match (message, race) {
            (ToGuest::Done(command), Some(race)) => race.prediction.confirm(command),
            (ToGuest::Clock(tick, digest), Some(race)) => race.prediction.compare(tick, digest),
            (ToGuest::Declined(why), Some(race)) => {
                race.prediction.settle_oldest();
                return self.declined.push(plain(&why));
            }
            (ToGuest::Done(_) | ToGuest::Clock(..) | ToGuest::Declined(_), None) => return,
            (ToGuest::Refused(why), _) => {
                return (self.contact, self.was_refused) = (Contact::Ended(plain(&why)), true);
            }
            (ToGuest::Pong(sent, arrived), _) => return self.clock.sample(sent, arrived),
            // The end of a race is sent before the lobby, to all who are there or have a seat kept.
            (ToGuest::Room(view), Some(race))
                if view.phase == Phase::Lobby && !race.prediction.confirmed.game().is_over() =>
            {
                self.connection.send(ToRelay::Leave, now);
                return self.contact = Contact::Ended("the race ended while the connection was broken".into());
            }
            (ToGuest::Room(view), _) => return self.room = Some(view.cleaned()),
            (ToGuest::Race(state), _) => return self.follow(*state, now),
            (ToGuest::Welcome { code, token, speed, has_page, time }, _) => {
                let speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
                (self.contact, self.admission) = (Contact::Open, Some(Admission { code, token, has_page, speed }));
                self.clock.guess(time, now);
                return self.send(ToRelay::Ping(now), now);
            }
        };
        if let (Err(Mismatch), Some(race)) = (agreement, &mut self.race) {
            race.is_being_repaired = true;
            let when = race.prediction.confirmed.game().now().as_clock();
            self.mismatches.push(format!("this game differed from the relay's at {when}, and is being repaired"));
            self.send(ToRelay::Repair, now);
        }
    }

    fn follow(&mut self, state: RaceState, now: Duration) {
        let (round, starts_at) = (state.round, state.starts_at);
        let mut prediction = match Prediction::new(state) {
            Ok(prediction) => prediction,
            Err(why) => return self.contact = Contact::Ended(format!("the relay's race cannot be played: {why}")),
        };
        let earlier = self.race.take().filter(|earlier| earlier.round == round);
        let again = earlier.map(|earlier| prediction.succeed(earlier.prediction)).unwrap_or_default();
        self.race = Some(FollowedRace { round, starts_at, prediction, is_being_repaired: false });
        self.send_actions(again, now);
    }
}
