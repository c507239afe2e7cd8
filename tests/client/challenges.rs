//! Sending a win, racing one, medals and the daily landscape.

use bevy::prelude::*;
use bevy_egui::{EguiOutput, egui};
use meridian::Launch;
use meridian_app::{Menu, Screen};
use meridian_challenge::{Link, Medal, MedalTargets};
use meridian_challenges::GhostRace;
use meridian_core::difficulty::Level;
use meridian_core::record::Aid;
use meridian_core::session::Session;
use meridian_core::task::Task;
use meridian_core::tick::Tick;
use meridian_game::{ActiveGame, Ghost};
use meridian_hud::HudText;
use meridian_storage::Progress;
use meridian_view::modern::GhostFigures;
use tempfile::tempdir;

use super::Client;

const FROM_ZOE: &str = include_str!("../formats/challenge-1.txt");

fn query(link: &str) -> &str {
    &link.trim()[link.find('?').unwrap()..]
}

impl Client {
    pub(super) fn copied_by(&mut self, button: &str) -> String {
        let middle = self.find(button).center();
        self.move_to(middle);
        self.button(MouseButton::Left, bevy::input::ButtonState::Pressed);
        self.button(MouseButton::Left, bevy::input::ButtonState::Released);
        let copied = self.one::<EguiOutput>().platform_output.commands.iter().find_map(|command| match command {
            egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        self.frames(3);
        copied.unwrap()
    }

    /// Plays the moves of a challenge as the player's own.
    fn win_as(&mut self, link: &str) {
        let link = Link::pasted(link).unwrap();
        let recap = link.proof.unwrap().unwrap().replay_on(&link.landscape.unwrap()).unwrap().finish().unwrap();
        let game = self.all::<ActiveGame>()[0];
        let session = self.app.world_mut().get_mut::<Session>(game).unwrap().into_inner();
        for command in &recap.record.commands {
            session.advance(command.tick - session.game().now());
            session.act(command.aim, command.action).unwrap();
        }
        self.until(|client| client.shows("ROUTE"));
    }

    pub(super) fn until_ghost(&mut self) {
        self.until(|client| !client.all::<Ghost>().is_empty());
        self.frames(2);
    }
}

#[test]
fn a_win_is_sent_and_its_ghost_races_touches_nothing_and_comes_back_after_a_reload() {
    let (sender, recipient, alone) = (tempdir().unwrap(), tempdir().unwrap(), tempdir().unwrap());
    let mut client = Client::from_link(sender.path(), "?level=12&seed=7");
    client.win();
    let (digest, time) = (client.digest(), client.session().game().now());
    client.click("Challenge a friend");
    client.until(|client| client.shows("Copy the link"));
    client.click("Your name");
    client.type_text("[A] <b>");
    client.click("Page address");
    client.type_text("https://example.org/m/");
    client.click("Show a QR code");
    client.find("QR code");
    let link = client.copied_by("Copy the link");
    assert!(link.starts_with("https://example.org/m/?challenge=1&level=12&seed=7&curves=standard&win="), "{link}");

    let mut client = Client::open(recipient.path(), Launch::from_address(query(&link)));
    client.until(|client| client.shows("[A] <b> won level 12") && client.shows(&time.as_clock()));
    client.click("Race the ghost");
    client.begin();
    client.tap(KeyCode::KeyU);
    client.until(|client| client.shown::<GhostFigures>().0.len() > 1 && client.paints("behind [A] <b>"));
    assert_eq!(client.one::<GhostRace>().recap.record.last.digest(), digest);
    let mut twin = Client::from_link(alone.path(), "?level=12&seed=7");
    let game = twin.all::<ActiveGame>()[0];
    let (session, turn) = (
        twin.app.world_mut().get_mut::<Session>(game).unwrap().into_inner(),
        client.session().playthrough().commands()[0],
    );
    session.advance(turn.tick - session.game().now());
    session.act(turn.aim, turn.action).unwrap();
    session.advance(client.session().game().now() - turn.tick);
    assert_eq!(twin.digest(), client.digest());
    client.quit();

    let mut client = Client::at_title(recipient.path());
    client.click("Continue");
    client.until_ghost();
    assert_eq!(client.one::<Ghost>().session.game().now(), client.session().game().now());
    client.begin();
    client.enter("rewind 1000");
    assert!(client.one::<Ghost>().session.game().now() < Tick(50));
    client.win();
    client.click("Watch the ghost's game");
    assert_eq!(client.place().0, Screen::REPLAY);
}

#[test]
fn a_cut_or_doctored_challenge_says_so_and_still_offers_its_landscape() {
    let link = query(FROM_ZOE);
    for (text, key) in
        [(&link[..link.len() - 20], "level-12-seed-7"), (&link.replace("seed=7", "seed=8"), "level-12-seed-8")]
    {
        let folder = tempdir().unwrap();
        let mut client = Client::at_title(folder.path());
        client.click_each(&["All games", "Challenges", "Paste a link"]);
        client.type_text(text);
        client.click("Open");
        client.until(|client| client.shows("damaged or changed"));
        client.click("Play its landscape");
        client.frames(20);
        assert!(client.session().landscape().key().to_string().starts_with(key) && client.all::<Ghost>().is_empty());
    }
}

#[test]
fn a_challenge_that_is_a_file_is_raced_too() {
    let (folder, link) = (tempdir().unwrap(), Link::pasted(FROM_ZOE).unwrap());
    let recap = link.proof.unwrap().unwrap().replay_on(&link.landscape.unwrap()).unwrap().finish().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.drop_file("win.json", &meridian_challenge::Challenge::new("Ada", recap).unwrap().to_record().to_json());
    client.until(|client| client.shows("Ada won level 12"));
    client.click("Race the ghost");
    client.until_ghost();
    let status = client.active::<HudText>().status.as_ref().unwrap();
    assert!(status.text == "Level with Ada" && status.is_good);
}

#[test]
fn medals_are_earned_kept_and_withheld_from_a_game_that_had_help() {
    let wins = include_str!("../medal-wins.txt").lines().filter(|link| link.contains("&ascent2=2&"));
    let wins: Vec<_> = wins.collect();
    type Help = fn(&mut Client);
    let helps: [(Aid, Help); 4] = [
        (Aid::Hinted, |client| client.enter("hint")),
        (Aid::Hinted, |client| {
            client.tap(KeyCode::Escape);
            client.click_each(&["More", "Watch the bot play on", "Leave"]);
        }),
        (Aid::Slowed, |client| client.enter("set game_speed 0.5")),
        (Aid::Inspected, |client| [KeyCode::F1; 2].into_iter().for_each(|key| client.tap(key))),
    ];
    for (aid, help) in helps {
        let folder = tempdir().unwrap();
        let mut client = Client::from_link(folder.path(), "?ascent=2");
        help(&mut client);
        client.quit();
        let mut client = Client::at_title(folder.path());
        client.click("Continue");
        client.begin();
        client.win();
        assert!(client.shows(&format!("no medal, since it was {aid}")) && client.shows("On to stage 3"), "{aid}");
    }

    let folder = tempdir().unwrap();
    let mut client = Client::open(folder.path(), Launch::from_address("?ascent=2"));
    let key = client.session().landscape().key();
    for link in wins {
        client.win_as(link);
        client.click("Play it again");
    }
    let held = Client::at_title(folder.path()).get::<Progress>().challenges.medals(key);
    assert!(held.contains(&Medal::Time) && held.into_iter().eq(MedalTargets::of(key).unwrap().offered()));
}

#[test]
fn keys_pressed_together_still_keep_the_least_interval() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.strike(KeyCode::KeyH, bevy::input::keyboard::Key::Character("h".into()), None);
    client.tap(KeyCode::KeyU);
    assert!(client.moves() == 2 && client.session().record().is_by_hand());
}

#[test]
fn a_daily_win_begins_a_streak_opens_no_level_and_can_be_raced() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.click_each(&["All games", "Daily", "Play Wednesday's"]);
    client.begin();
    client.win();
    assert!(client.shows("DAILY 2026-12-30") && client.shows("YOU WON"));
    assert!(client.get::<Progress>().opened == Level::FIRST);
    let (shared, time) = (client.copied_by("Copy your result"), client.session().game().now());
    assert!(
        shared.contains("Wednesday 2026-12-30") && shared.contains(&time.as_clock()) && shared.ends_with("Streak: 1"),
        "{shared}"
    );
    client.click_each(&["Race a ghost", "Your best"]);
    client.until_ghost();
    assert_eq!((client.one::<GhostRace>().recap.time(), client.moves()), (time, 0));
    client.begin();
    client.tap(KeyCode::Escape);
    client.click_each(&["More", "Race a ghost", "The expert"]);
    client.until_ghost();
    assert_eq!((&*client.one::<GhostRace>().name(), client.place().1), ("the expert", Menu::MORE));
    client.click_each(&["Race a ghost", "Nobody"]);
    assert!(client.all::<Ghost>().is_empty());
}

#[test]
fn someone_who_learns_first_is_led_back_to_the_challenge_even_after_a_reload() {
    let folder = tempdir().unwrap();
    let mut client = Client::open(folder.path(), Launch::from_address(query(FROM_ZOE)));
    client.until(|client| client.shows("Learn to play first"));
    client.click("Learn to play first");
    client.begin();
    client.win();
    let mut reloaded = Client::at_title(folder.path());
    reloaded.click_each(&["All games", "Challenges"]);
    assert!(reloaded.paints("level 12"));

    client.click_each(&["Back to the challenge", "Race the ghost"]);
    client.until_ghost();
    assert!(client.key().starts_with("level-12-seed-7"));
}

#[test]
fn a_friends_win_stays_theirs_when_it_is_passed_on_or_raced_from_its_replay() {
    let folder = tempdir().unwrap();
    let name = Link::pasted(FROM_ZOE).unwrap().proof.unwrap().unwrap().name;
    let mut client = Client::open(folder.path(), Launch::from_address(query(FROM_ZOE)));
    client.enter("set player_name Me");
    client.until(|client| client.shows("Watch their game"));
    client.click_each(&["Watch their game", "Share", "Challenge a friend"]);
    client.until(|client| client.shows("Copy the link"));
    let link = Link::pasted(&client.copied_by("Copy the link")).unwrap();
    assert!(!name.is_empty() && !client.shows("Your name"));
    assert_eq!(link.proof.unwrap().unwrap().name, name);

    client.click_each(&["Back", "Watch their game", "Share", "Race it"]);
    client.until(|client| client.shows(&format!("{name} won level 12")));
}

#[test]
fn a_past_daily_can_be_played_and_its_shared_result_owns_up_to_a_hint() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.click_each(&["All games", "Daily", "The day before"]);
    client.frames(5);
    client.click_each(&["The day before", "Play Monday's"]);
    client.begin();
    let game = client.all::<ActiveGame>()[0];
    client.app.world_mut().get_mut::<Session>(game).unwrap().note_aid(Aid::Hinted);
    client.win();
    let shared = client.copied_by("Copy your result");
    assert!(shared.contains("2026-12-28") && shared.contains("hinted") && shared.ends_with("Streak: 0"), "{shared}");
}
