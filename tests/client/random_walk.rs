//! A seeded player who clicks, presses, types and drops anything at all. `WALK_SEED` gives another.

use std::collections::BTreeSet;

use bevy::ecs::observer::Observer;
use bevy::ecs::resource::IsResource;
use bevy::prelude::*;
use meridian_app::{Menu, Navigate, Policy, ReturnStack, Role, Screen};
use meridian_core::dice::Dice;
use meridian_core::session::Session;
use meridian_game::{ActiveGame, SetAside, ShownGame};
use tempfile::tempdir;

use super::Client;

const STEPS: usize = 1000;
/// It is taken back to the title this often, since few ways lead there.
const EPISODE: usize = 20;

const KEYS: [KeyCode; 15] = {
    use KeyCode::*;
    [Escape, Escape, F1, F4, Tab, Backspace, Backquote, Enter, Space, KeyB, KeyH, KeyU, KeyM, KeyV, KeyG]
};

/// `FOLDER` is the test's own.
const LINES: [&str; 22] = [
    "level 2",
    "level 1 3",
    "classic 17",
    "uturn",
    "hyperspace",
    "wait 30",
    "rewind 5",
    "hint",
    "state",
    "help",
    "aim 20 20",
    "create boulder",
    "absorb",
    "transfer",
    "cheat energy 1\nhyperspace",
    "save FOLDER/game.json",
    "load FOLDER/game.json",
    "load FOLDER/none.json",
    "view retro",
    "view map",
    "set difficulty tuned",
    "get quality",
];

const FILES: [(&str, &str); 10] = [
    ("hills.toml", include_str!("../formats/campaign-1.toml")),
    ("race.json", include_str!("../formats/record-2-race.json")),
    ("game.json", include_str!("../formats/record-1.json")),
    ("game.json", include_str!("../formats/record-2.json")),
    ("progress.json", include_str!("../formats/export-1.json")),
    ("half.json", "{\"version\": 1, \"first\": {"),
    ("mine.toml", "version = 1\nsize.points = [[0, 19]]"),
    ("steps.toml", include_str!("../formats/landscape-1.toml")),
    ("bad.toml", "version = 1\nsize.points = 3"),
    ("notes", "neither one nor the other"),
];

/// These would close the game, or reach outside it.
const NOT_CLICKED: [&str; 11] = [
    "Report...",
    "Import",
    "Quit",
    "Open...",
    "Save...",
    "Open a record",
    "Open a file",
    "Copy link",
    "Export",
    "Write",
    "Read",
];

#[derive(Resource, Default)]
struct Visited(BTreeSet<String>);

impl Client {
    /// Everything that does not belong to a game, to the place that is open, or to the few measurements that are kept.
    fn unowned(&mut self) -> usize {
        type Unowned = (
            Without<ChildOf>,
            Without<Session>,
            Without<DespawnOnExit<Screen>>,
            Without<DespawnOnExit<Menu>>,
            Without<IsResource>,
            Without<Observer>,
            Without<meridian_tuning::Measurement>,
            Without<meridian_editor::LandscapeDraft>,
            Without<meridian_tuning::CampaignDraft>,
            Without<meridian_challenges::Invitation>,
        );
        self.app.world_mut().query_filtered::<(), Unowned>().iter(self.app.world()).count()
    }

    fn leave_everything(&mut self) {
        self.go_to(Navigate::Title);
        if self.place().1 == Menu::LEAVING {
            self.click("Leave");
        }
    }

    fn check_games(&self) {
        let (stack, (screen, menu), world) = (self.get::<ReturnStack>(), self.place(), self.app.world());
        let count = |wanted| {
            self.all::<Session>().iter().filter(|&&game| world.get::<Policy>(game).unwrap().role == wanted).count()
        };
        let (active, set_aside) = (self.all::<ActiveGame>().len(), self.all::<SetAside>().len());
        assert_eq!(active, usize::from(stack.is_over_game()));
        assert_eq!(count(Role::Played), active + set_aside);
        assert!(set_aside == 0 || set_aside == 1 && self.active::<Policy>().leaving.returns_to_earlier_game);
        assert_eq!(count(Role::Replayed), usize::from(screen == Screen::REPLAY));
        assert!(self.all::<meridian_races::Racing>().len() <= self.all::<meridian_races::RoomVisit>().len());
        assert!(count(Role::Previewed) <= usize::from(screen == Screen::TITLE || screen.is_workshop()));
        assert!(self.all::<meridian_editor::LandscapeDraft>().len() <= 1);
        assert!(self.all::<meridian_tuning::CampaignDraft>().len() <= 1);
        assert!(self.all::<meridian_challenges::Invitation>().len() <= 2, "one that came, and one to be sent");
        assert_eq!(self.all::<ShownGame>().len(), 1);
        assert!(self.all::<meridian_tuning::Measurement>().len() <= 24);
        assert!(
            self.all::<DespawnOnExit<Screen>>()
                .iter()
                .all(|&it| world.get::<DespawnOnExit<Screen>>(it).unwrap().0 == screen)
        );
        assert!(
            self.all::<DespawnOnExit<Menu>>().iter().all(|&it| world.get::<DespawnOnExit<Menu>>(it).unwrap().0 == menu)
        );
    }
}

#[test]
fn a_random_walk_never_panics_and_leaves_no_second_active_game_or_stray_entity() {
    let (folder, seed) = (tempdir().unwrap(), std::env::var("WALK_SEED").map_or(1987, |seed| seed.parse().unwrap()));
    let (mut client, mut dice) = (Client::at_title(folder.path()), Dice::new(seed, 0, "walk"));
    let (unowned, mut clicked) = (client.unowned(), Vec::new());
    client.app.init_resource::<Visited>().add_systems(Last, |stack: Res<ReturnStack>, mut visited: ResMut<Visited>| {
        visited.0.extend([format!("{:?}", stack.screen()), format!("{:?}", stack.menu())]);
    });
    for step in 0..STEPS {
        let before = client.place();
        let mut widgets = client.widgets_where(|node| node.supports_action(bevy_egui::egui::accesskit::Action::Click));
        widgets.retain(|(name, area)| !NOT_CLICKED.contains(&name.as_str()) && area.max.y < 720.0 && name.len() < 30);
        // What has not been tried here comes first, so that the walk gets everywhere.
        let tries = |name: &String| clicked.iter().filter(|&earlier| *earlier == (before, name.clone())).count();
        let fewest = widgets.iter().map(|widget| tries(&widget.0)).min();
        widgets.retain(|widget| Some(tries(&widget.0)) == fewest);
        let mut pick = |count: usize| dice.below(count as u32) as usize;
        let done = match pick(20) {
            _ if step % EPISODE == 0 => {
                // It may have bound the console's key to something else, which would spoil all the rest of the walk.
                client.app.world_mut().resource_mut::<meridian_storage::Settings>().bindings = default();
                // On edited curves a level has to be prepared.
                let edited = Some((&meridian_testing::frozen_curves()).into());
                client.app.world_mut().resource_mut::<meridian_game::EndlessCurves>().given = edited;
                client.leave_everything();
                "to the title".into()
            }
            8.. if before.1 == Menu::CONSOLE => {
                client.tap(KeyCode::Escape);
                "closed it".into()
            }
            4 if before == (Screen::GAME, Menu::NONE) => {
                client.enter("cheat energy 1\nhyperspace");
                client.frames(40);
                "lost".into()
            }
            0 => {
                let (name, text) = FILES[pick(FILES.len())];
                client.drop_file(name, text);
                name.into()
            }
            1 | 2 if matches!(before.0, Screen::TITLE | Screen::GAME) && before.1 != Menu::CONSOLE => {
                let line = LINES[pick(LINES.len())].replace("FOLDER", &folder.path().display().to_string());
                client.enter(&line);
                line
            }
            3 => {
                client.frames(30);
                "waited".into()
            }
            6.. if !widgets.is_empty() && !client.get::<ReturnStack>().is_playing() => {
                let (name, area) = widgets.swap_remove(pick(widgets.len()).min(pick(widgets.len())));
                client.click_at(area.center(), MouseButton::Left);
                clicked.push((before, name.clone()));
                name
            }
            _ => {
                let key = KEYS[pick(KEYS.len())];
                client.tap(key);
                format!("{key:?}")
            }
        };
        // Shown only on a failure.
        println!("{step}: in {before:?}, {done}");
        client.check_games();
    }
    let everywhere = "title,game,editor,tuning,replay,all games,new game,levels,classics,replays,pause,result,settings,\
        controls,console,race,preparing,in progress,campaigns,world map,campaign workbench";
    assert_eq!(
        everywhere.split(',').filter(|place| !client.get::<Visited>().0.contains(*place)).collect::<Vec<_>>(),
        [""; 0]
    );
    client.leave_everything();
    client.until(|client| client.unowned() == unowned);
}
