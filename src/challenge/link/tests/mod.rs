mod pasting;

use base64::Engine;
use meridian_core::difficulty::CurveKey::*;
use meridian_core::difficulty::{Curves, Level, Preset};
use meridian_core::generate::{Generator, parse_seed};
use meridian_core::rules::Origin;

use super::*;

const ORIGIN: Origin = Origin::Level { level: Level::LAST, seed: 7 };

#[test]
fn a_link_carries_its_level_seed_and_curves() {
    let edited = Curves::parse("mine", "version = 1\nsize.points = [[0, 41]]").unwrap();
    for curves in [LevelCurves::STANDARD, LevelCurves::Preset(Preset::Brutal), (&edited).into()] {
        let landscape = LandscapeId::new(ORIGIN, curves);
        let link = Link::parse(&(Link::query_for(&landscape).unwrap() + "&retro&utm_source=friend")).unwrap();
        assert_eq!((link.landscape, link.retro), (Some(landscape), true));
    }
    assert_eq!(
        Link::parse("?seed=+Grey%20heron").unwrap().landscape.unwrap().origin().seed(),
        parse_seed("grey heron").unwrap()
    );
    assert_eq!(Link::parse("?classic=42").unwrap().landscape.unwrap().key().to_string(), "classic-0042");
    let key = |query| Link::parse(query).unwrap().landscape.unwrap().key().to_string();
    assert_eq!(["?ascent=07", "?ascent2=7", "?challenge=1&ascent2=7&win="].map(key), ["ascent2-7"; 3]);
    assert_eq!(["?ascent1=7", "?challenge=1&ascent=7&win="].map(key), ["ascent-7"; 2]);
}

#[test]
fn a_preset_that_is_spelt_out_opens_as_that_preset_with_or_without_padding() {
    let padded = base64::prelude::BASE64_URL_SAFE.encode(Preset::Brutal.curves().to_short_toml() + "\n");
    assert!(padded.ends_with('='));
    for curves in [padded.trim_end_matches('='), &padded, &padded.replace('=', "%3D")] {
        let link = Link::parse(&format!("?level=100&seed=7&curves={curves}")).unwrap();
        assert_eq!(link.landscape, Some(LandscapeId::new(ORIGIN, Preset::Brutal.curves())));
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let long = format!("?curves={}", "A".repeat(LONGEST_LINK));
    let bad = [
        ("?level=101", "1 to 100"),
        ("?ascent=31", "1 to 30"),
        ("?ascent=3&seed=2", "no level"),
        ("?seed=-1", "seed"),
        ("?classic=E000", "DFFF"),
        ("?curves=*", "damaged"),
        ("?land=eNo", "damaged"),
        ("?classic=1&level=2", "no level"),
        ("?daily=2027-02-30", "YYYY-MM-DD"),
        ("?daily=2027-02-03&level=2", "no level"),
        ("?level=12&se", "cut short"),
        ("?ascent=7&assi", "cut short"),
        ("?seed=7%26level=12", "escaped"),
        (&long, "limit"),
    ];
    for (query, cause) in bad {
        assert!(Link::parse(query).is_err_and(|error| error.to_string().contains(cause)), "{query:.40}");
    }
}

/// A made landscape and a level, each of which is too long for a query.
fn large_landscapes() -> [LandscapeId; 2] {
    let wide = Curves::parse("wide", "version = 1\nsize.points = [[0, 85]]").unwrap();
    let made = Generator::default().design(&LandscapeId::new(ORIGIN, &wide)).unwrap().playable().unwrap();
    let mut wavy = Curves::default();
    let mut dice = ORIGIN.dice("curves");
    for key in [Roughness, TreeHeightBias, StepHeight, Coverage, TurnSeconds, WaitSeconds, LockOnSeconds] {
        wavy.set_points(key, (0..=128).map(|step| [f64::from(step) / 128.0, 0.5 + f64::from(dice.below(500)) / 1e3]));
    }
    [LandscapeId::made(made), LandscapeId::new(ORIGIN, &wavy)]
}

#[test]
fn the_long_part_of_a_link_follows_a_hash_and_without_it_nothing_opens() {
    for landscape in large_landscapes() {
        let link = Link::query_for(&landscape).unwrap();
        let (query, fragment) = link.split_once('#').unwrap();
        assert!(query.len() < 50, "{query}");
        assert!(Link::parse(query).unwrap_err().to_string().contains("damaged or cut short"));
        for text in [
            format!("{link}&resume&retro"),
            format!("{query}{fragment}&retro#top"),
            format!("{query}&fbclid=IwAR3#{fragment}&retro"),
        ] {
            for opened in [Link::parse(&text).unwrap(), Link::pasted(&text).unwrap()] {
                assert_eq!((opened.landscape.as_ref(), opened.retro), (Some(&landscape), true));
            }
        }
    }
}

#[test]
fn an_address_is_read_without_an_ordinary_fragment_and_through_html() {
    for query in ["?level=100&seed=7#seed=8", "?level=100&amp;seed=7", "?level=100&amp%3Bseed=7#top"] {
        assert_eq!(Link::parse(query).unwrap().landscape, Some(LandscapeId::new(ORIGIN, LevelCurves::STANDARD)));
    }
}

#[test]
fn every_link_that_is_written_names_its_curves_and_a_challenge_that_does_not_means_the_standard_daily() {
    let level = LandscapeId::new(ORIGIN, LevelCurves::STANDARD);
    assert!(Link::query_for(&level).unwrap().ends_with("&curves=standard"));
    let day: meridian_core::generate::Daily = "2027-03-01".parse().unwrap();
    for landscape in day.landscapes() {
        let link = Link::parse(&Link::query_for(&landscape).unwrap()).unwrap();
        assert_eq!((link.landscape, link.curves), (Some(landscape), None));
    }
    let named_by = |query| Link::parse(query).unwrap().landscape;
    assert_eq!(named_by("daily=2027-03-01"), day.landscape_on(Preset::Watchful));
    assert_eq!(named_by("challenge=1&daily=2027-03-01&win="), day.landscape_on(Preset::Standard));
}

#[test]
fn a_campaign_is_found_in_a_letter_and_one_that_is_cut_short_is_refused() {
    let ascent = meridian_core::campaign::Campaign::ascent();
    let query = Link::query_for_campaign(ascent).unwrap();
    let pasted = Link::pasted(&format!("Try <https://example.org/game/{query}>, and tell me.")).unwrap();
    assert_eq!(pasted.campaign.as_ref(), Some(ascent));
    for cut in [&query[..query.len() - 9], "?campaign=", "?campaign=#"] {
        assert!(Link::parse(cut).unwrap_err().to_string().contains("cut short"), "{cut}");
    }
    assert!(matches!(Link::pasted("https://example.org/?campaign="), Err(LinkError::CutShort)));
    let tracked = Link::pasted("https://example.org/?level=3&campaign=spring").unwrap();
    assert!(tracked.landscape.is_some() && tracked.campaign.is_none());
}
