//! A landscape past the limit on work is refused by a relay's room and by a relay's guest, but not in a local race.

use std::task::Poll;

use meridian_core::generate::Generator;
use meridian_core::geometry::Aim;
use meridian_testing::hot_level;

use super::*;
use crate::protocol::RaceState;

fn hot_plan(is_exact: bool) -> Plan {
    Plan { land: hot_level(), is_exact, ..plan() }
}

/// What a relay with no limit would find.
fn hot_starts() -> Starts {
    let squares = Generator::default().race_ground(&hot_level()).unwrap().candidates(2);
    Starts { landscape: LandscapeId::race(hot_level(), squares).unwrap(), is_fair: true }
}

#[track_caller]
fn assert_refuses_the_landscape(guest: &Guest) {
    let words = "its landscape is refused: a minute of its scanners";
    assert!(matches!(&guest.contact, Contact::Ended(why) if why.to_string().contains(words)), "{:?}", guest.contact);
    assert_eq!(guest.round(), None);
}

#[test]
fn a_search_refuses_a_landscape_past_the_limit_in_its_first_slice() {
    for is_exact in [true, false] {
        let answer = Offer::new(hot_plan(is_exact)).slice();
        assert!(matches!(answer, Poll::Ready(Err(StartsError::TooMuchWork(_)))), "{answer:?}");
    }
}

#[test]
fn a_room_past_the_limit_closes_with_a_denial_that_names_the_landscape() {
    let mut evening = Evening::new(hot_plan(true));
    let mut search = evening.room.take_search().unwrap();
    evening.arrive("Ann", Wish::Make(hot_plan(true)));
    evening.room.offer(search.finish(), evening.now);
    evening.pass(0.4);
    assert_eq!(evening.room.closure(), Some(Closure::TooMuchWork));
    assert_eq!(evening.guest(0).contact, Contact::Ended(crate::Ending::Denied(crate::Denial::TooMuchWork)));
    assert!(evening.guest(0).is_seat_gone());
}

#[test]
fn a_guest_leaves_a_lobby_that_offers_a_landscape_past_the_limit() {
    let mut evening = Evening::new(hot_plan(true));
    evening.room.take_search();
    evening.arrive("Ann", Wish::enter(RoomCode::new(0), false));
    evening.room.offer(Ok(hot_starts()), evening.now);
    evening.pass(0.4);
    assert_refuses_the_landscape(evening.guest(0));
    assert_eq!(evening.room.closure(), Some(Closure::AllLeft));
}

#[test]
fn a_guest_refuses_a_race_past_the_limit_whether_it_is_beginning_or_under_way() {
    let Starts { landscape, .. } = hot_starts();
    let start = Generator::default().start(&landscape).unwrap();
    let so_far = Playthrough::new(landscape.clone(), start, Vec::new()).record(Aim::default());
    for record in [None, Some(so_far)] {
        let state = RaceState {
            round: 1,
            starts_at: Duration::ZERO,
            landscape: landscape.clone(),
            names: Vec::new(),
            seat: None,
            settled: 0,
            record,
        };
        let wire = Arc::<Mutex<Wire>>::default();
        wire.lock().unwrap().send_down(&ToGuest::Race(state.into()), Duration::ZERO);
        let hello = Hello::new("", true, Wish::enter(RoomCode::new(0), true));
        let mut guest = Guest::new(Box::new(wire), hello, Duration::ZERO);
        guest.listen(Duration::from_secs(1));
        assert_refuses_the_landscape(&guest);
    }
}

#[test]
fn a_race_against_model_players_is_not_held_to_the_limit() {
    // The whole search would take hours, so it only has to begin.
    let work: Work = |search| {
        assert!(search.slice().is_pending());
        Poll::Ready(Ok(hot_starts()))
    };
    let plan = Plan { models: vec![Model::Novice], ..hot_plan(true) };
    let hello = Hello::new("Ann", true, Wish::Make(plan));
    let mut guest = Guest::new(Box::new(LocalRoom::new(work)), hello, Duration::ZERO);
    guest.listen(Duration::ZERO);
    assert_eq!((guest.round(), guest.contact), (Some(1), Contact::Open));
}
