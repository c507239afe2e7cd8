//! What `verify` takes for a true win.

use serde_json::{Value, json};

use crate::Folder;

/// The record of the winning script, after these lines.
fn won_after(lines: &str) -> Value {
    let folder = Folder::new();
    folder.play(&format!("{lines}\n{}save won.json", include_str!("../win-level-1.txt"))).quiet();
    serde_json::from_slice(&std::fs::read(folder.path("won.json")).unwrap()).unwrap()
}

/// It still passes a plain `verify`.
#[track_caller]
fn assert_not_genuine(record: &Value, why: &str) {
    let folder = Folder::new().with("it.json", record.to_string());
    assert_eq!(folder.meridian("verify it.json").quiet().states()[0]["genuine"], false);
    let strict = folder.meridian("verify --genuine it.json");
    assert!(strict.status == Some(1) && strict.stderr.contains(why), "{why}: {}", strict.stderr);
}

#[test]
fn a_record_that_begins_at_its_win_or_claims_another_level_is_not_genuine() {
    let mut record = won_after("");
    let mut promoted = record.clone();
    for pointer in ["/landscape/level/level", "/first/setting/origin/level/level", "/last/setting/origin/level/level"] {
        *promoted.pointer_mut(pointer).unwrap() = 100.into();
    }
    assert_not_genuine(&promoted, "it does not begin at the start that its landscape gives");
    promoted["landscape"] = Value::Null;
    assert_not_genuine(&promoted, "no preset gives its start");

    (record["first"], record["commands"]) = (record["last"].clone(), json!([]));
    assert_not_genuine(&record, "it does not begin at the start that its landscape gives");
}

#[test]
fn a_cheat_shows_whatever_the_flags_say_and_an_unfinished_game_is_no_win() {
    let mut record = won_after("cheat energy 50");
    assert_not_genuine(&record, "it was played with a cheat");

    // The cheat is hidden in the start.
    record["commands"].as_array_mut().unwrap().remove(0);
    (record["first"]["players"][0]["energy"], record["last"]["ledger"]["cheated"]) = (50.into(), false.into());
    assert_not_genuine(&record, "it does not begin at the start");

    let mut unfinished = won_after("");
    (unfinished["last"], unfinished["commands"]) = (unfinished["first"].clone(), json!([]));
    assert_not_genuine(&unfinished, "it does not end in a win");
}

#[test]
fn a_released_win_is_genuine_if_a_preset_or_its_classic_number_gives_its_start() {
    for (name, is_genuine) in
        [("standard-won", true), ("brutal-won", true), ("classic-won", true), ("edited-curves-won", false)]
    {
        let record =
            std::fs::read(format!("{}/tests/released/records/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let outcome = Folder::new().with("it.json", record).meridian("verify --genuine it.json");
        assert_eq!(
            (outcome.status, &outcome.states()[0]["genuine"]),
            (Some((!is_genuine).into()), &is_genuine.into()),
            "{name}"
        );
    }
}
