//! `export`, and `--landscape` as a place for every command.

use crate::Folder;

const TWO_STEPS: &str = include_str!("../formats/landscape-1.toml");

#[test]
fn an_exported_landscape_plays_as_its_source_does_dice_included() {
    for place in ["--level 60 --seed 7", "--level 3 --curves brutal", "--classic 4711", "--ascent 30"] {
        let folder = Folder::new().with("script", "hyperspace\nwait 45\nhyperspace\nwait 45\nstate");
        let exported = folder.meridian(&format!("export {place}")).quiet().stdout;
        let folder = folder.with("copy.toml", &exported);
        let [mut source, copy] = [place, "--landscape copy.toml"]
            .map(|place| folder.meridian(&format!("run --script=script {place}")).states().remove(0));
        source["landscape"] = "made landscape".into();
        source.as_object_mut().unwrap().remove("edition");
        assert_eq!(source, copy, "{place}");
        assert_eq!(folder.meridian("export --landscape copy.toml").quiet().stdout, exported);
    }
}

#[test]
fn a_file_is_described_surveyed_and_solved_and_its_win_is_genuine_without_it() {
    let folder = Folder::new().with("mine.toml", TWO_STEPS).with("script", "save mine.toml");
    assert_eq!(folder.meridian("describe --landscape mine.toml").quiet().states()[0]["player"]["energy"], 12);
    assert_eq!(
        folder.meridian("survey --landscape mine.toml --player expert --tries 3").quiet().stdout.lines().count(),
        4
    );
    folder.meridian("solve --landscape mine.toml --out wins").quiet();
    folder.meridian("run --landscape mine.toml --script script").assert_refused("the landscape file in use");
    std::fs::remove_file(folder.path("mine.toml")).unwrap();
    assert_eq!(folder.meridian("verify --genuine wins/made-landscape.json").quiet().states()[0]["status"], "won");
}

#[test]
fn a_file_that_cannot_be_played_is_refused_by_every_command() {
    let folder = Folder::new().with("mine.toml", TWO_STEPS.replace("x = 3, z = 3", "x = 4, z = 4"));
    for command in ["describe", "solve", "survey", "export", "run --script=-"] {
        folder.meridian(&format!("{command} --landscape mine.toml")).assert_refused("mine.toml, line 25: the tree");
    }
    folder.meridian("describe --landscape mine.toml --level 3").assert_refused("cannot be used with");
    folder.meridian("describe --landscape none.toml").assert_refused("cannot read none.toml");
}

#[test]
fn what_is_adjusted_is_told_once_on_standard_error_and_is_not_exported() {
    let folder = Folder::new().with("mine.toml", format!("{TWO_STEPS}turn_angle = 100\n"));
    let outcome = folder.meridian("export --landscape mine.toml");
    let notice =
        "mine.toml, line 35: `turn_angle` is played as 30, not 100, because a turn is never more than the `sector`";
    assert_eq!((outcome.status, outcome.stderr), (Some(0), format!("meridian: {notice}\n")));
    let folder =
        folder.with("copy.toml", outcome.stdout).with("wide.toml", "version = 1\nturn_angle.points = [[0, 90]]");
    let copy = folder.meridian("describe --landscape copy.toml").quiet();
    assert_eq!(copy.stdout, folder.meridian("describe --landscape mine.toml").stdout);

    let outcome = folder.meridian("describe --curves wide.toml --level 1-3");
    assert_eq!((outcome.status, outcome.stderr.lines().count()), (Some(0), 1));
    assert!(outcome.stderr.starts_with("meridian: wide.toml, line 2: `turn_angle` is more than `sector`"));
}

#[test]
fn a_file_of_the_other_kind_is_called_so() {
    let folder = Folder::new().with("mine.toml", TWO_STEPS);
    folder.meridian("describe --landscape frozen.toml").assert_refused("this is a curves file");
    folder.meridian("describe --curves mine.toml").assert_refused("this is a landscape");
}

#[test]
fn a_record_replaces_only_one_of_the_same_landscape() {
    let folder =
        Folder::new().with("a.toml", TWO_STEPS).with("b.toml", TWO_STEPS.replace("x = 3, z = 3", "x = 2, z = 3"));
    let places = ["--landscape a.toml", "--landscape b.toml", "--curves gentle", "--curves frozen.toml"];
    for place in places.iter().chain(&places) {
        assert_eq!(folder.meridian(&format!("solve {place} --out wins")).status, Some(0), "{place}");
    }
    let files: Vec<_> = folder.path("wins").read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(files.len(), places.len(), "{files:?}");
    for file in files {
        folder.meridian(&format!("verify --genuine wins/{}", file.display())).quiet();
    }
}
