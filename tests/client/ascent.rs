//! The Ascent, from the title: its lessons, its world map, the assist and its end.

use bevy::prelude::*;
use meridian_app::{Menu, Screen};
use meridian_campaign::Teaching;
use meridian_core::rules::{Action, Buildable, Status};
use meridian_core::world::WorldName;
use meridian_game::{Beacon, Target};
use meridian_hud::HudText;
use meridian_solver::Tip;
use meridian_storage::Settings;
use meridian_view::modern::Landmarks;
use tempfile::tempdir;

use super::{Client, WINNING_SCRIPT};

impl Client {
    pub(super) fn tip(&self) -> Option<Tip> {
        self.one::<Teaching>().tip
    }

    /// Points at what is marked and presses the key that the card names, as a newcomer would.
    pub(super) fn do_as_told(&mut self) {
        let Some(Tip::Do(_, action, _)) = self.tip() else { panic!("nothing to do: {:?}", self.tip()) };
        if let Some(square) = self.active::<Beacon>().0 {
            // As a hand does, it moves up and down the mark until the square lights up.
            let is_lit = [0, -2, 5, 3, 7].into_iter().any(|lift| {
                // The 1986 view turns by less for the same movement.
                (0..12).for_each(|_| self.point_at(square, lift));
                self.active::<Target>().square == Ok(square)
            });
            assert!(is_lit, "{:?}: {:?}", self.tip(), self.active::<Target>());
        }
        let (name, key) = match action {
            Action::Absorb => ("A", KeyCode::KeyA),
            Action::Create(Buildable::Boulder) => ("B", KeyCode::KeyB),
            Action::Create(_) => ("R", KeyCode::KeyR),
            Action::Transfer => ("Space", KeyCode::Space),
            _ => ("H", KeyCode::KeyH),
        };
        let (card, moves) = (self.active::<HudText>().card.get().unwrap().text.clone(), self.moves());
        assert!(card.contains(&format!("[{name}]")) || card.contains("lick]"), "{card:?}");
        self.tap(key);
        self.frames(12);
        assert_eq!(self.moves(), moves + 1, "{card:?}: {}", self.refusal());
    }

    pub(super) fn key(&self) -> String {
        self.session().landscape().key().to_string()
    }
}

#[test]
fn play_leads_a_newcomer_through_the_first_stage_in_either_view_and_a_reload_loses_nothing() {
    for is_retro in [false, true] {
        let folder = tempdir().unwrap();
        let mut client = Client::at_title(folder.path());
        client.click("Play");
        client.begin();
        (0..4).for_each(|_| client.do_as_told());
        let tip = client.tip();
        client.quit();

        let mut client = Client::at_title(folder.path());
        client.click("Continue");
        client.begin();
        assert_eq!(client.tip(), tip);
        if is_retro {
            client.tap(KeyCode::Tab);
        }
        while client.session().player().status == Status::Playing && client.moves() < 30 {
            client.do_as_told();
        }
        client.until(|client| client.shows("On to stage 2"));
        client.click("On to stage 2");
        assert_eq!(client.key(), "ascent2-2");
    }
}

#[test]
fn a_stage_that_has_been_won_has_no_lessons() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=1");
    assert!(client.tip().is_some());
    client.win();
    client.click("Play it again");
    client.begin();
    assert!(client.all::<Teaching>().is_empty() && client.active::<Beacon>().0.is_none());
}

#[test]
fn on_a_touch_screen_the_first_lesson_says_to_drag() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=1");
    client.tap_screen(vec2(200.0, 300.0));
    client.until(|client| client.paints("drag a finger"));
}

#[test]
fn a_stuck_player_goes_round_one_stage_or_takes_the_assist() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=1");
    client.win();
    client.click("World map");
    let open = |client: &mut Client| client.names().into_iter().filter(|name| name.starts_with("Stage ")).count();
    assert_eq!((client.place(), open(&mut client)), ((Screen::TITLE, Menu::WORLD_MAP), 3));
    let lose = |client: &mut Client| {
        client.begin();
        client.enter("cheat energy 0\nhyperspace");
        client.until(|client| client.shows("LOST"));
    };
    client.click("2 · The Long Look");
    lose(&mut client);
    client.click("Go round it");
    lose(&mut client);
    assert!(client.key() == "ascent2-3" && !client.shows("Go round it"));
    client.click("Try with the assist");
    client.begin();
    client.win();
    assert_eq!(client.key(), "ascent2-3-assisted");

    let mut client = Client::at_title(folder.path());
    assert!(!client.shows("Continue") && client.paints("The Ascent, stage 4"), "no lost game is offered after a win");
    client.click_each(&["Play", "Stage 4"]);
    assert!(client.key() == "ascent2-4-assisted" && client.get::<Settings>().assist);
}

impl Client {
    pub(super) fn lose(&mut self) {
        for line in ["cheat energy 0", "hyperspace"] {
            self.until(|client| !client.session().is_recovering());
            self.enter(line);
        }
        self.until(|client| client.shows("LOST"));
    }

    fn pause_and_click(&mut self, names: &[&str]) {
        self.begin();
        self.tap(KeyCode::Escape);
        self.click_each(names);
    }
}

#[test]
fn the_ticked_assist_holds_however_a_stage_is_begun_and_is_always_shown() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=2");
    client.enter("set assist on");
    assert!(client.was_told("began without the assist"));
    client.pause_and_click(&["Restart"]);
    client.begin();
    assert!(client.session().game().rules().is_assisted && client.paints("assisted"));

    client.enter("ascent 2");
    assert_eq!(client.key(), "ascent2-2", "the console names its rules exactly");
    client.lose();
    client.click("Try again");
    assert_eq!(client.key(), "ascent2-2-assisted");

    let mut client = Client::from_link(folder.path(), "?ascent=1");
    client.win();
    assert!(client.key() == "ascent2-1-assisted" && client.shows("with the assist"));
    client.click("On to stage 2");
    client.enter("set assist off");
    client.pause_and_click(&["Restart"]);
    assert_eq!(client.key(), "ascent2-2");
}

#[test]
fn the_assist_of_a_link_goes_on_to_the_next_stage_and_can_be_put_down() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=1&assist");
    client.win();
    client.click("On to stage 2");
    assert!(client.key() == "ascent2-2-assisted" && !client.get::<Settings>().assist);
    client.pause_and_click(&["More", "Restart without the assist"]);
    assert_eq!(client.key(), "ascent2-2");
}

#[test]
fn a_stage_that_has_been_won_is_not_gone_round() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=1");
    client.win();
    client.click("Play it again");
    client.begin();
    client.lose();
    assert!(client.shows("Try again") && !client.shows("Go round it"));
}

#[test]
fn progress_in_the_hundred_is_one_press_from_the_title() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.enter(WINNING_SCRIPT);
    client.until(|client| client.place().1 == Menu::RESULT);
    let mut client = Client::at_title(folder.path());
    client.click_each(&["Play", "Back", "Endless"]);
    assert!(client.key().starts_with("level-") && !client.key().starts_with("level-1-"));
}

#[test]
fn the_last_stage_leads_to_the_end_and_the_workbench_opens_on_it() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=30");
    client.tap(KeyCode::F1);
    assert!(client.shows("STAGE 30 OF 30") && client.paints("The Ascent"));
    client.tap(KeyCode::F1);
    client.win();
    client.click("The end");
    client.until(|client| client.paints("are all below you"));
}

#[test]
fn a_stage_has_its_worlds_landmark_in_sight_and_the_next_worlds_comes_nearer() {
    let folder = tempdir().unwrap();
    let [first, last] = ["?ascent=7", "?ascent=12"].map(|link| {
        let client = Client::from_link(folder.path(), link);
        client.active::<Landmarks>().0.clone()
    });
    let worlds: Vec<_> = first.iter().map(|landmark| landmark.world).collect();
    assert_eq!(worlds, [WorldName::Desert, WorldName::Storm, WorldName::Chalk]);
    assert!(last[1].distance < first[1].distance / 2.0);
}

#[test]
fn a_stage_of_the_first_edition_counts_for_the_second_and_leads_on_to_it() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent1=6");
    client.win();
    assert_eq!(client.key(), "ascent-6");
    client.click("World map");
    client.click("The way you came");
    assert!(client.paints("6 · Three Beacons") && client.paints("won in the first edition"));
    client.click_each(&["Onward", "7 · Half Seen"]);
    assert_eq!(client.key(), "ascent2-7");

    let mut client = Client::from_link(folder.path(), "?ascent1=9");
    client.win();
    client.click("On to stage 10");
    assert_eq!(client.key(), "ascent2-10");
}

#[test]
fn haste_is_heard_and_said_and_keys_pressed_during_a_transfer_are_not_lost() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=3");
    client.enter("set captions true");
    client.begin();
    let (game, robot) = (client.session().game(), client.session().robot().unwrap());
    let is_free = |square: &meridian_core::geometry::Square| {
        game.top(*square).is_none() && square.distance_squared(robot.square) == 4
    };
    let square = game.board().squares_in_sight(robot.eye()).find(is_free).unwrap();
    client.point_at(square, 0);
    let before = client.moves();
    for key in [KeyCode::KeyT, KeyCode::KeyA].repeat(3).into_iter().chain([KeyCode::KeyR]) {
        client.tap(key);
        client.frames(3);
    }
    assert!(client.refusal().contains("HEARD") && client.paints("A horn"), "{}", client.refusal());
    client.frames(8);
    [KeyCode::Space, KeyCode::KeyH].into_iter().for_each(|key| client.tap(key));
    assert_eq!(client.moves(), before + 8);
    client.frames(10);
    assert_eq!(client.moves(), before + 9);
}
