//! Each thing that a lesson says is true of the game at that moment.

use std::collections::HashSet;
use std::mem::discriminant;

use meridian_core::campaign::{Campaign, Lesson};
use meridian_core::difficulty::Stage;
use meridian_core::geometry::{Cover, Exposure, Height, Sector, Square};
use meridian_core::rules::{Buildable, Effect, Jump, LockStage, Refusal};

use super::ascent::stage;
use super::*;

fn is_watched(game: &Game, square: Square) -> bool {
    let feet = game.top(square).map_or(game.board().platform(square).unwrap(), |top| top.feet);
    game.objects().filter(|object| object.kind.is_scanner() && object.is_solid()).any(|scanner| {
        Sector::new(scanner.square, scanner.aim.yaw, scanner.kind.parameters(game.parameters()).sector).contains(square)
            && game.board().exposure(scanner.eye(), square, feet, Cover::WithTrees) > Exposure::NONE
    })
}

/// As a player does, whose press waits for a fade or a transfer to end.
fn obey(game: &mut Game, action: Action, square: Square) -> Result<Effect, Refusal> {
    loop {
        match if action.needs_sights() { game.act_on(square, action) } else { game.act(action) } {
            Err(refusal) if refusal.is_passing() => game.advance_to(game.now() + Tick(1)),
            outcome => return outcome,
        }
    }
}

/// It plays on in a copy of the game, to see whether what was said comes about.
fn is_true(tip: Tip, mut game: Game) -> bool {
    let now = game.now();
    let here = game.body().square;
    let mist_after = |game: &mut Game, left: Tick| {
        game.act(Action::Cheat(Cheat::Energy(999))).unwrap();
        [left - Tick(1), left].map(|later| {
            game.advance_to(now + later);
            game.is_in_mist(here)
        })
    };
    match tip {
        Tip::Do(reason, action, square) => {
            let is_refuge = action.needs_sights() && !is_watched(&game, square);
            let is_seen = game.threats().iter().any(|threat| threat.square == here);
            let is_settled = game.top(square).is_none_or(|top| top.is_solid()) && now >= game.me().arrives_at;
            match (reason, obey(&mut game, action, square)) {
                // A drain may come first.
                (_, Err(_)) => !is_settled,
                (Reason::FirstTree | Reason::NeedEnergy, Ok(Effect::Absorb(object))) => object.kind == Kind::Tree,
                (Reason::Enemy(kind), Ok(Effect::Absorb(object))) => object.kind == kind || !is_settled,
                (Reason::TakeBack, Ok(Effect::Absorb(object))) => !object.kind.is_scanner(),
                (Reason::TakeTheTower, Ok(effect)) => {
                    game.board().pile(square).tower && effect != Effect::Hyperspace(Jump::Death)
                }
                (Reason::Escape, Ok(effect)) => {
                    is_seen && (is_refuge || effect == Effect::Hyperspace(Jump::Elsewhere) || game.is_over())
                }
                (Reason::Stack { boulder, of }, Ok(Effect::Create { kind, .. })) => {
                    kind == Kind::Boulder && game.board().pile(square).boulders == boulder && boulder <= of
                }
                (Reason::TopTheStack, Ok(_)) => game.board().pile(square).boulders > 0,
                (reason, Ok(_)) => reason == Reason::Climb,
            }
        }
        Tip::Introduce(lesson) => {
            let is_in_force = match lesson {
                Lesson::Noise => game.noise(game.me()).is_some(),
                Lesson::Meanie => game.parameters().meanie_range > 0,
                Lesson::Mist => game.rules().mist.is_some(),
                _ => true,
            };
            let is_still_new = lesson == Lesson::Noise && game.watch_time().seconds() < 10.0;
            is_in_force && (is_still_new || game.events_until(now.0 + 500).is_empty())
        }
        Tip::Meet(kind, square) => game.top(square).is_some_and(|top| top.kind == kind),
        Tip::GazeComing(left) => {
            let events = game.events_until((now + left).0);
            is_watched(&game, here)
                || events.iter().any(|(_, event)| matches!(event, Event::LockedOn { .. } | Event::Drained { .. }))
        }
        Tip::HalfSeen => {
            game.threats().iter().any(|threat| threat.square == here && threat.stage == LockStage::HalfSeen)
        }
        Tip::Noisy => game.noise(game.me()).unwrap().is_full,
        Tip::InMist(left) => mist_after(&mut game, left) == [true, false] || game.body().square != here,
        Tip::MistComing(left) => mist_after(&mut game, left) == [false, true] || game.body().square != here,
    }
}

fn lessons_of(stage: Stage) -> &'static [Lesson] {
    &Campaign::ascent().stage(stage.into()).lessons
}

#[test]
fn whatever_a_player_does_each_tip_is_true() {
    let mut kinds = HashSet::new();
    let mut reasons = HashSet::new();
    for number in Stage::all().filter(|&stage| !lessons_of(stage).is_empty()) {
        for model in [Model::Novice, Model::Practised, Model::Rusher] {
            let mut game = Game::from_snapshot(&stage(number));
            let commands = ModelPlayer::new(&stage(number), model.skill(), 0).finish().outcome.commands;
            // The novice also dawdles after its tenth action, until a scanner comes round.
            let (commands, end) =
                if model == Model::Novice { (&commands[..commands.len().min(10)], 9000) } else { (&commands[..], 0) };
            let mut check = |game: &mut Game, until: Tick| {
                for tick in (game.now().0..=until.0).step_by(70) {
                    game.advance_to(Tick(tick));
                    let Some(tip) = Tip::now(game, lessons_of(number)) else { continue };
                    assert!(
                        is_true(tip, Game::from_snapshot(&game.snapshot())),
                        "stage {number}, {model}, tick {tick}: {tip:?}"
                    );
                    kinds.insert(discriminant(&tip));
                    reasons.extend(if let Tip::Do(reason, ..) = tip { Some(discriminant(&reason)) } else { None });
                }
            };
            for &command in commands {
                check(&mut game, command.tick);
                game.submit(command).unwrap();
            }
            check(&mut game, Tick(end));
        }
    }
    assert!(kinds.len() == 8 && reasons.len() >= 7, "{kinds:?} {reasons:?}");
}

/// Gives the game once it is won, or once nothing more is said.
fn follow_tips(mut game: Game, pause: Tick) -> Game {
    for _ in 0..60 {
        let Some(Tip::Do(_, action, square)) = Tip::now(&game, lessons_of(Stage::FIRST)) else { break };
        game.advance_to(game.now() + pause);
        obey(&mut game, action, square).ok();
    }
    game
}

#[test]
fn one_who_only_does_as_told_wins_the_first_stage_within_three_minutes_at_eight_seconds_an_action() {
    for seconds in [0, 3, 8, 20] {
        let game = follow_tips(Game::from_snapshot(&stage(Stage::FIRST)), Tick(seconds * Tick::PER_SECOND));
        assert!(
            game.me().status == Status::Won && (seconds > 8 || game.now().seconds() < 180.0),
            "{seconds}: {:?}",
            game.now()
        );
    }
}

#[test]
fn the_first_stage_leads_on_to_a_win_from_wherever_a_novice_has_got_to() {
    for attempt in 0..6 {
        let mut game = Game::from_snapshot(&stage(Stage::FIRST));
        for command in ModelPlayer::new(&stage(Stage::FIRST), Model::Novice.skill(), attempt).finish().outcome.commands
        {
            game.submit(command).unwrap();
            let followed = follow_tips(Game::from_snapshot(&game.snapshot()), Tick(200));
            assert_eq!(followed.me().status, Status::Won, "try {attempt}, from {command:?}");
        }
    }
}

#[test]
fn the_first_stage_counts_each_stacks_boulders_and_asks_for_no_more_than_a_new_view_takes() {
    let mut game = Game::from_snapshot(&stage(Stage::FIRST));
    let mut counts = Vec::new();
    while let Some(Tip::Do(reason, action, square)) = Tip::now(&game, lessons_of(Stage::FIRST)) {
        if let Reason::Stack { boulder, of } = reason {
            counts.push((boulder, of));
            let terrain = game.board().terrain();
            let tower = game.objects().find(|object| object.kind == Kind::Tower).unwrap().square;
            let eye = game.body().feet + Height::EYE;
            let lower = terrain.floor(square).unwrap() + Height::of_boulders(of - 1) + Height::EYE;
            assert!(!terrain.flat_squares().any(|(_, floor)| (eye..lower).contains(&floor)), "{square}: {counts:?}");
            assert_eq!(game.board().aim_at(square.centre(lower), tower), None, "{square}: {counts:?}");
        }
        game.advance_to(game.now() + Tick(100));
        obey(&mut game, action, square).unwrap();
    }
    println!("{counts:?}");
    let stacks = counts.iter().filter(|&&(boulder, _)| boulder == 1);
    let in_order: Vec<_> = stacks.flat_map(|&(_, of)| (1..=of).map(move |boulder| (boulder, of))).collect();
    assert_eq!(game.me().status, Status::Won);
    assert!(!counts.is_empty() && counts == in_order && counts.iter().all(|&(_, of)| of <= 3), "{counts:?}");
}

#[test]
fn the_first_tip_of_all_is_the_one_that_says_how_to_look() {
    let tip = Tip::now(&Game::from_snapshot(&stage(Stage::FIRST)), lessons_of(Stage::FIRST));
    assert!(matches!(tip, Some(Tip::Do(Reason::FirstTree, ..))), "{tip:?}");
}

#[test]
fn the_card_about_noise_stays_for_some_seconds_after_the_first_action_has_made_some() {
    let third = Stage::try_from(3).unwrap();
    let mut game = Game::from_snapshot(&stage(third));
    let site = game.board().squares_in_sight(game.body().eye()).find(|&square| game.top(square).is_none()).unwrap();
    game.act_on(site, Action::Create(Buildable::Boulder)).unwrap();
    assert!(game.noise(game.me()).unwrap().actions > 0.0);
    let is_shown = [1, 4, 7, 9].map(|seconds| {
        game.advance_to(Tick(seconds * Tick::PER_SECOND));
        Tip::now(&game, lessons_of(third)) == Some(Tip::Introduce(Lesson::Noise))
    });
    assert_eq!(is_shown, [true, true, true, false]);
}
