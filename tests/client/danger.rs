//! Danger can be read before a move, and a death says why it came.

use bevy::prelude::*;
use meridian_app::{Menu, Navigate, Screen};
use meridian_audio::Captions;
use meridian_core::geometry::Square;
use meridian_core::rules::Status;
use meridian_core::tick::Tick;
use meridian_game::{FrozenMoment, Inquest, Outlook, Peril, Target};
use meridian_solver::Danger;
use meridian_view::camera::Viewpoint;
use meridian_view::coordinates;
use meridian_view::modern::Ledges;
use tempfile::tempdir;

use super::Client;

const STAGE_7: &str = "?ascent1=7";

impl Client {
    fn prospect(&self) -> Option<Peril> {
        self.active::<Outlook>().prospect.as_ref().map(|prospect| Peril::of(&prospect.danger))
    }

    /// A bare square in reach that no scanner will see at the ground, but that one will on this many boulders.
    fn square_that_boulders_expose(&mut self) -> (Square, u8) {
        let game = self.session().game();
        let is_hidden = |square, boulders| {
            Danger::at(game, self.session().player().id, square, boulders).unwrap().threats.is_empty()
        };
        let in_reach = game.board().squares_in_sight(self.session().robot().unwrap().eye());
        let hidden = in_reach.filter(|&square| game.top(square).is_none() && is_hidden(square, 0));
        let exposed = hidden.filter_map(|square| Some((square, (1..=4).find(|&count| !is_hidden(square, count))?)));
        let mut exposed: Vec<_> = exposed.collect();
        exposed.sort_by_key(|&(_, boulders)| boulders);
        // Sights that pass through a tree select the tree.
        let is_in_the_open = |&(square, _): &(Square, u8)| {
            self.enter(&format!("aim {} {}", square.x, square.z));
            self.active::<Target>().square == Ok(square)
        };
        exposed.into_iter().find(is_in_the_open).unwrap()
    }

    /// Stands, with the scanners awake, on a square that one of them will come round to see.
    pub(super) fn stand_in_coming_gaze(&mut self) {
        let game = self.session().game();
        let is_doomed = |&square: &Square| {
            let danger = Danger::at(game, self.session().player().id, square, 0).unwrap();
            let is_whole =
                danger.threats.first().is_some_and(|first| first.exposure == meridian_solver::Exposure::Seen);
            game.top(square).is_none() && is_whole && (15.0..40.0).contains(&danger.safe_for.seconds())
        };
        let square = game.board().terrain().flat_squares().map(|(square, _)| square).find(is_doomed).unwrap();
        self.enter(&format!("set captions on\ncheat teleport {} {} 0\nuturn", square.x, square.z));
    }
}

#[test]
fn the_badge_under_the_sights_is_for_a_robot_at_its_own_height_in_both_views() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), STAGE_7);
    let (square, boulders) = client.square_that_boulders_expose();
    let aim = format!("aim {} {}", square.x, square.z);
    client.enter(&aim);
    client.frames(15);
    assert!(client.prospect() == Some(Peril::None) && client.paints("Hidden"));

    client.enter(&format!("{aim}\ncreate boulder\nwait 1.1\n").repeat(boulders.into()));
    client.enter(&aim);
    for _both_views in 0..2 {
        assert!(client.prospect() > Some(Peril::None) && !client.paints("Hidden"));
        assert!(client.paints("Seen") || client.paints("Half seen"));
        client.tap(KeyCode::Tab);
    }
    assert!(!client.paints("A slope"));
}

#[test]
fn a_setting_turns_every_mark_off() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), STAGE_7);
    let square = client.bare_square_in_reach();
    let aim = format!("aim {} {}", square.x, square.z);
    let stack = format!("{aim}\ncreate boulder\nwait 1.1\n").repeat(2);
    client.enter(&format!("{stack}{aim}\ncreate robot\nwait 1.1\n{aim}\ntransfer\nwait 1.1"));
    client.frames(15);
    assert!(client.paints("You: ") && !client.active::<Ledges>().lips.is_empty());
    client.enter("set danger_marks off");
    assert!(!client.paints("You: ") && client.active::<Ledges>().lips.is_empty() && client.prospect().is_none());
}

#[test]
fn someone_who_stays_is_counted_down_shown_the_scanners_view_and_rewound_in_good_time() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), STAGE_7);
    client.stand_in_coming_gaze();
    client.until(|client| client.paints("You: seen in 10 s"));
    let warned_at = client.session().game().now();
    client.until(|client| client.active::<Captions>().0.iter().any(|(text, _)| text.contains("A gaze draws near")));
    assert!(client.session().threats().is_empty());

    client.until(|client| client.place().1 == Menu::RESULT);
    client.frames(5);
    let noticed_at = client.active::<Inquest>().downfall.as_ref().unwrap().noticed_at;
    assert!(noticed_at >= warned_at + Tick(10 * Tick::PER_SECOND) && client.shows("You stayed where you were while"));
    let eye = coordinates::place(client.active::<FrozenMoment>().scanner.eye());
    assert!(client.one::<Viewpoint>().pose.eye.distance(eye) < 0.5);

    client.click("Rewind");
    client.until(|client| client.shows("From here it can still be won"));
    client.click("Play on from here");
    assert!(client.session().player().status == Status::Playing && client.all::<FrozenMoment>().is_empty());
    assert!(client.active::<Outlook>().standing.as_ref().unwrap().safe_for.seconds() > 5.0);
    assert!(!client.one::<Viewpoint>().is_in_scanner && client.place().0 == Screen::GAME);
}

#[test]
fn in_a_low_window_the_first_stage_of_the_world_map_needs_no_scrolling() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.resize(vec2(800.0, 450.0));
    client.go_to(Navigate::Menu(Menu::WORLD_MAP));
    assert!(client.find("Stage 1").max.y <= 450.0);
}
