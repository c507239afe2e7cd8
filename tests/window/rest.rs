//! A game that has stopped drawing, and what must still wake it.

use std::thread::sleep;
use std::time::Duration;

use super::{Desk, LEVEL_1, MERIDIAN, Running};

/// Gives up after half a minute, since after a whole one the game would wake by itself.
fn wait_for<T>(mut sign: impl FnMut() -> Option<T>) -> Option<T> {
    (0..300).find_map(|_| {
        sleep(Duration::from_millis(100));
        sign()
    })
}

/// User and system time so far, in the kernel's ticks.
fn processor_time(game: &Running) -> u64 {
    let statistics = std::fs::read_to_string(format!("/proc/{}/stat", game.0.id())).unwrap();
    statistics.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

/// However slow the machine, a game that draws takes far more than a fiftieth of a core.
fn comes_to_rest(game: &Running) -> bool {
    (0..60).any(|_| {
        let before = processor_time(game);
        sleep(Duration::from_secs(2));
        processor_time(game) - before < 4
    })
}

#[test]
fn a_paused_game_stops_drawing_and_still_answers_a_key_and_an_interrupt() {
    let desk = Desk::new();
    let xdotool = |line: &str| assert!(desk.command("xdotool").args(line.split(' ')).status().unwrap().success());
    let appears = |name: &str| wait_for(|| desk.folder.path().join(name).exists().then_some(())).is_some();
    std::fs::write(desk.folder.path().join("script"), "wait 1\nscreenshot ready.png").unwrap();
    // A shell's background job inherits deafness to interrupts.
    let arguments = ["--default-signal=INT", MERIDIAN, LEVEL_1, "--script=script"];
    let mut game = Running(desk.command("env").args(arguments).spawn().unwrap());
    assert!((0..4).any(|_| appears("ready.png")));
    xdotool("search --name ^Meridian$ windowfocus --sync key Escape");
    assert!(comes_to_rest(&game));

    xdotool("key F2");
    assert!(appears("meridian-001.png"));
    assert!(comes_to_rest(&game));

    desk.command("sh").args(["-c", &format!("kill -INT {}", game.0.id())]).output().unwrap();
    let ended = wait_for(|| game.0.try_wait().unwrap());
    assert_eq!(ended.and_then(|status| status.code()), Some(130));
}
