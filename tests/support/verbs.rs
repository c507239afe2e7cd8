//! The few verbs that tests play a game with, as its first player.

use meridian_core::geometry::{Aim, Square};
use meridian_core::rules::{Action, Cheat, Command, Effect, Event, Game, Object, Player, PlayerId, Refusal};
use meridian_core::tick::Tick;

pub trait Verbs {
    fn me(&self) -> Player;
    fn body(&self) -> Object;
    fn with_energy(self, energy: u32) -> Self;
    /// Wakes the scanners with a U-turn.
    fn woken(self) -> Self;
    /// Acts along this gaze, and waits for any fade.
    fn act_along(&mut self, aim: Aim, action: Action) -> Result<Effect, Refusal>;
    fn act(&mut self, action: Action) -> Result<Effect, Refusal>;
    fn act_on(&mut self, square: Square, action: Action) -> Result<Effect, Refusal>;
    /// The players', the objects' and what is held.
    fn total_energy(&self) -> u32;
    /// Plays on to that tick, and gives each event with the tick on which it happened.
    fn events_until(&mut self, tick: u32) -> Vec<(u32, Event)>;
}

impl Verbs for Game {
    fn me(&self) -> Player {
        self.player(PlayerId::FIRST).unwrap()
    }

    fn body(&self) -> Object {
        self.object(self.me().robot).unwrap()
    }

    fn with_energy(mut self, energy: u32) -> Self {
        self.act(Action::Cheat(Cheat::Energy(energy))).unwrap();
        self
    }

    fn woken(mut self) -> Self {
        self.act(Action::UTurn).unwrap();
        self
    }

    fn act_along(&mut self, aim: Aim, action: Action) -> Result<Effect, Refusal> {
        let effect = self.submit(Command { tick: self.now(), player: PlayerId::FIRST, aim, action })?;
        self.advance_to(self.now() + action.duration(self.rules()));
        Ok(effect)
    }

    fn act(&mut self, action: Action) -> Result<Effect, Refusal> {
        self.act_along(self.body().aim, action)
    }

    fn act_on(&mut self, square: Square, action: Action) -> Result<Effect, Refusal> {
        self.act_along(self.aim_at(self.body(), square)?, action)
    }

    fn total_energy(&self) -> u32 {
        let in_hand: u32 = self.players().map(|player| player.energy).sum();
        in_hand + self.objects().map(|object| object.energy()).sum::<u32>() + self.held_energy()
    }

    fn events_until(&mut self, tick: u32) -> Vec<(u32, Event)> {
        self.take_events();
        let mut events = Vec::new();
        for now in self.now().0 + 1..=tick {
            self.advance_to(Tick(now));
            events.extend(self.take_events().into_iter().map(|event| (now, event)));
        }
        events
    }
}
