//! What release 6e23516 stored and exported opens whole. Its files must never be edited or made anew.

use std::fs;
use std::path::{Path, PathBuf};

use meridian_app::Notices;
use meridian_challenge::Medal;
use meridian_core::design::Design;
use meridian_core::difficulty::{CurveKey, Curves, Edition, Stage};
use meridian_core::generate::LandscapeId;
use meridian_core::record::Record;
use meridian_game::{GameSource, IfInProgress, Purpose, StartGame};
use meridian_race::Invite;
use meridian_races::TicketStorage;
use meridian_storage::{CAMPAIGN_CURVES_FILE, Difficulty, Progress, Settings, Storage};
use meridian_tuning::{Draft, Workbench};
use tempfile::tempdir;

use super::Client;
use super::storing::copy_folder;

/// Each win's landscape, the energy that it left, and its ticks.
const BESTS: [&str; 8] = [
    "ascent-1 10 1035",
    "ascent-2 17 3945",
    "ascent-3-assisted 16 3740",
    "ascent-7 26 4340",
    "level-1-seed-500-curves-df6ce0635225893c 24 4220",
    "level-20-seed-2026122900-standard 25 3370",
    "level-32-seed-2026123000-standard 34 3870",
    "made-0-level-1-seed-0-land-d5cdac774788a712 24 1870",
];
/// Not the stage that was lost, which has no game to go on with.
const GAMES_IN_PROGRESS: [&str; 3] = [
    "save-ascent-4-24.json",
    "save-made-1-level-1-seed-0-land-017166f3f6b1971b-17.json",
    "save-level-12-seed-7-standard-15.json",
];

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/6e23516").join(name)
}

fn stored(name: &str) -> PathBuf {
    released("stored").join(name)
}

fn check_wins(client: &Client, storage: &mut Storage) {
    let progress = client.get::<Progress>();
    let mut bests = Vec::new();
    for best in &progress.wins {
        let kept = storage.load::<Record>(&best.file());
        assert_eq!(kept, Some(Record::open(&stored(&format!("best-{}.json", best.landscape))).unwrap()));
        bests.push(format!("{} {} {}", best.landscape, best.energy, best.ticks.0));
    }
    bests.sort();
    assert_eq!(bests, BESTS);
    assert_eq!((progress.opened.number(), progress.saved_games().len()), (4, 4));

    let medals = |stage: u32| {
        let landscape = LandscapeId::stage(Stage::try_from(stage).unwrap().in_edition(Edition::First), false);
        Vec::from_iter(progress.challenges.medals(landscape.key()))
    };
    assert_eq!([medals(1), medals(7)], [[Medal::Time, Medal::Unseen]; 2]);
    assert_eq!(medals(2), [Medal::Time, Medal::Energy, Medal::Unseen]);
    assert_eq!(progress.challenges.streak("2026-12-30".parse().unwrap()), 2);
}

fn check_what_was_made(client: &Client, storage: &mut Storage) {
    let mut library: Vec<_> =
        storage.library::<Design>().into_iter().map(|(slot, design)| (slot.is_received, design)).collect();
    library.sort_by_key(|&(is_received, _)| is_received);
    let design = |name| Design::open(&stored(name)).unwrap().design;
    assert_eq!(library, [(false, design("landscape-2.toml")), (true, design("landscape-1-received.toml"))]);

    let curves = |name| Curves::open(&stored(name)).unwrap();
    assert_eq!(storage.load(CAMPAIGN_CURVES_FILE), Some(curves("campaign-curves.toml")));
    assert_eq!(client.get::<Draft>().curves, curves("draft-curves.toml"));
    let workbench = client.get::<Workbench>();
    assert!(workbench.locked.contains(&CurveKey::Sector) && workbench.pinned == Some(curves("campaign-curves.toml")));

    let settings = client.get::<Settings>();
    assert!(settings.captions && settings.field_of_view == 70.0 && settings.difficulty == Difficulty::Tuned);
    assert_eq!([&settings.player_name, &settings.page_address], ["ada", "https://example.org/m/"]);
}

/// The last of the games is a race against the ghost of the challenge that was received.
fn check_games_go_on(client: &mut Client) {
    for name in GAMES_IN_PROGRESS {
        let record = Record::open(&stored(name)).unwrap();
        client.app.world_mut().write_message(
            StartGame::new(GameSource::Exact(record.identify(&[])), &Purpose::FOR_KEEPS)
                .if_in_progress(IfInProgress::Resume),
        );
        client.frames(3);
        assert_eq!(client.digest(), record.last.digest(), "{name}");
    }
    client.until_ghost();
    assert_eq!(&*client.one::<meridian_challenges::GhostRace>().name(), "Zoë");
}

/// After a restart, so that it is what was kept that is checked, and not what was in memory.
fn check_folder(folder: &Path) {
    let mut client = Client::at_title(folder);
    let mut storage = Storage::in_folder(folder);
    assert_eq!(client.get::<Notices>().log.len(), 0);
    check_wins(&client, &mut storage);
    check_what_was_made(&client, &mut storage);
    check_games_go_on(&mut client);
}

#[test]
fn the_folder_of_6e23516_opens_whole() {
    let folder = tempdir().unwrap();
    copy_folder(released("stored"), folder.path());
    Client::at_title(folder.path()).quit();
    check_folder(folder.path());

    let mut client = Client::at_title(folder.path());
    client.go_to(meridian_app::Navigate::Menu(meridian_app::Menu::WORLD_MAP));
    client.click("The way you came");
    let second = client.find("Stage 2");
    client.move_to(second.center());
    client.frames(3);
    assert!(client.paints("won in the first edition") && client.paints("first edition: Time, Energy, Unseen."));

    let room = Invite::in_link(&fs::read_to_string(released("links/room.txt")).unwrap()).unwrap().unwrap();
    assert_eq!(Storage::in_folder(folder.path()).tokens_for(&room).len(), 1);
}

#[test]
fn the_export_of_6e23516_brings_everything_to_a_new_device() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.import(&fs::read_to_string(released("export.json")).unwrap());
    assert!(!client.was_told("Left out"), "{:?}", client.get::<Notices>().log);
    client.quit();
    check_folder(folder.path());
}
