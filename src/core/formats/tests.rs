//! The two forms of a landscape's identity, which stored files stand on.

use serde_json::json;

use crate::difficulty::{Curves, Edition, Level, Preset, Stage};
use crate::generate::{Daily, Generator, LandscapeId, LevelCurves};
use crate::rules::Origin;
use crate::testing::{at, first_lesson};

const OLD_STAGE: Stage = Stage::LAST.in_edition(Edition::First);
const NEW_STAGE: Stage = Stage::LAST.in_edition(Edition::Second);

const LEVEL: Origin = Origin::Level { level: Level::LAST, seed: u64::MAX };
const SMALL: &str = "version = 1\n\n[size]\npoints = [[0.0, 41.0]]\n";

fn small() -> LevelCurves {
    (&Curves::parse("small", SMALL).unwrap()).into()
}

fn monday() -> Daily {
    "2026-12-28".parse().unwrap()
}

fn race_on(land: LandscapeId) -> LandscapeId {
    LandscapeId::race(land, vec![at(1, 2), at(3, 4)]).unwrap()
}

#[test]
fn both_forms_are_spelt_as_they_always_were_and_read_back() {
    let level =
        |curves| json!({ "level": { "generator": "1", "level": 100, "seed": u64::MAX.to_string(), "curves": curves } });
    let stored_monday =
        json!({ "level": { "generator": "1", "level": 8, "seed": "2026122800", "curves": "standard" } });
    for (id, key, complete) in [
        (
            LandscapeId::new(LEVEL, Preset::Brutal.curves()),
            "level-100-seed-18446744073709551615-brutal",
            level("brutal"),
        ),
        (LandscapeId::new(LEVEL, small()), "level-100-seed-18446744073709551615-curves-05e2e5f2e4113718", level(SMALL)),
        (LandscapeId::classic("42".parse().unwrap(), false), "classic-0042", json!({ "classic": "0042" })),
        (LandscapeId::new(Origin::Lesson(2), small()), "lesson-2", json!({ "lesson": 2 })),
        (LandscapeId::classic("42".parse().unwrap(), true), "classic-0042-1986", json!({ "classic_1986": "0042" })),
        (LandscapeId::stage(OLD_STAGE, false), "ascent-30", json!({ "ascent": 30 })),
        (LandscapeId::stage(OLD_STAGE, true), "ascent-30-assisted", json!({ "ascent_assisted": 30 })),
        (LandscapeId::stage(NEW_STAGE, false), "ascent2-30", json!({ "ascent": { "edition": 2, "stage": 30 } })),
        (
            LandscapeId::stage(NEW_STAGE, true),
            "ascent2-30-assisted",
            json!({ "ascent_assisted": { "edition": 2, "stage": 30 } }),
        ),
        (monday().landscape(), "level-8-seed-2026122800-standard", stored_monday.clone()),
        (
            race_on(monday().landscape()),
            "race-1020304-level-8-seed-2026122800-standard",
            json!({ "race": { "land": stored_monday, "starts": [[1, 2], [3, 4]] } }),
        ),
    ] {
        assert_eq!((id.key().to_string().as_str(), key.parse().ok()), (key, Some(id.key())));
        assert_eq!(serde_json::to_value(&id).unwrap(), complete);
        assert_eq!(serde_json::from_value::<LandscapeId>(complete).unwrap(), id);
    }
}

#[test]
fn curves_are_the_same_however_their_file_is_written() {
    let retyped = Curves::parse("retyped", "version = 1 # mine\nsize = { points = [[-0.0, 41]], spread = 0 }").unwrap();
    assert_eq!(LevelCurves::from(&retyped).key(), small().key());
    let whole = Curves::parse("whole", &Preset::Gentle.curves().to_toml()).unwrap();
    assert_eq!(LevelCurves::from(&whole), LevelCurves::Preset(Preset::Gentle));
}

#[test]
fn a_start_tells_its_curves_if_they_are_a_preset_or_on_offer() {
    let start = |id| Generator::default().start(id).unwrap();
    let [gentle, edited] = [LevelCurves::Preset(Preset::Gentle), small()].map(|curves| LandscapeId::new(LEVEL, curves));
    assert_eq!(LandscapeId::with_start(&start(&gentle), &[]), gentle);
    assert_eq!(LandscapeId::with_start(&start(&edited), &[small()]), edited);
    let unknown = LandscapeId::with_start(&start(&edited), &[]);
    assert!(unknown.is_unknown() && start(&unknown) == start(&edited));
}

#[test]
fn a_stored_race_is_refused_unless_it_is_on_plain_land_with_enough_seats() {
    let refusal = |land, starts| {
        let stored = json!({ "race": { "land": land, "starts": starts } });
        serde_json::from_value::<LandscapeId>(stored).unwrap_err().to_string()
    };
    assert_eq!(refusal(json!({ "ascent": 1 }), json!([[1, 2]])), "a race has from 2 to 4 players, not 1");
    assert!(refusal(json!({ "ascent_assisted": 1 }), json!([[1, 2], [3, 4]])).starts_with("a race is on a plain"));
}

#[test]
fn a_daily_is_named_by_its_date_and_shows_no_seed_even_in_a_race() {
    for id in [monday().landscape(), race_on(monday().landscape())] {
        assert_eq!(id.daily(), Some(monday()));
        assert_eq!(id.name(), "daily 2026-12-28");
        assert_eq!(id.key().seed_to_show(), None);
    }
    let on_other_curves = LandscapeId::new(monday().landscape().origin(), small());
    assert_eq!(on_other_curves.name(), "level 8");
    assert_eq!(on_other_curves.key().seed_to_show(), Some(monday().landscape().origin().seed()));
}

#[test]
fn a_variant_has_a_name_and_leaves_the_land_the_same() {
    let stage = LandscapeId::stage(Stage::FIRST, false);
    let classic = "42".parse().unwrap();
    for (id, plain, name) in [
        (LandscapeId::stage(Stage::FIRST, true), stage.clone(), "assisted"),
        (race_on(stage.clone()), stage, "race"),
        (LandscapeId::classic(classic, true), LandscapeId::classic(classic, false), "1986 rules"),
    ] {
        assert_eq!(id.key().rules_name(), Some(name));
        assert_eq!(plain.key().rules_name(), None);
        assert_eq!(id.with_standard_rules(), plain);
        assert!(id.key().is_same_land(plain.key()) && !id.key().is_same_land(monday().landscape().key()));
    }
}

#[test]
fn only_the_old_lessons_are_retired() {
    assert!(first_lesson().is_retired());
    assert!(!LandscapeId::stage(Stage::FIRST, false).is_retired());
}
