//! The real renderer and a real OpenXR runtime. `scripts/vr-test` makes the machine for these, and runs each by itself.

use std::ops::Range;
use std::path::Path;
use std::process::Command;

use bevy::prelude::*;
use bevy_egui::egui::pos2;
use image::RgbImage;
use meridian::{FEATURES, Launch, Offscreen};
use meridian_app::{Menu, Screen};
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_core::world::WorldName;
use meridian_game::{ActiveGame, Opening, StartGame, ViewOptions};
use meridian_headset::{Keyboard, PutOn, Side, Tracking, Venue};
use meridian_storage::{Control, Quality, Settings};
use meridian_view::coordinates;
use meridian_view::modern::AutoQuality;
use tempfile::tempdir;

use super::monado::{self, Running, SCREEN, eventually};
use super::wearer::Wearer;
use crate::Client;

const MERIDIAN: &str = env!("CARGO_BIN_EXE_meridian");

/// At the title, having asked for the headset as its line does.
fn put_on(folder: &Path) -> (Wearer, Running) {
    let (service, tracker) = monado::start();
    meridian_platform::make_repeatable();
    let mut app = App::new();
    app.add_plugins(Offscreen { size: uvec2(1280, 720) });
    let mut client = Client::on_engine(app, folder, Launch::default(), FEATURES);
    assert!(client.shows("Play in the headset"));
    client.app.world_mut().trigger(PutOn(None));
    (Wearer::tracked_by(Some(tracker), client, Side::Right), service)
}

impl Wearer {
    fn picture(&mut self, name: &str) -> RgbImage {
        monado::arrange_windows();
        self.frames(8);
        monado::screenshot(name)
    }

    fn look(&mut self, yaw: f32, pitch: f32) {
        self.head.rotation = coordinates::rotation(yaw, pitch);
        self.settle();
    }

    fn wait_until_off(&mut self) {
        self.until(|client| client.all::<Tracking>().is_empty());
        self.frames(2);
        assert_eq!(self.place(), (Screen::GAME, Menu::PAUSE));
    }

    fn resume_as_it_was(&mut self) {
        let digest = self.digest();
        self.settle();
        self.frames(4);
        assert_eq!(self.digest(), digest);
        self.click("Resume");
        assert_eq!(self.staging().venue, Venue::Robot);
    }

    /// The game's own program must take its record for a genuine win.
    fn assert_genuine(&self, folder: &Path) {
        let file = folder.join("won.json");
        std::fs::write(&file, self.session().record().to_json()).unwrap();
        let verdict = Command::new(MERIDIAN).args(["verify", "--genuine"]).arg(file).output().unwrap();
        assert!(
            verdict.status.success() && String::from_utf8_lossy(&verdict.stdout).contains(r#""by_hand":true"#),
            "{verdict:?}"
        );
    }
}

#[test]
#[ignore = "scripts/vr-test runs it"]
fn a_stage_is_won_by_head_and_hand() {
    let folder = tempdir().unwrap();
    let (mut wearer, _service) = put_on(folder.path());
    wearer.picture("title");
    wearer.click("Play");
    wearer.look(0.0, -0.35);
    wearer.picture("table");
    wearer.look(0.0, -0.1);
    (0..9).for_each(|_| wearer.follow_hint().unwrap());
    wearer.picture("playing");
    wearer.until(|client| {
        client
            .one::<AutoQuality>()
            .load
            .and_then(|load| load.drawing)
            .is_some_and(|seconds| (0.001..10.0).contains(&seconds))
    });
    wearer.win();
    wearer.picture("won");
    wearer.assert_genuine(folder.path());

    wearer.click("Watch the replay");
    wearer.picture("replay");
    wearer.click("Leave");
    wearer.click("World map");
    wearer.picture("world-map");
    wearer.choose(Control::Pause);
    let line = wearer.find("Leave the headset").center();
    wearer.point_at_point(pos2(line.x, line.y));
    wearer.hand.trigger = true;
    wearer.settle();
    wearer.hand.trigger = false;
    wearer.send();
    wearer.until(|client| client.all::<Tracking>().is_empty() && client.shows("Play in the headset"));

    // It can be put on again.
    wearer.app.world_mut().trigger(PutOn(None));
    ["Race", "Race friends", "Your name"].into_iter().for_each(|name| wearer.click(name));
    wearer.look(0.15, -0.25);
    wearer.picture("keyboard");
    assert!(!wearer.one::<Keyboard>().keys.is_empty());
}

#[test]
#[ignore = "scripts/vr-test runs it"]
fn a_session_that_is_lost_is_regained_with_no_harm() {
    let folder = tempdir().unwrap();
    let (mut wearer, service) = put_on(folder.path());
    wearer.click("Play");
    (0..3).for_each(|_| wearer.follow_hint().unwrap());

    // Another program takes the headset, and gives it back.
    let other = Running::new(Command::new("hello_xr").args(["-g", "Vulkan2"]));
    wearer.wait_until_off();
    drop(other);
    wearer.resume_as_it_was();
    (0..3).for_each(|_| wearer.follow_hint().unwrap());

    // The runtime is killed, and is started again after a while.
    let moves = wearer.own_moves();
    drop(service);
    wearer.wait_until_off();
    wearer.frames(60);
    assert!(wearer.was_told("The headset was lost"));
    let (_service, tracker) = monado::start();
    wearer.tracker = Some(tracker);
    wearer.resume_as_it_was();
    assert_eq!(wearer.own_moves(), moves);
    wearer.head = default();
    wearer.look(0.0, -0.6);
    assert!(displacement(&wearer.picture("regained"), GROUND) > 0);
    wearer.win();
    wearer.assert_genuine(folder.path());
}

/// The rows of an eye's picture that show the ground at a robot's feet as it looks down, and the sky as it looks up.
const GROUND: Range<u32> = SCREEN.y * 6 / 10..SCREEN.y * 9 / 10;
const SKY: Range<u32> = SCREEN.y / 10..SCREEN.y / 2;

/// How many pixels further right these rows are in the left eye's picture than in the right's.
fn displacement(both: &RgbImage, rows: Range<u32>) -> i32 {
    let width = SCREEN.x / 2;
    let unlikeness = |shift: i32| -> u32 {
        let pixels = rows.clone().flat_map(|y| (width / 4..width * 3 / 4).map(move |x| (x, y)));
        let pairs =
            pixels.map(|(x, y)| (both.get_pixel(x.saturating_add_signed(shift), y), both.get_pixel(x + width, y)));
        pairs.flat_map(|(left, right)| left.0.into_iter().zip(right.0)).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
    };
    (-40..=40).min_by_key(|&shift| unlikeness(shift)).unwrap()
}

#[test]
#[ignore = "scripts/vr-test runs it"]
fn in_every_world_near_things_are_displaced_toward_the_nose_and_the_sky_is_not() {
    let folder = tempdir().unwrap();
    let (mut wearer, _service) = put_on(folder.path());
    wearer.app.world_mut().resource_mut::<Settings>().quality = Quality::High;
    for level in [10, 30, 50, 70, 90] {
        wearer.side = Some(Side::Right);
        wearer.look(0.0, 0.0);
        let origin = Origin::Level { level: Level::clamped(level), seed: 0 };
        wearer.app.world_mut().write_message(StartGame::play(LandscapeId::new(origin, LevelCurves::STANDARD)));
        wearer.until(|client| client.all::<Opening>().len() == 1);
        let world = format!("{:?}", WorldName::of(origin)).to_lowercase();
        wearer.look(0.0, -0.35);
        wearer.picture(&format!("{world}-table"));
        wearer.until(|client| !client.active::<ViewOptions>().map);
        wearer.look(0.0, 0.0);
        wearer.picture(&world);

        // With no hand and no HUD, only the world is compared.
        wearer.side = None;
        let game = wearer.all::<ActiveGame>()[0];
        wearer.app.world_mut().get_mut::<ViewOptions>(game).unwrap().raw = true;
        wearer.look(0.0, -0.9);
        let near = displacement(&wearer.picture(&format!("{world}-ground")), GROUND);
        wearer.look(0.0, 0.8);
        let far = displacement(&wearer.picture(&format!("{world}-sky")), SKY);
        // Eyes that are 63 mm apart, and see 85° in 640 pixels, put ground that is 1.9 m off 11.6 pixels apart.
        assert!((10..=13).contains(&near) && far == 0, "{world}: {near} and {far}");
    }
}

#[test]
#[ignore = "scripts/vr-test runs it"]
fn the_1986_view_is_a_television_or_a_panorama() {
    let folder = tempdir().unwrap();
    let (mut wearer, _service) = put_on(folder.path());
    wearer.click("Play");
    wearer.follow_hint().unwrap();
    wearer.hand.aim.rotation = coordinates::rotation(0.0, 0.2);
    wearer.choose(Control::Retro);
    let middle = SCREEN.y * 4 / 10..SCREEN.y * 6 / 10;
    let television = displacement(&wearer.picture("television"), middle.clone());
    wearer.choose_at(true, ivec2(1, 1));
    wearer.side = None;
    wearer.look(0.0, 0.1);
    assert_eq!((television, displacement(&wearer.picture("panorama"), middle)), (9, 0), "the screen is 2.4 m off");
}

#[test]
#[ignore = "scripts/vr-test runs it"]
fn the_flag_says_what_is_missing_or_else_mirrors_an_eye_in_the_window() {
    let folder = tempdir().unwrap();
    let mut command = Command::new(MERIDIAN);
    command.env("XDG_DATA_HOME", folder.path()).args(["--vr", "--level", "30"]);
    let refused = command.output().unwrap();
    assert!(refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("does not answer"));

    let (_service, mut tracker) = monado::start();
    tracker(default(), [None; 2]);
    let mut game = Running::new(&mut command);
    // The window is twice as wide as an eye, and shows the middle of the left one.
    eventually(|| {
        monado::arrange_windows();
        let screen = monado::screenshot("mirror");
        let places = (20..SCREEN.x).step_by(40).flat_map(|x| (20..SCREEN.y).step_by(40).map(move |y| (x, y)));
        let pairs = Vec::from_iter(
            places.map(|(x, y)| [screen.get_pixel(x, SCREEN.y + y).0, screen.get_pixel(x / 2, SCREEN.y / 4 + y / 2).0]),
        );
        let is_lit_alike = |[window, eye]: &&[[u8; 3]; 2]| {
            window.iter().any(|&it| it > 40) && window.iter().zip(eye).all(|(a, b)| a.abs_diff(*b) < 12)
        };
        (pairs.iter().filter(is_lit_alike).count() > pairs.len() * 7 / 10).then_some(())
    });
    Command::new("kill").args(["-INT", &game.0.id().to_string()]).status().unwrap();
    assert_eq!(game.0.wait().unwrap().code(), Some(130), "it closes as it does with no headset");
}
