//! `meridian race`.

use super::Folder;

#[test]
fn races_print_their_winners_the_same_every_time_and_their_records_verify() {
    let folder = Folder::new();
    let race = || {
        folder
            .meridian("race --curves frozen.toml --level 5 --seed 1-2 --players novice,Expert,novice --out kept")
            .quiet()
            .stdout
    };
    let csv = race();
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((&rows[0][..], rows.len()), (&["landscape", "seed", "winner", "game_seconds"][..], 3));
    assert_eq!([&rows[1][..3], &rows[2][..3]], [["level 5", "1", "1"], ["level 5", "2", "1"]]);
    assert_eq!(race(), csv);
    let state = &folder.meridian("verify --genuine kept/race-level-5-seed-2.json").quiet().states()[0];
    assert_eq!(
        (&state["winner"], &state["status"], &state["player"]),
        (&1.into(), &"won".into(), &state["players"][1])
    );
    assert_eq!(state["seconds"], rows[2][3].parse::<f64>().unwrap());
    let link = folder.meridian("link kept/race-level-5-seed-2.json");
    assert!(link.status == Some(1) && link.stderr.contains("it is a race"), "{link:?}");
}

#[test]
fn bad_arguments_to_the_commands_of_races_are_named() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("race --players expert", "from 2 to 4"),
        ("race --players expert,expert,expert,expert,expert", "from 2 to 4"),
        ("race --players expert,wizard", "novice, practised"),
        ("relay --listen 127.0.0.1:70000", "0.0.0.0:1986"),
        ("relay --speed 0", "from 0.1"),
        ("relay --page nowhere", "index.html"),
        ("join ftp://127.0.0.1 --player expert", "ws://"),
        ("join ws://127.0.0.1:1 --player expert --seats 5", "2..=4"),
        ("join ws://127.0.0.1:1 --player expert --room ABC", "12 letters"),
        ("join ws://127.0.0.1:1 --player expert --room 0000-0000-0000 --level 3", "cannot be used with"),
        ("join ws://127.0.0.1:1 --player expert --out nowhere/race.json", "cannot write"),
    ] {
        folder.meridian(arguments).assert_refused(words);
    }
}
