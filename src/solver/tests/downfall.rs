//! Each cause that is given for a loss is true, by a check that does not share its reasoning.

use std::collections::HashMap;

use meridian_core::difficulty::{Sampling, Stage};
use meridian_core::generate::LandscapeId;
use meridian_core::geometry::{Aim, Angle, Cover, Exposure as Share, Height, Sector, Square};
use meridian_core::record::Playthrough;
use meridian_core::rules::{Buildable, Object};

use super::ascent::stage;
use super::*;
use crate::DownfallCause::*;

/// A lost game, and what was said of it.
struct Case {
    start: Snapshot,
    commands: Vec<Command>,
    lost: Playthrough,
    downfall: Downfall,
}

fn faces(game: &Game, scanner: Object, square: Square) -> bool {
    let scanner = game.object(scanner.id).unwrap();
    Sector::new(scanner.square, scanner.aim.yaw, scanner.kind.parameters(game.parameters()).sector).contains(square)
}

fn play(start: &Snapshot, commands: &[Command], until: Tick) -> Game {
    let mut game = Game::from_snapshot(start);
    for &command in commands.iter().filter(|command| command.tick <= until) {
        // Under other rules the dice fall otherwise, and a late command may be refused.
        game.submit(command).ok();
    }
    game.advance_to(until);
    game
}

impl Case {
    /// A player who gave up stands there for ten minutes more.
    fn of(start: &Snapshot, commands: Vec<Command>) -> Option<Self> {
        let mut lost = Playthrough::new(LandscapeId::unknown(start.clone()), start.clone(), commands.clone());
        lost.advance(commands.last()?.tick + Tick(30_000));
        let downfall = DownfallSearch::new(&lost, PlayerId::FIRST).finish();
        assert_eq!(downfall.is_some(), lost.game().me().status == Status::Lost);
        Some(Self { start: start.clone(), commands, lost, downfall: downfall? })
    }

    fn at(&self, tick: Tick) -> Game {
        play(&self.start, &self.commands, tick)
    }

    /// Whether this holds at some moment from the rewind to the noticing.
    fn ever(&self, holds: impl Fn(&Game) -> bool) -> bool {
        let mut replay = self.lost.duplicate();
        (self.downfall.rewind_to.0..=self.downfall.noticed_at.0).any(|tick| {
            replay.seek(Tick(tick), u32::MAX);
            holds(replay.game())
        })
    }

    fn last_move(&self) -> Option<&Command> {
        let mut before = self.commands.iter().filter(|command| command.tick <= self.downfall.noticed_at);
        before.rfind(|command| matches!(command.action, Action::Transfer | Action::Hyperspace))
    }

    fn events_after_rewind(&self) -> Vec<Event> {
        let mut replay = self.lost.duplicate();
        replay.seek(self.downfall.rewind_to, u32::MAX);
        replay.advance(self.lost.game().now() - self.downfall.rewind_to);
        replay.take_events()
    }

    /// The same commands where nothing can be heard, from the last tick on which this scanner was not alerted.
    fn in_silence(&self, scanner: Object) -> Game {
        let mut replay = self.lost.duplicate();
        let mut calm = Tick(0);
        for tick in (self.downfall.rewind_to.0..self.downfall.noticed_at.0).map(Tick) {
            replay.seek(tick, u32::MAX);
            if !replay.game().patrols().iter().any(|patrol| patrol.scanner.id == scanner.id && patrol.is_alerted) {
                calm = tick;
            }
        }
        let mut json = serde_json::to_value(self.at(calm).snapshot()).unwrap();
        json["setting"]["rules"]["haste"] = 0.into();
        json["players"][0]["quiet_at"] = 0.into();
        let later: Vec<_> = self.commands.iter().copied().filter(|command| command.tick > calm).collect();
        play(&serde_json::from_value(json).unwrap(), &later, self.downfall.noticed_at)
    }

    fn is_true(&self) -> bool {
        let Downfall { cause, noticed_at, rewind_to, .. } = self.downfall;
        let game = Game::from_snapshot(&self.downfall.moment);
        let body = game.body();
        let here = body.square;
        let Some(scanner) = self.downfall.scanner.and_then(|id| game.object(id)) else {
            let has_jumped = self.commands.last().unwrap().action == Action::Hyperspace;
            return cause == JumpedWithoutEnergy && has_jumped && game.me().energy < 3;
        };
        assert!(game.threats().iter().any(|lock| lock.scanner.id == scanner.id && lock.robot == Some(body.id)));
        let is_there = |game: &Game| game.me().robot == body.id;
        let share = |game: &Game, feet, cover| game.board().exposure(scanner.eye(), here, feet, cover);
        let was_covered = |then: &Game| {
            let sees_head = |game: &Game| game.board().is_clear(scanner.eye(), body.eye(), Cover::WithTrees);
            is_there(then)
                && share(then, body.feet, Cover::WithTrees) == Share::NONE
                && (!sees_head(then) || share(&game, body.feet, Cover::WithTrees) > Share::NONE)
        };
        let moved = self.last_move();
        let moved_into_it = |action| {
            moved.is_some_and(|moved| {
                let soon = (moved.tick + Pace::HUMAN.ticks()).min(noticed_at);
                moved.action == action && rewind_to < moved.tick.max(Tick(1)) && faces(&self.at(soon), scanner, here)
            })
        };
        let was_thrown = || {
            self.events_after_rewind().iter().any(|event| match event {
                Event::Hyperspaced { meanie, .. } => meanie.is_some(),
                Event::Lost { culprit, .. } => culprit.kind == Kind::Meanie,
                _ => false,
            })
        };
        let has_turned = || self.ever(|then| is_there(then) && !faces(then, scanner, here));
        match cause {
            Heard => faces(&game, scanner, here) && !faces(&self.in_silence(scanner), scanner, here),
            LiftedIntoView => {
                let ground =
                    game.board().platform(here).unwrap() - Height::of_boulders(game.board().pile(here).boulders);
                ground < body.feet
                    && share(&game, ground, Cover::WithoutTrees) == Share::NONE
                    && rewind_to < moved.unwrap().tick
            }
            MistMovedOn => self.ever(|then| is_there(then) && then.is_in_mist(here) && faces(then, scanner, here)),
            StayedWhileItTurned => has_turned(),
            MovedIntoGaze => moved_into_it(Action::Transfer),
            LandedInGaze => moved_into_it(Action::Hyperspace) || was_thrown(),
            ThrownByMeanie => was_thrown(),
            InsideWardensRing => scanner.kind == Kind::Warden && scanner.square.distance_squared(here) <= 49,
            TrackerFollowed => {
                scanner.kind == Kind::Tracker && moved.unwrap().action == Action::Transfer && has_turned()
            }
            AbsorbedCover | LostCover => self.ever(was_covered),
            OutgrewAssist => game.me().energy > 9 && self.ever(|then| then.me().energy <= 9),
            AlreadyInGaze => moved.is_none() && faces(&Game::from_snapshot(&self.start), scanner, here),
            JumpedWithoutEnergy | OutOfTime => false,
        }
    }

    /// Says whether the rewind leaves all the time that it should. If not, no earlier moment does either.
    fn check_rewind(&self) -> bool {
        let rewind_to = self.downfall.rewind_to;
        let has_time = |game: &Game| Danger::where_standing(game, PlayerId::FIRST).safe_for >= Danger::TIME_TO_ACT;
        assert!(rewind_to < self.downfall.noticed_at || rewind_to == Tick(0));
        let has_enough = has_time(&self.at(rewind_to));
        assert!(has_enough || !(0..rewind_to.0).step_by(50).any(|tick| has_time(&self.at(Tick(tick)))));
        has_enough
    }

    fn is_left_alone_after_rewind(&self) -> bool {
        let mut game = self.at(self.downfall.rewind_to);
        let robot = game.me().robot;
        let events = game.events_until((self.downfall.rewind_to + Danger::TIME_TO_ACT).0 - 1);
        !events.iter().any(|(_, event)| matches!(event, Event::LockedOn { robot: locked, .. } if locked.id == robot))
    }
}

fn lost_games(start: Snapshot, attempts: u32) -> impl Iterator<Item = Case> {
    let tries = [Model::Novice, Model::Practised, Model::Rusher]
        .into_iter()
        .flat_map(move |model| (0..attempts).map(move |attempt| (model, attempt)));
    tries.filter_map(move |(model, attempt)| {
        Case::of(&start, ModelPlayer::new(&start, model.skill(), attempt).finish().outcome.commands)
    })
}

fn check_model_players_losses(attempts: u32) {
    // The second edition's stage 7 begins half seen, so that no rewind could leave time there.
    let stages = Stage::all().skip(6).flat_map(Stage::in_every_edition).filter(|&it| it != Stage::try_from(7).unwrap());
    let starts = stages.map(stage).chain([50, 70, 90].map(|number| level(number, 1)));
    let mut counts = HashMap::new();
    let mut untrue = Vec::new();
    let mut with_time = 0;
    let mut left_alone = 0;
    for case in starts.flat_map(|start| lost_games(start, attempts)) {
        *counts.entry(case.downfall.cause).or_insert(0) += 1;
        if !case.is_true() {
            let Downfall { noticed_at, rewind_to, .. } = case.downfall;
            untrue.push(format!(
                "{}, {rewind_to:?} to {noticed_at:?}: {}",
                case.start.origin(),
                case.downfall.sentence()
            ));
        }
        if case.check_rewind() {
            with_time += 1;
            left_alone += u32::from(case.is_left_alone_after_rewind());
        }
    }
    let losses: u32 = counts.values().sum();
    println!("{losses} losses, {with_time} with time to act, {left_alone} left alone: {counts:?}");
    assert!(untrue.is_empty(), "{untrue:#?}");
    assert!(with_time * 100 >= losses * 95 && left_alone * 100 >= with_time * 99);
    let common = [Heard, LiftedIntoView, MistMovedOn, StayedWhileItTurned, MovedIntoGaze, TrackerFollowed];
    assert!(common.iter().all(|cause| counts.contains_key(cause)), "{counts:?}");
}

#[test]
fn the_cause_of_each_model_players_loss_is_true_and_a_rewind_leaves_time_to_act() {
    check_model_players_losses(2);
}

#[test]
#[ignore = "it takes long, and gives the figures of docs/solver.md"]
fn causes_are_true_of_many_more_losses() {
    check_model_players_losses(10);
}

/// The sentry faces the player, and hardly turns.
fn stared_at() -> Scene {
    Scene::on(|_, _| 1).player(at(15, 20)).scanner(Kind::Sentry, at(15, 5)).tuned(|scanners| {
        scanners.sampling = Sampling::EverySquare;
        scanners.sector = Angle::QUARTER;
        scanners.turn_angle = Angle::units(1);
    })
}

/// The player does these on these squares, two seconds apart, and then nothing.
fn after(scene: &Scene, actions: &[(Action, Square)]) -> Case {
    let mut game = scene.play();
    let mut commands = Vec::new();
    for &(action, square) in actions {
        game.advance_to(game.now() + Tick(100));
        let aim = if action.needs_sights() { game.aim_at(game.body(), square).unwrap() } else { Aim::default() };
        commands.push(Command { tick: game.now(), player: PlayerId::FIRST, aim, action });
        game.submit(commands[commands.len() - 1]).unwrap();
    }
    Case::of(&Snapshot::at_start(&scene.0), commands).unwrap()
}

const WAKE: (Action, Square) = (Action::UTurn, at(0, 0));

fn assert_told(case: &Case, sentence: &str) {
    assert_eq!(case.downfall.sentence(), sentence);
    assert!(case.is_true(), "{sentence}");
}

#[test]
fn a_player_who_begins_in_a_gaze_or_outgrows_the_assist_there_is_told_so() {
    assert_told(&after(&stared_at(), &[WAKE]), "You stayed where a sentry was already looking.");
    let mut scene = stared_at().with(at(20, 20), &[Kind::Tree]);
    scene.0.rules.is_assisted = true;
    scene.0.rules.starting_energy = 9;
    // The assist lets nobody be drained to death, so it takes a jump soon after a drain.
    let jump = [(Action::Cheat(Cheat::Energy(0)), at(0, 0)), (Action::Hyperspace, at(0, 0))];
    let actions = [&[WAKE, (Action::Absorb, at(20, 20)), WAKE, WAKE][..], &jump].concat();
    assert_told(&after(&scene, &actions), "You had more energy than the assist protects, and a sentry was facing you.");
}

#[test]
fn a_player_who_absorbs_the_tree_that_hid_them_is_told_so_and_goes_back_to_before_that() {
    let case = after(&stared_at().with(at(15, 6), &[Kind::Tree]), &[WAKE, (Action::Absorb, at(15, 6))]);
    assert_told(&case, "You absorbed the tree that hid you from a sentry.");
    assert_eq!(case.downfall.rewind_to, Tick(175));
}

#[test]
fn a_player_who_hid_behind_a_stack_that_was_drained_is_told_so() {
    let scene = stared_at().with(at(15, 6), &[Kind::Boulder; 2]);
    let case = after(&scene, &[WAKE]);
    assert_told(&case, "What hid you from a sentry was drained, or turned into a meanie.");
}

#[test]
fn a_player_who_steps_inside_a_wardens_ring_is_told_so_and_goes_back_to_before_the_step() {
    let scene = Scene::on(|_, _| 1).player(at(15, 14)).scanner(Kind::Warden, at(15, 5));
    let case = after(&scene, &[(Action::Create(Buildable::Robot), at(15, 11)), (Action::Transfer, at(15, 11))]);
    assert_told(&case, "You stood inside the ring of a warden, which looks all round.");
    assert_eq!(case.downfall.rewind_to, Tick(175));
}

#[test]
fn a_player_who_lands_in_a_gaze_is_told_so() {
    let scene = Scene::on(|_, _| 1).player(at(15, 0)).scanner(Kind::Sentry, at(15, 1));
    let scene = scene.tuned(|scanners| scanners.sector = Angle::HALF);
    assert_told(
        &after(&scene, &[(Action::Hyperspace, at(0, 0))]),
        "Hyperspace dropped you in the path of a sentry's gaze.",
    );
}

#[test]
fn a_player_whose_head_shows_over_a_wall_is_told_of_the_meanie() {
    let walled = Scene::on(|_, z| if z == 12 { 3 } else { 1 }).scanner(Kind::Sentry, at(15, 1));
    let mut scene = walled.with(at(13, 6), &[Kind::Tree]).with(at(15, 14), &[Kind::Boulder; 4]).player(at(15, 14));
    scene.0.scanners.meanie_range = 9;
    scene.0.rules.starting_energy = 2;
    assert_told(&after(&scene, &[WAKE]), "A sentry saw your head, and sent a meanie that threw you into hyperspace.");
}

#[test]
fn a_jump_without_energy_and_the_clocks_limit_are_no_scanners_doing() {
    let mut scene = Scene::on(|_, _| 1).player(at(5, 5));
    scene.0.rules.starting_energy = 2;
    let case = after(&scene, &[(Action::Hyperspace, at(0, 0))]);
    assert_told(&case, "Hyperspace takes 3 energy, and you had less.");
    assert_eq!((case.downfall.scanner, case.downfall.rewind_to), (None, Tick(75)));

    let mut idle = scene.playthrough();
    assert_eq!(DownfallSearch::new(&idle, PlayerId::FIRST).finish(), None);
    idle.advance(Tick::LAST);
    assert_eq!(DownfallSearch::new(&idle, PlayerId::FIRST).finish().unwrap().cause, OutOfTime);
}

#[test]
fn a_noticing_that_was_escaped_is_not_the_cause() {
    let scene = Scene::on(|_, _| 1).player(at(15, 20)).scanner(Kind::Sentry, at(15, 15));
    let refuge = at(12, 10);
    let case = after(&scene, &[(Action::Create(Buildable::Robot), refuge), (Action::Transfer, refuge)]);
    assert!(!case.at(Tick(199)).threats().is_empty());
    assert_told(&case, "You stayed where you were while a sentry turned toward you.");
    assert_eq!(case.at(case.downfall.rewind_to).body().square, refuge);
}

#[test]
fn a_loaded_game_has_the_same_downfall_however_the_search_is_sliced() {
    let case = lost_games(stage(Stage::LAST), 2).next().unwrap();
    let loaded = Playthrough::resume(case.lost.record(Aim::default()), case.lost.landscape().clone());
    let mut search = DownfallSearch::new(&loaded, PlayerId::FIRST);
    let answer = Poll::Ready(Some(case.downfall));
    assert_eq!((0..).map(|work| search.step(work % 7)).find(Poll::is_ready), Some(answer.clone()));
    assert_eq!(search.step(1), answer);
}

#[test]
fn a_comeback_after_being_heard_is_from_before_the_loud_action_and_leaves_time_to_act() {
    let cases = [7, 10, 13].into_iter().flat_map(|number| lost_games(stage(Stage::try_from(number).unwrap()), 3));
    let heard: Vec<_> = cases.filter(|case| case.downfall.cause == Heard).collect();
    assert!(heard.len() >= 3);
    for case in heard {
        let moment = Comeback::new(case.lost.duplicate()).finish().unwrap();
        assert!(moment <= case.downfall.rewind_to);
        assert!(case.events_after_rewind().iter().any(|event| matches!(event, Event::Heard { .. })));
        assert!(Danger::where_standing(&case.at(moment), PlayerId::FIRST).safe_for >= Danger::TIME_TO_ACT);
    }
}
