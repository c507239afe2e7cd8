//! One go at a real game: plan, act at the pace, and plan again when the scanners interfere.
//!
//! It reads only what a player could see, and touches the game only through commands.

use std::collections::VecDeque;
use std::task::Poll;

use super::Pace;
use super::atlas::Atlas;
use super::forecast::{Tempo, time};
use super::hop::Step;
use super::impulse::Impulse;
use super::planner::{Planner, Route};
use super::position::Position;
use super::score::{Prospect, Score};
use super::temper::Temper;
use super::visit::Visit;
use crate::dice::Dice;
use crate::geometry::Square;
use crate::rules::{Action, Command, Event, Game, Kind, Object, Player, PlayerId, Refusal, Snapshot, Status};
use crate::tick::Tick;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// If not, the player died or gave up.
    pub won: bool,
    /// From the snapshot to the end.
    pub duration: Tick,
    /// What was left at the end, after paying for a winning hyperspace.
    pub energy: u32,
    /// The first player's, every one of which the rules accepted.
    pub commands: Vec<Command>,
}

/// What a slice came to.
pub enum News {
    Nothing,
    /// The player is about to act from a new robot, in a position that scores this much.
    Arrived(Score),
    Ended,
}

/// The most game time that passes in one slice.
const STRIDE: Tick = Tick(100);
/// A winning route is held until it promises this much less than it did.
const DISAPPOINTMENT: Score = 200;
/// A route that does not win must gain this much to be better than a hyperspace.
const PROGRESS: Score = 50;
/// What patience is lost by a move or a wait that brings nothing, and by a step back that was planned.
const SETBACK: u32 = 4;
const DETOUR: u32 = 1;
/// Ends a game in which drains and absorbs would cancel out for ever.
const MOST_ACTIONS: usize = 2000;
const IDLE: Tick = Tick(250);

struct Planning {
    root: Visit,
    planner: Planner,
}

pub struct Attempt {
    game: Game,
    atlas: Atlas,
    tempo: Tempo,
    pace: Pace,
    began: Tick,
    commands: Vec<Command>,
    mind: Mind,
}

/// All that the player has in their head, which going back to an earlier position forgets.
struct Mind {
    temper: Temper,
    dice: Dice,
    /// When the pace next allows an action.
    ready: Tick,
    route: Route,
    planning: Option<Planning>,
    steps: VecDeque<Step>,
    /// Squares that could not be selected from this robot after all.
    hidden: Vec<Square>,
    has_arrived: bool,
    /// Whether the route leads anywhere better, or is only a way out.
    is_getting_on: bool,
    best: Option<Score>,
    setbacks: u32,
}

impl Mind {
    fn new(temper: Temper, dice: Dice, ready: Tick) -> Self {
        let (route, steps, hidden) = Default::default();
        Self {
            temper,
            dice,
            ready,
            route,
            planning: None,
            steps,
            hidden,
            has_arrived: true,
            is_getting_on: false,
            best: None,
            setbacks: 0,
        }
    }
}

impl Attempt {
    pub fn new(start: &Snapshot, pace: Pace, temper: Temper) -> Self {
        let game = Game::from_snapshot(start);
        Self {
            atlas: Atlas::new(&game),
            tempo: Tempo::new(pace, game.parameters()),
            pace,
            began: start.now(),
            commands: Vec::new(),
            mind: Mind::new(temper, Dice::new(0, 0, "bot"), start.now()),
            game,
        }
    }

    /// Goes back to where these commands led, to play on differently.
    pub fn resume(&mut self, snapshot: &Snapshot, commands: &[Command], temper: Temper, dice: Dice) {
        self.game.restore(snapshot);
        self.commands = commands.to_vec();
        self.mind = Mind::new(temper, dice, snapshot.now() + temper.hesitation);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn outcome(&self) -> Outcome {
        let player = self.game.player(PlayerId::FIRST);
        Outcome {
            won: player.is_some_and(|player| player.status == Status::Won),
            duration: self.game.now() - self.began,
            energy: player.map_or(0, |player| player.energy),
            commands: self.commands.clone(),
        }
    }

    pub fn slice(&mut self) -> News {
        let is_patient = self.mind.setbacks < self.mind.temper.patience * SETBACK && self.commands.len() < MOST_ACTIONS;
        let is_on = is_patient && !self.game.is_over() && self.game.now() < Tick::LAST;
        let player = self.game.player(PlayerId::FIRST).filter(|player| is_on && player.status == Status::Playing);
        let Some((player, body)) = player.and_then(|player| Some((player, self.game.object(player.robot)?))) else {
            return News::Ended;
        };
        if let Some(planning) = self.mind.planning.take() {
            self.go_on_planning(planning, body);
        } else if self.game.now() < self.mind.ready {
            self.wait_until(self.mind.ready);
        } else if let Some(&step) = self.mind.steps.front() {
            self.take(step, body);
        } else {
            return self.take_stock(player, body);
        }
        News::Nothing
    }

    /// Drops the steps in hand if anything happens that they may not have allowed for.
    fn wait_until(&mut self, tick: Tick) {
        self.game.advance_to(tick.min(self.game.now() + STRIDE));
        for event in self.game.take_events() {
            match event {
                Event::Hyperspaced { .. } => {
                    (self.mind.has_arrived, self.mind.is_getting_on, self.mind.route) = (true, false, Route::default());
                    self.mind.steps.clear();
                }
                // A hyperspace is the way out of whatever else happens.
                _ if self.mind.steps.back().is_some_and(|step| step.action == Action::Hyperspace) => {}
                Event::LockedOn { .. } | Event::Drained { .. } | Event::MeanieMade { .. } => self.mind.steps.clear(),
                _ => {}
            }
        }
    }

    fn take(&mut self, Step { action, square, not_before }: Step, body: Object) {
        let now = self.game.now();
        if time(now) < not_before {
            if !is_asleep(&self.game) {
                return self.wait_until(Tick(not_before as u32));
            }
            // Sleeping scanners would never look away, so it wakes them with an action that is free.
            self.mind.steps = [Step::now(Action::UTurn, square)].into();
            return;
        }
        let aim = if action.needs_sights() { self.game.aim_at(body, square) } else { Ok(body.aim) };
        let command = aim.map(|aim| Command { tick: now, player: PlayerId::FIRST, aim, action });
        match command.and_then(|command| self.game.submit(command).map(|_| command)) {
            Ok(command) => {
                self.commands.push(command);
                self.mind.steps.pop_front();
                self.mind.ready = now + self.pace.ticks();
                if action == Action::Transfer {
                    self.mind.has_arrived = true;
                    self.mind.route.hops.drain(..self.mind.route.hops.len().min(1));
                }
            }
            Err(Refusal::Busy) => self.wait_until(now + Tick(5)),
            // A tree may have grown there, which the next plan will see.
            Err(Refusal::Occupied(_) | Refusal::Energy { .. } | Refusal::NowhereToLand) => {
                self.mind.setbacks += SETBACK;
                self.mind.steps.clear();
            }
            Err(_) => {
                self.mind.hidden.push(square);
                self.mind.steps.clear();
            }
        }
    }

    fn take_stock(&mut self, player: Player, body: Object) -> News {
        let (atlas, tempo, mind) = (&mut self.atlas, &self.tempo, &mut self.mind);
        let has_arrived = std::mem::take(&mut mind.has_arrived);
        if has_arrived {
            mind.hidden.clear();
        }
        let root = Visit::new(Position::of(&self.game, body, player.energy, tempo), &mind.hidden, atlas, tempo);
        let score = standing(&root, atlas, tempo);
        if has_arrived {
            let setback = if mind.is_getting_on { DETOUR } else { SETBACK };
            mind.setbacks = if Some(score) > mind.best { 0 } else { mind.setbacks + setback };
            mind.best = mind.best.max(Some(score));
        }

        let promise = mind.route.score().map(|score| score - DISAPPOINTMENT);
        let held = mind.route.wins().then(|| mind.route.retimed(&root, atlas, tempo)).flatten();
        if root.position.is_on_tower(atlas) && player.energy >= Kind::Robot.energy() {
            mind.steps = [Step::now(Action::Hyperspace, body.square)].into();
        } else if let Some(impulse) = mind.temper.impulse.take() {
            match impulse {
                Impulse::Escape(escape) => mind.steps = escape.steps(&root, atlas, tempo).into(),
                Impulse::Dawdle(_) if is_asleep(&self.game) => {
                    (mind.steps, mind.temper.impulse) = ([Step::now(Action::UTurn, body.square)].into(), Some(impulse));
                }
                Impulse::Dawdle(length) => mind.ready = self.game.now() + length,
            }
        } else if let Some(route) = held.filter(|route| route.score() >= promise) {
            mind.steps = root.steps(&route.hops[0]).into();
        } else {
            let planner = Planner::new(&root, begun(&self.game, body), mind.temper);
            mind.planning = Some(Planning { root, planner });
        }
        if has_arrived { News::Arrived(score) } else { News::Nothing }
    }

    fn go_on_planning(&mut self, mut planning: Planning, body: Object) {
        let (atlas, tempo, mind) = (&mut self.atlas, &self.tempo, &mut self.mind);
        let Poll::Ready(route) = planning.planner.slice(&planning.root, atlas, tempo, &mut mind.dice) else {
            mind.planning = Some(planning);
            return;
        };
        let root = planning.root;
        let gets_on = route.wins() || route.score() > Some(standing(&root, atlas, tempo) + PROGRESS);
        let is_pressed = root.loss(root.position.time + tempo.actions(8), tempo) > 0;
        let can_jump = root.position.energy >= Kind::Robot.energy() as i32;
        let gleaning = root.gleaning(tempo);
        match route.hops.first() {
            Some(hop) if gets_on || is_pressed => mind.steps = root.steps(hop).into(),
            _ if !gleaning.is_empty() => mind.steps = gleaning.into(),
            _ if can_jump => mind.steps = [Step::now(Action::Hyperspace, body.square)].into(),
            // Drained energy may yet be planted in sight.
            _ => (mind.ready, mind.setbacks) = (self.game.now() + IDLE, mind.setbacks + SETBACK),
        }
        (mind.route, mind.is_getting_on) = (route, gets_on);
    }
}

fn is_asleep(game: &Game) -> bool {
    !game.is_watching() && !game.is_frozen()
}

/// The score of staying put, with all that can be absorbed from there in hand.
fn standing(visit: &Visit, atlas: &mut Atlas, tempo: &Tempo) -> Score {
    let position = &visit.position;
    let wealth = position.wealth() + visit.chores.iter().map(|chore| chore.gain).sum::<i32>();
    let done = position.time + tempo.actions(visit.chores.len() as i64);
    Prospect::new(position, position.stance, atlas).score(wealth, 0, done, tempo)
}

/// The square that the player has last built on since entering this robot. Newer objects have
/// higher ids, so this needs no memory, and a hint can tell it too.
fn begun(game: &Game, body: Object) -> Option<Square> {
    let is_built = |object: &Object| matches!(object.kind, Kind::Boulder | Kind::Robot) && !object.is_vanishing();
    game.objects().filter(|object| object.id > body.id).filter(is_built).last().map(|object| object.square)
}
