//! Lobbies, seats and rematches, and the ways to name a room.

use meridian_core::rules::PlayerId;

use super::*;

fn enter() -> Wish {
    Wish::enter(RoomCode::new(0), false)
}

fn refusal(visitor: &Visitor) -> String {
    if let Contact::Ended(why) = &visitor.player.guest.contact { why.to_string() } else { String::new() }
}

#[test]
fn a_race_starts_when_all_are_seated_and_ready_and_a_rematch_is_on_new_land() {
    let mut evening = Evening::new(Plan { is_exact: false, seats: 3, ..plan() });
    evening.arrive("Ann\n\u{1b}[31m", enter()).plays_itself = true;
    evening.arrive("Ben", enter());
    evening.tell(1, ToRelay::SeatModel(PlayerId(2), Some(Model::Expert)));
    assert_eq!(evening.view(0).seats[2], Occupant::Nobody, "only the host may");
    evening.tell(1, ToRelay::Ready(false));
    for seat in [1, 2] {
        evening.tell(0, ToRelay::SeatModel(PlayerId(seat), Some(Model::Novice)));
    }
    assert_eq!(evening.view(0).phase, Phase::Lobby);
    assert!(refusal(evening.arrive("Cy", enter())).contains("full"));
    evening.visitors.pop();
    evening.tell(1, ToRelay::Ready(true));
    let now = evening.now;
    assert!((-300.0..-250.0).contains(&evening.guest(1).ticks(now)));
    assert_eq!(evening.confirmed(1).names, ["Ann[31m", "Ben", "Novice"]);
    evening.finish();

    let first = evening.confirmed(0).landscape().clone();
    evening.tell(0, ToRelay::Ready(true));
    evening.arrive("Cy", Wish::enter(RoomCode::new(0), true));
    assert_eq!([0, 2].map(|number| evening.guest(number).round()), [Some(1), None]);
    evening.tell(1, ToRelay::Leave);
    evening.tell(2, ToRelay::TakeSeat);
    assert_eq!((evening.guest(0).round(), evening.guest(2).seat()), (Some(2), Some(PlayerId(1))));
    assert_ne!(evening.confirmed(0).landscape().origin(), first.origin());
}

#[test]
fn a_stored_token_takes_back_the_seat_of_a_player_who_is_away_and_not_of_one_who_is_playing() {
    let mut evening = Evening::racing([false; 2]);
    let stored = [0, 1].map(|number| evening.guest(number).admission.unwrap().token).to_vec();
    let back = Wish::Enter { code: RoomCode::new(0), is_watcher: false, token: None, stored };
    assert!(refusal(evening.arrive("Ben", back.clone())).contains("only be watched"));
    evening.cut(1, true);
    assert!(refusal(evening.arrive("Ben", enter())).contains("only be watched"));
    assert_eq!(evening.arrive("Ben", back).player.guest.seat(), Some(PlayerId(1)));
}

#[test]
fn watchers_are_limited_and_cannot_act() {
    let mut evening = Evening::racing([false; 2]);
    let refused =
        (0..13).filter(|_| !refusal(evening.arrive("", Wish::enter(RoomCode::new(0), true))).is_empty()).count();
    assert_eq!((refused, evening.view(0).watchers), (1, 12));
    evening.session(2).act(Default::default(), meridian_core::rules::Action::UTurn).unwrap();
    evening.pass(1.0);
    assert!(evening.confirmed(0).commands().is_empty() && evening.session(2).playthrough().commands().is_empty());
}

#[test]
fn a_room_closes_when_all_have_left_or_been_away_or_idle_for_its_limit() {
    let minutes_until_closed = |depart: fn(&mut Evening)| {
        let mut evening = Evening::new(plan());
        evening.room.take_search();
        evening.arrive("Ann", enter());
        depart(&mut evening);
        (0..60).find(|&minutes| {
            evening.room.advance(evening.now + Duration::from_secs(60 * minutes + 1));
            evening.room.is_closed()
        })
    };
    assert_eq!(minutes_until_closed(|evening| evening.tell(0, ToRelay::Leave)), Some(0));
    assert_eq!(minutes_until_closed(|evening| evening.cut(0, true)), Some(5));
    assert_eq!(minutes_until_closed(|_| {}), Some(30));
}

#[test]
fn another_version_is_told_so_whatever_else_its_hello_holds() {
    let told = Hello::parse(r#"{"hello":{"version":"9.0.0 (protocol 7)","tea":[1]}}"#).unwrap_err().to_string();
    assert!(told.contains("9.0.0") && told.contains(env!("CARGO_PKG_VERSION")) && told.contains("same version"));
    assert_eq!(ToGuest::parse(r#"{"refused":"why"}"#), ToGuest::Refused("why".into()));
}

#[test]
fn codes_addresses_and_links_read_the_same_however_they_are_typed() {
    let code: RoomCode = "7K2M-91XA-40BE".parse().unwrap();
    assert_eq!(code.to_string(), "7K2M-91XA-40BE");
    assert_eq!(" 7k2m 9lxa–4obe\n".parse(), Ok(code));
    assert!(
        ["", "7K2M-91XA-40B", "7K2M-91XA-40BEE", "7K2M-91XA-40BU", "7K2M-91XA-40Bé"]
            .iter()
            .all(|it| it.parse::<RoomCode>().is_err())
    );
    for (typed, meant) in [
        (" Attic ", "ws://attic:1986/"),
        ("10.0.0.2:80", "ws://10.0.0.2:80/"),
        ("[::1]", "ws://[::1]:1986/"),
        ("HTTP://attic:8000/index.html?level=2", "ws://attic:8000/"),
        ("https://example.org/East/", "wss://example.org/East/"),
        ("WSS://Example.org:443", "wss://example.org:443/"),
        ("my_host.1", "ws://my_host.1:1986/"),
        ("ws://[FE80::1]:7/a%20b/~c", "ws://[fe80::1]:7/a%20b/~c"),
    ] {
        assert_eq!(typed.parse::<RelayAddress>().unwrap().to_string(), meant);
    }
    for (bad, why) in [
        ("", AddressError::Malformed),
        ("ftp://attic", AddressError::Scheme),
        ("attic:port", AddressError::Port),
        ("attic:65536", AddressError::Port),
        ("ws://ws://attic", AddressError::Port),
        ("wss://example.org@other.org", AddressError::Malformed),
        ("::1", AddressError::Malformed),
        ("[attic]:80", AddressError::Malformed),
        ("ws://a b", AddressError::Malformed),
        ("ws://ex\u{430}mple.org", AddressError::Malformed),
        (&"a".repeat(RelayAddress::LONGEST + 1), AddressError::TooLong),
    ] {
        assert_eq!(bad.parse::<RelayAddress>(), Err(why), "{bad}");
    }
    let invite = Invite { relay: "wss://example.org/east".parse().unwrap(), code };
    for link in [invite.link(None), invite.link(Some("https://example.com/game/?retro"))] {
        assert_eq!(Invite::in_link(&format!(" <{}>.", link.replace('&', "&amp;\r\n"))), Some(Ok(invite.clone())));
    }
    for link in [invite.link(None), invite.link(Some("https://example.com/game/"))] {
        let escaped: String = url::form_urlencoded::byte_serialize(link.as_bytes()).collect();
        for text in [
            format!("Coming? {link} 2 seats left"),
            format!("[Join us]({link})!"),
            format!("> {}\n> {}\n> Ann", &link[..15], &link[15..]),
            format!("> {}\n> {}\n> Ann", &link[..link.len() - 12], &link[link.len() - 12..]),
            format!("https://mail.example/out?url={escaped}&id=4"),
        ] {
            assert_eq!(Invite::in_link(&text), Some(Ok(invite.clone())), "{text}");
        }
    }
    let two = format!("{} or https://example.org/?room=0000-0000-0000", invite.link(None));
    assert_eq!(Invite::in_link(&two), Some(Err(meridian_challenge::PasteError::Several.into())));
    assert_eq!(Invite::in_link("https://example.com/?level=2"), None);
    let json = r#"{"relay":"wss://example.org/east","code":"7K2M-91XA-40BE"}"#;
    assert_eq!(serde_json::to_string(&invite).unwrap(), json);
    assert_eq!(serde_json::from_str::<Invite>(json).unwrap(), invite);
}
