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
