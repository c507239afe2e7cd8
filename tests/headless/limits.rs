//! Input past a limit is refused before it can use much memory or time.

use std::fs::File;

use crate::{Folder, MERIDIAN, Outcome};

/// The system kills it at 256 MB or at ten seconds of processor time, however busy the machine is.
fn capped(folder: &Folder, arguments: &str) -> Outcome {
    let cap = "ulimit -d 262144 && ulimit -t 10 && exec \"$@\"";
    folder.command("sh").args(["-c", cap, "sh", &MERIDIAN]).args(arguments.split(' ')).output().unwrap().into()
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = Folder::new().with("load.txt", "load huge");
    // Sparse, so that it takes no room on the disk.
    File::create(folder.path("huge")).unwrap().set_len(4 << 30).unwrap();
    for (arguments, words) in [
        ("curves --curves huge", "huge is larger than the limit of 1 MB"),
        ("verify huge", "huge is larger than the limit of 16 MB"),
        ("run --script load.txt", "huge is larger than the limit of 16 MB"),
        ("run --script huge", "huge, line 1: the line is longer than the limit of 4096 bytes"),
    ] {
        capped(&folder, arguments).assert_refused(words);
    }
}

#[test]
fn a_small_file_that_asks_for_too_much_is_refused() {
    let (record, deep) = (include_str!("../formats/record-1.json"), "[".repeat(500_000));
    let mut endless: serde_json::Value = serde_json::from_str(record).unwrap();
    endless["last"]["clock"]["now"] = 1_000_000_000.into();
    let points = format!("version = 1\nsize.points = [{}]", "[0,20],".repeat(100_000));
    for (reader, contents, words) in [
        ("curves --curves", points, "100000 points are more than the limit of 256"),
        ("curves --curves", format!("version = 1\nsize.points = {deep}"), "input, line 2: "),
        ("verify", format!("{{\"version\":1,\"notes\":{deep}"), "input is not a Meridian record"),
        ("verify", endless.to_string(), "its clock is past the limit"),
        ("run --script", "wait 1e9".into(), "from 0 to 864000"),
    ] {
        capped(&Folder::new().with("input", contents), &format!("{reader} input")).assert_refused(words);
    }
}
