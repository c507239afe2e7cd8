//! From text to orders.

use std::io::Cursor;

use meridian_core::difficulty::Level;
use meridian_core::geometry::{Aim, Angle};
use meridian_core::rules::{Action, Buildable, Cheat, Origin};
use meridian_core::tick::Tick;
use meridian_testing::at;

use crate::{ConsoleCommand, Script, ViewMode, WindowCommand, completions, help};

fn command(line: &str) -> ConsoleCommand {
    ConsoleCommand::parse(line).unwrap().unwrap()
}

/// Every order of a script, or its first mistake.
fn read(bytes: impl Into<Vec<u8>>) -> Result<Vec<ConsoleCommand>, String> {
    let mut script = Script::new("moves.txt", Cursor::new(bytes.into()));
    std::iter::from_fn(|| script.next_command().map_err(|error| error.to_string()).transpose()).collect()
}

#[test]
fn a_line_gives_the_order_that_it_names() {
    let level = |number, seed| ConsoleCommand::Start(Origin::Level { level: Level::clamped(number), seed });
    let cheat = |cheat| ConsoleCommand::Act(Action::Cheat(cheat));
    for (line, expected) in [
        ("look -90 -11.25", ConsoleCommand::Look(Aim { yaw: Angle::units(192), pitch: Angle::units(-8) })),
        ("aim 8 17", ConsoleCommand::Aim(at(8, 17))),
        ("aim 8, 17", ConsoleCommand::Aim(at(8, 17))),
        ("aim (8,17)", ConsoleCommand::Aim(at(8, 17))),
        ("level 12 Grey heron # a bird", level(12, meridian_core::generate::parse_seed("grey heron").unwrap())),
        ("level 12 5#a note", level(12, 5)),
        ("create robot", ConsoleCommand::Act(Action::Create(Buildable::Robot))),
        ("wait 1.511", ConsoleCommand::Wait(Tick(76))),
        ("rewind .5", ConsoleCommand::Rewind(Tick(25))),
        ("level 12", level(12, 0)),
        ("level 100 18446744073709551615", level(100, u64::MAX)),
        ("cheat energy 0", cheat(Cheat::Energy(0))),
        ("cheat teleport 3 4 5", cheat(Cheat::Teleport { square: at(3, 4), boulders: 5 })),
        ("view map", ConsoleCommand::Window(WindowCommand::View(ViewMode::Map))),
        ("screenshot raw", ConsoleCommand::Window(WindowCommand::Screenshot { file: "raw".into(), raw: false })),
        ("screenshot A.png RAW", ConsoleCommand::Window(WindowCommand::Screenshot { file: "A.png".into(), raw: true })),
    ] {
        assert_eq!(command(line), expected, "{line}");
    }
}

#[test]
fn every_form_that_help_lists_is_a_command() {
    for entry in help().lines() {
        let form = entry[..28].replace(['[', ']'], "");
        let words = form.split_whitespace().map(|word| if word.starts_with(char::is_uppercase) { "1" } else { word });
        let line = words.filter_map(|word| word.split('|').next()).collect::<Vec<_>>().join(" ");
        assert!(matches!(ConsoleCommand::parse(&line), Ok(Some(_))), "{line}");
    }
}

#[test]
fn case_spaces_and_comments_do_not_matter() {
    assert_eq!(command(" \tCreate   BOULDER# a step\r\n"), command("create boulder"));
    for line in ["", "  \r\n", "# don't absorb"] {
        assert_eq!(ConsoleCommand::parse(line).unwrap(), None);
    }
}

#[test]
fn a_file_name_keeps_its_case_and_may_be_quoted() {
    for (line, file) in [
        (r"SAVE C:\Games\Best.json", r"C:\Games\Best.json"),
        (r#"save "Game #2.json" # at last"#, "Game #2.json"),
        ("save a#1.json", "a#1.json"),
        ("save a.json#a note", "a.json"),
        ("save 'a b'", "a b"),
        ("save “a b”", "a b"),
        ("save Zoë's.json", "Zoë's.json"),
    ] {
        assert_eq!(command(line), ConsoleCommand::Save(file.into()));
    }
}

#[test]
fn a_line_that_is_no_command_says_what_is_wrong() {
    for (line, cause) in [
        ("absrob", "there is no command `absrob`; did you mean `absorb`?"),
        ("create tower", "`create tower` is not of the form `create tree|boulder|robot`"),
        ("absorb 3 4", "is not of the form `absorb`"),
        ("cheat", "`cheat energy N` or `cheat freeze` or"),
        ("save \"a b", "a quote is never closed"),
        ("look 0 90", "the pitch must be a number of degrees from -74.53125 to 77.34375, not `90`"),
        ("look NaN 0", "the yaw must be a number of degrees"),
        ("aim -1 0", "x must be a whole number from 0 to 126, not `-1`"),
        ("aim 0 1.5", "z must be a whole number"),
        ("wait -1", "the time must be a number of seconds from 0 to 864000"),
        ("wait 1,5", "not `1,5`; write it as `1.5`"),
        ("rewind inf", "not `inf`"),
        ("level 101", "a level is a whole number from 1 to 100, not `101`"),
        ("level 1 -1", "a seed is a whole number"),
        ("level 1 2 3", "not `2 3`"),
        ("cheat energy 1000001", "from 0 to 1000000"),
        ("cheat teleport 0 0 1000", "the number of boulders must be a whole number from 0 to 999"),
    ] {
        let error = ConsoleCommand::parse(line).unwrap_err().to_string();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_script_as_windows_saves_it_reads_like_a_clean_one() {
    assert_eq!(read("\u{feff}uturn\r\n\r\n# note\r\nwait 1"), Ok(vec![command("uturn"), command("wait 1")]));
}

#[test]
fn a_mistake_in_a_script_names_its_line() {
    assert_eq!(read("state\n\n# note\nxyzzy\n").unwrap_err(), "moves.txt, line 4: there is no command `xyzzy`");
    for utf_16 in [&b"\n\xff\xfes\0"[..], b"\ns\0t\0"] {
        assert!(read(utf_16).unwrap_err().starts_with("moves.txt, line 2: it is not UTF-8 text; if it is UTF-16"));
    }
    assert!(read("# note\rstate\r").unwrap_err().contains("line 1: it ends in a carriage return alone"));
}

#[test]
fn a_line_may_be_as_long_as_the_limit_and_no_longer() {
    let longest = format!("{:1$}", "quit", ConsoleCommand::LONGEST_LINE);
    assert_eq!(read(format!("\u{feff}{longest}\r\nstate")), Ok(vec![ConsoleCommand::Quit, ConsoleCommand::State]));
    for line in [format!("{longest} \n"), format!("#{}", "é".repeat(5000)), "é".repeat(5000)] {
        assert_eq!(read(line).unwrap_err(), "moves.txt, line 1: the line is longer than the limit of 4096 bytes");
    }
}

#[test]
fn a_word_is_completed_to_every_command_that_it_could_begin() {
    assert_eq!(completions("C"), ["create", "classic", "cheat"]);
    assert_eq!(completions("create b"), ["create boulder"]);
    assert_eq!(completions("cheat "), ["cheat energy", "cheat freeze", "cheat teleport"]);
    assert_eq!(completions("wait "), [""; 0]);
}
