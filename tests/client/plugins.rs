//! The shell knows nothing of the features, and a new way to play is one plugin.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use meridian::{FEATURES, Feature, Launch};
use meridian_app::{Menu, Navigate, Screen};
use meridian_storage::Progress;
use tempfile::tempdir;

use super::Client;
use super::kinds::{Kind, Table};

/// A line that each feature adds to the title or to *All games*, in the order of [`FEATURES`].
const OWN_LINES: [&str; 6] = ["Campaigns", "Daily", "Classic", "Race", "Tuning", "Create"];

fn open_with_features(folder: &Path, query: &str, features: &[Feature]) -> Client {
    Client::assemble(App::new(), folder, Launch::from_address(query), |_| {}, features)
}

/// Gives the lines that the title and *All games* offered.
fn play_a_level(features: &[Feature]) -> Vec<String> {
    let folder = tempdir().unwrap();
    let mut client = open_with_features(folder.path(), "", features);
    let mut lines = client.names();
    client.click("All games");
    lines.extend(client.names());
    client.click_each(&["New game", "Play"]);
    client.begin();
    // Each key opens its workshop or nothing, and Esc then closes that or pauses.
    for key in [KeyCode::F1, KeyCode::F4] {
        client.tap(key);
        client.tap(KeyCode::Escape);
        client.go_to(Navigate::Menu(Menu::NONE));
    }
    client.tap(KeyCode::KeyU);
    assert_eq!(client.moves(), 1);
    client.quit();

    let mut client = open_with_features(folder.path(), "", features);
    client.click("Continue");
    client.begin();
    client.win();
    assert!(client.shows("Your best yet") && client.get::<Progress>().wins.len() == 1);
    client.click_each(&["Watch the replay", "Leave", "Title"]);
    assert_eq!(client.place(), (Screen::TITLE, Menu::MAIN));
    lines
}

#[test]
fn the_shell_plays_a_level_with_no_feature_at_all() {
    let lines = play_a_level(&[]);
    assert!(OWN_LINES.iter().all(|own| !lines.iter().any(|line| line == own)), "{lines:?}");
}

#[test]
fn a_level_is_played_with_any_one_feature_left_out() {
    for left_out in 0..FEATURES.len() {
        let mut features = FEATURES.to_vec();
        features.remove(left_out);
        let lines = play_a_level(&features);
        for (feature, own) in OWN_LINES.into_iter().enumerate() {
            assert_eq!(lines.iter().any(|line| line == own), feature != left_out, "{own}, without number {left_out}");
        }
    }
}

#[test]
fn rules_whose_feature_is_left_out_are_not_played_as_if_they_were_the_usual_ones() {
    let folder = tempdir().unwrap();
    let client = open_with_features(folder.path(), "?classic=0&rules_1986", &[]);
    assert!(client.place().0 == Screen::TITLE && client.was_told("cannot play under those rules"));
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn no_shared_code_asks_what_kind_of_game_it_is_or_names_a_feature() {
    let questions =
        ["is_race", "Racing", "Variant::Race", "Rules1986", "has_1986", ".daily()", "Land::Daily", "Assisted"];
    let features = ["campaign", "challenges", "classics", "races", "tuning", "editor", "headset"];
    let crates = features.map(|name| format!("meridian-{name}."));
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/client"));
    assert!(files.len() > 100);
    for file in files {
        let text = std::fs::read_to_string(&file).unwrap();
        let found = questions.into_iter().chain(crates.iter().map(String::as_str)).find(|word| text.contains(word));
        assert_eq!(found, None, "in {}", file.display());
    }
}

#[test]
fn the_worked_example_counts_down_calls_time_and_is_not_in_the_shipped_game() {
    let mut table = Table::with(Kind::AgainstTheClock);
    let client = &mut table.client;
    assert!(client.paints(" left") && client.paints("against the clock"));
    client.until(|client| client.shows("TIME IS UP"));
    assert_eq!(client.session().game().now().seconds().round(), 120.0);
    client.tap(KeyCode::Escape);
    client.click("Try again");
    client.begin();
    assert!(client.paints("1:59 left"), "{:?}", client.painted());

    let folder = tempdir().unwrap();
    let mut shipped = Client::at_title(folder.path());
    shipped.click("All games");
    assert_eq!(shipped.shows("Against the clock"), cfg!(feature = "dev"));
}
