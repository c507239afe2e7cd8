//! Follows one player through a game, and keeps what it takes to explain its end.

use meridian_core::geometry::Square;
use meridian_core::rules::{Event, Game, Kind, LockStage, Object, PlayerId, Snapshot};
use meridian_core::tick::Tick;

use super::retrial::Retrial;
use super::view::{Blame, View};
use super::{Downfall, DownfallCause};
use crate::danger::Watcher;
use crate::forecast::Durations;
use crate::{Danger, Pace};

/// A player on whom no scanner has had a lock for this long has got away.
const ESCAPE: Tick = Tick(5 * Tick::PER_SECOND);

/// Locks on the player, with no escape between them.
struct Trouble {
    blame: Blame,
    /// The cause instead, if the scanner would have been facing elsewhere but for this noise.
    alarm: Option<Blame>,
    scanner: Object,
    /// Where the player was noticed.
    square: Square,
    moment: Snapshot,
    last_locked: Tick,
    /// Whether it has cost any energy.
    has_hurt: bool,
}

pub struct Trail {
    player: PlayerId,
    views: Vec<View>,
    /// How the player came to be where they are.
    arrival: Blame,
    trouble: Option<Trouble>,
    /// Each moment that a rewind could go to, with how long the player was safe for then.
    safety: Vec<(Tick, Tick)>,
    /// What ended the game for the player.
    culprit: Option<Object>,
}

impl Trail {
    pub fn new(game: &Game, player: PlayerId) -> Self {
        let arrival = Blame { cause: DownfallCause::AlreadyInGaze, at: game.now(), deed: None };
        Self { player, views: Vec::new(), arrival, trouble: None, safety: Vec::new(), culprit: None }
    }

    pub fn note_safety(&mut self, game: &Game) {
        self.safety.push((game.now(), Danger::where_standing(game, self.player).safe_for));
    }

    /// Takes in one step of the game: a command, or a tick on which timers ended.
    pub fn follow(&mut self, game: &Game, events: &[Event]) {
        let own: Vec<_> = events.iter().copied().filter(|event| event.player() == Some(self.player)).collect();
        if own.iter().any(|event| matches!(event, Event::Returned { .. })) {
            self.trouble = None;
            self.culprit = None;
        }
        let body = game.player(self.player).and_then(|player| game.object(player.robot));
        // A race goes on while a player is out.
        let Some(body) = body.filter(|_| self.culprit.is_none()) else { return };
        let durations = Durations::new(Pace::HUMAN, game);
        let arrival = own.iter().find_map(|&event| arrival_by(event, game.now()));
        self.arrival = arrival.unwrap_or(self.arrival);
        let watchers = Watcher::all(game, &durations);
        self.views.retain(|view| watchers.iter().any(|watcher| watcher.body().id == view.watcher.body().id));
        for watcher in watchers {
            match self.views.iter_mut().find(|view| view.watcher.body().id == watcher.body().id) {
                Some(view) => view.follow(game, watcher, body, &own, arrival),
                None => self.views.push(View::new(game, watcher, body)),
            }
        }
        self.follow_locks(game, body);
        for event in own {
            self.note_harm(game, event);
        }
    }

    fn follow_locks(&mut self, game: &Game, body: Object) {
        let now = game.now();
        let is_on_player = |view: &&View| view.watcher.lock.is_some_and(|lock| lock.robot == Some(body.id));
        match (self.views.iter().find(is_on_player), &mut self.trouble) {
            (Some(_), Some(trouble)) => trouble.last_locked = now,
            (Some(view), None) => {
                let blame = view.explain(game, body, self.arrival);
                let scanner = view.watcher.body();
                self.trouble = Some(Trouble {
                    blame,
                    alarm: view.alarm,
                    scanner,
                    square: body.square,
                    moment: game.snapshot(),
                    last_locked: now,
                    has_hurt: false,
                });
            }
            (None, _) => drop(self.trouble.take_if(|trouble| now - trouble.last_locked >= ESCAPE)),
        }
    }

    fn note_harm(&mut self, game: &Game, event: Event) {
        if let Event::Lost { culprit, .. } = event {
            self.culprit = Some(culprit);
        }
        let Some(trouble) = &mut self.trouble else { return };
        let meanie = match event {
            Event::Hyperspaced { meanie, .. } => meanie,
            Event::Lost { culprit, .. } => Some(culprit.id),
            _ => None,
        };
        let is_its_meanie = |id| {
            let mut locks = game.threats().into_iter();
            locks.any(|lock| lock.scanner.id == trouble.scanner.id && lock.stage == LockStage::Hunted { meanie: id })
        };
        // Once a drain has begun, that is what the player must be told of.
        if !trouble.has_hurt && meanie.is_some_and(is_its_meanie) {
            trouble.blame.cause = DownfallCause::ThrownByMeanie;
            trouble.alarm = None;
        }
        trouble.has_hurt |= matches!(event, Event::Drained { .. } | Event::Hyperspaced { .. });
    }

    /// If the scanner was alerted, there is also a retrial to hold.
    pub fn conclude(&mut self, game: &Game) -> (Downfall, Option<Retrial>) {
        let is_own_doing = self.culprit.is_none_or(|culprit| culprit.kind == Kind::Robot);
        let trouble = self.trouble.take().filter(|trouble| !is_own_doing || trouble.has_hurt && !game.is_out_of_time());
        let Some(Trouble { blame, alarm, scanner, moment, square, .. }) = trouble else {
            let cause =
                if game.is_out_of_time() { DownfallCause::OutOfTime } else { DownfallCause::JumpedWithoutEnergy };
            return (self.downfall(Blame { cause, at: game.now(), deed: None }, None, game.snapshot()), None);
        };
        let retrial =
            alarm.map(|alarm| Retrial::new(self.downfall(alarm, Some(scanner), moment.clone()), alarm.at, square));
        (self.downfall(blame, Some(scanner), moment), retrial)
    }

    fn downfall(&self, blame: Blame, scanner: Option<Object>, moment: Snapshot) -> Downfall {
        Downfall {
            cause: blame.cause,
            noticed_at: moment.now(),
            scanner: scanner.map(|scanner| scanner.id),
            moment,
            rewind_to: self.safest_before(blame.at),
            scanner_kind: scanner.map(|scanner| scanner.kind),
            deed: blame.deed,
        }
    }

    fn safest_before(&self, cause: Tick) -> Tick {
        let first = self.safety.first().map_or(cause, |&(tick, _)| tick);
        let unseen = self.safety.iter().filter(|&&(tick, safe_for)| tick < cause && !safe_for.is_zero());
        unseen
            .max_by_key(|&&(tick, safe_for)| (safe_for.min(Danger::TIME_TO_ACT), tick))
            .map_or(first, |&(tick, _)| tick)
    }
}

fn arrival_by(event: Event, at: Tick) -> Option<Blame> {
    let cause = match event {
        Event::Transferred { .. } | Event::Teleported { .. } | Event::Returned { .. } => DownfallCause::MovedIntoGaze,
        Event::Hyperspaced { .. } => DownfallCause::LandedInGaze,
        _ => return None,
    };
    Some(Blame { cause, at, deed: Some(event) })
}
