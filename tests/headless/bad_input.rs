//! Bad input gets one message that names the place and the cause, and status 2.

use crate::Folder;

#[test]
fn a_bad_argument_is_named_with_what_it_should_be() {
    for (arguments, words) in [
        ("describe --level 0", "a level is a whole number from 1 to 100, not `0`"),
        ("describe --level 1-101", "a level is a whole number from 1 to 100, not `101`"),
        ("run --level 101 --script -", "'--level <N>': a level is a whole number from 1 to 100"),
        ("--level -1", "not `-1`"),
        ("describe --level 9-3", "the range `9-3` runs backwards"),
        ("describe --seed 1.5", "a seed is a whole number"),
        ("describe --level 1..10", "a range has a dash: write `1-10`"),
        ("describe --seed 0-1,000", "write `0-1000` if that is meant as thousands"),
        ("survey --pace 2,5", "not `2,5`; write it as `2.5`"),
        ("describe --classic E000", "up to DFFF, not `E000`"),
        ("codes 4x2", "not `4x2`"),
        ("describe --classic 42 --level 3", "cannot be used with"),
        ("descibe", "descibe"),
    ] {
        Folder::new().meridian(arguments).assert_refused(words);
    }
}

#[test]
fn a_file_that_is_missing_or_is_not_text_is_named() {
    let folder = Folder::new().with("picture", b"\x89PNG\r\n");
    for reader in ["describe --curves", "curves --curves", "run --script", "verify"] {
        folder.meridian(&format!("{reader} absent")).assert_refused("cannot read absent: ");
        folder.meridian(&format!("{reader} picture")).assert_refused("it is not UTF-8 text");
    }
    folder.play("\nload absent\nstate").assert_refused("standard input, line 2: cannot read absent: ");
    folder.play("save absent/game.json").assert_refused("line 1: cannot write absent/game.json: ");
}

#[test]
fn a_mistake_in_the_curves_is_named_with_its_line() {
    for (curve, words) in [
        ("[scaner_count]\npoints = [[0, 1]]", "line 2: there is no curve called `scaner_count`; did you mean"),
        ("[relief]\npoints = [[1, 4], [0, 5]]", "line 3: `relief`: point 2 is out of order"),
        ("[relief]\npoints = [[0, nan]]", "line 3: `relief`: point 1 holds NaN"),
        ("[size]\npoints = [[0, 128]]", "line 3: `size`: point 1 has the value 128, outside the range 15 to 127"),
    ] {
        let folder = Folder::new().with("mine.toml", format!("version = 1\n{curve}"));
        for reader in ["describe", "curves", "run --script -"] {
            folder.meridian(&format!("{reader} --curves mine.toml")).assert_refused(&format!("mine.toml, {words}"));
        }
    }
}

#[test]
fn curves_that_allow_no_landscape_name_the_one_to_change() {
    let cliff = "version = 1\nsize.points = [[0, 15]]\nrelief.points = [[0, 40]]\nstep_height.points = [[0, 0.5]]";
    let outcome = Folder::new().with("cliff.toml", cliff).meridian("describe --curves cliff.toml");
    outcome.assert_refused("no playable landscape for level 1 with seed 0: `relief`");
}

#[test]
fn a_line_that_is_no_command_stops_the_script_there() {
    for (line, words) in [
        ("jump", "there is no command `jump`"),
        ("level 0", "a level is a whole number from 1 to 100"),
        ("wait NaN", "the time must be a number of seconds"),
        ("aim 31 31", "(31, 31) is off the map"),
        ("load frozen.toml", "frozen.toml is not a Meridian record"),
    ] {
        let folder = Folder::new().with("moves.txt", format!("uturn\n# a note\n{line}\nstate\n"));
        let outcome = folder.meridian("run --curves frozen.toml --script moves.txt");
        outcome.assert_refused(&format!("moves.txt, line 3: {words}"));
    }
}

#[test]
fn a_batch_goes_on_past_a_landscape_that_cannot_be_made_and_ends_with_status_2() {
    let curves = "version = 1\nsize.points = [[0, 15]]\nrelief.points = [[0, 3], [0.5, 40], [1, 3]]\nscanner_count.points = [[0, 1]]";
    for (verb, rows) in [("describe", 2), ("survey", 3)] {
        let outcome =
            Folder::new().with("mine.toml", curves).meridian(&format!("{verb} --level 1,50,100 --curves mine.toml"));
        assert_eq!((outcome.status, outcome.stdout.lines().count()), (Some(2), rows));
        assert!(outcome.stderr.contains("no playable landscape for level 50"), "{outcome:?}");
    }
}

#[test]
fn too_many_scanners_get_a_warning_if_some_fit_and_the_blame_if_they_leave_no_way_up() {
    let folder = Folder::new().with("many.toml", "version = 1\nscanner_count.points = [[0, 32]]").with(
        "packed.toml",
        "version = 1\nsize.points = [[0, 15]]\nscanner_count.points = [[0, 8]]\nscanner_spacing.points = [[0, 1]]",
    );
    for verb in ["describe", "run --script -"] {
        let outcome = folder.meridian(&format!("{verb} --curves many.toml"));
        assert!(
            outcome.status == Some(0) && outcome.stderr.contains("of 32 scanners fitted: no other high square"),
            "{outcome:?}"
        );
    }
    let outcome = folder.meridian("describe --level 50 --seed 0-9 --curves packed.toml");
    let failures: Vec<_> = outcome.stderr.lines().filter(|line| line.contains("no playable")).collect();
    assert!(
        !failures.is_empty() && failures.iter().all(|line| line.contains("`scanner_count` puts 8")),
        "{}",
        outcome.stderr
    );
}

#[test]
fn save_replaces_neither_a_read_only_file_nor_one_in_use() {
    for (file, cause) in [
        ("kept.json", "read-only"),
        ("./moves.txt", "the script that is running"),
        ("frozen.toml", "the curves file in use"),
    ] {
        let folder = Folder::new().with("kept.json", "mine").with("moves.txt", format!("save {file}"));
        let mut permissions = folder.path("kept.json").metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(folder.path("kept.json"), permissions).unwrap();
        let before = std::fs::read(folder.path(file)).unwrap();
        folder
            .meridian("run --curves frozen.toml --script moves.txt")
            .assert_refused(&format!("cannot write {file}: it is {cause}"));
        assert_eq!(std::fs::read(folder.path(file)).unwrap(), before);
    }
}
