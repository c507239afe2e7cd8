//! `--ascent` as a place for every command.

use crate::Folder;

#[test]
fn a_stage_is_the_same_by_flag_and_by_console_and_its_win_is_genuine() {
    let folder = Folder::new();
    assert_eq!(
        folder.play("ascent 13\nstate").quiet().states(),
        folder.meridian("describe --ascent 13").quiet().states()
    );
    assert_eq!(folder.meridian("survey --ascent 7-9 --player novice").quiet().stdout.lines().count(), 4);
    folder.meridian("solve --ascent 19 --out wins").quiet();
    assert_eq!(folder.meridian("verify --genuine wins/ascent-19.json").quiet().states()[0]["status"], "won");
    for number in [0, 31] {
        folder.meridian(&format!("describe --ascent {number}")).assert_refused("1 to 30");
    }
}

#[test]
fn a_script_waits_out_each_action_that_takes_time() {
    let folder = Folder::new();
    let hint = folder.play("ascent 1\nhint").quiet().stdout;
    let aim = hint.lines().find(|line| line.starts_with("aim")).unwrap();
    let states =
        folder.play(&format!("ascent 1\nstate\n{aim}\nabsorb\n{aim}\ncreate robot\ntransfer\nstate")).quiet().states();
    assert!(["x", "z"].into_iter().any(|axis| states[0]["player"][axis] != states[1]["player"][axis]));
    assert_eq!(states[1]["seconds"], 2.5);
}

#[test]
fn the_first_edition_is_had_by_asking_for_it() {
    let folder = Folder::new();
    let [first, second] = ["ascent 7 1\nstate", "ascent 7\nstate"].map(|script| folder.play(script).quiet().states());
    assert_eq!(first, folder.meridian("describe --ascent 7 --edition 1").quiet().states());
    assert!(first[0]["edition"] == 1 && second[0]["edition"] == 2 && first[0]["landscape"] == second[0]["landscape"]);
    folder.meridian("describe --ascent 7 --edition 3").assert_refused("is 1 or 2");
    folder.meridian("describe --edition 1").assert_refused("required arguments");
}

/// Records and best results name a stage by its edition and its number alone.
#[test]
fn no_stage_ever_changes() {
    let starts = [1, 2]
        .map(|edition| Folder::new().meridian(&format!("describe --ascent 1-30 --edition {edition}")).quiet().states());
    let digests: Vec<_> = starts.iter().flatten().map(|start| start["digest"].as_str().unwrap()).collect();
    assert_eq!(digests, include_str!("../stage-digests.txt").lines().collect::<Vec<_>>());
}

#[test]
fn a_kept_record_and_challenge_of_the_second_edition_are_genuine() {
    let folder = Folder::new().with("it.json", include_str!("../formats/record-2-ascent-2.json"));
    let link = include_str!("../formats/challenge-1-ascent-2.txt").trim();
    for command in ["verify --genuine it.json".into(), format!("verify --link {link}")] {
        let state = folder.meridian(&command).quiet().states().remove(0);
        assert!(state["genuine"] == true && state["edition"] == 2, "{command}");
    }
}
