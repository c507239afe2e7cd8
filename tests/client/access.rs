//! Playing with a screen reader, with no quick reactions, and with no key held.

use bevy::prelude::*;
use meridian_app::{Menu, Navigate, Notices};
use meridian_core::geometry::Square;
use meridian_core::record::Aid;
use meridian_storage::{Control, Progress, Settings};
use meridian_view::camera::Viewpoint;
use meridian_widgets::Speech;
use tempfile::tempdir;

use super::Client;

impl Client {
    fn seconds_after(&mut self, frames: u32) -> f64 {
        self.frames(frames);
        self.session().game().now().seconds()
    }

    #[track_caller]
    fn until_said(&mut self, words: &str) {
        self.until(|client| client.one::<Speech>().said.contains(words));
    }
}

#[test]
fn time_moves_only_for_an_action_or_a_wait() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.enter("set time_waits on");
    let start = client.seconds_after(2);
    client.point_at(Square::new(20, 20), 0);
    assert_eq!(client.seconds_after(50), start);
    assert!(client.paints("Time waits for you"));

    // Those that are pressed before the last has appeared are carried out too.
    [KeyCode::KeyB, KeyCode::KeyB, KeyCode::KeyR].into_iter().for_each(|key| client.tap(key));
    let built = client.seconds_after(50);
    assert!(client.moves() == 3 && (1.0..3.5).contains(&(built - start)), "{built}");
    [KeyCode::KeyW; 3].into_iter().for_each(|key| client.tap(key));
    assert!((client.seconds_after(50) - built - 3.0).abs() < 1e-9);

    client.enter("rewind 3");
    let rewound = client.seconds_after(2);
    assert_eq!(client.seconds_after(50), rewound);
    client.tap_screen(vec2(600.0, 200.0));
    client.tap_button(Control::Wait);
    assert!((client.seconds_after(50) - rewound - 1.0).abs() < 1e-9);

    client.app.world_mut().resource_mut::<Settings>().time_waits = false;
    assert!(client.seconds_after(50) > rewound + 5.0);
}

#[test]
fn a_win_for_which_time_waited_opens_the_next_stage_and_counts_as_slowed() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.enter("set time_waits on");
    client.click("Play");
    client.begin();
    client.frames(5);
    client.win();
    assert!(client.session().playthrough().aids.contains(&Aid::Slowed));
    client.until(|client| client.get::<Progress>().wins.len() == 1);
    client.tap(KeyCode::Enter);
    client.until(|client| client.session().landscape().key().to_string() == "ascent2-2");
}

#[test]
fn a_race_does_not_wait() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_local_race(folder.path());
    client.app.world_mut().resource_mut::<Settings>().time_waits = true;
    assert!(client.seconds_after(150) > 5.0);
}

#[test]
fn the_zoom_can_be_left_on() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.enter("set zoom_latches on\nset reduce_motion on");
    let fields = [false, true, true].map(|is_tapped| {
        if is_tapped {
            client.tap(KeyCode::KeyZ);
        }
        client.frames(30);
        client.one::<Viewpoint>().pose.field
    });
    assert!(fields[1] < fields[0] / 3.0 && fields[2] == fields[0], "{fields:?}");
}

#[test]
fn a_notice_can_be_read_again_after_it_has_faded() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.drop_file("photo.png", "PNG");
    client.until(|client| client.get::<Notices>().shown.is_empty());
    client.go_to(Navigate::Menu(Menu::MORE));
    client.click("Notices");
    assert!(client.paints("photo.png"));
}

#[test]
fn menus_notices_refusals_and_results_are_announced() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.drop_file("photo.png", "PNG");
    client.until_said("That is not a record");
    client.tap(KeyCode::Escape);
    client.until_said("PAUSED\n");
    client.tap(KeyCode::Escape);
    client.enter("cheat energy 2\nwait 1");
    client.tap(KeyCode::KeyH);
    client.until_said("would kill you");
    client.tap(KeyCode::KeyH);
    client.until_said("YOU LOST");
}
