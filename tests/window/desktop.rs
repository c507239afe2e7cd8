//! What an installed game is asked for: its doctor, a file or a link from the desktop, and a cap on its frames.

use std::time::{Duration, Instant};

use super::{Desk, MERIDIAN, Running};

impl Desk {
    /// Opens this as a double click would, until the game has stored a file whose name begins so.
    #[track_caller]
    fn open_until_stored(&self, wanted: &str, start_of_name: &str) {
        let _game = Running(self.command(MERIDIAN).args(["open", "--", wanted]).spawn().unwrap());
        let is_stored = || {
            let mut files = self.folder.path().join("meridian").read_dir().into_iter().flatten().flatten();
            std::thread::sleep(Duration::from_millis(100));
            files.any(|file| file.file_name().to_string_lossy().starts_with(start_of_name))
        };
        assert!((0..1200).any(|_| is_stored()), "{wanted}");
    }
}

#[test]
fn a_link_and_a_file_are_opened_as_a_desktop_names_them() {
    let desk = Desk::new();
    desk.open_until_stored("meridian:https://example.org/game/?classic=0042&retro", "save-classic-0042");
    desk.open_until_stored("MERIDIAN://?level=7", "save-level-7");
    let file = desk.folder.path().join("my steps.toml");
    std::fs::write(&file, include_str!("../formats/landscape-1.toml")).unwrap();
    desk.open_until_stored(&format!("file://{}", file.display()).replace(' ', "%20"), "landscape-1");
}

#[test]
fn the_doctor_needs_no_display_and_stores_nothing() {
    let desk = Desk::new();
    let output = desk.command(MERIDIAN).arg("doctor").env_remove("DISPLAY").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{report}");
    let value = |name: &str| report.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).expect(name);
    assert_eq!(value("version"), env!("CARGO_PKG_VERSION"));
    assert_eq!(value("files"), desk.folder.path().join("meridian").to_str().unwrap());
    assert!(!value("graphics").is_empty() && !value("sound").is_empty());
    for quality in ["low", "medium", "high"] {
        assert!(value(quality).trim_end_matches(" ms a frame").parse::<f32>().unwrap() > 0.0);
    }
    assert!(!desk.folder.path().join("meridian").exists());
}

#[test]
fn the_doctor_says_what_it_can_with_no_graphics_driver() {
    let desk = Desk::new();
    let mut doctor = desk.command(MERIDIAN);
    let output = doctor.arg("doctor").env("VK_DRIVER_FILES", "none").env("WGPU_BACKEND", "vulkan").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stdout).contains("graphics: no adapter"));
}

/// A picture takes five frames at the least, and no machine is so slow that the cap could let them come sooner.
#[test]
fn frames_come_no_sooner_than_their_cap() {
    const PICTURES: usize = 12;
    let began = Instant::now();
    let pictures = "screenshot a.png raw\n".repeat(PICTURES);
    Desk::new().play(&["--retro"], &format!("set vsync off\nset frame_cap 20\n{pictures}"));
    assert!(began.elapsed() > Duration::from_millis(50 * 5 * PICTURES as u64));
}

/// Debian's own Python is the one that has the bindings.
#[test]
fn a_screen_reader_works_the_menus_and_hears_the_result() {
    let desk = Desk::new();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/screen_reader.py");
    let mut session = desk.command("dbus-run-session");
    session.env("XDG_RUNTIME_DIR", desk.folder.path()).env("GSETTINGS_BACKEND", "memory");
    let output = session.args(["--", "/usr/bin/python3", script, MERIDIAN, "--retro"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_language_follows_the_system() {
    let desk = Desk::new();
    std::fs::create_dir(desk.folder.path().join("meridian")).unwrap();
    std::fs::write(desk.folder.path().join("meridian/settings.json"), r#"{"version": 1, "crt": 7}"#).unwrap();
    std::fs::write(desk.folder.path().join("script"), "quit").unwrap();
    let output = desk.command(MERIDIAN).env("LANGUAGE", "de_AT:en").arg("--script=script").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("Zeile 1"));
}

#[test]
fn with_no_runtime_the_headset_is_refused_in_plain_words() {
    let desk = Desk::new();
    let output = desk.command(MERIDIAN).arg("--vr").env("XR_RUNTIME_JSON", "none.json").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("meridian: no OpenXR runtime is installed"));
}
