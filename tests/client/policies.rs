//! Every control, every menu and the console, under every kind of game, against that game's policy.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use meridian_app::{Earnings, Menu, Navigate, Pausing, Policy, Screen, Tool};
use meridian_core::geometry::Aim;
use meridian_core::rules::Action;
use meridian_core::session::Session;
use meridian_game::{ACTIONS, ActiveGame, Advice, Outlook, Restart, Subject, ViewOptions, WatchOwnGame, tool_of};
use meridian_input::Layout;
use meridian_storage::{Binding, Control, Progress, Settings};
use meridian_view::capture::Capture;
use strum::VariantArray;

use super::Client;
use super::kinds::{Kind, Table};

/// What the manual says that each kind does without. It is written out here so that a wrong policy fails too.
fn tools_withheld(kind: Kind) -> &'static [Tool] {
    use Tool::*;
    match kind {
        Kind::Classic1986 => &[Reach, DangerMarks, Map, Views, Hints, Rewind, Autopilot],
        Kind::AgainstTheClock => &[Hints, Rewind, Workshops],
        Kind::LocalRace | Kind::SharedRace => &[Hints, Rewind, Restart, Workshops],
        Kind::WatchedRace => &[Actions, Reach, Hints, Rewind, Restart, Workshops],
        _ => &[],
    }
}

fn is_for_keeps(kind: Kind) -> bool {
    !kind.is_race() && !matches!(kind, Kind::TuningTrial | Kind::EditorTrial | Kind::StageTrial | Kind::AgainstTheClock)
}

/// All that a press could change.
#[derive(Debug, PartialEq)]
struct Observed {
    game: Entity,
    place: (Screen, Menu),
    view: ViewOptions,
    retro_width: u32,
    moves: Vec<Action>,
    has_advice: bool,
}

impl Client {
    fn observe(&self) -> Observed {
        Observed {
            game: self.all::<ActiveGame>()[0],
            place: self.place(),
            view: *self.active(),
            retro_width: self.get::<Settings>().retro_width,
            moves: self.own_moves(),
            has_advice: !matches!(self.active(), Advice::None),
        }
    }

    fn key_of(&self, control: Control) -> KeyCode {
        let bindings = self.get::<Settings>().bindings.of(control);
        bindings.iter().find_map(|&binding: &Binding| Layout::default().key(binding)).unwrap()
    }

    fn press_control(&mut self, control: Control) {
        self.tap(self.key_of(control));
    }

    fn request(&mut self, request: impl Message) {
        self.app.world_mut().write_message(request);
        self.frames(3);
    }

    fn look(&mut self, aim: Aim) {
        let game = self.all::<ActiveGame>()[0];
        self.app.world_mut().get_mut::<Session>(game).unwrap().gaze = aim;
        self.frames(2);
    }

    fn check_refused(&mut self, control: Control, reason: &str) {
        let before = self.observe();
        self.press_control(control);
        assert_eq!(self.observe(), before, "{control:?}");
        assert_eq!(self.refusal().to_lowercase(), reason.to_lowercase(), "{control:?}");
    }

    /// Presses a control that is allowed, checks what it does, and undoes that.
    fn check_allowed(&mut self, control: Control, kind: Kind) {
        let before = self.observe();
        let gaze = self.session().gaze;
        self.strike(self.key_of(control), Key::Dead(None), None);
        self.frames(1);
        let has_looked = self.session().gaze != gaze;
        let is_capturing = !self.all::<Capture>().is_empty();
        self.frames(2);
        if control == Control::Editor && kind == Kind::EditorTrial {
            assert_eq!(self.place().0, meridian_editor::EDITOR);
            self.press_control(Control::Editor);
            self.begin();
            return;
        }
        let after = self.observe();
        let has_worked = match control {
            Control::Reach => after.view.reach != before.view.reach,
            Control::Map => after.view.map != before.view.map,
            Control::Retro => after.view.retro != before.view.retro,
            Control::Hint => after.has_advice,
            Control::Rewind => after.place.0 == Screen::REPLAY,
            Control::Tuning
                if matches!(kind, Kind::Stage | Kind::AssistedStage | Kind::SentStage | Kind::StageTrial) =>
            {
                after.place.0 == meridian_tuning::CAMPAIGN_WORKBENCH
            }
            Control::Tuning => after.place.0 == meridian_tuning::TUNING,
            Control::Editor => after.place.0 == meridian_editor::EDITOR,
            Control::Console => after.place.1 == Menu::CONSOLE,
            Control::Pause => after.place.1 == Menu::PAUSE,
            Control::Narrower => after.retro_width < before.retro_width,
            Control::Wider => after.retro_width > before.retro_width,
            Control::Screenshot | Control::Panorama => is_capturing,
            // A watcher's keys steer the map, and their head follows a player's.
            Control::LookLeft | Control::LookRight | Control::LookUp | Control::LookDown => {
                has_looked || kind == Kind::WatchedRace
            }
            // It lasts only while it is held.
            Control::Zoom => after == before,
            // It does nothing unless time waits.
            Control::Wait => after == before,
            action => panic!("{action:?} is checked by a climb"),
        };
        assert!(has_worked && after.game == before.game, "{control:?}: {before:?} became {after:?}");
        for capture in self.all::<Capture>() {
            self.app.world_mut().despawn(capture);
            self.frames(3);
        }
        if after.place != before.place {
            self.tap(KeyCode::Escape);
            self.begin();
        } else if matches!(control, Control::Reach | Control::Map) {
            self.press_control(control);
        }
        assert_eq!(self.place(), before.place, "{control:?}");
    }

    /// Every action, in an order in which each can be done.
    fn check_climb(&mut self) {
        use Control::*;
        let square = self.bare_square_in_reach();
        for control in [Tree, Absorb, Boulder, Robot, Transfer, UTurn, Hyperspace] {
            let (_, action) = ACTIONS.into_iter().find(|&(known, _)| known == control).unwrap();
            if action.needs_sights() {
                self.look(self.session().game().aim_at(self.session().robot().unwrap(), square).unwrap());
            }
            self.press_control(control);
            super::races::until_all(&mut [self], |client| {
                let session = client.session();
                let is_settled = session.game().objects().all(|object| object.is_solid());
                client.own_moves().last() == Some(&action) && is_settled && !session.is_recovering()
            });
        }
    }

    fn check_controls(&mut self, kind: Kind, policy: &Policy) {
        // The 1986 view's width can be changed only in that view, and is at its narrowest to begin with.
        let mut controls: Vec<_> = Control::all().collect();
        controls.sort_by_key(|&control| control == Control::Narrower);
        for control in controls {
            let is_action = ACTIONS.iter().any(|&(known, _)| known == control);
            match tool_of(control).and_then(|tool| policy.refusal(tool)) {
                Some(reason) => self.check_refused(control, reason.text()),
                None if is_action => {}
                None => self.check_allowed(control, kind),
            }
        }
    }

    fn check_console(&mut self, policy: &Policy) {
        for (line, tools) in [
            ("rewind 0", &[Tool::Autopilot, Tool::Rewind][..]),
            ("wait 0", &[Tool::Autopilot, Tool::Rewind]),
            ("hint", &[Tool::Autopilot, Tool::Hints]),
            ("sight", &[Tool::Autopilot]),
            ("danger 0 0", &[Tool::DangerMarks]),
            ("view modern", &[Tool::Autopilot, Tool::Views]),
        ] {
            self.enter(line);
            let log = &self.get::<meridian_app::Notices>().log;
            let answer = log.iter().rev().take_while(|said| !said.starts_with('>')).last().map(String::as_str);
            let is_a_refusal = Tool::VARIANTS
                .iter()
                .any(|&tool| answer.is_some() && policy.refusal(tool).map(|reason| reason.text()) == answer);
            assert_eq!(is_a_refusal, tools.iter().any(|&tool| !policy.allows(tool)), "{line}: {answer:?}");
        }
        self.begin();
    }

    fn check_pause_menu(&mut self, policy: &Policy) {
        self.tap(KeyCode::Escape);
        let lines = self.widgets_where(|node| node.role() == bevy_egui::egui::accesskit::Role::Button);
        let lines: Vec<_> = lines.into_iter().filter(|(_, area)| area.max.x < 500.0).collect();
        assert!((3..=5).contains(&lines.len()), "{lines:?}");
        let mut names = self.names();
        self.click("More");
        names.extend(self.names());
        for (line, is_allowed) in [
            ("Rewind", policy.allows(Tool::Rewind)),
            ("Watch the bot play on", policy.allows(Tool::Rewind)),
            ("Restart", policy.allows(Tool::Restart)),
            ("Tuning", policy.allows(Tool::Workshops)),
            ("Race a ghost", policy.earnings == Earnings::Counted),
            ("PAUSED", policy.pausing == Pausing::Stops),
            (policy.leaving.label.text(), true),
        ] {
            assert_eq!(names.iter().any(|name| name == line), is_allowed, "{line} among {names:?}");
        }
        let paused_at = self.session().game().now();
        match policy.pausing {
            Pausing::Stops => {
                self.frames(5);
                assert_eq!(self.session().game().now(), paused_at);
            }
            Pausing::GoesOn { .. } => {
                super::races::until_all(&mut [self], |client| client.session().game().now() > paused_at)
            }
        }
        self.go_to(Navigate::Menu(Menu::NONE));
    }

    /// Whatever asks for a menu, a workshop or a replay, the game stays in hand and the policy holds.
    fn check_requests(&mut self, policy: &Policy) {
        let game = self.all::<ActiveGame>();
        for menu in EVERY_MENU {
            self.go_to(Navigate::Menu(menu));
            assert_eq!(self.place().1 == menu, menu.can_lie_over(Screen::GAME), "{menu:?}");
            self.go_to(Navigate::Menu(Menu::NONE));
        }
        for screen in [meridian_tuning::TUNING, meridian_editor::EDITOR] {
            self.go_to(Navigate::Workshop(screen));
            assert_eq!(self.place().0 == screen, policy.allows(Tool::Workshops), "{screen:?}");
            self.go_to(Navigate::Menu(Menu::NONE));
        }
        for subject in [Subject::Rewind, Subject::Bot] {
            self.request(WatchOwnGame(subject));
            assert_eq!(self.place().0 == Screen::REPLAY, policy.allows(Tool::Rewind));
            self.go_to(Navigate::Menu(Menu::NONE));
        }
        assert_eq!(self.all::<ActiveGame>(), game);
        self.request(Restart);
        assert_eq!(self.all::<ActiveGame>() != game, policy.allows(Tool::Restart));
        assert_eq!(self.active::<Policy>().refusals, policy.refusals, "a restart is the same kind of game");
        self.begin();
    }

    fn check_leaving(&mut self, kind: Kind, policy: &Policy) {
        let game = self.all::<ActiveGame>();
        if policy.leaving.warning.is_some() {
            self.enter("level 3");
            self.go_to(Navigate::Menu(Menu::NONE));
            self.go_to(Navigate::Title);
            assert_eq!((self.place().1, self.all::<ActiveGame>()), (Menu::LEAVING, game.clone()));
            self.click("Stay");
        }
        self.go_to(Navigate::Menu(Menu::PAUSE));
        self.click(policy.leaving.label.text());
        assert_eq!(self.shows("LEAVE?"), matches!(kind, Kind::LocalRace | Kind::SharedRace));
        if self.shows("LEAVE?") {
            self.click("Leave");
        }
        let screen = match kind {
            Kind::EditorTrial => meridian_editor::EDITOR,
            Kind::StageTrial => meridian_tuning::CAMPAIGN_WORKBENCH,
            _ => Screen::TITLE,
        };
        assert!(self.place().0 == screen && self.all::<ActiveGame>() != game);
    }
}

const EVERY_MENU: [Menu; 30] = [
    Menu::MAIN,
    Menu::ALL_GAMES,
    Menu::NEW_GAME,
    Menu::LEVELS,
    Menu::REPLAYS,
    Menu::PAUSE,
    Menu::MORE,
    Menu::HELP,
    Menu::PAST_WORK_LIMIT,
    Menu::SETTINGS,
    Menu::CONTROLS,
    Menu::CONSOLE,
    Menu::IN_PROGRESS,
    Menu::LEAVING,
    Menu::CAMPAIGNS,
    Menu::WORLD_MAP,
    meridian_campaign::PREPARING,
    meridian_campaign::ENDING,
    meridian_classics::CLASSICS,
    meridian_challenges::DAILY,
    meridian_challenges::CHALLENGES,
    meridian_challenges::INVITATION,
    meridian_challenges::SHARE,
    meridian_challenges::GHOSTS,
    meridian_races::RACE_MENU,
    meridian_races::FRIENDS,
    meridian_races::ROOM_INVITATION,
    meridian_races::LOBBY,
    meridian_races::RACE_RESULT,
    meridian_editor::CREATE,
];

#[test]
fn every_control_and_menu_obeys_the_policy_of_every_kind_of_game() {
    for &kind in Kind::VARIANTS {
        // Shown only on a failure.
        println!("{kind:?}");
        let mut table = Table::with(kind);
        let client = &mut table.client;
        let policy = *client.active::<Policy>();
        let withheld: Vec<_> = Tool::VARIANTS.iter().copied().filter(|&tool| !policy.allows(tool)).collect();
        assert_eq!(withheld, tools_withheld(kind));

        let has_marks = policy.allows(Tool::DangerMarks) && policy.allows(Tool::Actions);
        assert_eq!(client.active::<Outlook>().is_shown(), has_marks);

        client.check_controls(kind, &policy);
        client.check_console(&policy);
        client.check_pause_menu(&policy);
        client.check_requests(&policy);
        if policy.allows(Tool::Actions) {
            client.check_climb();
        }
        client.check_leaving(kind, &policy);
    }
}

#[test]
fn a_result_offers_what_the_policy_allows_and_only_a_game_for_keeps_is_saved_or_earns_anything() {
    for &kind in Kind::VARIANTS.iter().filter(|kind| !kind.is_race()) {
        println!("{kind:?}");
        let mut table = Table::with(kind);
        let client = &mut table.client;
        let policy = *client.active::<Policy>();
        client.lose();
        assert_eq!(client.shows("Rewind"), policy.allows(Tool::Rewind));
        assert!(client.shows("Try again") && client.shows(policy.leaving.label.text()));
        let is_saved = client.get::<Progress>().saved_games().iter().any(|saved| saved.lost);
        assert_eq!(is_saved, is_for_keeps(kind));

        client.click("Try again");
        client.begin();
        client.win_at(if kind == Kind::Classic1986 { 3.0 } else { 1.0 });
        assert_eq!(client.get::<Progress>().wins.len(), usize::from(is_for_keeps(kind)));
    }
}
