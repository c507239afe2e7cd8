//! A relay that shuts down, and how long there is a room to come back to.

use super::*;

const MINUTE: Duration = Duration::from_secs(60);

fn assert_told_of_shutdown(evening: &mut Evening) {
    assert_eq!(evening.room.closure(), Some(Closure::RelayStopping));
    for number in 0..2 {
        assert_eq!(evening.guest(number).contact, Contact::Ended(crate::Ending::Denied(Denial::RelayStopping)));
        assert!(evening.guest(number).is_seat_gone());
    }
}

#[test]
fn a_lobby_closes_as_soon_as_its_relay_winds_down() {
    let mut evening = Evening::in_lobby(2);
    evening.room.wind_down(evening.now);
    evening.pass(0.4);
    assert_told_of_shutdown(&mut evening);
}

#[test]
fn a_race_is_played_to_its_end_when_its_relay_winds_down_and_has_no_rematch() {
    let mut evening = Evening::racing([true, false]);
    evening.room.wind_down(evening.now);
    evening.cut(1, false);
    evening.pass(3.0);
    assert!(evening.view(0).is_closing);
    assert_eq!(evening.guest(1).contact, Contact::Open, "a player can still come back");
    evening.finish();
    for number in 0..2 {
        evening.tell(number, ToRelay::Ready(true));
    }
    assert_eq!(evening.guest(0).contact, Contact::Open);
    evening.pass(10.0);
    assert_eq!(evening.guest(0).round(), Some(1));
    assert_told_of_shutdown(&mut evening);
}

#[test]
fn after_a_race_a_seat_is_kept_and_the_room_stays_for_as_long_as_the_guest_reckons() {
    let mut evening = Evening::racing([true, false]);
    let in_the_race = evening.guest(1).seat_hold().unwrap();
    assert!((31 * MINUTE..32 * MINUTE).contains(&in_the_race.at_most));
    evening.finish();
    let hold = evening.guest(1).seat_hold().unwrap();
    assert_eq!(hold, SeatHold { surely: Duration::from_secs(90), at_most: 5 * MINUTE });

    evening.cut(1, true);
    evening.pass(hold.surely.as_secs_f64() - 1.0);
    assert_eq!(evening.guest(1).seat_hold(), None);
    assert_ne!(evening.view(0).seats[1], Occupant::Nobody);
    evening.pass(2.0);
    assert_eq!(evening.view(0).seats[1], Occupant::Nobody);

    evening.cut(0, true);
    evening.room.advance(evening.now + hold.at_most);
    assert_eq!(evening.room.closure(), None);
    evening.room.advance(evening.now + hold.at_most + FRAME);
    assert_eq!(evening.room.closure(), Some(Closure::Deserted));
}
