//! A gamepad alone, at the size of a Steam Deck's screen.

use std::collections::BTreeSet;
use std::path::Path;

use GamepadButton::*;
use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit};
use meridian_app::{Menu, Navigate, Screen};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_platform::Dialogs;
use meridian_storage::{Progress, Settings};
use tempfile::tempdir;

use super::{Client, WINNING_SCRIPT};

const DECK: Vec2 = vec2(1280.0, 800.0);
const ARROWS: [GamepadButton; 4] = [DPadDown, DPadRight, DPadUp, DPadLeft];

impl Client {
    /// Its downloads are in this folder.
    fn take_up_pad(&mut self, downloads: &Path) -> Entity {
        self.resize(DECK);
        self.app.world_mut().resource_mut::<Dialogs>().downloads = downloads.into();
        let pad = self.plug_in();
        self.press(pad, Mode);
        pad
    }

    fn press_each(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        buttons.iter().for_each(|&button| self.press(pad, button));
    }

    fn hold_button(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent::new(pad, button, value);
        self.app.world_mut().write_message(RawGamepadEvent::Button(event));
        self.frames(2);
    }

    fn nudge_right_stick(&mut self, pad: Entity) {
        for amount in [0.6, 0.0] {
            let event = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::RightStickX, amount);
            self.app.world_mut().write_message(RawGamepadEvent::Axis(event));
            self.frames(2);
        }
    }

    fn focused(&mut self) -> Option<egui::Id> {
        self.egui().memory(|memory| memory.focused())
    }

    /// Every widget that can be chosen, with its name and whether it is a slider.
    fn choices(&mut self) -> Vec<(accesskit::NodeId, String, bool)> {
        let output = self.one::<bevy_egui::EguiOutput>();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let nodes = nodes.filter(|(_, node)| node.supports_action(accesskit::Action::Focus) && !node.is_disabled());
        let named = nodes.map(|(id, node)| {
            let name =
                node.label().filter(|name| !name.is_empty()).or(node.placeholder()).unwrap_or("something nameless");
            (*id, name.to_owned(), node.role() == accesskit::Role::Slider)
        });
        named.collect()
    }

    /// Tries each arrow from each widget that the arrows lead to, and gives them in the order found.
    fn within_reach(&mut self, pad: Entity) -> Vec<egui::Id> {
        self.frames(3);
        let sliders: BTreeSet<_> =
            self.choices().into_iter().filter(|choice| choice.2).map(|choice| choice.0).collect();
        let mut reached = Vec::from_iter(self.focused());
        let mut tried = 0;
        while let Some(&from) = reached.get(tried) {
            tried += 1;
            let is_slider = sliders.contains(&from.accesskit_id());
            for arrow in ARROWS.into_iter().filter(|arrow| !is_slider || matches!(arrow, DPadUp | DPadDown)) {
                self.egui().memory_mut(|memory| memory.request_focus(from));
                self.frames(1);
                self.press(pad, arrow);
                let next = self.focused().filter(|next| !reached.contains(next));
                reached.extend(next);
            }
        }
        reached
    }

    fn out_of_reach(&mut self, pad: Entity) -> Vec<String> {
        let reached: BTreeSet<_> = self.within_reach(pad).iter().map(egui::Id::accesskit_id).collect();
        assert!(!reached.is_empty(), "nothing has the focus in {:?}", self.place());
        let place = self.place();
        let missed = self.choices().into_iter().filter(|(id, ..)| !reached.contains(id));
        missed.map(|(_, name, _)| format!("{place:?}: {name}")).collect()
    }

    /// Gives the focus to a widget to which the arrows lead.
    #[track_caller]
    fn go_by_pad_to(&mut self, pad: Entity, name: &str) {
        let wanted = self.choices().into_iter().find(|choice| choice.1 == name).expect(name).0;
        let found = self.within_reach(pad).into_iter().find(|id| id.accesskit_id() == wanted).expect(name);
        self.egui().memory_mut(|memory| memory.request_focus(found));
        self.frames(2);
    }

    #[track_caller]
    fn choose_by_pad(&mut self, pad: Entity, name: &str) {
        self.go_by_pad_to(pad, name);
        self.press(pad, South);
    }
}

#[test]
fn the_arrows_lead_to_everything_in_every_menu() {
    let (folder, mut missed) = (tempdir().unwrap(), Vec::new());
    let mut client = Client::in_level_1(folder.path());
    let pad = client.take_up_pad(folder.path());
    for menu in [Menu::PAUSE, Menu::MORE, Menu::HELP] {
        client.go_to(Navigate::Menu(menu));
        missed.extend(client.out_of_reach(pad));
    }
    client.go_to(Navigate::Menu(Menu::NONE));
    client.enter(WINNING_SCRIPT);
    client.until(|client| client.shows("Challenge a friend"));
    client.press(pad, Mode);
    missed.extend(client.out_of_reach(pad));
    client.choose_by_pad(pad, "Challenge a friend");
    missed.extend(client.out_of_reach(pad));
    client.go_to(Navigate::Title);
    for menu in [
        Menu::MAIN,
        Menu::ALL_GAMES,
        Menu::CAMPAIGNS,
        Menu::WORLD_MAP,
        Menu::NEW_GAME,
        Menu::LEVELS,
        Menu::REPLAYS,
        Menu::SETTINGS,
        Menu::CONTROLS,
        meridian_editor::CREATE,
        meridian_challenges::DAILY,
        meridian_challenges::CHALLENGES,
        meridian_races::RACE_MENU,
        meridian_races::FRIENDS,
        meridian_classics::CLASSICS,
    ] {
        client.go_to(Navigate::Menu(menu));
        missed.extend(client.out_of_reach(pad));
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn the_arrows_lead_to_everything_in_every_workshop() {
    let (folder, mut missed) = (tempdir().unwrap(), Vec::new());
    let mut client = Client::at_title(folder.path());
    let pad = client.take_up_pad(folder.path());
    client.go_to(Navigate::Workshop(meridian_tuning::TUNING));
    missed.extend(client.out_of_reach(pad));
    client.go_to(Navigate::Workshop(meridian_tuning::CAMPAIGN_WORKBENCH));
    missed.extend(client.out_of_reach(pad));
    client.drop_file("steps.toml", include_str!("../formats/landscape-1.toml"));
    for page in ["Land", "Things", "Rules", "Share"] {
        client.choose_by_pad(pad, page);
        missed.extend(client.out_of_reach(pad));
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn its_keyboard_fills_in_a_field_and_b_closes_only_the_keyboard() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    let pad = client.take_up_pad(folder.path());
    client.go_to(Navigate::Menu(meridian_races::FRIENDS));
    client.choose_by_pad(pad, "Your name");
    // It opens on q. This types W, a space, a wrong letter that is deleted, and ë from the third set.
    client.press_each(pad, &[RightTrigger, DPadRight, South, North, South, West, RightTrigger, DPadLeft, South]);
    assert!(client.paints("W ë_"));
    client.press(pad, East);
    assert_eq!((client.get::<Settings>().player_name.as_str(), client.place().1), ("W ë", meridian_races::FRIENDS));
    assert!(!client.paints("W ë_"));
    client.press(pad, East);
    assert_eq!(client.place().1, Menu::MAIN);
}

#[test]
fn start_enters_what_was_typed_even_in_the_console() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    let pad = client.take_up_pad(folder.path());
    client.press(pad, Start);
    client.choose_by_pad(pad, "More");
    client.choose_by_pad(pad, "Console");
    client.press_each(pad, &[South, DPadUp, South, Start]);
    assert!(client.was_told("> 1") && client.place().1 == Menu::CONSOLE);
    client.press(pad, East);
    assert_eq!(client.place().1, Menu::MORE);
}

#[test]
fn a_replay_is_exported_and_opened_again_with_no_dialog() {
    let [folder, downloads] = [tempdir().unwrap(), tempdir().unwrap()];
    let mut client = Client::in_level_1(folder.path());
    client.enter(WINNING_SCRIPT);
    client.until(|client| client.shows("Watch the replay"));
    let pad = client.take_up_pad(downloads.path());
    client.choose_by_pad(pad, "Watch the replay");
    client.press(pad, RightTrigger);
    assert!(client.out_of_reach(pad).iter().all(|name| !name.contains("GIF")) && client.shows("GIF"));
    client.press(pad, East);
    assert!(client.place().0 == Screen::REPLAY && !client.shows("GIF"));
    for _ in 0..2 {
        client.press_each(pad, &[RightTrigger, South]);
    }
    assert_eq!(downloads.path().read_dir().unwrap().count(), 2, "the second does not replace the first");

    let mut friend = Client::at_title(&folder.path().join("friend"));
    let pad = friend.take_up_pad(downloads.path());
    friend.go_to(Navigate::Menu(Menu::REPLAYS));
    friend.choose_by_pad(pad, "Open a record");
    assert!(friend.paints("-2.meridian.json"));
    friend.press_each(pad, &[DPadDown, South]);
    assert_eq!(friend.place().0, Screen::REPLAY);
    assert!(matches!(friend.shown::<Session>().game().origin(), Origin::Level { .. }));
    assert!(friend.get::<Progress>().wins.is_empty());
}

#[test]
fn the_right_stick_and_a_trigger_paint_in_the_editor() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.tap(KeyCode::F4);
    let pad = client.take_up_pad(folder.path());
    client.frames(20);
    let before = client.shown::<Session>().game().board().terrain().clone();
    client.nudge_right_stick(pad);
    client.hold_button(pad, RightTrigger2, 1.0);
    client.nudge_right_stick(pad);
    client.hold_button(pad, RightTrigger2, 0.0);
    client.frames(3);
    assert_ne!(*client.shown::<Session>().game().board().terrain(), before);
    client.press(pad, South);
    assert_eq!(client.place().0, meridian_editor::EDITOR, "A is the pointer's, and does not choose Close");
    client.press(pad, DPadUp);
    client.choose_by_pad(pad, "Undo");
    client.choose_by_pad(pad, "Undo");
    client.frames(3);
    assert_eq!(*client.shown::<Session>().game().board().terrain(), before);
}
