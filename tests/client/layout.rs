//! No text covers other text or the sights, and none is cut off: on every screen and at every step of
//! the lessons, from a phone to 4K and at every size of the interface, in every language.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use meridian_app::{Menu, Navigate, Notices, Screen};
use meridian_game::{ActiveGame, ViewOptions};
use meridian_hud::HudText;
use meridian_input::{Controls, Device};
use meridian_storage::Settings;
use meridian_widgets::layout::taken;
use meridian_words::Language;
use tempfile::tempdir;

use super::reading::SmallestType;
use super::{Client, WINNING_SCRIPT};

/// Each window, with the device that goes with it.
const WINDOWS: [(Vec2, Device); 6] = [
    (vec2(390.0, 844.0), Device::Touch),
    (vec2(844.0, 390.0), Device::Touch),
    (vec2(640.0, 480.0), Device::Keys),
    (vec2(1280.0, 800.0), Device::Pad),
    (vec2(3840.0, 2160.0), Device::Keys),
    (vec2(1280.0, 720.0), Device::Keys),
];
const SCALES: [f32; 5] = [0.75, 1.25, 1.5, 2.0, 1.0];
/// The largest leaves the least room.
const OTHER_LANGUAGES_SCALES: [f32; 2] = [2.0, 1.0];
/// The game's name, and the words of those that these tests give to a racer, a campaign and a landscape.
const NOT_ENGLISH: [&str; 7] = ["Meridian", "WWWWWWWWWWWWWWWWWWWWWWWW", "Wide", "words", "woWide", "Two", "Steps"];
const NOTICE: &str = "Nothing was saved, but you can play on: the browser's storage is full";
/// Letters may touch by this much, since their bounds are rounded to pixels.
const SLACK: f32 = 1.0;

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).size().min_element() > SLACK
}

impl Client {
    fn faults_of_layout(&mut self) -> Vec<String> {
        let (ctx, mut faults) = (self.egui(), Vec::new());
        let rect = |area: bevy_egui::egui::Rect| Rect::new(area.min.x, area.min.y, area.max.x, area.max.y);
        let (window, boxes) = (rect(ctx.viewport_rect()), taken(&ctx).into_iter().map(rect).collect::<Vec<_>>());
        for (at, area) in boxes.iter().enumerate() {
            faults.extend(
                boxes[..at]
                    .iter()
                    .filter(|other| overlap(**other, *area))
                    .map(|other| format!("{area:?} covers {other:?}")),
            );
        }
        let mut texts: Vec<_> = self.painted().iter().filter(|(_, area, clip)| overlap(*area, *clip)).collect();
        // The numbers of the editor's route are part of the picture, and move with the land.
        texts.retain(|(text, ..)| self.place().0 != meridian_editor::EDITOR || text.parse::<u8>().is_err());
        for (at, (text, area, clip)) in texts.iter().enumerate() {
            // What scrolls is cut above and below, and can be brought into view.
            let (room, scrolls) = (clip.intersect(window).inflate(SLACK), self.place() != (Screen::GAME, Menu::NONE));
            if area.min.x < room.min.x || area.max.x > room.max.x || !scrolls && room.union(*area) != room {
                faults.push(format!("`{text:.40}` is cut off"));
            }
            // Text that is drawn twice has a shadow.
            let others = texts[..at]
                .iter()
                .filter(|other| other.0 != *text && overlap(other.1.intersect(other.2), area.intersect(*clip)));
            faults.extend(others.map(|other| format!("`{text:.40}` covers `{:.40}`", other.0)));
        }
        let is_a_tool = self.place().0.is_workshop() || self.place().1 == Menu::CONSOLE;
        if let Some((size, text)) = self.get::<SmallestType>().0.as_ref().filter(|(size, _)| *size < 14.0 && !is_a_tool)
        {
            faults.push(format!("`{text:.40}` is only {size} points"));
        }
        let words = self
            .all::<ActiveGame>()
            .first()
            .map(|_| self.active::<HudText>())
            .filter(|_| self.place() == (Screen::GAME, Menu::NONE));
        if let Some(words) = words.filter(|_| !self.active::<ViewOptions>().retro) {
            let due = [
                words.card.get().map(|card| &card.text),
                words.warning.as_ref(),
                words.refusal.as_ref().map(|why| &why.text),
            ];
            let missing = due
                .into_iter()
                .flatten()
                .filter(|text| !self.paints(&text.replace(['[', ']'], "").replace('\u{a0}', " ")));
            faults.extend(missing.map(|text| format!("`{text:.40}` has no room")));
        }
        faults
    }

    /// With the game's clock stopped, so that it is the same moment in every window.
    fn check_layouts(&mut self, name: &str, faults: &mut Vec<String>) {
        self.app.world_mut().resource_mut::<Time<Virtual>>().pause();
        for language in Language::ALL.iter().chain([&Language::MADE_UP]).filter(|&it| it != Language::english()) {
            self.speak(language);
            let name = format!("{}: {name}", language.tag);
            self.check_in_every_window(&name, &OTHER_LANGUAGES_SCALES, faults);
            let strays =
                if *language == Language::MADE_UP { self.english_words() } else { self.letters_drawn_as_boxes() };
            faults.extend((!strays.is_empty()).then(|| format!("{name} shows {strays}")));
        }
        self.speak(Language::english());
        self.check_in_every_window(name, &SCALES, faults);
        self.app.world_mut().resource_mut::<Notices>().shown.clear();
        self.app.world_mut().resource_mut::<Time<Virtual>>().unpause();
        self.frames(2);
    }

    /// Those on the screen, but for what was put into words before the language changed, and for anybody's own text.
    fn english_words(&mut self) -> String {
        if self.place().1 == Menu::CONSOLE {
            return String::new();
        }
        let fields = self.widgets_where(|node| matches!(node.role(), Role::TextInput | Role::MultilineTextInput));
        let mut excused: Vec<_> = fields.into_iter().map(|(text, _)| text).collect();
        excused.extend(Language::ALL.iter().map(|language| language.name.into()));
        excused.extend(self.get::<Notices>().past.iter().cloned());
        let refusals = self
            .all::<HudText>()
            .into_iter()
            .filter_map(|game| self.app.world().get::<HudText>(game)?.refusal.as_ref());
        excused.extend(refusals.map(|refusal| refusal.text.replace(['[', ']'], "")));

        let texts = self.painted().iter().map(|(text, ..)| text.replace('\u{a0}', " "));
        let texts: Vec<_> = texts.filter(|text| !excused.contains(text)).collect();
        let is_room_code = |token: &&str| token.matches('-').count() == 2 && *token == token.to_uppercase();
        let tokens = texts.iter().flat_map(|text| text.split_whitespace()).filter(|token| !is_room_code(token));
        let words = tokens.flat_map(|token| token.split(|letter: char| !letter.is_ascii_alphabetic()));
        let is_english = |word: &&str| word.len() > 2 && !NOT_ENGLISH.iter().any(|it| it.eq_ignore_ascii_case(word));
        Vec::from_iter(words.filter(is_english).collect::<BTreeSet<_>>()).join(" ")
    }

    fn check_in_every_window(&mut self, name: &str, scales: &[f32], faults: &mut Vec<String>) {
        for (size, device) in WINDOWS {
            self.resize(size);
            for &scale in scales {
                self.app.world_mut().resource_mut::<Settings>().interface_scale = scale;
                self.app.world_mut().resource_mut::<Controls>().device = device;
                self.app.world_mut().resource_mut::<Notices>().say(NOTICE);
                self.frames(4);
                assert!(!self.painted().is_empty());
                faults.extend(
                    self.faults_of_layout().into_iter().map(|fault| format!("{name}, {size} at {scale}: {fault}")),
                );
            }
        }
    }

    pub(super) fn go_to(&mut self, place: Navigate) {
        self.app.world_mut().write_message(place);
        self.frames(3);
    }
}

#[test]
fn text_never_collides_in_a_lesson() {
    let (folder, mut faults) = (tempdir().unwrap(), Vec::new());
    let mut client = Client::at_title(folder.path());
    client.click("Play");
    client.check_layouts("the opening", &mut faults);
    client.begin();
    let mut check_both_views = |client: &mut Client, name: &str| {
        // A refusal, to share the window with the card.
        client.tap(KeyCode::KeyM);
        client.tap(KeyCode::KeyT);
        client.tap(KeyCode::KeyM);
        for view in ["modern", "retro"] {
            client.check_layouts(&format!("{name}, {view}"), &mut faults);
            client.tap(KeyCode::Tab);
        }
        // The touch screen that it was tried on has let go of the mouse.
        client.begin();
    };
    while let Some(tip) = client.tip() {
        check_both_views(&mut client, &format!("{tip:?}"));
        client.do_as_told();
    }
    for stage in [2, 3, 7, 14, 19] {
        client = Client::from_link(folder.path(), &format!("?ascent={stage}"));
        check_both_views(&mut client, &format!("stage {stage}"));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn text_never_collides_on_any_screen() {
    let (folder, mut faults) = (tempdir().unwrap(), Vec::new());
    let mut client = Client::in_level_1(folder.path());
    for key in [
        KeyCode::KeyV,
        KeyCode::KeyM,
        KeyCode::Tab,
        KeyCode::KeyM,
        KeyCode::Tab,
        KeyCode::Backspace,
        KeyCode::Escape,
        KeyCode::Escape,
        KeyCode::Escape,
    ] {
        client.tap(key);
        client.frames(15);
        client.check_layouts(&format!("{:?} after {key:?}", client.place()), &mut faults);
    }
    for menu in [Menu::MORE, Menu::HELP] {
        client.go_to(Navigate::Menu(menu));
        client.check_layouts(&format!("{menu:?}"), &mut faults);
    }
    client.go_to(Navigate::Menu(Menu::NONE));
    client.enter(WINNING_SCRIPT);
    client.until(|client| client.place().1 == Menu::RESULT);
    client.frames(3);
    client.check_layouts("result", &mut faults);
    for page in ["Challenge a friend", "Race a ghost"] {
        client.click(page);
        client.check_layouts(page, &mut faults);
        client.click("Back");
    }
    client.click("Watch the replay");
    client.check_layouts("replay", &mut faults);
    client.click("Leave");
    client.go_to(Navigate::Menu(meridian_campaign::ENDING));
    client.frames(160);
    client.check_layouts("ending", &mut faults);
    client.enter("classic 0\nuturn");
    client.go_to(Navigate::Title);
    client.click_each(&["Settings", "Tidy up"]);
    client.check_layouts("tidying up", &mut faults);
    client.go_to(Navigate::Title);
    for menu in [
        Menu::ALL_GAMES,
        Menu::CAMPAIGNS,
        Menu::WORLD_MAP,
        Menu::NEW_GAME,
        Menu::LEVELS,
        Menu::REPLAYS,
        meridian_editor::CREATE,
        meridian_challenges::DAILY,
        meridian_challenges::CHALLENGES,
        meridian_races::RACE_MENU,
        meridian_races::FRIENDS,
        Menu::SETTINGS,
        Menu::CONTROLS,
        meridian_menus::NOTICES,
        Menu::CONSOLE,
        Menu::MAIN,
        meridian_classics::CLASSICS,
    ] {
        client.go_to(Navigate::Menu(menu));
        client.check_layouts(&format!("{menu:?}"), &mut faults);
    }
    client.click("Play");
    client.check_layouts("in progress", &mut faults);
    client.drop_file("link.txt", include_str!("../formats/challenge-1.txt"));
    client.until(|client| client.shows("Race the ghost"));
    client.check_layouts("a challenge", &mut faults);
    client.go_to(Navigate::Workshop(meridian_tuning::TUNING));
    client.resize(vec2(640.0, 480.0));
    for page in ["Curves", "Preview", "Measured"] {
        client.click(page);
        client.check_layouts(page, &mut faults);
        client.resize(vec2(640.0, 480.0));
    }
    client.resize(vec2(1280.0, 720.0));
    for button in ["Why", "What matters", "Two curves", "Draw a target", "All levels", "Pin as A", "Difficulty"] {
        client.click(button);
        client.check_layouts(button, &mut faults);
    }
    client.drop_file("steps.toml", include_str!("../formats/landscape-1.toml"));
    for page in ["Land", "Things", "Rules", "Share", "Solver"] {
        client.resize(vec2(640.0, 480.0));
        client.click(page);
        client.check_layouts(&format!("editor, {page}"), &mut faults);
    }
    client.go_to(Navigate::Title);
    client.go_to(Navigate::Menu(meridian_editor::CREATE));
    client.check_layouts("a library", &mut faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn text_never_collides_in_a_campaign_of_the_longest_words_or_in_its_workbench() {
    let (folder, mut faults) = (tempdir().unwrap(), Vec::new());
    let name = "Wide words ".repeat(4)[..40].to_owned();
    let stage = format!("[[world.stage]]\nname = '{name}'\nline = '{}'\nseed = 1\n", name.repeat(4));
    let text =
        format!("version = 1\nname = '{name}'\nauthor = '{name}'\n[[world]]\nname = '{name}'\n{}", stage.repeat(14));
    let mut client = Client::at_title(folder.path());
    client.drop_file("long.toml", &text);
    for menu in [Menu::WORLD_MAP, Menu::CAMPAIGNS, Menu::MAIN] {
        client.go_to(Navigate::Menu(menu));
        client.check_layouts(&format!("{menu:?}"), &mut faults);
    }
    client.go_to(Navigate::Workshop(meridian_tuning::CAMPAIGN_WORKBENCH));
    for page in ["Stage", "Values", "Land", "Words", "Campaign", "New"] {
        client.resize(vec2(1280.0, 720.0));
        client.click(page);
        client.frames(12);
        client.check_layouts(&format!("campaign workbench, {page}"), &mut faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn text_never_collides_in_the_ending_or_on_the_last_world_map() {
    let (folder, mut faults) = (tempdir().unwrap(), Vec::new());
    let mut client = Client::at_the_end(folder.path());
    client.check_layouts("the tower", &mut faults);
    client.until(|client| client.paints("It is climbing toward you"));
    client.check_layouts("the choice", &mut faults);
    client.until(|client| client.place().1 == meridian_campaign::ENDING);
    client.frames(120);
    client.check_layouts("the last words", &mut faults);
    client.go_to(Navigate::Title);
    client.click("Play");
    client.check_layouts("the last world map", &mut faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn text_never_collides_in_a_race() {
    let (folder, mut faults) = (tempdir().unwrap(), Vec::new());
    let (mut client, _) = Client::hosting(folder.path(), &"W".repeat(24), 1.0);
    client.check_layouts("a lobby", &mut faults);
    let mut client = Client::in_local_race(folder.path());
    for moment in ["the countdown's map", "the countdown", "the race"] {
        for view in ["modern", "retro"] {
            client.check_layouts(&format!("{moment}, {view}"), &mut faults);
            client.tap(KeyCode::Tab);
        }
        client.frames(24);
    }
    client.go_to(Navigate::Title);
    client.check_layouts("leaving", &mut faults);
    client.click("Stay");
    client.until(|client| client.place().1.is_result());
    client.frames(3);
    client.check_layouts("a race's result", &mut faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
