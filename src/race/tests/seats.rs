//! Taking a seat back with a stored token, and what a guest can tell from a refusal.

use meridian_core::rules::PlayerId;

use super::*;

impl Evening {
    /// Ann and Ben are in a lobby whose landscape is never found.
    pub(super) fn in_lobby(seats: usize) -> Self {
        let mut evening = Self::new(Plan { seats, ..plan() });
        evening.room.take_search();
        for name in ["Ann", "Ben"] {
            evening.arrive(name, Wish::enter(RoomCode::new(0), false));
        }
        evening
    }

    fn token(&mut self, number: usize) -> Token {
        self.guest(number).admission.unwrap().token
    }

    /// Another window comes with these tokens. Gives its number.
    fn open_window(&mut self, stored: Vec<Token>) -> usize {
        self.arrive("Ben", Wish::Enter { code: RoomCode::new(0), is_watcher: false, token: None, stored });
        self.visitors.len() - 1
    }
}

/// Ben's seat is the second, in a lobby with a seat to spare, in a full one, and in a race.
fn every_kind_of_room() -> [Evening; 3] {
    [Evening::in_lobby(3), Evening::in_lobby(2), Evening::racing([false; 2])]
}

#[test]
fn a_reload_after_a_silent_cut_has_its_seat_back_within_three_seconds() {
    for mut evening in every_kind_of_room() {
        let token = evening.token(1);
        let round = evening.guest(1).round();
        evening.vanish(1);
        let began = evening.now;
        let reloaded = evening.open_window(vec![token]);
        while evening.guest(reloaded).room.is_none() {
            evening.frame();
            assert!(evening.now - began < Duration::from_secs(3));
        }
        assert_eq!(evening.view(reloaded).own_seat, Some(PlayerId(1)));
        assert_eq!(evening.token(reloaded), token);
        assert_eq!(evening.guest(reloaded).round(), round);
        evening.pass(1.0);
        assert!(matches!(evening.view(0).seats[1], Occupant::Person { is_away: false, .. }));
    }
}

#[test]
fn a_hidden_tab_keeps_its_seat_and_a_second_tab_takes_a_free_one_or_may_watch() {
    for mut evening in every_kind_of_room() {
        let has_free_seat = evening.view(1).seats.contains(&Occupant::Nobody);
        let token = evening.token(1);
        evening.visitors[1].is_hidden = true;
        evening.pass(1.0);
        let second = evening.open_window(vec![token]);
        evening.pass(0.4);
        if has_free_seat {
            assert_eq!(evening.view(second).own_seat, Some(PlayerId(2)));
        } else {
            assert!(evening.guest(second).may_watch());
        }
        assert!(!evening.guest(second).is_seat_gone());
        evening.pass(5.0);
        evening.visitors[1].is_hidden = false;
        evening.pass(1.0);
        assert_eq!(evening.guest(1).contact, Contact::Open);
        assert_eq!(evening.view(1).own_seat, Some(PlayerId(1)));
    }
}

#[test]
fn of_two_stored_tokens_the_silent_one_is_taken_and_by_only_one_of_two_windows() {
    let mut evening = Evening::racing([false; 2]);
    let stored = vec![evening.token(0), evening.token(1)];
    evening.vanish(1);
    let earlier = evening.open_window(stored.clone());
    let later = evening.open_window(stored);
    evening.pass(3.0);
    assert_eq!(evening.guest(0).contact, Contact::Open);
    assert_eq!(evening.guest(earlier).contact, Contact::Open);
    assert_eq!(evening.guest(earlier).seat(), Some(PlayerId(1)));
    assert!(evening.guest(later).may_watch() && !evening.guest(later).is_seat_gone());
}

#[test]
fn the_wait_ends_as_soon_as_the_old_connection_is_known_to_have_broken() {
    let mut evening = Evening::racing([false; 2]);
    let token = evening.token(1);
    evening.vanish(1);
    let reloaded = evening.open_window(vec![token]);
    assert_eq!(evening.guest(reloaded).contact, Contact::Opening);
    evening.cut(1, true);
    evening.pass(0.2);
    assert_eq!(evening.guest(reloaded).seat(), Some(PlayerId(1)));
}

#[test]
fn a_window_that_is_closed_while_it_waits_takes_no_seat() {
    let mut evening = Evening::in_lobby(3);
    let token = evening.token(1);
    evening.vanish(1);
    let closed = evening.open_window(vec![token]);
    evening.cut(closed, true);
    evening.pass(3.0);
    assert_eq!(evening.visitors[1].wire.lock().unwrap().token, Some(token));
    assert_eq!(evening.view(0).seats[2], Occupant::Nobody);
}

#[test]
fn a_seat_is_gone_when_no_stored_token_holds_one() {
    for mut evening in [Evening::in_lobby(2), Evening::racing([false; 2])] {
        let late = evening.open_window(vec![Token(7)]);
        assert!(evening.guest(late).is_seat_gone() && evening.guest(late).may_watch());
    }
}

fn guest_who_hears(arrival: impl FnOnce(&mut Wire)) -> Guest {
    let wire = Arc::<Mutex<Wire>>::default();
    arrival(&mut wire.lock().unwrap());
    let hello = Hello::new("", true, Wish::enter(RoomCode::new(0), false));
    let mut guest = Guest::new(Box::new(wire), hello, Duration::ZERO);
    guest.listen(Duration::from_secs(1));
    assert!(matches!(guest.contact, Contact::Ended(_)));
    guest
}

/// The words are those of the relays that are already running, which do not say whether a token holds a seat.
#[test]
fn a_released_relays_refusals_are_understood_and_only_a_missing_room_costs_a_ticket() {
    for (words, may_watch, is_seat_gone) in [
        ("the room's race has begun, so it can only be watched", true, false),
        ("the room is full, so it can only be watched", true, false),
        ("this place in the room was taken up elsewhere", true, false),
        ("there is no room with that code; it may have closed", false, true),
        ("the room was closed after 30 minutes with no race", false, true),
        ("the room has its limit of 12 watchers", false, false),
        ("it sent more than the limit of 40 messages a second", false, false),
    ] {
        let guest = guest_who_hears(|wire| wire.send_down(&ToGuest::Refused(words.into()), Duration::ZERO));
        assert_eq!((guest.may_watch(), guest.is_seat_gone()), (may_watch, is_seat_gone), "{words}");
    }
    let unreached = guest_who_hears(|wire| wire.is_dead = true);
    assert!(!unreached.may_watch() && !unreached.is_seat_gone());
}

#[test]
fn the_host_alone_can_free_the_seat_of_another_player_and_only_in_the_lobby() {
    let [ann, ben, nobody] = [0, 1, 2].map(PlayerId);
    let mut evening = Evening::in_lobby(3);
    assert_eq!([ann, ben, nobody].map(|seat| evening.view(0).can_free(seat)), [false, true, false]);
    assert!(!evening.view(1).can_free(ann));
    let before = evening.view(0);
    evening.tell(1, ToRelay::FreeSeat(ann));
    for seat in [ann, nobody, PlayerId(200)] {
        evening.tell(0, ToRelay::FreeSeat(seat));
    }
    assert_eq!(evening.view(0), before);

    evening.tell(0, ToRelay::FreeSeat(ben));
    assert_eq!(evening.view(0).seats[1], Occupant::Nobody);
    assert_eq!(evening.guest(1).contact, Contact::Ended(crate::Ending::Denied(Denial::SeatFreed)));
    assert!(evening.guest(1).is_seat_gone() && evening.guest(1).may_watch());

    let mut evening = Evening::racing([false; 2]);
    assert!(!evening.view(0).can_free(ben));
    evening.tell(0, ToRelay::FreeSeat(ben));
    assert_eq!(evening.guest(1).contact, Contact::Open);
}

#[test]
fn a_released_relay_is_never_asked_to_free_a_seat() {
    let released = r#"{"room":{"phase":"lobby","own_seat":0,"is_host":true,"watchers":0,"can_redraw":true,"offer":null,
        "seats":[{"person":{"name":"Ann","is_ready":false,"is_away":false}},
                 {"person":{"name":"Ben","is_ready":false,"is_away":false}}]}}"#;
    let mut evening = Evening::in_lobby(2);
    evening.visitors[0].wire.lock().unwrap().down.push_back((evening.now, released.into()));
    evening.pass(0.4);
    assert!(!evening.view(0).can_free(PlayerId(1)));
    evening.tell(0, ToRelay::FreeSeat(PlayerId(1)));
    assert_eq!(evening.guest(1).contact, Contact::Open);
}

#[test]
fn no_two_players_are_shown_by_one_name() {
    let long = "W".repeat(24);
    let cut = format!("{} (2)", "W".repeat(20));
    for (typed, shown) in [
        (["Ann", "ann ", "Ann (2)", "Ann"], ["Ann", "ann (2)", "Ann (2) (2)", "Ann (3)"]),
        (["Player 2", "", "", "Player 3"], ["Player 2", "Player 2 (2)", "", "Player 3 (2)"]),
        ([&long, &long, "Ben", "Cy"], [&long, &cut, "Ben", "Cy"]),
    ] {
        let mut evening = Evening::new(Plan { seats: 4, ..plan() });
        evening.room.take_search();
        for name in &typed[..3] {
            evening.arrive(name, Wish::enter(RoomCode::new(0), false));
        }
        evening.arrive(typed[3], Wish::enter(RoomCode::new(0), true));
        evening.tell(3, ToRelay::TakeSeat);
        let seats = shown.map(|name| Occupant::Person { name: name.into(), is_ready: true, is_away: false });
        assert_eq!(evening.view(0).seats, seats);
    }
}

#[test]
fn a_released_relay_that_cannot_take_a_large_landscape_is_said_to_refuse_the_landscape() {
    let wire = Arc::<Mutex<Wire>>::default();
    let refusal = ToGuest::Refused("it sent a message larger than the limit of 128 KB".into());
    wire.lock().unwrap().send_down(&refusal, Duration::ZERO);
    let mut guest = Guest::new(Box::new(wire), Hello::new("", true, Wish::Make(plan())), Duration::ZERO);
    guest.listen(Duration::from_secs(1));
    assert_eq!(guest.contact, Contact::Ended(crate::Ending::TooLarge));
}
