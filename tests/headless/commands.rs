//! What the subcommands print when all is well.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{Folder, MERIDIAN, Outcome};

#[test]
fn a_script_wins_level_1_without_cheats_and_its_save_replays() {
    let folder = Folder::new();
    let script = format!("{}save won.json", include_str!("../win-level-1.txt"));
    let mut end = folder.play(&script).quiet().states().pop().unwrap();
    assert_eq!(json!([end["landscape"], end["status"], end["cheated"]]), json!(["level 1", "won", false]));
    assert!(script.contains(&format!("digest {}", end["digest"].as_str().unwrap())));
    (end["genuine"], end["by_hand"]) = (true.into(), false.into());
    assert_eq!(folder.meridian("verify --genuine won.json").quiet().states(), [end]);
}

#[test]
fn a_refusal_is_told_and_the_script_goes_on_until_it_quits() {
    let outcome = Folder::new().play("look 0 77\nabsorb\nview map\nstate\nquit\nstate");
    let told = "meridian: standard input, line 2: refused: there is nothing there\n\
                meridian: standard input, line 3: that command needs a window\n";
    assert_eq!((outcome.status, outcome.stderr.as_str(), outcome.states().len()), (Some(0), told, 1));
}

#[test]
fn another_program_can_read_each_answer_before_it_asks_again() {
    let folder = Folder::new();
    let mut child = folder.command(&MERIDIAN).args(["run", "--script", "-"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for seconds in 1..=2 {
        writeln!(child.stdin.as_ref().unwrap(), "wait 1\nstate").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(&format!("\"seconds\":{seconds}.0")));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn describe_lists_every_seed_of_each_level_in_order_as_run_would_start_it() {
    let folder = Folder::new();
    let described = folder.meridian("describe --curves frozen.toml --level 99-100 --seed 7-8").quiet().states();
    let script = ["99 7", "99 8", "100 7", "100 8"].map(|place| format!("level {place}\nstate\n")).concat();
    assert_eq!(described, folder.play(&script).quiet().states());
    assert_eq!(json!([described[3]["landscape"], described[3]["seed"]]), json!(["level 100", 8]));
}

#[test]
fn a_classic_range_skips_the_hexadecimal_numbers() {
    let states = Folder::new().meridian("describe --classic 9-10").quiet().states();
    assert_eq!(states.iter().map(|state| &state["landscape"]).collect::<Vec<_>>(), ["classic 0009", "classic 0010"]);
}

#[test]
fn codes_prints_a_header_and_one_column_for_each_port() {
    let expected = "landscape,bbc_c64,cpc,spectrum,pc_st,amiga\n0000,06045387,41954266,75914644,63589488,68515374\n";
    assert_eq!(Folder::new().meridian("codes 0").quiet().stdout, expected);
}

#[test]
fn curves_prints_a_row_for_each_level_with_the_values_before_spread() {
    let folder = Folder::new().with("mine.toml", "version = 1\n[size]\npoints = [[0, 21], [1, 120]]\nspread = 0.5");
    let table = folder.meridian("curves --curves mine.toml").quiet().stdout;
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split(',').collect()).collect();
    assert!(rows.len() == 101 && rows.iter().all(|row| row.len() == 30));
    assert_eq!([rows[0][18], rows[0][19]], ["tree_height_bias", "landform"], "new curves come after the released ones");
    assert_eq!([0, 1, 50, 100].map(|row| rows[row][..2].join(",")), ["level,size", "1,21", "50,70", "100,120"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    // Each has more to say than a pipe holds, and the last would never end.
    let folder = Folder::new().with("chatter.txt", "state\n".repeat(1000));
    for arguments in ["codes", "run --script chatter.txt", "describe --seed 0-18446744073709551615"] {
        let mut child = folder.command(&MERIDIAN).args(arguments.split(' ')).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        Outcome::from(child.wait_with_output().unwrap()).quiet();
    }
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    let folder = Folder::new();
    assert!(folder.meridian("--help").quiet().stdout.contains("Examples:"));
    assert_eq!(folder.meridian("--version").quiet().stdout, concat!("meridian ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn levels_and_seeds_come_in_lists_and_a_seed_may_be_words() {
    let folder = Folder::new();
    let states = folder.meridian("describe --level 9,1-2 --seed 5,3").quiet().states();
    let places: Vec<_> =
        states.iter().map(|state| format!("{} {}", state["landscape"].as_str().unwrap(), state["seed"])).collect();
    assert_eq!(places, ["level 9 5", "level 9 3", "level 1 5", "level 1 3", "level 2 5", "level 2 3"]);

    let described =
        folder.command(&MERIDIAN).args(["describe", "--curves=frozen.toml", "--seed", " Grey-Heron, too"]).output();
    assert_eq!(
        Outcome::from(described.unwrap()).quiet().states(),
        folder.play("level 1 grey-heron, TOO\nstate").quiet().states()
    );
}

#[test]
fn a_game_ends_at_the_clocks_limit_says_so_and_can_be_rewound() {
    let outcome = Folder::new().play("wait 864000\nuturn\nstate\nrewind 5\nstate");
    assert_eq!(outcome.stderr.matches("its clock has reached the limit").count(), 2);
    assert_eq!(outcome.states().iter().map(|state| &state["status"]).collect::<Vec<_>>(), ["lost", "playing"]);
}

#[test]
fn a_hint_that_finds_nothing_at_the_start_offers_to_think_longer() {
    let outcome = Folder::new().with("script", "hint").meridian("run --level 100 --seed 5 --script script").quiet();
    assert_eq!(outcome.stdout, "# found no win from here; try `hint longer`\n");
}
