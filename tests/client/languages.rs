//! The game in other languages, and names in other scripts.

use bevy::prelude::*;
use bevy::window::Ime;
use meridian_app::{Menu, Navigate};
use meridian_storage::Settings;
use meridian_widgets::theme;
use meridian_words::Language;
use tempfile::tempdir;

use super::Client;

impl Client {
    pub(super) fn speak(&mut self, language: &Language) {
        self.app.world_mut().resource_mut::<Settings>().language = language.tag.into();
        self.frames(8);
    }

    pub(super) fn letters_drawn_as_boxes(&mut self) -> String {
        let letters: Vec<_> = self.painted().iter().flat_map(|(text, ..)| text.chars()).collect();
        let ctx = self.egui();
        let is_missing = |&letter: &char| !ctx.fonts_mut(|fonts| fonts.has_glyph(&theme::text(15.0), letter));
        letters.into_iter().filter(|letter| !letter.is_ascii()).filter(is_missing).collect()
    }
}

#[test]
fn the_console_and_the_settings_change_the_language_at_once_and_it_is_kept() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.enter("set language DE\nset language tlh\nset language no\nget language\nhelp");
    assert!(client.shows("Optionen") && client.get::<Settings>().language == "de");
    assert!(client.was_told("must be auto or one of de, en, es, fr, zh-CN, not `tlh`") && client.was_told("not `no`"));

    let mut client = Client::at_title(folder.path());
    client.click_each(&["Optionen", "Français"]);
    assert!(client.shows("docs/languages.md") && !client.shows("Sprache"));
    client.click("English");
    assert!(client.shows("Language") && !client.shows("docs/languages.md"));
}

#[test]
fn the_console_stays_in_english() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.enter("set language zh_cn\naim 20 20\nabsorb");
    assert_eq!(client.get::<Settings>().language, "zh-CN");
    let answer = client.get::<meridian_app::Notices>().log.back().unwrap();
    assert!(answer.is_ascii() && !answer.starts_with('>'), "{answer}");
}

#[test]
fn a_name_from_an_input_method_is_taken_and_drawn() {
    for name in ["王小明", "さくらカナ", "김민준", "Nguyễn Thị Hương"] {
        let folder = tempdir().unwrap();
        let mut client = Client::at_title(folder.path());
        client.go_to(Navigate::Menu(meridian_races::FRIENDS));
        client.click("Your name");
        let window = client.window;
        client.send(Ime::Enabled { window });
        client.send(Ime::Preedit { window, value: "wang".into(), cursor: Some((4, 4)) });
        client.frames(2);
        client.send(Ime::Preedit { window, value: String::new(), cursor: None });
        client.send(Ime::Commit { window, value: name.into() });
        client.frames(10);
        assert_eq!(client.get::<Settings>().player_name, name);
        assert!(client.paints(name) && client.place().1 != Menu::MAIN);
        assert_eq!(client.letters_drawn_as_boxes(), "");
    }
}
