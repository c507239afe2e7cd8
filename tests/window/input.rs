//! Real mouse and key events, from xdotool.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::Value;

use super::{Desk, LEVEL_1, MERIDIAN, Running};

#[test]
fn the_mouse_turns_the_gaze_and_a_right_click_builds_a_boulder() {
    let desk = Desk::new();
    // When a script ends without `quit`, the player has the game.
    std::fs::write(desk.folder.path().join("script"), "aim 20 20\nscreenshot ready.png\nstate").unwrap();
    let mut game =
        Running(desk.command(MERIDIAN).args([LEVEL_1, "--script=script"]).stdout(Stdio::piped()).spawn().unwrap());
    let (printed, (sender, states)) = (BufReader::new(game.0.stdout.take().unwrap()), mpsc::channel());
    std::thread::spawn(move || {
        printed.lines().try_for_each(|line| sender.send(serde_json::from_str::<Value>(&line.unwrap()).unwrap()))
    });
    let next_state = || states.recv_timeout(Duration::from_secs(120)).expect("the game prints its state");
    let xdotool = |line: &str| assert!(desk.command("xdotool").args(line.split(' ')).status().unwrap().success());
    let before = next_state();

    // A picture shows that frames have passed, however slow the machine.
    let mut pictures = 0;
    let mut settle = || {
        pictures += 1;
        xdotool("key F2");
        let path = desk.folder.path().join(format!("meridian-{pictures:03}.png"));
        assert!((0..1200).any(|_| path.exists() || {
            std::thread::sleep(Duration::from_millis(100));
            false
        }));
    };
    for input in [
        "search --name ^Meridian$ windowfocus --sync mousemove 640 360",
        "click 1",
        "mousemove_relative 3 0",
        "click 3",
        "key grave",
    ] {
        xdotool(input);
        settle();
    }
    xdotool("key s t a t e Return");
    let after = next_state();

    let boulders: Vec<_> =
        after["objects"].as_array().unwrap().iter().filter(|object| object["kind"] == "boulder").collect();
    assert!(matches!(boulders[..], [boulder] if boulder["x"] == 20 && boulder["z"] == 20), "{boulders:?}");
    assert!(after["player"]["yaw"].as_f64() > before["player"]["yaw"].as_f64());
    assert_eq!(after["player"]["energy"], 8);
}
