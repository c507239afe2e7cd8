//! The real window and the real renderer, under Xvfb.
#![cfg(all(feature = "client", target_os = "linux"))]

mod desktop;
mod input;
mod pictures;
mod recovery;
mod rest;
mod retro;
mod soak;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

const MERIDIAN: &str = env!("CARGO_BIN_EXE_meridian");
const LEVEL_1: &str = concat!("--curves=", env!("CARGO_MANIFEST_DIR"), "/tests/curves.toml");

/// Ended when it is dropped, so that a failed test leaves nothing running.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A display of its own, and an empty folder for pictures and for what the game stores.
struct Desk {
    display: String,
    folder: TempDir,
    _server: Running,
}

impl Desk {
    fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let (mut server, mut number) = (Running(command.spawn().expect("scripts/test installs Xvfb")), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), folder: tempfile::tempdir().unwrap(), _server: server }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.folder)
            .envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, self.folder.path())));
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("LANGUAGE", "en");
        command
    }

    fn run(&self, arguments: &[&str], script: &str) -> Output {
        std::fs::write(self.folder.path().join("script"), script).unwrap();
        self.command(MERIDIAN).args(arguments).arg("--script=script").output().unwrap()
    }

    /// Gives what it printed.
    #[track_caller]
    fn play(&self, arguments: &[&str], script: &str) -> Vec<Value> {
        let output = self.run(arguments, &format!("{script}\nquit"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    }

    fn picture(&self, name: &str) -> RgbImage {
        image::open(self.folder.path().join(name)).unwrap().into_rgb8()
    }
}

#[test]
fn the_winning_script_gives_the_same_state_with_and_without_a_window() {
    let (desk, script) = (Desk::new(), format!("{}\nstate", include_str!("../win-level-1.txt")));
    let in_window = desk.play(&[LEVEL_1], &script);
    assert_eq!(in_window.last().unwrap()["status"], "won");
    assert_eq!(in_window, desk.play(&["run", LEVEL_1], &script));
}

/// A shader that does not compile leaves its part out of the picture, and says so.
#[test]
fn every_quality_draws_a_floor_of_cloud_and_a_sea_and_they_differ() {
    let desk = Desk::new();
    let names = ["low-1", "low-45", "medium-1", "medium-45", "high-1", "high-45"];
    let lines = names.map(|name| {
        let (quality, level) = name.split_once('-').unwrap();
        format!("set quality {quality}\nlevel {level}\nview map\nscreenshot {name}.png raw\n")
    });
    let output = desk.run(&[], &(lines.concat() + "quit"));
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !said.contains("ERROR"), "{said}");
    let pictures = names.map(|name| desk.picture(&format!("{name}.png")));
    for (index, picture) in pictures.iter().enumerate() {
        let colours: std::collections::HashSet<_> = picture.pixels().collect();
        assert!(
            colours.len() > 2000 && picture.pixels().filter(|pixel| pixel.0 == [0; 3]).count() < 100,
            "{}",
            names[index]
        );
        assert!(!pictures[..index].contains(picture), "{}", names[index]);
    }
}

/// A software renderer is usually held to WebGL2's limits. A graphics card is not, and takes other paths in Bevy.
#[test]
fn both_views_are_drawn_with_all_the_features_that_a_graphics_card_has() {
    let desk = Desk::new();
    let script = "set quality high\nscreenshot modern.png raw\nview retro\nscreenshot retro.png raw\nquit";
    std::fs::write(desk.folder.path().join("script"), script).unwrap();
    let mut command = desk.command(MERIDIAN);
    let output = command.env("WGPU_SETTINGS_PRIO", "functionality").arg("--script=script").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !said.contains("ERROR"), "{said}");
    let colours = |name| desk.picture(name).pixels().collect::<std::collections::HashSet<_>>().len();
    assert!(colours("modern.png") > 2000 && colours("retro.png") > 1);
}

#[test]
fn a_ports_colours_reach_a_raw_screenshot_and_the_crt_finish_does_not() {
    let desk = Desk::new();
    let shots = |name| format!("screenshot {name}-raw.png raw\nscreenshot {name}.png\n");
    desk.play(&[LEVEL_1, "--retro"], &format!("set retro_colours c64\n{}set crt on\n{}", shots("plain"), shots("crt")));
    assert!(
        desk.picture("plain-raw.png") == desk.picture("crt-raw.png")
            && desk.picture("plain.png") != desk.picture("crt.png")
    );
    assert!(desk.picture("crt-raw.png").pixels().any(|pixel| pixel.0 == [0x35, 0x28, 0x79]));
}

#[test]
fn a_bad_line_closes_the_window_with_its_number_and_status_2() {
    let output = Desk::new().run(&[], "wait 1\nscreenshot no/such/folder.png\nstate");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 2: cannot write no/such/folder.png"));
}

#[test]
fn a_script_that_quits_at_once_is_told_of_damaged_settings() {
    let desk = Desk::new();
    let stored = desk.folder.path().join("meridian");
    std::fs::create_dir(&stored).unwrap();
    std::fs::write(stored.join("settings.json"), "{\"version\": 1,\n}").unwrap();
    let said = String::from_utf8(desk.run(&[], "quit").stderr).unwrap();
    assert!(said.contains("set aside as settings.json.damaged-1: trailing comma at line 2"), "{said}");
}

#[test]
fn no_display_and_no_adapter_are_each_said_in_plain_words() {
    let desk = Desk::new();
    let no_drivers =
        desk.command(MERIDIAN).env("VK_DRIVER_FILES", "none").env("WGPU_BACKEND", "vulkan").output().unwrap();
    let no_display = desk.command(MERIDIAN).env_remove("DISPLAY").output().unwrap();
    for (output, cause) in [(no_drivers, "no graphics adapter"), (no_display, "no display")] {
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause) && !said.contains("panicked"), "{said}");
    }
}

/// Whatever moment the kill falls on, the file is one whole save.
#[test]
fn killing_the_game_while_it_saves_leaves_a_whole_file() {
    let desk = Desk::new();
    for lines_read in [1, 7, 23, 60] {
        let mut command = desk.command(MERIDIAN);
        let mut game =
            Running(command.args(["run", "--script=-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let script = "save game.json\nsight\n".repeat(lines_read) + &"wait 1\nsave game.json\n".repeat(2000);
        game.0.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        assert_eq!(BufReader::new(game.0.stdout.as_mut().unwrap()).lines().take(lines_read).count(), lines_read);
        drop(game);
        assert!(desk.command(MERIDIAN).args(["verify", "game.json"]).output().unwrap().status.success());
    }
}
