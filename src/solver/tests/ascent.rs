//! What the Ascent promises of its stages. `docs/balancing.md` has the same figures from far more games.

use meridian_core::design::{Design, DesignSettings};
use meridian_core::difficulty::{CurveKey, Stage};
use meridian_core::generate::LandscapeId;
use meridian_core::geometry::{Aim, Cover, Sector, Square};
use meridian_core::rules::Landscape;

use super::super::forecast::NEVER;
use super::*;

pub(super) fn stage(stage: Stage) -> Snapshot {
    Generator::default().start(&LandscapeId::stage(stage, false)).unwrap()
}

fn numbered(number: u32) -> Stage {
    Stage::try_from(number).unwrap()
}

/// The stages were shaped on tries from a million up.
fn games(start: &Snapshot, skill: Skill, tries: u32) -> impl Iterator<Item = Outcome> {
    (0..tries).map(move |attempt| ModelPlayer::new(start, skill, attempt).finish().outcome)
}

fn percent_won(start: &Snapshot, skill: Skill, tries: u32) -> u32 {
    games(start, skill, tries).filter(|game| game.won).count() as u32 * 100 / tries
}

/// The percent won in each world.
fn rates(worlds: std::ops::Range<usize>, skill: Skill, tries: u32, start_of: fn(Stage) -> Snapshot) -> Vec<u32> {
    let rate = |stage| percent_won(&start_of(stage), skill, tries);
    worlds.map(|world| Stage::all().filter(|stage| stage.world() == world).map(rate).sum::<u32>() / 6).collect()
}

fn careless() -> Skill {
    Skill { watches_scanners: false, ..Model::Practised.skill() }
}

#[test]
fn every_stage_is_won_at_three_seconds_an_action_with_no_hyperspace_but_the_last() {
    for number in Stage::all() {
        let win = Search::new(&stage(number), Pace::HUMAN, Search::QUICK).finish().unwrap();
        assert_wins(&stage(number), &win, Pace::HUMAN);
        assert_eq!(win.commands.iter().filter(|command| command.action == Action::Hyperspace).count(), 1, "{number}");
    }
}

#[test]
fn the_slope_has_no_cliff_for_a_novice_and_ends_in_a_test_for_the_practised() {
    let novice: Vec<_> = Stage::all().map(|number| percent_won(&stage(number), Model::Novice.skill(), 400)).collect();
    assert!(novice.array_windows().all(|&[before, after]| after + 20 >= before), "{novice:?}");
    for (world, least_mean) in novice.chunks(6).zip([90, 65, 50, 35, 20]) {
        assert!(world[0] >= 70 && world.iter().sum::<u32>() >= 6 * least_mean, "{novice:?}");
    }
    let practised = percent_won(&stage(Stage::LAST), Model::Practised.skill(), 100);
    assert!((30..=50).contains(&practised), "{practised}");
}

#[test]
fn rushing_fails_from_the_second_world_and_every_way_of_not_looking_from_the_third() {
    let rusher = Model::Rusher.skill();
    for number in Stage::all().skip(6) {
        assert!(percent_won(&stage(number), rusher, 24) <= 25, "{number}");
    }
    let frantic = Skill { miss_rate: 0.0, mistake_rate: 0.0, ..rusher.slowed(0.4) };
    for skill in [frantic, Skill { heeds_noise: true, ..rusher }, careless()] {
        let rushed = rates(2..5, skill, 20, stage);
        assert!(rushed.iter().all(|&rate| rate <= 25), "{rushed:?}");
    }
}

#[test]
fn through_the_third_world_a_drain_takes_twelve_seconds_to_empty_the_starting_energy() {
    for number in Stage::all().take(18) {
        let Landscape { scanners, rules, .. } = Generator::default().stage(number).unwrap();
        assert!(scanners.drain.seconds() * f64::from(rules.starting_energy) >= 12.0, "{number}");
    }
}

#[test]
fn a_stage_that_brings_something_new_makes_nothing_else_harder() {
    let new_scanners = [(4, Kind::Sentry), (13, Kind::Sweeper), (14, Kind::Tracker), (15, Kind::Warden)];
    let new_rules = [(3, CurveKey::HasteSeconds), (7, CurveKey::MeanieRange), (19, CurveKey::MistCover)];
    let with_scanners = new_scanners.map(|(number, kind)| (number, Some(kind), None));
    for (number, kind, rule) in
        with_scanners.into_iter().chain(new_rules.map(|(number, key)| (number, None, Some(key))))
    {
        let [before, now] = [number - 1, number].map(|it| Generator::default().stage(numbered(it)).unwrap());
        let others =
            |land: &Landscape| land.pieces.iter().filter(|it| it.kind.is_scanner() && Some(it.kind) != kind).count();
        assert!(others(&now) <= others(&before), "{number}");

        let [before, now] = [before, now].map(|land| Design::copy_of(&land).settings);
        for key in DesignSettings::KEYS.into_iter().filter(|&key| Some(key) != rule && key != CurveKey::MistSeconds) {
            let is_dropped = key == CurveKey::MeanieRange && now.get(key) == 0.0;
            assert!(now.get(key) == before.get(key) || is_dropped, "{number}: {key}");
        }
    }
}

#[test]
fn the_new_thing_happens_in_at_least_half_of_the_games_of_one_who_does_not_yet_know_it() {
    let is_met_in_half = |number: u32, skill: Skill, is_it: &dyn Fn(&Game, &Event) -> bool| {
        let start = stage(numbered(number));
        let meets = |outcome: &Outcome| {
            let mut game = Game::from_snapshot(&start);
            outcome.commands.iter().any(|&command| {
                game.submit(command).unwrap();
                game.take_events().iter().any(|event| is_it(&game, event))
            })
        };
        assert!(games(&start, skill, 30).filter(meets).count() >= 15, "{number}");
    };
    is_met_in_half(3, Model::Rusher.skill(), &|_, event| matches!(event, Event::Heard { .. }));
    is_met_in_half(7, Model::Novice.skill(), &|_, event| matches!(event, Event::MeanieMade { .. }));
    is_met_in_half(19, Model::Novice.skill(), &|game, _| game.is_in_mist(game.body().square));
    for (number, kind) in [(4, Kind::Sentry), (13, Kind::Sweeper), (14, Kind::Tracker), (15, Kind::Warden)] {
        is_met_in_half(
            number,
            careless(),
            &|_, event| matches!(event, Event::LockedOn { scanner, .. } | Event::Drained { scanner, .. } if scanner.kind == kind),
        );
    }
}

#[test]
fn every_stage_is_an_island_that_opens_on_its_sentinel_with_no_tree_in_the_way() {
    for number in Stage::all() {
        let game = Game::from_snapshot(&stage(number));
        let body = game.body();
        let aside = |other: Square| (body.square.bearing_to(other) - body.aim.yaw).signed_degrees().abs();
        let sentinel = game.objects().find(|object| object.kind == Kind::Sentinel).unwrap();
        let up = Aim::between(body.eye(), sentinel.eye()).pitch.signed_degrees();
        assert!(aside(sentinel.square) < 30.0 && up < 27.0, "{number}: {up}");
        assert!(game.board().is_clear(body.eye(), sentinel.eye(), Cover::WithTrees), "{number}");

        let is_in_the_way = |square: Square| aside(square) < 45.0 && square.distance_squared(body.square) < 20;
        assert!(!game.objects().any(|object| object.kind == Kind::Tree && is_in_the_way(object.square)), "{number}");
        assert!(game.board().terrain().has_inland_sea(), "{number}");
    }
}

#[test]
fn with_the_assist_nobody_is_drained_to_death_and_a_novice_wins_most_of_the_last_world() {
    let assisted = |stage| Generator::default().start(&LandscapeId::stage(stage, true)).unwrap();
    assert!(rates(4..5, Model::Novice.skill(), 4, assisted)[0] > 50);
    let mut game = Game::from_snapshot(&assisted(Stage::LAST)).woken();
    game.act(Action::Cheat(Cheat::Teleport { square: game.body().square, boulders: 100 })).unwrap();
    game.advance_to(Tick(30_000));
    assert_eq!((game.me().status, game.me().energy), (Status::Playing, 9));
}

#[test]
fn the_forecast_knows_when_every_kind_of_scanner_will_face_a_square_that_is_clear_of_mist() {
    let mut landscape = Generator::default().stage(Stage::LAST).unwrap();
    // So that nothing is noticed, which would hold a scanner up.
    landscape.rules.is_assisted = true;
    landscape.rules.starting_energy = 3;
    let mut game = Game::new(&landscape);
    let site = game.board().squares_in_sight(game.body().eye()).find(|&square| game.top(square).is_none()).unwrap();
    game.act_on(site, Action::Create(meridian_core::rules::Buildable::Robot)).unwrap();
    game.act_on(site, Action::Transfer).unwrap();
    game.advance_to(Tick(1000));
    let durations = Durations::new(Pace::HUMAN, &game);
    let mut foreseen = Vec::new();
    for patrol in game.patrols() {
        let forecast = ScannerForecast::new(patrol, 1000, &durations);
        for square in game.board().terrain().squares().step_by(7).filter(|&square| square != forecast.square) {
            let sight = forecast.next_sight(square, forecast.square.bearing_to(square), 1000, &durations);
            if sight.first_scan < NEVER {
                foreseen.push((sight.first_scan, patrol.scanner.id, square));
            }
        }
    }
    foreseen.sort_unstable();
    let mut kinds = std::collections::HashSet::new();
    for (tick, id, square) in foreseen.into_iter().filter(|sight| sight.0 < 12_000) {
        game.advance_to(Tick(tick as u32));
        let scanner = game.object(id).unwrap();
        let sector = Sector::new(scanner.square, scanner.aim.yaw, durations.of(scanner.kind).sector);
        assert!(sector.contains(square) && !game.is_in_mist(square), "{scanner:?} and {square} at {tick}");
        kinds.insert(scanner.kind);
    }
    assert_eq!(kinds.len(), 5);
}
