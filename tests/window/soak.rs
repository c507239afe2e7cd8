//! Random real input, faster than any animation ends.

use std::fs::File;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{Desk, MERIDIAN, Running};

/// Those that act, or change the view or the menu, come up more often.
const KEYS: &str = "a a b b r r space space t h h u Tab Tab Tab m m v g z BackSpace F1 F1 grave Escape Escape Escape \
                    Return Return Up Down Left Right bracketleft bracketright s d l comma ctrl+z 7";
const SIZES: [&str; 8] = ["1 1", "1 600", "900 1", "40 30", "320 240", "390 700", "800 500", "1280 720"];
const STARTS: [&str; 4] = ["--level=100", "--classic=9999", "--retro", "--level=30"];
/// The game is started afresh this often, so that no one menu keeps it for long.
const SPELL: Duration = Duration::from_secs(50);

fn random_input(dice: &mut ChaCha8Rng) -> String {
    let keys: Vec<_> = KEYS.split(' ').collect();
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    match below(20) {
        0 => format!(
            "search --name ^Meridian$ windowsize {} windowfocus",
            SIZES[below(SIZES.len()).max(below(SIZES.len()))]
        ),
        1..=3 => format!("mousemove_relative -- {} {}", below(400) as i32 - 200, below(160) as i32 - 70),
        4..=6 => format!("mousemove {} {} click {}", below(800), below(500), [1, 1, 1, 2, 3, 4, 5][below(7)]),
        7 => format!("mousedown 1 sleep 0.2 mousemove {} {} sleep 0.2 mouseup 1", below(1280), below(720)),
        _ => format!("key {}", keys[below(keys.len())]),
    }
}

#[test]
#[ignore = "it takes ten minutes"]
fn ten_minutes_of_random_input_neither_crash_nor_hang_the_game() {
    let (desk, mut dice) = (Desk::new(), ChaCha8Rng::seed_from_u64(0));
    let xdotool = |line: &str| desk.command("xdotool").args(line.split(' ')).output().unwrap();
    let (log, mut played) = (desk.folder.path().join("log"), Duration::ZERO);
    for start in STARTS.iter().cycle() {
        // A shell's background job inherits deafness to interrupts.
        let arguments = ["--default-signal=INT", MERIDIAN, start];
        let mut game =
            Running(desk.command("env").args(arguments).stderr(File::create(&log).unwrap()).spawn().unwrap());
        xdotool("search --sync --name ^Meridian$ windowfocus");
        let began = Instant::now();
        while began.elapsed() < SPELL && game.0.try_wait().unwrap().is_none() {
            xdotool(&random_input(&mut dice));
            std::thread::sleep(Duration::from_millis(60));
        }
        played += began.elapsed();
        // Only a game whose frames still run can answer an interrupt.
        desk.command("sh").args(["-c", &format!("kill -INT {}", game.0.id())]).output().unwrap();
        let ended = (0..600).find_map(|_| {
            std::thread::sleep(Duration::from_millis(100));
            game.0.try_wait().unwrap()
        });
        let said = std::fs::read_to_string(&log).unwrap();
        assert!(matches!(ended.and_then(|status| status.code()), Some(0 | 130)), "{start}: {ended:?}\n{said}");
        // Xvfb has no file dialogs, and their library says so.
        let is_fault = |line: &str| line.contains("panicked") || line.contains("ERROR") && !line.contains("rfd::");
        assert!(!said.lines().any(is_fault), "{start}: {said}");
        if played >= Duration::from_secs(600) {
            break;
        }
    }
}
