//! Campaigns other than the Ascent: receiving and playing them, and making and tuning them in the workbench.

use bevy::prelude::*;
use meridian_app::{Menu, Navigate, Screen};
use meridian_challenge::Link;
use meridian_core::campaign::{Campaign, Lesson, StageLand, StageNumber};
use meridian_core::difficulty::{CurveKey, Edition, Preset};
use meridian_core::geometry::Square;
use meridian_core::session::Session;
use meridian_core::world::WorldName;
use meridian_editor::Review;
use meridian_game::{Beacon, Campaigns};
use meridian_storage::{Difficulty, Progress, Settings, Storage};
use meridian_tuning::{CAMPAIGN_WORKBENCH, CampaignDraft, Measuring};
use tempfile::tempdir;

use super::{Client, Launch};

const SAMPLE: &str = include_str!("../formats/campaign-1.toml");

fn sample() -> Campaign {
    Campaign::parse("it", SAMPLE).unwrap()
}

pub(super) fn link_of_sample() -> String {
    Link::query_for_campaign(&sample()).unwrap()
}

fn stage(number: usize) -> StageNumber {
    StageNumber::from_index(number - 1)
}

fn stored(folder: &std::path::Path) -> Vec<Campaign> {
    Storage::in_folder(folder).library().into_iter().map(|(_, campaign)| campaign).collect()
}

impl Client {
    fn tuned_campaign(&self) -> &Campaign {
        &self.one::<CampaignDraft>().campaign
    }

    fn chosen_land(&self) -> StageLand {
        let draft = self.one::<CampaignDraft>();
        draft.campaign.stage(draft.chosen).land.clone()
    }

    fn measured_win_rate(&mut self) -> f64 {
        self.frames(3);
        self.until(|client| client.one::<Measuring>().is_over());
        self.one::<Measuring>().win_rate(&self.chosen_land()).unwrap()
    }

    /// A row's label has the same name as its field, and comes before it.
    fn type_number(&mut self, name: &str, number: &str) {
        let row = self.widgets().into_iter().filter(|(other, _)| other == name).map(|(_, area)| area.center());
        self.click_at(row.max_by(|one, other| one.x.total_cmp(&other.x)).unwrap(), MouseButton::Left);
        self.type_text(number);
    }

    fn tuning_the_sample(folder: &std::path::Path) -> Self {
        let mut client = Self::open(folder, Launch::from_address(&link_of_sample()));
        client.tap(KeyCode::F1);
        assert_eq!(client.place().0, CAMPAIGN_WORKBENCH);
        client
    }
}

#[test]
fn a_campaign_from_a_link_is_played_to_its_end_and_its_texts_are_only_text() {
    let folder = tempdir().unwrap();
    let mut client = Client::open(folder.path(), Launch::from_address(&link_of_sample()));
    assert!(client.place().1 == Menu::WORLD_MAP && client.shows("Press [nothing] and {Pause} for a moment."));
    client.click("1 · Up");
    assert!(client.paints("Press [nothing] and {Pause}") && client.session().game().rules().is_assisted);
    assert_eq!(WorldName::of(client.session().game().origin()), WorldName::Desert);
    client.begin();
    client.do_as_told();
    client.quit();

    let mut client = Client::at_title(folder.path());
    client.click("Continue");
    client.begin();
    assert!(client.tip().is_some());
    client.win();
    client.click("On to stage 2");
    client.begin();
    client.lose();
    client.click("Go round it");
    client.begin();
    assert_eq!(client.active::<Beacon>().0, Some(Square::new(5, 5)));
    client.enter("cheat teleport 5 5 0");
    client.until(|client| client.paints("From here you can see the next step."));
    client.tap(KeyCode::Escape);
    client.click("Restart");
    client.begin();
    client.win();
    client.click("The end");
    client.begin();
    client.until(|client| client.paints("[Well] done, {Absorb} <b>and</b> all."));
}

#[test]
fn a_sent_stage_has_medals_without_the_assist_and_its_challenge_opens_for_someone_who_lacks_the_campaign() {
    let folder = tempdir().unwrap();
    let mut client = Client::open(folder.path(), Launch::from_address(&link_of_sample()));
    client.until(|client| client.shows("Time medal, not held"));
    client.click_each(&["Assist: a drain never kills", "1 · Up"]);
    client.begin();
    client.win();
    client.until(|client| client.shows("Time medal, held"));

    client.click_each(&["World map", "Assist: a drain never kills", "Stage 1"]);
    client.begin();
    client.win();
    client.click("Challenge a friend");
    client.until(|client| client.shows("Copy the link"));
    let link = client.copied_by("Copy the link");
    let elsewhere = tempdir().unwrap();
    let mut friend = Client::open(elsewhere.path(), Launch::from_address(&link));
    friend.until(|friend| friend.shows("Race the ghost"));
    friend.click("Race the ghost");
    assert!(friend.session().game().rules().is_assisted);
}

#[test]
fn a_new_version_keeps_the_wins_on_stages_that_did_not_change_and_the_old_one_stays_until_it_is_deleted() {
    let folder = tempdir().unwrap();
    let mut client = Client::open(folder.path(), Launch::from_address(&link_of_sample()));
    for line in ["1 · Up", "On to stage 2"] {
        client.click(line);
        client.begin();
        client.win();
    }
    let mut revised = sample();
    revised.stage_mut(stage(2)).land.set_value(CurveKey::DrainSeconds, 9.0);
    revised.stage_mut(stage(1)).name = "Renamed".into();
    revised.world_of_mut(stage(1)).look = WorldName::Storm;
    revised.move_later(stage(1));
    client.drop_file("revised.toml", &revised.to_toml());
    client.go_to(Navigate::Menu(Menu::CAMPAIGNS));
    assert!(client.paints("received, 1 of 3 won") && client.paints("earlier version, 2 of 3 won"));

    client.drop_file("again.txt", SAMPLE);
    assert_eq!(stored(folder.path()), [revised, sample()]);
    client.go_to(Navigate::Menu(Menu::CAMPAIGNS));
    client.click("Delete Three Small Hills");
    client.frames(5);
    client.click("Delete Three Small Hills");
    assert_eq!((stored(folder.path()), client.get::<Progress>().wins.len()), (vec![sample()], 2));
    client.drop_file("broken.toml", &SAMPLE.replace("seed = 17", "seed = -1"));
    assert!(client.was_told("broken.toml, line 21"));
}

#[test]
fn f1_on_a_stage_shows_it_in_its_world_and_an_edit_goes_into_a_copy_that_keeps_the_other_wins() {
    let folder = tempdir().unwrap();
    let mut client = Client::from_link(folder.path(), "?ascent=1");
    client.win();
    client.enter("ascent 7");
    let terrain = client.session().game().board().terrain().clone();
    client.tap(KeyCode::F1);
    let preview = client.shown::<Session>().game();
    assert!(*preview.board().terrain() == terrain && WorldName::of(preview.origin()) == WorldName::Desert);
    assert!(stored(folder.path()).is_empty(), "looking costs nothing");

    client.click("Values");
    client.type_number("starting energy", "21");
    client.click("Try this stage");
    assert_eq!(client.session().player().energy, 21);
    client.begin();
    client.tap(KeyCode::Escape);
    client.click("Back to the workbench");
    let [copy] = &stored(folder.path())[..] else { panic!("there is one copy") };
    assert!(copy.name == "Copy of The Ascent" && copy == client.tuned_campaign());
    client.click("Play the campaign");
    assert!(client.shows("COPY OF THE ASCENT") && client.shows("2 · The Long Look"));

    let mut client = Client::at_title(folder.path());
    client.click_each(&["All games", "Campaigns", "Tune a campaign", "Undo"]);
    assert_eq!(client.tuned_campaign(), &**Campaign::ascent());
}

#[test]
fn stages_are_added_copied_moved_and_removed_and_two_windows_lose_neither_edit() {
    let folder = tempdir().unwrap();
    let names =
        |campaign: &Campaign| campaign.stages().map(|(_, stage)| stage.name.clone()).collect::<Vec<_>>().join(", ");
    let mut client = Client::tuning_the_sample(folder.path());
    client.click_each(&["Add a stage", "Move it later", "Stage 4", "Copy it", "Stage 1", "Remove it"]);
    assert_eq!(names(client.tuned_campaign()), "As It Was, Untitled, Two Steps, Two Steps");

    let mut other = Client::at_title(folder.path());
    other.click_each(&["Tuning", "Campaigns", "Remove it"]);
    client.click("Copy it");
    let kept: Vec<_> = stored(folder.path()).iter().map(names).collect();
    let expected = ["As It Was, As It Was, Untitled, Two Steps, Two Steps", "Untitled, Two Steps, Two Steps"];
    assert_eq!(kept, [expected[0], expected[1], "Up, As It Was, Two Steps"]);
}

#[test]
fn a_stage_takes_other_land_from_the_sheet_and_is_made_harder_on_that_land() {
    let folder = tempdir().unwrap();
    let fourth = Campaign::of_edition(Edition::First).stage(stage(4)).clone();
    let one_stage = Campaign::new("One", "Chalk", WorldName::Chalk, fourth);
    let mut client = Client::at_title(folder.path());
    client.click_each(&["Tuning", "Campaigns"]);
    client.drop_file("one.toml", &one_stage.to_toml());
    client.click_each(&["Novice", "Land"]);
    let crater =
        |client: &mut Client| client.names().into_iter().find(|name| name.starts_with("crater") && name.ends_with('%'));
    client.until(|client| crater(client).is_some());
    let caption = crater(&mut client).unwrap();
    client.click_each(&[&caption, "Stage"]);
    assert_eq!(client.chosen_land().value(CurveKey::Landform), 3.0);

    let before = client.measured_win_rate();
    let terrain = client.shown::<Session>().game().board().terrain().clone();
    let slider = client.find("Win rate");
    client.click_at(vec2(slider.min.x + 0.4 * slider.width(), slider.center().y), MouseButton::Left);
    client.until(|client| client.was_told("%"));
    assert!(client.was_told("It is now won about"), "{:?}", client.get::<meridian_app::Notices>().log);
    let after = client.measured_win_rate();
    assert!(before > 70.0 && (25.0..55.0).contains(&after), "from {before} to {after}");
    assert_eq!(*client.shown::<Session>().game().board().terrain(), terrain);
}

#[test]
fn a_stage_is_shaped_in_the_editor_which_leads_back_to_the_workbench_even_after_a_trial() {
    let folder = tempdir().unwrap();
    let mut client = Client::tuning_the_sample(folder.path());
    let before = client.chosen_land();
    client.click("Open it in the editor");
    client.click("Close");
    assert_eq!((client.place().0, client.chosen_land()), (CAMPAIGN_WORKBENCH, before.clone()));

    client.click_each(&["Open it in the editor", "Rules", "Merciless", "Play"]);
    client.begin();
    client.tap(KeyCode::F4);
    let edited = StageLand::made(client.design().clone());
    client.click("Close");
    client.frames(3);
    assert_eq!((client.place().0, client.chosen_land()), (CAMPAIGN_WORKBENCH, edited.clone()));
    assert_eq!(stored(folder.path())[0].stage(stage(1)).land, edited);
    assert!(Storage::in_folder(folder.path()).library::<meridian_core::design::Design>().is_empty());
    client.click("Undo");
    assert_eq!(client.chosen_land(), before);
}

#[test]
fn the_editor_fits_a_landscapes_rules_to_a_win_rate() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.drop_file("steps.toml", include_str!("../formats/landscape-1.toml"));
    client.click_each(&["Rules", "Merciless", "Novice"]);
    client.until(|client| client.one::<Review>().findings.is_complete());
    let before = client.design().clone();
    client.click("Harder");
    client.until(|client| client.was_told("It is now won about"));
    assert!(client.design().settings != before.settings && client.design().pieces == before.pieces);
}

#[test]
fn a_campaign_for_a_child_is_made_from_nothing_and_its_link_holds_all_of_it_and_nothing_else() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.click_each(&["All games", "Campaigns", "Make a campaign", "A child"]);
    client.type_number("Stages", "2");
    let plot = client.find("Drawn difficulty");
    client.click_at(vec2(plot.max.x - 20.0, plot.max.y - 0.9 * plot.height()), MouseButton::Left);
    assert!(client.paints("90"));
    client.click("Make it");
    client.until(|client| client.was_told("The target is"));
    client.frames(3);
    let made = client.tuned_campaign().clone();
    assert!(made.is_assisted && made.last() == stage(2) && made.stage(stage(1)).lessons == [Lesson::Climb]);
    assert_eq!(stored(folder.path()), std::slice::from_ref(&made));

    let link = client.copied_by("Copy link");
    assert_eq!(link, format!("?campaign={}", made.packed()));
    client.click("Close");
    assert_eq!(client.place(), (Screen::TITLE, Menu::CAMPAIGNS));
    assert_eq!(client.get::<Campaigns>().iter().count(), 2);
}

#[test]
fn the_menus_begin_with_the_watchful_curves_but_a_command_that_names_none_means_standard() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.click_each(&["All games", "Endless"]);
    assert_eq!(client.key(), format!("level-1-seed-{}-watchful", Preset::Watchful.endless_seed(default())));
    client.enter("level 3");
    assert_eq!(client.key(), "level-3-seed-0-standard");
    client.enter("set difficulty watchful\nlevel 3");
    assert_eq!(client.key(), "level-3-seed-0-watchful");
}

#[test]
fn someone_who_climbed_endless_before_there_were_watchful_curves_goes_on_with_the_standard_ones() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("progress.json"), include_str!("../formats/progress-2.json")).unwrap();
    for _ in 0..2 {
        let client = Client::at_title(folder.path());
        assert!(client.get::<Progress>().opened > default());
        assert_eq!(client.get::<Settings>().difficulty, Difficulty::Standard);
    }
}

#[test]
fn the_plot_is_still_there_after_a_visit_to_the_editor() {
    let folder = tempdir().unwrap();
    let mut client = Client::tuning_the_sample(folder.path());
    client.click("Novice");
    let before = client.measured_win_rate();
    client.click_each(&["Open it in the editor", "Close"]);
    client.until(|client| client.all::<Measuring>().len() == 1);
    assert_eq!(client.one::<Measuring>().win_rate(&client.chosen_land()), Some(before));
}
