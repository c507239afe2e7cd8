//! Prediction, rollback, and coming back.

use meridian_core::geometry::{Aim, Square};
use meridian_core::rules::{Action, Buildable, Intent, Kind, LEAST_INTERVAL, PlayerId};
use meridian_core::tick::Tick;

use super::*;

const BOULDER: Action = Action::Create(Buildable::Boulder);

impl Evening {
    fn bare_square(&mut self, number: usize) -> Square {
        let session = self.session(number);
        let (game, robot) = (session.game(), session.robot().unwrap());
        let in_sight = game.board().squares_in_sight(robot.eye());
        in_sight
            .filter(|&it| game.top(it).is_none())
            .min_by_key(|it| it.distance_squared(robot.square).abs_diff(9))
            .unwrap()
    }

    /// As soon as the player's own game allows it.
    fn act(&mut self, number: usize, square: Square, action: Action) {
        while self.session(number).is_too_soon()
            || self.session(number).game().top(square).is_some_and(|it| !it.is_solid())
        {
            self.frame();
        }
        let session = self.session(number);
        session.act(session.game().aim_at(session.robot().unwrap(), square).unwrap(), action).unwrap();
    }
}

#[test]
fn a_quick_hop_shows_at_once_is_never_taken_back_and_each_event_is_shown_once() {
    let mut evening = Evening::racing([false, true]);
    let square = evening.bare_square(0);
    for action in [BOULDER, BOULDER, Action::Create(Buildable::Robot), Action::Transfer] {
        evening.act(0, square, action);
    }
    let gaze = Aim::default();
    evening.session(0).gaze = gaze;
    assert_ne!(evening.confirmed(0).game().objects().filter(|it| it.square == square).count(), 0);
    for _ in 0..120 {
        let before = evening.session(0).game().now();
        evening.frame();
        let session = evening.session(0);
        assert_eq!((session.robot().unwrap().square, session.player().energy, session.gaze), (square, 3, gaze));
        assert!(session.game().now() >= before);
    }
    for visitor in &evening.visitors {
        assert_eq!(visitor.seen.iter().filter(|event| event.player() == Some(PlayerId(0))).count(), 4);
    }
}

#[test]
fn an_action_is_carried_out_within_a_few_ticks_of_when_it_was_seen() {
    let mut evening = Evening::racing([false; 2]);
    for done in 0..20 {
        let made_at = evening.session(0).game().now();
        evening.session(0).act(Aim::default(), Action::UTurn).unwrap();
        evening.pass(0.5);
        assert!(evening.confirmed(1).commands()[done].tick.0.abs_diff(made_at.0) <= 4);
    }
}

#[test]
fn of_two_who_take_the_same_thing_one_has_it_and_the_other_is_rolled_back_and_told() {
    let mut evening = Evening::new(plan());
    let squares = evening
        .room
        .take_search()
        .map(|_| meridian_core::generate::Generator::default().race_ground(&plan().land).unwrap());
    let first = squares.unwrap().candidates(1)[0];
    let landscape = |beside| LandscapeId::race(plan().land, vec![first, beside]).unwrap();
    let neighbours = [(1, 0), (0, 1), (-1, 0), (0, -1)]
        .map(|(x, z)| Square::new(first.x.wrapping_add_signed(x), first.z.wrapping_add_signed(z)));
    let landscape = neighbours.map(landscape).into_iter().find(|it| Session::start(it.clone()).is_ok()).unwrap();
    evening.room.offer(Ok(Starts { landscape, is_fair: true }), Duration::ZERO);
    for name in ["Ann", "Ben"] {
        evening.arrive(name, Wish::enter(RoomCode::new(0), false));
    }
    evening.pass(7.0);
    let game = evening.session(0).game();
    let is_in_both_views =
        |&square: &Square| game.players().all(|it| game.aim_at(game.object(it.robot).unwrap(), square).is_ok());
    let tree = game.objects().filter(|it| it.kind == Kind::Tree).map(|it| it.square).find(is_in_both_views).unwrap();
    for number in 0..2 {
        evening.act(number, tree, Action::Absorb);
        assert_eq!(evening.session(number).player().energy, 11);
    }
    evening.pass(2.0);
    let mut outcomes =
        [0, 1].map(|number| (evening.session(number).player().energy, evening.guest(number).declined.len()));
    outcomes.sort_unstable();
    assert_eq!(outcomes, [(10, 1), (11, 0)]);
}

#[test]
fn nobody_acts_faster_than_the_least_interval_or_cheats() {
    let mut evening = Evening::racing([false; 2]);
    let (from, now) = (evening.session(1).robot().unwrap().square, evening.now);
    let actions = [Action::Cheat(meridian_core::rules::Cheat::Energy(99))].into_iter().chain([Action::UTurn; 100]);
    for (number, action) in (0..).zip(actions) {
        let intent = Intent { action, aim: Aim::default(), from, square: from };
        evening.guest(1).send(ToRelay::Act { round: 1, number, intent }, now);
    }
    evening.pass(8.0);
    let commands = evening.confirmed(0).commands();
    assert!(
        (30..40).contains(&commands.len())
            && commands.iter().all(|it| (it.player, it.action) == (PlayerId(1), Action::UTurn))
    );
    assert!(commands.windows(2).all(|pair| pair[1].tick - pair[0].tick == LEAST_INTERVAL));
}

#[test]
fn what_a_player_does_with_no_connection_is_done_once_when_they_come_back() {
    let mut evening = Evening::racing([false; 2]);
    let square = evening.bare_square(0);
    // The first has reached the room, though its player does not know that.
    evening.act(0, square, BOULDER);
    evening.pass(0.17);
    evening.cut(0, true);
    evening.act(0, square, Action::Create(Buildable::Robot));
    evening.act(0, square, Action::Transfer);
    evening.pass(5.0);
    assert!(matches!(evening.view(1).seats[0], Occupant::Person { is_away: true, .. }));
    assert_eq!((evening.confirmed(0).commands().len(), evening.confirmed(1).commands().len()), (0, 1));
    evening.cut(0, false);
    evening.pass(4.0);
    assert_eq!((evening.confirmed(1).commands().len(), evening.session(0).robot().unwrap().square), (3, square));
    assert_eq!((&evening.guest(0).contact.clone(), evening.guest(0).declined.len()), (&Contact::Open, 0));
}

#[test]
fn a_race_through_a_minutes_cut_and_past_a_hidden_tab_ends_alike_for_all_and_verifies() {
    let mut evening = Evening::racing([true; 2]);
    evening.arrive("Cy", Wish::enter(RoomCode::new(0), true)).is_hidden = true;
    evening.cut(1, true);
    evening.pass(60.0);
    evening.cut(1, false);
    evening.finish();
    evening.visitors[2].is_hidden = false;
    evening.finish();
    let records = [0, 1, 2].map(|number| evening.confirmed(number).record(Aim::default()));
    assert!(records.iter().all(|record| *record == records[0]) && records[0].names == ["Ann", "Ben"]);
    assert_eq!(records[0].judge(records[0].verify()), Ok(()));
    assert!(evening.visitors.iter().all(|visitor| visitor.player.guest.mismatches.is_empty()));
    assert_eq!(
        (evening.guest(1).seat(), evening.session(2).game().snapshot()),
        (Some(PlayerId(1)), records[0].last.clone())
    );
}

#[test]
fn a_game_that_has_come_to_differ_is_found_out_repaired_and_logged() {
    let mut evening = Evening::racing([false; 2]);
    let square = evening.bare_square(1);
    evening.act(1, square, BOULDER);
    while evening.guest(0).confirmed().is_none_or(|race| race.commands().is_empty()) {
        evening.visitors[0].wire.lock().unwrap().down.retain(|(_, text)| !text.starts_with("{\"done"));
        evening.frame();
        assert!(evening.session(0).game().now() < Tick(500));
    }
    assert_eq!(evening.guest(0).mismatches.len(), 1);
    evening.pass(3.0);
    assert_eq!(
        (evening.guest(0).mismatches.len(), evening.session(0).game().top(square).unwrap().kind),
        (1, Kind::Boulder)
    );
}

#[test]
fn whoever_comes_back_after_the_end_sees_it_if_they_had_a_seat_and_is_told_if_not() {
    let mut evening = Evening::racing([true, false]);
    evening.arrive("Cy", Wish::enter(RoomCode::new(0), true));
    for is_cut in [true, false] {
        for number in 1..=2 {
            evening.cut(number, is_cut);
            evening.visitors[number].is_hidden = is_cut || number == 2;
        }
        evening.finish();
    }
    evening.visitors[2].is_hidden = false;
    evening.pass(3.0);
    assert_eq!(evening.confirmed(1).game().winner(), Some(PlayerId(0)));
    assert!(matches!(&evening.guest(2).contact, Contact::Ended(why) if why.to_string().contains("race ended")));
}
