//! The ending is played, and each choice in it has its own last words.

use bevy::prelude::*;
use meridian_app::{Menu, Screen};
use meridian_campaign::{ENDING, Fate, Vigil};
use meridian_core::geometry::Square;
use meridian_core::rules::PlayerId;
use meridian_game::{Beacon, Target};
use tempfile::tempdir;

use super::Client;

impl Client {
    /// On the tower, with the last stage won.
    pub(super) fn at_the_end(folder: &std::path::Path) -> Self {
        let mut client = Self::from_link(folder, "?ascent=30");
        client.win();
        client.click("The end");
        client.begin();
        client
    }

    fn fate(&self) -> Option<Fate> {
        self.active::<Vigil>().fate()
    }

    fn find_the_climber(&mut self) {
        self.until(|client| client.paints("Something is down there"));
        assert_eq!(self.moves(), 0);
        self.point_at(self.active::<Beacon>().0.unwrap(), 0);
        self.until(|client| client.paints("something small builds a boulder"));
    }

    /// A bare square that the player can use.
    fn point_at_free_ground(&mut self) {
        let (game, robot) = (self.session().game(), self.session().robot().unwrap());
        let is_plain_to_see = |&square: &Square| {
            let middle = square.centre(game.board().platform(square).unwrap());
            game.top(square).is_none() && game.board().aim_through(robot.eye(), middle).is_some()
        };
        let free = game.board().squares_in_sight(robot.eye()).filter(is_plain_to_see);
        self.point_at(free.min_by_key(|square| square.distance_squared(robot.square)).unwrap(), 0);
    }

    fn absorb_what_is_marked(&mut self) {
        let Some(square) = self.active::<Beacon>().0 else { return };
        self.point_at(square, -2);
        let climber = self.session().game().player(PlayerId(1)).unwrap().robot;
        let is_a_work = self.session().game().top(square).is_some_and(|top| top.id != climber && top.is_solid());
        if is_a_work && self.active::<Target>().square == Ok(square) {
            self.tap(KeyCode::KeyA);
        }
    }

    fn read_the_end(&mut self, fate: Fate) {
        self.until(|client| client.place().1 == ENDING);
        assert_eq!(self.fate(), Some(fate));
        assert!(self.shows(fate.epilogue()[0]));
    }

    fn choose_otherwise(&mut self) {
        self.click("Choose otherwise");
        self.begin();
        assert_eq!(self.fate(), None);
    }
}

#[test]
fn one_who_watches_or_gives_is_joined_and_one_who_takes_keeps_the_tower() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_the_end(folder.path());
    client.find_the_climber();
    client.read_the_end(Fate::Watched);
    assert!(client.moves() > 15, "the climber really climbed");

    client.choose_otherwise();
    client.find_the_climber();
    client.point_at_free_ground();
    client.tap(KeyCode::KeyT);
    client.read_the_end(Fate::Helped);

    client.choose_otherwise();
    client.find_the_climber();
    client.until(|client| {
        client.absorb_what_is_marked();
        client.fate().is_some()
    });
    client.read_the_end(Fate::Kept);
}

#[test]
fn the_tower_can_be_left_in_either_view_and_the_world_map_leads_back_to_it() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_the_end(folder.path());
    client.point_at_free_ground();
    [KeyCode::KeyR, KeyCode::Space].into_iter().for_each(|key| client.tap(key));
    client.read_the_end(Fate::CameDown);
    client.click("Title");
    assert!(client.place() == (Screen::TITLE, Menu::MAIN) && !client.shows("Continue"));

    let mut client = Client::at_title(folder.path());
    client.click("Play");
    while client.shows("Onward") {
        client.click("Onward");
    }
    client.click("The end");
    client.begin();
    client.tap(KeyCode::Tab);
    client.tap(KeyCode::KeyH);
    client.read_the_end(Fate::Left);
}
