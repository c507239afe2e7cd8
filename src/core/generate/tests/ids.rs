//! The two forms of a landscape's identity, which stored files stand on.

use serde_json::json;

use crate::difficulty::{Curves, Level, Preset};
use crate::generate::{Generator, LandscapeId, LevelCurves};
use crate::rules::Origin;

const LEVEL: Origin = Origin::Level { level: Level::LAST, seed: u64::MAX };
const SMALL: &str = "version = 1\n\n[size]\npoints = [[0.0, 41.0]]\n";

fn small() -> LevelCurves {
    (&Curves::parse("small", SMALL).unwrap()).into()
}

#[test]
fn both_forms_are_spelt_as_they_always_were_and_read_back() {
    let level =
        |curves| json!({ "level": { "generator": "1", "level": 100, "seed": u64::MAX.to_string(), "curves": curves } });
    for (id, key, complete) in [
        (
            LandscapeId::new(LEVEL, Preset::Brutal.curves()),
            "level-100-seed-18446744073709551615-brutal",
            level("brutal"),
        ),
        (LandscapeId::new(LEVEL, small()), "level-100-seed-18446744073709551615-curves-05e2e5f2e4113718", level(SMALL)),
        (LandscapeId::Classic("42".parse().unwrap()), "classic-0042", json!({ "classic": "0042" })),
        (LandscapeId::Lesson(2), "lesson-2", json!({ "lesson": 2 })),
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
    assert!(matches!(unknown, LandscapeId::Unknown(_)) && start(&unknown) == start(&edited));
}
