//! Links among the things that people and programs put around them.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

const PAGE: &str = "https://example.org/meridian/";
const LINK: &str = "https://example.org/meridian/?level=12&seed=7";

const BEFORE: [&str; 8] = [
    "",
    "Can you beat this? ",
    "Stuck? Assist helps. Try:\n",
    "On Monday, Ann <ann@example.org> wrote:\r\n\r\n",
    "See https://example.com/watch?v=a1&t=9 and then ",
    "100% fair (really): ",
    "\u{1f332}",
    "试试这个：",
];

const AFTER: [&str; 13] = [
    "",
    "\n",
    " good luck",
    ". Good luck!",
    ", or not?",
    ":)",
    " :-D",
    "\u{1f600}",
    " \u{1f44d}\u{1f3fd} Q&A #meridian",
    "\nAnn",
    "\r\n-- \r\nAnn Lee | https://example.com/?ref=mail",
    "\n\n2 tries left",
    "! I won & so can you",
];

/// `{}` stands for the link.
const WRAPPINGS: [&str; 15] = [
    "{}",
    "({})",
    "[{}]",
    "<{}>",
    "\"{}\"",
    "'{}'",
    "“{}”",
    "`{}`",
    "```\n{}\n```",
    "**{}**",
    "_{}_",
    "<{}|my level>",
    "[my level]({})",
    "[{}]({})",
    "<a href=\"{}\">{}</a>",
];

const CARRIERS: [fn(&str) -> String; 9] = [
    |link| link.into(),
    |link| link.replace(PAGE, ""),
    |link| link.replace("https://", ""),
    |link| link.replace('&', "&amp;"),
    |link| link.replace('&', "\\&").replace('_', "\\_"),
    |link| escaped(&escaped(link)),
    |link| format!("https://mail.example/out?url={}&data=05%7C01&reserved=0", escaped(link)),
    |link| format!("https://a.example/?u={}&h=1", escaped(&format!("https://b.example/?q={}&sa=D", escaped(link)))),
    |link| format!("https://search.example/url?q={}&sa=D", link.replace('=', "%3D").replace('&', "%26")),
];

/// One link of each kind, with what it opens.
static SENT: LazyLock<Vec<(String, Link)>> = LazyLock::new(|| {
    let plain_curves = base64::prelude::BASE64_URL_SAFE_NO_PAD.encode("version = 1\n[size]\npoints = [[0, 41]]\n");
    let mut queries = vec![format!("?level=3&seed=40&curves={plain_curves}")];
    queries.extend(large_landscapes().iter().map(|landscape| Link::query_for(landscape).unwrap()));
    for link in [
        "?level=12&seed=7",
        "?level=100&seed=18446744073709551615",
        "?level=45&seed=123456&curves=brutal",
        "?fbclid=IwAR3&level=21&seed=3108816026&retro&resume",
        "?ascent=12",
        "?ascent1=12",
        "?ascent2=3",
        "?ascent=21&assist",
        "?classic=0042",
        "?classic=1A2B&rules_1986",
        "?daily=2027-01-14",
        include_str!("../../../../tests/formats/challenge-1.txt"),
        include_str!("../../../../tests/released/6e23516/links/made.txt"),
        include_str!("../../../../tests/released/6e23516/links/daily.txt"),
    ] {
        queries.push(link[link.find('?').unwrap()..].trim().into());
    }
    queries.iter().map(|query| (Link::on_page(PAGE, query), Link::parse(query).unwrap())).collect()
});

fn escaped(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// Breaks a link into lines, the first of which has less room.
fn broken(link: &str, first: usize, width: usize, between: &str) -> String {
    let (start, rest) = link.split_at(first.min(link.len()));
    let lines = rest.as_bytes().chunks(width).map(|line| std::str::from_utf8(line).unwrap());
    [start].into_iter().chain(lines).collect::<Vec<_>>().join(between)
}

fn key_of(text: &str) -> String {
    Link::pasted(text).unwrap_or_else(|error| panic!("{text}: {error}")).landscape.unwrap().key().to_string()
}

proptest! {
    #![proptest_config(meridian_testing::seeded(1000))]

    #[test]
    fn a_whole_link_opens_whatever_is_around_it(
        sent: Index,
        carrier in 0..CARRIERS.len(),
        wrapping in select(&WRAPPINGS[..]),
        before in select(&BEFORE[..]),
        after in select(&AFTER[..]),
    ) {
        let (link, contents) = sent.get(&SENT);
        let text = format!("{before}{}{after}", wrapping.replace("{}", &CARRIERS[carrier](link)));
        let opened = Link::pasted(&text);
        prop_assert!(opened.as_ref().is_ok_and(|opened| opened == contents), "{:?} from {:.400}", opened.err(), text);
    }

    #[test]
    fn a_broken_link_opens_as_it_was_sent_unless_the_break_is_in_its_last_number(
        sent: Index,
        carrier in 0..CARRIERS.len(),
        first in 1..160_usize,
        width in 40..80_usize,
        between in select(&["\n", "\r\n ", " ", "\n> ", "\r\n>> ", " > > "][..]),
        before in select(&BEFORE[..]),
        after in select(&AFTER[..]),
    ) {
        let (link, contents) = sent.get(&SENT);
        let text = format!("{before}{}{after}", broken(&CARRIERS[carrier](link), first, width, between));
        match Link::pasted(&text) {
            Ok(opened) => prop_assert!(opened == *contents, "{:.400}", text),
            Err(error) => {
                let is_in_doubt = matches!(error, LinkError::Paste(PasteError::UnclearEnd | PasteError::UnclearSeed));
                let ends_in_number = link.len() < 100 && link.ends_with(|last: char| last.is_ascii_digit());
                prop_assert!(carrier > 3 || is_in_doubt && ends_in_number, "{} from {:.400}", error, text);
            }
        }
    }
}

proptest! {
    #![proptest_config(meridian_testing::seeded(3000))]

    #[test]
    fn what_is_found_in_scraps_of_links_is_a_bare_query(
        text in "(\\?|\\?level=|&seed=|&curves=|&land=|&relay=|&assist|://|eNo|%3F|%2|[-?&#=%+<>(_.7aé😀 \n]){0,16}",
    ) {
        if let Ok(found) = Link::find(&text) {
            prop_assert!(!found.query.contains(['?', '#', ' ', '\n']), "{:?}", found);
        }
    }
}

#[test]
fn a_link_that_is_broken_at_any_one_place_opens_as_it_was_sent_or_not_at_all() {
    for (link, contents) in SENT.iter().filter(|(link, _)| link.len() < 200) {
        for carried in CARRIERS.map(|carrier| carrier(link)) {
            for place in 1..carried.len() {
                let text = format!("{} good luck", broken(&carried, place, carried.len(), "\n> "));
                assert!(Link::pasted(&text).ok().is_none_or(|opened| opened == *contents), "{text}");
            }
        }
    }
}

#[test]
fn a_link_is_found_in_a_shortcut_and_beside_its_shortened_text() {
    for text in [
        format!("[DEFAULT]\r\nBASEURL={PAGE}?level=1\r\n[InternetShortcut]\r\nURL={LINK}\r\nIconIndex=0\r\n"),
        format!("<?xml version=\"1.0\"?>\n<dict><key>URL</key><string>{}</string></dict>", LINK.replace('&', "&amp;")),
        format!("<{LINK}|example.org/meridian/?level=1…>"),
        format!("{LINK} {LINK}&retro"),
        format!("{LINK}?utm_source=chat"),
        LINK.replace("seed", "se\u{200b}ed"),
        LINK.replace('&', "%26"),
    ] {
        assert_eq!(key_of(&text), "level-12-seed-7-standard", "{text}");
    }
    assert_eq!(key_of(&format!("<{LINK}\n  89> ok")), "level-12-seed-789-standard");
    let found = Link::find(&format!("Look ({LINK})")).unwrap();
    assert_eq!(found, FoundLink { page: PAGE.into(), query: "level=12&seed=7".into() });
}

#[test]
fn a_seed_of_words_opens_where_its_end_is_plain() {
    for (text, words) in [
        ("Try ?seed=grey+heron", "grey heron"),
        ("(?seed=grey%20heron) is good", "grey heron"),
        ("?seed=grey%2520heron. Good luck", "grey heron"),
        ("?seed=heron&level=1 good luck", "heron"),
        ("?seed=heron\n\nAnn", "heron"),
        ("?seed=7+seas", "7 seas"),
        ("?seed=catch-22!", "catch-22"),
        ("?seed=salt%26pepper", "salt&pepper"),
        ("?seed=鷺", "鷺"),
        ("?seed=🐦", "🐦"),
    ] {
        assert_eq!(key_of(text), format!("level-1-seed-{}-standard", parse_seed(words).unwrap()), "{text}");
    }
}

#[test]
fn text_that_could_mean_two_landscapes_is_refused_with_the_reason() {
    for (text, reason) in [
        (format!("{LINK} or {LINK}8"), PasteError::Several),
        (format!("{LINK} or https://mail.example/?url={}", escaped("?ascent=3")), PasteError::Several),
        (format!("{LINK}\n89"), PasteError::UnclearSeed),
        (format!("{LINK} 2 tries left"), PasteError::UnclearSeed),
        (format!("{LINK}.Good luck"), PasteError::UnclearSeed),
        (format!("{LINK}加油"), PasteError::UnclearSeed),
        (format!("{LINK}=\n89"), PasteError::UnclearSeed),
        ("?seed=grey heron".into(), PasteError::UnclearSeed),
        ("?seed=grey\nheron&level=3".into(), PasteError::UnclearSeed),
        ("?seed=heron😀".into(), PasteError::UnclearSeed),
        ("?ascent=1\n2".into(), PasteError::UnclearEnd),
        ("?level=12\n\n&seed=7".into(), PasteError::UnclearEnd),
        ("// ?level=1\n// 2&seed=7".into(), PasteError::UnclearEnd),
        ("?level=12 seed=7".into(), PasteError::UnclearEnd),
        (format!("{LINK}…"), PasteError::Shortened),
        (format!("{LINK}..."), PasteError::Shortened),
        ("Can you beat this? I did".into(), PasteError::NoLink),
        ("level 12".into(), PasteError::NoQuery),
        ("?".repeat(1 << 20), PasteError::TooLong),
    ] {
        assert_eq!(Link::find(&text), Err(reason), "{text:.200}");
    }
}
