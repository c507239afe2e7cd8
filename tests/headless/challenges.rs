//! `link`, `verify --link` and `--daily`.

use crate::{Folder, MERIDIAN, Outcome};

const VERSION_1: &str = include_str!("../formats/challenge-1.txt");

#[test]
fn a_record_becomes_a_link_that_ends_in_the_same_state() {
    let folder = Folder::new();
    folder.meridian("solve --level 40 --seed 3 --out wins").quiet();
    let record = "wins/level-40-seed-3.json";
    let link = folder.meridian(&format!("link {record} --name=Ada --page=https://example.org/m/?old#x")).quiet().stdout;
    assert!(
        link.starts_with("https://example.org/m/?challenge=1&level=40&seed=3&curves=standard&win=")
            && link.len() < 1200,
        "{link}"
    );
    let [by_record, by_link] = [record.into(), format!("--link={}", link.trim())]
        .map(|what: String| folder.meridian(&format!("verify --genuine {what}")).quiet().states().remove(0));
    for field in ["digest", "seconds", "status", "genuine", "by_hand", "held"] {
        assert_eq!(by_record[field], by_link[field]);
    }
    assert_eq!([&by_link["genuine"], &by_link["by_hand"]], [true; 2]);
}

#[test]
fn only_a_genuine_win_has_a_link() {
    let folder = Folder::new();
    folder.play("uturn\nsave unfinished.json").quiet();
    let outcome = folder.meridian("link unfinished.json");
    assert!(outcome.status == Some(1) && outcome.stdout.is_empty() && outcome.stderr.contains("does not end in a win"));
    folder.meridian("link frozen.toml").assert_refused("not a Meridian record");
    folder.meridian(&format!("link unfinished.json --name={}", "n".repeat(25))).assert_refused("24 characters");
}

#[test]
fn a_doctored_link_fails_and_a_damaged_one_is_refused() {
    let (folder, link) = (Folder::new(), VERSION_1.trim());
    let doctored = folder.meridian(&format!("verify --link={}", link.replace("seed=7", "seed=8")));
    assert_eq!((doctored.status, &doctored.states()[0]["genuine"]), (Some(1), &false.into()));
    folder.meridian(&format!("verify --link={}", &link[..link.len() - 9])).assert_refused("damaged or cut short");
    folder.meridian("verify --link=?level=3").assert_refused("holds no win");
    // Windows starts no program whose arguments are this long.
    #[cfg(not(windows))]
    folder.meridian(&format!("verify --link={link}{}", "A".repeat(40_000))).assert_refused("limit");
}

#[test]
fn a_link_is_found_in_a_message_and_two_are_refused() {
    let folder = Folder::new();
    let link = VERSION_1.trim();
    let verify =
        |text: String| Outcome::from(folder.command(&MERIDIAN).args(["verify", "--link", &text]).output().unwrap());
    let message = format!("Can you beat this? {}\n> {} good luck :)", &link[..76], &link[76..]);
    assert_eq!(verify(message).quiet().states()[0]["digest"], "430cb03b55de1f26");
    verify(format!("{link} or https://example.org/?ascent=3")).assert_refused("two different links");
}

#[test]
fn a_date_is_a_place_and_what_it_gives_never_changes() {
    let folder = Folder::new().with("script", "state");
    let week = folder.meridian("describe --daily 2027-01-04..2027-01-10").quiet().states();
    let digests: Vec<_> = week.iter().map(|start| start["digest"].as_str().unwrap()).collect();
    assert_eq!(
        digests.join(" "),
        "94077c8246b0640b 6e6e48254c1ffba6 1025e120dbab6a4a f65e28134e0a26e0 66abfcbfe07b1cab bb071fb604f93835 de7b8d77089e25eb"
    );
    assert_eq!(folder.meridian("run --daily 2027-01-10 --script script").quiet().states(), week[6..]);
    folder.meridian("solve --daily 2027-01-04..2027-01-10").quiet();
    folder.meridian("describe --daily 2027-02-29").assert_refused("YYYY-MM-DD");
    folder.meridian("describe --daily 2027-01-04 --seed 1").assert_refused("cannot be used with");
}

#[test]
fn a_daily_is_called_by_its_date_except_in_json() {
    let folder = Folder::new();
    for command in ["solve --out wins", "survey", "survey --player expert"] {
        let printed = folder.meridian(&format!("{command} --daily 2026-12-28")).quiet().stdout;
        assert!(printed.lines().nth(1).unwrap().starts_with("daily 2026-12-28,2026122800,"), "{printed}");
    }
    let exported = folder.meridian("export --daily 2026-12-28").quiet().stdout;
    assert!(exported.contains("name = \"Daily 2026-12-28\""));
    let state = &folder.meridian("verify --genuine wins/daily-2026-12-28.json").quiet().states()[0];
    assert_eq!(state["landscape"], "level 8");
    assert_eq!(state["seed"], 2_026_122_800);
}
