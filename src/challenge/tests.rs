use meridian_core::difficulty::{Level, Preset, Stage};
use meridian_core::generate::{Daily, Generator};
use meridian_core::geometry::{Aim, Angle, Height};
use meridian_core::record::Aid;
use meridian_core::rules::{Action, Command, Game, Origin, PlayerId};
use meridian_core::task::Task;
use meridian_core::tick::Tick;
use meridian_solver::{Pace, Search};
use proptest::prelude::*;
use strum::VariantArray;

use super::*;

const PAGE: &str = "https://someone.example.org/games/meridian/index.html";
const VERSION_1: &str = include_str!("../../tests/formats/challenge-1.txt");

fn level(number: u32, seed: u64) -> LandscapeId {
    LandscapeId::new(Origin::Level { level: Level::clamped(number), seed }, Preset::Standard.curves())
}

/// The search's win with each gaze nudged, as a hand would leave it, and with U-turns first to make up the number.
fn win_on(landscape: &LandscapeId, least_actions: usize) -> Option<Challenge> {
    let start = Generator::default().start(landscape).unwrap();
    let found = Search::new(&start, Pace::HUMAN, Search::QUICK).finish()?;
    let mut game = Game::from_snapshot(&start);
    let mut dice = landscape.origin().dice("hand");
    let turn = Command { action: Action::UTurn, ..found.commands[0] };
    let turns = std::iter::repeat_n(turn, least_actions.saturating_sub(found.commands.len()));
    let nudged = turns.chain(found.commands.iter().copied()).map(|command| {
        game.advance_to(command.tick);
        let [yaw, pitch] = [command.aim.yaw, command.aim.pitch].map(|angle| angle + Angle(dice.below(1 << 20)));
        let effects = [Aim { yaw, pitch }, command.aim].map(|aim| game.check(PlayerId::FIRST, aim, command.action));
        let command = if effects[0] == effects[1] { Command { aim: Aim { yaw, pitch }, ..command } } else { command };
        game.submit(command).unwrap();
        command
    });
    let commands: Vec<_> = nudged.collect();
    let recap = RecapTask::of_commands(landscape.clone(), start, &commands, found.duration).finish().unwrap();
    Some(Challenge::new(&"\u{1f332}<b>[A]&win=".repeat(9), recap).unwrap())
}

fn open(text: &str) -> Result<Challenge, String> {
    let link = Link::pasted(text).map_err(|error| error.to_string())?;
    let proof = link.proof.ok_or("it is no challenge")?.map_err(|error| error.to_string())?;
    let recap = proof.replay_on(&link.landscape.unwrap()).unwrap().finish().map_err(|error| error.to_string())?;
    Challenge::new(&proof.name, recap).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_travels(sent: &Challenge, longest: usize) {
    let link = Link::on_page(PAGE, &Link::query_for_challenge(sent).unwrap());
    let received = open(&link).unwrap();
    assert!(link.len() < longest || sent.recap.record.commands.len() > 80, "{}", link.len());
    assert_eq!((&received.name, received.landscape()), (&sent.name, sent.landscape()));
    assert_eq!((&received.recap.record.last, &received.recap.stops), (&sent.recap.record.last, &sent.recap.stops));
    assert_eq!(received.recap.record.verify(), Ok(()));
}

proptest! {
    #![proptest_config(meridian_testing::seeded(24))]

    #[test]
    fn a_win_on_a_level_travels_whole_in_a_short_link(number in 1..=90_u32, seed: u64) {
        win_on(&level(number, seed), 0).iter().for_each(|sent| assert_travels(sent, 1200));
    }
}

#[test]
fn every_kind_of_landscape_can_be_a_challenge() {
    let made = Generator::default().design(&level(30, 0)).unwrap().playable().unwrap();
    assert_travels(&win_on(&LandscapeId::made(made), 80).unwrap(), 3000);
    for landscape in [
        LandscapeId::stage(Stage::LAST, false),
        LandscapeId::stage(Stage::FIRST, true),
        LandscapeId::classic("0000".parse().unwrap(), true),
        LandscapeId::new(level(9, 0).origin(), Preset::Brutal.curves()),
        "2027-01-04".parse::<Daily>().unwrap().landscape(),
    ] {
        assert_travels(&win_on(&landscape, 0).unwrap(), 1200);
    }
    assert_travels(
        &win_on(&LandscapeId::new(level(9, 0).origin(), &meridian_testing::frozen_curves()), 0).unwrap(),
        2000,
    );
}

#[test]
fn version_1_opens_however_it_was_pasted() {
    let link = VERSION_1.trim();
    for text in [
        link.into(),
        format!("Beat this: <{}\r\n {}>.", &link[..76], &link[76..]),
        link.replace('&', "&amp;") + "&utm=x#top",
    ] {
        let Challenge { name, recap } = open(&text).unwrap();
        assert_eq!((&*name, recap.record.last.digest().to_string()), ("Zo\u{eb}", "430cb03b55de1f26".into()));
    }
}

#[test]
fn a_cut_or_changed_link_is_never_believed_and_offers_only_its_true_landscape() {
    let link = VERSION_1.trim();
    let landscape = Link::pasted(link).unwrap().landscape;
    let win = link.find("&win=").unwrap();
    for place in link.find('?').unwrap() + 1..link.len() - 1 {
        let changed =
            format!("{}{}{}", &link[..place], if &link[place..=place] == "2" { 3 } else { 2 }, &link[place + 1..]);
        // Base64 and zlib both leave some bits unused.
        assert!(open(&changed).map_or(true, |same| same.recap.record.last == open(link).unwrap().recap.record.last));
        assert!(open(&link[..place]).is_err(), "{place}");
        assert_eq!(
            Link::pasted(&link[..place]).ok().and_then(|cut| cut.landscape),
            landscape.clone().filter(|_| place > win + 1)
        );
    }
    assert!(open(&link.replace("challenge=1", "challenge=2")).unwrap_err().contains("newer"));
    assert!(
        open(&format!("{}&win={}", &link[..win], meridian_core::text::packing::pack(&[0; 1 << 20])))
            .unwrap_err()
            .contains("limit")
    );
}

#[test]
fn a_link_that_is_packed_anew_with_other_moves_is_found_out() {
    let link = VERSION_1.trim();
    let (front, win) = link.split_once("&win=").unwrap();
    let bytes = meridian_core::text::packing::unpack(win, 1 << 16).unwrap();
    let truth = open(link).unwrap().recap;
    let mut refused = 0;
    for place in 0..bytes.len() {
        let mut doctored = bytes.clone();
        doctored[place] ^= 1;
        match open(&format!("{front}&win={}", meridian_core::text::packing::pack(&doctored))) {
            Ok(same) => assert_eq!(same.recap.record.last, truth.record.last),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > bytes.len() * 3 / 4, "{refused} of {}", bytes.len());
}

#[test]
fn a_win_of_too_many_moves_has_no_link_and_one_that_is_too_quick_is_not_by_hand() {
    let long = win_on(&level(1, 0), 2001).unwrap();
    assert!(Link::query_for_challenge(&long).unwrap_err().to_string().contains("2000 moves"));
    assert_eq!(why_no_medals(&long.recap), Some(crate::NoMedals::NotByHand));
}

#[test]
fn the_lead_is_the_difference_on_arriving_until_the_ghost_goes_higher() {
    let recap = open(VERSION_1).unwrap().recap;
    let start = recap.stops[0];
    let higher = *recap.stops.iter().find(|stop| stop.feet > recap.stops[0].feet).unwrap();
    let lead = |feet, since, now| recap.lead_of(feet, since, now).round();
    assert_eq!(lead(start.feet, Tick(0), higher.tick), 0.0);
    assert_eq!(lead(start.feet, Tick(0), higher.tick + Tick(150)), -3.0);
    assert_eq!(lead(higher.feet, higher.tick - Tick(100), higher.tick), 2.0);
    assert_eq!(lead(Height::whole(99), Tick(0), recap.time() + Tick(50)), -1.0);
}

#[test]
fn every_medal_is_earned_by_a_kept_win_and_by_none_that_had_help() {
    let wins: Vec<_> =
        include_str!("../../tests/medal-wins.txt").lines().map(|link| open(link).unwrap().recap).collect();
    let campaigns = Preset::VARIANTS.iter().flat_map(|preset| {
        Level::all()
            .map(|level| LandscapeId::new(Origin::Level { level, seed: preset.endless_seed(level) }, preset.curves()))
    });
    for landscape in Stage::all().map(|stage| LandscapeId::stage(stage, false)).chain(campaigns) {
        let targets = MedalTargets::of(landscape.key()).unwrap();
        let earned: Vec<_> =
            wins.iter().filter(|win| win.landscape == landscape).flat_map(|win| targets.earned_by(win)).collect();
        assert!(targets.offered().all(|medal| earned.contains(&medal)), "{}", landscape.key());
    }
    let win = &wins[0];
    let targets = MedalTargets::of(wins[0].landscape.key()).unwrap();
    for (is_rewound, aid) in [(true, None), (false, Some(Aid::Hinted)), (false, Some(Aid::Slowed))] {
        let helped = RecapTask::of_record(&win.record, win.landscape.clone()).helped(is_rewound, aid).finish().unwrap();
        let sent = open(&Link::query_for_challenge(&Challenge::new("", helped).unwrap()).unwrap()).unwrap();
        assert_eq!(targets.earned_by(&sent.recap).count(), 0);
    }
}
