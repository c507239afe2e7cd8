//! In a page the address follows the game in hand, and a reload comes back to it.

use bevy::prelude::*;
use meridian_app::{Menu, Navigate, Policy, Screen, Tool};
use meridian_core::generate::LandscapeId;
use meridian_core::rules::{Action, Status};
use meridian_game::{GameInHand, GameSpec, Replay, Subject, ViewOptions, WatchOwnGame};
use meridian_storage::Stored;
use strum::VariantArray;
use tempfile::tempdir;

use super::Client;
use super::kinds::{Kind, Table};
use super::races::until_all;

/// What must be the same after a reload.
#[derive(Debug, PartialEq)]
struct SameGame {
    purpose: &'static str,
    landscape: LandscapeId,
    moves: Vec<Action>,
    status: Status,
}

impl Table {
    fn game(&self, kind: Kind) -> SameGame {
        let GameSpec { landscape, purpose } = self.client.active::<GameSpec>().clone();
        let moves = if kind == Kind::WatchedRace { Vec::new() } else { self.client.own_moves() };
        SameGame { purpose: purpose.name, landscape, moves, status: self.client.session().player().status }
    }

    /// The page is given no warning.
    fn reload(&mut self, kind: Kind) {
        let before = self.game(kind);
        println!("{kind:?}, from {:?} at {:.80}", self.client.place(), self.client.address());
        let address = self.client.address();
        self.client.app = App::new();
        self.client = Client::in_page(self.folder.path(), &address);
        if kind == Kind::WatchedRace {
            // A watcher has no ticket to show that they accepted, so they are asked again.
            self.client.click("Watch");
        }
        if kind.is_race() {
            until_all(&mut [&mut self.client], |client| client.is_racing(1));
        }
        assert_eq!(self.game(kind), before);
    }
}

#[test]
fn a_reload_at_any_screen_of_any_kind_of_game_comes_back_to_that_game() {
    for &kind in Kind::VARIANTS {
        let mut table = Table::with(kind);
        let policy = *table.client.active::<Policy>();
        table.reload(kind);
        table.take_the_controls(kind);
        table.client.tap(KeyCode::KeyU);
        if kind == Kind::SharedRace {
            until_all(&mut [&mut table.client], |client| !client.own_actions().is_empty());
        }
        table.reload(kind);

        for menu in [Menu::PAUSE, Menu::MORE, Menu::SETTINGS, Menu::CONTROLS, Menu::CONSOLE] {
            table.client.go_to(Navigate::Menu(menu));
            table.reload(kind);
        }
        if policy.allows(Tool::Workshops) {
            table.client.tap(KeyCode::F1);
            table.reload(kind);
        }
        // From the editor's own trial that key ends the game.
        if policy.allows(Tool::Workshops) && kind != Kind::EditorTrial {
            table.client.tap(KeyCode::F4);
            table.reload(kind);
        }
        table.client.app.world_mut().write_message(WatchOwnGame(Subject::OwnGame));
        table.client.frames(3);
        assert_eq!(table.client.place().0, Screen::REPLAY);
        table.reload(kind);
        reload_at_results(&mut table, kind);
    }
}

fn reload_at_results(table: &mut Table, kind: Kind) {
    if kind == Kind::LocalRace {
        table.client.until(|client| client.place().1.is_result());
        table.reload(kind);
        table.client.until(|client| client.shows("Rematch"));
    }
    if kind.is_race() {
        return;
    }
    table.client.begin();
    table.client.lose();
    table.reload(kind);
    table.client.until(|client| client.shows("Try again"));
    table.client.click("Try again");
    table.client.begin();
    table.client.win_at(if kind == Kind::Classic1986 { 3.0 } else { 1.0 });
    let choices = |client: &mut Client| {
        let names = client.names();
        names.into_iter().filter(|name| name.starts_with("On to") || name == "Challenge a friend").collect::<Vec<_>>()
    };
    let before = choices(&mut table.client);
    table.reload(kind);
    table.client.until(|client| client.shows("Play it again"));
    assert_eq!(choices(&mut table.client), before);
}

#[test]
fn the_address_follows_from_one_stage_to_the_next_and_is_bare_at_the_title() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_page(folder.path(), "?ascent=1");
    client.begin();
    client.win();
    client.click("On to stage 2");
    client.tap(KeyCode::Tab);
    assert_eq!(client.address(), "?ascent2=2&resume&retro");
    assert!(!folder.path().join("in-hand-ascent2-1.json").exists());

    let elsewhere = tempdir().unwrap();
    let friend = Client::in_page(elsewhere.path(), &client.address());
    assert!(friend.key() == "ascent2-2" && friend.active::<ViewOptions>().retro);
    client.go_to(Navigate::Title);
    assert_eq!(client.address(), "");
}

#[test]
fn a_replay_and_an_unanswered_challenge_come_back_too() {
    let folder = tempdir().unwrap();
    let link = include_str!("../formats/challenge-1.txt");
    let mut client = Client::in_page(folder.path(), link[link.find('?').unwrap()..].trim());
    client = Client::in_page(folder.path(), &client.address());
    client.until(|client| client.shows("Watch their game"));
    client.click("Watch their game");
    client.until(|client| client.one::<Replay>().whole.is_some());
    let watched = |client: &Client| {
        let replay = client.one::<Replay>();
        (replay.subject.clone(), replay.whole.as_ref().unwrap().game().snapshot().digest())
    };
    let before = watched(&client);
    client = Client::in_page(folder.path(), &client.address());
    client.until(|client| client.one::<Replay>().whole.is_some());
    assert_eq!(watched(&client), before);
}

#[test]
fn the_kept_game_in_hand_opens() {
    let text = include_str!("../formats/in-hand-1.json");
    let kept = GameInHand::decode(text).unwrap();
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join(format!("in-hand-{}.json", kept.landscape)), text).unwrap();
    let client = Client::in_page(folder.path(), &format!("?in_hand={}", kept.landscape));
    assert!(client.active::<GameSpec>().purpose.name == "trial" && client.moves() > 0);
}
