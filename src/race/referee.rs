//! The one true game of a race. It puts every seat's actions in order, and plays the model players' seats.

use std::collections::VecDeque;

use meridian_core::generate::{Generator, LandscapeId, Unplayable};
use meridian_core::record::Playthrough;
use meridian_core::rules::{Command, Intent, PlayerId, Refusal};
use meridian_core::tick::Tick;
use meridian_solver::{Mind, Model};

/// Of one player's actions. A player whose connection was cut for a while sends all that they did meanwhile.
pub const MOST_WAITING: usize = 32;
/// How long an action may wait for a square to settle, on top of what the landscape's rules take.
const PATIENCE: Tick = Tick(2 * Tick::PER_SECOND);
/// A model player must not learn of a warning much later than it is given.
const LOOKING_UP: Tick = Tick(10);

pub struct Referee {
    playthrough: Playthrough,
    seats: Vec<Seat>,
}

enum Seat {
    Person(Person),
    Model(Box<Mind>),
}

#[derive(Default)]
struct Person {
    waiting: VecDeque<Intent>,
    /// How many of their actions have been carried out or declined.
    settled: u32,
    /// When the first that waits was first tried, and when it is to be tried again.
    held: Option<(Tick, Tick)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Done(Command),
    Declined(PlayerId, Refusal),
}

impl Seat {
    fn due(&self) -> Option<Tick> {
        match self {
            Self::Person(person) => person.waiting.front().map(|_| person.held.map_or(Tick(0), |(_, again)| again)),
            Self::Model(mind) => Some(mind.due()),
        }
    }
}

impl Person {
    fn try_first(&mut self, seat: PlayerId, playthrough: &mut Playthrough) -> Option<Ruling> {
        let (now, patience) = (playthrough.game().now(), PATIENCE + playthrough.game().rules().least_pace());
        let (outcome, since) =
            (playthrough.submit_intent(seat, *self.waiting.front()?), self.held.map_or(now, |it| it.0));
        if outcome.is_err_and(Refusal::is_passing) && now - since < patience {
            self.held = Some((since, now + Tick(1)));
            return None;
        }
        self.waiting.pop_front();
        (self.settled, self.held) = (self.settled + 1, None);
        Some(outcome.map_or_else(|refusal| Ruling::Declined(seat, refusal), Ruling::Done))
    }
}

impl Referee {
    /// Each seat has a name, and a model player unless it is a person's. Each attempt gives the models other dice.
    pub fn new(landscape: LandscapeId, seats: Vec<(String, Option<Model>)>, attempt: u32) -> Result<Self, Unplayable> {
        let start = Generator::default().start(&landscape)?;
        let mut playthrough = Playthrough::new(landscape, start, Vec::new());
        let (names, models): (_, Vec<_>) = seats.into_iter().unzip();
        playthrough.names = names;
        let seat = |(seat, model): (u8, Option<Model>)| {
            let mind = model.and_then(|model| Mind::new(playthrough.game(), PlayerId(seat), model.skill(), attempt));
            mind.map_or_else(|| Seat::Person(Person::default()), |mind| Seat::Model(mind.into()))
        };
        Ok(Self { seats: (0..).zip(models).map(seat).collect(), playthrough })
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    fn person(&mut self, seat: PlayerId) -> Option<&mut Person> {
        if let Seat::Person(person) = self.seats.get_mut(usize::from(seat.0))? { Some(person) } else { None }
    }

    /// A player's actions are numbered from 0, and only the next is taken, so one that is sent twice is done once.
    pub fn receive(&mut self, seat: PlayerId, number: u32, intent: Intent) {
        if let Some(person) = self.person(seat)
            && number == person.settled + person.waiting.len() as u32
            && person.waiting.len() < MOST_WAITING
        {
            person.waiting.push_back(intent);
        }
    }

    /// Forgets the seat's actions that wait, and gives the number to send them again from.
    pub fn restart_actions(&mut self, seat: PlayerId) -> u32 {
        let Some(person) = self.person(seat) else { return 0 };
        *person = Person { settled: person.settled, ..Person::default() };
        person.settled
    }

    /// By when [`Self::advance_to`] should next be called, if anybody is waiting for that.
    pub fn due(&self) -> Option<Tick> {
        let has_model = self.seats.iter().any(|seat| matches!(seat, Seat::Model(_)));
        let looking_up = has_model.then(|| self.playthrough.game().now() + LOOKING_UP);
        self.seats.iter().filter_map(Seat::due).chain(looking_up).min()
    }

    pub fn advance_to(&mut self, goal: Tick) -> Vec<Ruling> {
        let mut rulings = Vec::new();
        while !self.playthrough.game().is_over() {
            let now = self.playthrough.game().now();
            let next = (0..).zip(&self.seats).filter_map(|(number, seat)| Some((seat.due()?, number))).min();
            match next {
                Some((due, number)) if due <= now => rulings.extend(self.act(PlayerId(number))),
                _ if now >= goal => break,
                _ => _ = self.playthrough.advance_some(next.map_or(goal, |(due, _)| due.min(goal)), 1),
            }
            let events = self.playthrough.take_events();
            for seat in &mut self.seats {
                if let Seat::Model(mind) = seat {
                    mind.see(self.playthrough.game(), &events);
                }
            }
        }
        rulings
    }

    fn act(&mut self, seat: PlayerId) -> Option<Ruling> {
        match &mut self.seats[usize::from(seat.0)] {
            Seat::Person(person) => person.try_first(seat, &mut self.playthrough),
            Seat::Model(mind) => {
                let command = mind.think(self.playthrough.game())?;
                self.playthrough.submit(command).ok().map(|_| Ruling::Done(command))
            }
        }
    }
}
